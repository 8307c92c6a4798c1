package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.testing.Allocation;

class CelestialSphereTest {
  private static final double FAR = 1e5;

  private final RandomFrames frames = new RandomFrames(1);
  private final SpatialHierarchy world = frames.world;
  private final FloatingOrigin origin = new FloatingOrigin(frames.root);
  private final Spatial camera = world.create("camera", frames.root, Pose.at(30, 40, 0));
  private final CelestialSphere sky = new CelestialSphere(FAR);

  @Test
  void bodiesKeepDirectionApparentSizeAndOrderInsideTheFarPlane() {
    Random random = new Random(2);
    for (int i = 0; i < 150; i++) {
      Spatial node = frames.add(frames.root, Math.pow(10, 3 + 20 * random.nextDouble()));
      sky.add(node, node.localPose().distance() * Math.pow(10, -0.2 - 8 * random.nextDouble()));
    }

    sky.update(origin, camera);

    List<SkyBody> bodies = sky.bodies();
    for (int i = 0; i < bodies.size(); i++) {
      SkyBody body = bodies.get(i);
      Vector3d real = world.aRelativeToB(body.node(), camera).translation(new Vector3d());
      Vector3d drawn = body.pose(new Pose()).translation(new Vector3d()).sub(30, 40, 0);
      assertThat(Rotations.angleBetween(real, drawn)).isLessThan(1e-12);
      assertThat(drawn.length() / real.length() / body.scale()).isCloseTo(1, within(1e-12));
      assertThat(body.scale() * body.farSide()).isLessThan(FAR);
      assertThat(body.lightDirection(new Vector3d()).distance(drawn.normalize(-1)))
          .isLessThan(1e-12);
      for (SkyBody behind : bodies.subList(0, i)) {
        if (behind.scale() != body.scale()) {
          assertThat(body.farSide()).isLessThan(behind.nearSide());
          assertThat(body.scale() * body.farSide()).isLessThan(behind.scale() * behind.nearSide());
        }
      }
    }
  }

  @Test
  void aMoonInTransitStaysInFrontOfItsDistantPlanetAndANearStationIsLeftAlone() {
    SkyBody io = sky.add(at(6e11 - 4.2e8), 1.8e6);
    SkyBody jupiter = sky.add(at(6e11), 7e7);
    SkyBody station = sky.add(at(2000), 100);

    sky.update(origin, camera);

    assertThat(sky.bodies()).containsExactly(jupiter, io, station);
    assertThat(io.pose(new Pose()).z()).isLessThan(0.96 * jupiter.pose(new Pose()).z());
    assertThat(station.scale()).isOne();
    assertThat(station.pose(new Pose())).isEqualTo(station.node().localPose());
    assertThat(sky.clearDistance()).isBetween(0.9 * FAR, FAR);
    assertThat(jupiter.lightDirectionAt(io, new Vector3d()).distance(0, 0, -1)).isZero();
    float[] matrix = new float[16];
    jupiter.write(PoseBuffer.ofMatrices(matrix));
    assertThat(matrix[5]).isEqualTo((float) jupiter.scale());
    assertThat(matrix[14]).isEqualTo((float) jupiter.pose(new Pose()).z());
  }

  @Test
  void anEyeInsideABodyStillGetsUsableScales() {
    SkyBody around = sky.add(at(0), 1e7);
    SkyBody inside = sky.add(at(1e6), 10);

    sky.update(origin, camera);

    assertThat(inside.scale()).isEqualTo(around.scale()).isPositive();
    assertThat(sky.clearDistance()).isZero();
    assertThat(around.lightDirection(new Vector3d()).length()).isOne();
  }

  @Test
  void removedBodiesLeaveAndUpdatesAllocateNothing() {
    SkyBody kept = sky.add(at(1e9), 1);
    SkyBody other = sky.add(at(2e9), 1);
    sky.add(at(3e9), 1).remove();
    world.remove(sky.add(at(4e9), 1).node());

    assertThat(Allocation.bytes(() -> sky.update(origin, camera))).isZero();
    assertThat(sky.bodies()).containsExactly(other, kept);
  }

  private Spatial at(double distance) {
    return world.create("body", camera.parent(), Pose.at(30, 40, distance));
  }
}
