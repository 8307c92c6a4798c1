package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;

class VelocityTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial root = world.createRoot("root");

  @Test
  void s2LeavingASpinningPlanetTakesTheGroundSpeedAlong() {
    Spatial ground = spinning(root, 0, 7.292115e-5);
    Spatial body = world.create("body", ground, Pose.at(6_371_000, 0, 0));

    world.reparent(body, root);
    assertThat(body.localPose()).isEqualTo(Pose.at(6_371_000, 0, 0));
    assertThat(body.velocityRelativeTo(root, new Vector3d()).distance(0, 0, -464.58064665))
        .isLessThan(1e-8);

    world.reparent(body, ground);
    assertThat(body.velocityRelativeTo(ground, new Vector3d()).length()).isLessThan(1e-8);
    assertThat(body.angularVelocityRelativeTo(ground, new Vector3d()).length()).isZero();
  }

  @Test
  void s3SpinInsideSpinAddsUp() {
    Spatial inner = spinning(spinning(root, 0, 0.1), 10, 0.2);
    Spatial point = world.create("point", inner, Pose.at(1, 0, 0));

    assertThat(point.velocityRelativeTo(root, new Vector3d()).distance(0, 0, -1.3))
        .isLessThan(1e-12);
    assertThat(point.angularVelocityRelativeTo(root, new Vector3d()).distance(0, 0.3, 0))
        .isLessThan(1e-12);
  }

  private Spatial spinning(Spatial parent, double x, double rate) {
    Spatial node = world.create("spinning", parent, Pose.at(x, 0, 0));
    node.setAngularVelocityRelativeTo(parent, new Vector3d(0, rate, 0));
    return node;
  }
}
