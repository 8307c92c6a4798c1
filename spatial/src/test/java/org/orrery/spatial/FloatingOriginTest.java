package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.testing.Allocation;

class FloatingOriginTest {
  private static final double R = 6_371_000;

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial root = world.createRoot("root");

  @Test
  void switchingTheOriginMovesNothing() {
    Spatial a = world.create("A", root, new Pose());
    Spatial b = world.create("B", root, Pose.at(1.5e11, 0, 0));
    Spatial c = world.create("C", root, Pose.at(1.5e11 + 2, 0, 0));
    FloatingOrigin origin = new FloatingOrigin(a);

    origin.placeOn(b);
    assertThat(origin.poseOf(c, new Pose()).x()).isCloseTo(2, within(1e-4));
    assertThat(origin.poseOf(a, new Pose()).x()).isCloseTo(-1.5e11, within(1e-4));

    for (int i = 0; i < 1000; i++) {
      origin.placeOn(i % 2 == 0 ? a : b);
    }
    assertThat(List.of(a.localPose(), b.localPose(), c.localPose()))
        .containsExactly(new Pose(), Pose.at(1.5e11, 0, 0), Pose.at(1.5e11 + 2, 0, 0));
  }

  @Test
  void everyWayOfWritingIsWithinThePromisePlusOneRounding() {
    for (int power = 0; power <= 27; power++) {
      RandomFrames frames = new RandomFrames(power).grow(10, Math.pow(10, power));
      FloatingOrigin origin = new FloatingOrigin(frames.any());
      for (int i = 0; i < 4; i++) {
        frames.chain(frames.beside(origin.node(), frames.any(), 1), 2, 1);
      }
      // An early slot under a late one must wait for its parent.
      Spatial early = frames.nodes.get(2);
      frames.world.reparent(early, frames.add(frames.root, 5));

      int count = frames.nodes.size();
      float[] floats = new float[7 * (2 * count + origin.indexLimit())];
      PoseBuffer buffer = PoseBuffer.ofTranslationsAndQuaternions(floats);
      frames.nodes.forEach(node -> origin.write(node, buffer));
      origin.writeAll(origin.writeEach(frames.nodes, buffer));

      for (int i = 0; i < count; i++) {
        Spatial node = frames.nodes.get(i);
        ExactPose exact = ExactPose.relative(node, origin.node());
        double allowed = exact.allowance(node, origin.node());
        for (int entry : new int[] {i, count + i, 2 * count + origin.indexOf(node)}) {
          int at = 7 * entry;
          for (int axis = 0; axis < 3; axis++) {
            assertThat((double) floats[at + axis])
                .isCloseTo(
                    exact.coordinate(axis), within(allowed + Math.ulp(floats[at + axis]) / 2));
          }
          Pose turn =
              new Pose()
                  .set(0, 0, 0, floats[at + 3], floats[at + 4], floats[at + 5], floats[at + 6]);
          assertThat(exact.angleTo(ExactPose.of(turn))).isLessThan(2e-7);
        }
      }
    }
  }

  @Test
  void matricesAreColumnMajorInArraysAndBuffers() {
    RandomFrames frames = new RandomFrames(3).grow(20, 100);
    FloatingOrigin origin = new FloatingOrigin(frames.any());
    Spatial node = frames.any();
    Vector3d point = frames.vector(50);
    int size = 16 * (1 + origin.indexLimit());
    float[] floats = new float[size];
    FloatBuffer direct =
        ByteBuffer.allocateDirect(4 * (size + 5)).order(ByteOrder.nativeOrder()).asFloatBuffer();

    origin.writeAll(origin.write(node, point, PoseBuffer.ofMatrices(floats)));
    origin.writeAll(origin.write(node, point, PoseBuffer.ofMatrices(direct.position(5))));

    assertThat(direct.position()).isEqualTo(5);
    assertThat(direct).isEqualTo(FloatBuffer.wrap(floats));
    assertMatrix(floats, 0, origin.poseOf(node, new Pose()).compose(Pose.at(point), new Pose()));
    for (Spatial each : frames.nodes) {
      assertMatrix(floats, 1 + origin.indexOf(each), origin.poseOf(each, new Pose()));
    }
  }

  @Test
  void unusedIndicesAndOtherTreesAreZeroAndRefusalsWriteNothing() {
    FloatingOrigin origin = new FloatingOrigin(root);
    Spatial stranger = world.create("stranger", world.createRoot("island"), Pose.at(1, 1, 1));
    Spatial gone = world.create("gone", root, Pose.at(1, 1, 1));
    float[] floats = new float[7 * 5];
    PoseBuffer buffer = origin.writeAll(PoseBuffer.ofTranslationsAndQuaternions(floats));
    world.remove(gone);

    assertThatIllegalArgumentException()
        .isThrownBy(() -> origin.write(root, buffer))
        .withMessageContaining("42 floats");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> origin.writeEach(List.of(root, stranger), buffer.rewind()))
        .withMessageContaining("unconnected");
    assertThat(buffer.position()).isZero();
    origin.writeAll(buffer);
    assertThat(FloatBuffer.wrap(floats, 14, 21)).isEqualTo(FloatBuffer.allocate(21));
  }

  @Test
  void anUprightOriginHasUpEastAndNorthOnItsAxesEvenAtThePoles() {
    Spatial player = world.create("player", root, new Pose());
    FloatingOrigin origin = new FloatingOrigin(root);
    origin.followUpright(root, player, 100);
    assertThat(origin.node().localPose()).isEqualTo(new Pose());

    for (double latitude : new double[] {-90, -89.999999, -30, 0, 48, 90}) {
      Vector3d at = LatLon.directionAtDegrees(latitude, 120, new Vector3d()).mul(R);
      player.setLocalPose(Pose.at(at));
      assertThat(origin.update()).isTrue();
      Vector3d centre = origin.poseOf(root, new Pose()).translation(new Vector3d());
      Vector3d axis =
          world.transformDirection(new Vector3d(0, 1, 0), root, origin.node(), new Vector3d());
      double angle = Math.toRadians(latitude);
      assertThat(centre.distance(0, -R, 0)).isLessThan(1e-7);
      assertThat(axis.distance(0, Math.sin(angle), -Math.cos(angle))).isLessThan(1e-12);
      player.translate(99, 0, 0);
      assertThat(origin.update()).isFalse();
      player.translate(R, 0, 0);
      assertThat(origin.update()).isTrue();
    }
  }

  @Test
  void aJumpTellsAnEngineHowToRestateItsBodies() {
    for (int seed = 0; seed < 60; seed++) {
      RandomFrames frames = new RandomFrames(seed).grow(8, 1000);
      FloatingOrigin origin = new FloatingOrigin(frames.any());
      Spatial frame = origin.node();
      Spatial parent = frames.any();
      Spatial body = frames.add(seed % 2 == 0 ? frame : frames.any(), 1000);
      Spatial target = frames.any();
      Pose inRoot = frames.world.aRelativeToB(body, frames.root);
      Pose pose = origin.poseOf(body, new Pose());
      Vector3d velocity = body.velocityRelativeTo(frame, new Vector3d());
      Vector3d spin = body.angularVelocityRelativeTo(frame, new Vector3d());
      origin.onJump(
          jump -> {
            jump.transformVelocity(pose.translation(new Vector3d()), velocity, velocity);
            jump.transformAngularVelocity(spin, spin);
            jump.transformPose(pose, pose);
          });

      origin.followCoasting(parent, target, 10);
      assertThat(target.velocityRelativeTo(frame, new Vector3d()).length()).isLessThan(1e-9);
      origin.followUpright(frames.root, target, 10);
      origin.follow(parent, target, 10);

      assertThat(ExactPose.relative(body, frame).distanceTo(pose)).isLessThan(1e-9);
      assertThat(ExactPose.relative(body, frame).angleTo(ExactPose.of(pose))).isLessThan(1e-13);
      assertThat(body.velocityRelativeTo(frame, new Vector3d()).distance(velocity))
          .isLessThan(1e-9);
      assertThat(body.angularVelocityRelativeTo(frame, new Vector3d()).distance(spin))
          .isLessThan(1e-13);
      origin.remove();
      assertThat(ExactPose.inRoot(body).distanceTo(inRoot)).isLessThan(1e-9);
    }
  }

  @Test
  void aCoastingOriginKeepsPaceWithAShipInOrbit() {
    Spatial ship = world.create("ship", root, new Pose());
    ship.setOrbit(Orbit.around(3.986004418e14).periapsis(7e6).build());
    FloatingOrigin origin = new FloatingOrigin(root);
    origin.followCoasting(root, ship, 1000);
    int jumps = 0;
    for (int second = 1; second <= 100; second++) {
      world.advanceTo(Time.ofSeconds(second));
      jumps += origin.update() ? 1 : 0;
    }
    // Falling at 8.13 m/s^2, the ship strays 1,000 m in 15.7 s; at 7.5 km/s it would in one.
    assertThat(jumps).isEqualTo(6);

    origin.placeOn(root);
    world.advanceTo(Time.ofSeconds(200));
    assertThat(origin.node().localPose()).isEqualTo(new Pose());
  }

  @Test
  void originsAndCamerasAreNotSavedButWhatHangsUnderThemIs() throws IOException {
    Spatial ship = world.create("ship", root, Pose.at(5, 0, 0));
    FloatingOrigin origin = new FloatingOrigin(ship);
    Spatial crate = world.create("crate", origin.node(), Pose.at(1, 0, 0));
    ChaseCamera.following(ship).build();
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    world.writeTo(bytes);

    SpatialHierarchy loaded =
        SpatialHierarchy.readFrom(new ByteArrayInputStream(bytes.toByteArray()));

    assertThat(loaded.size()).isEqualTo(3);
    assertThat(loaded.aRelativeToB(loaded.get(crate.id()), loaded.get(root.id())))
        .isEqualTo(Pose.at(6, 0, 0));
  }

  @Test
  void aRefusedPlacementChangesNothing() {
    Spatial ship = world.create("ship", root, Pose.at(5, 0, 0));
    FloatingOrigin origin = new FloatingOrigin(root);
    Spatial child = world.create("child", origin.node(), Pose.at(1, 0, 0));
    List<OriginJump> jumps = new ArrayList<>();
    origin.onJump(jumps::add);
    List<Runnable> calls =
        List.of(
            () -> origin.follow(root, ship, 0),
            () -> origin.follow(root, origin.node(), 1),
            () -> origin.follow(root, world.createRoot("island"), 1),
            () -> origin.follow(child, ship, 1),
            () -> origin.placeOn(world.createRoot("island")));

    calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));

    assertThat(origin.update()).isFalse();
    assertThat(jumps).isEmpty();
    assertThat(origin.poseOf(ship, new Pose())).isEqualTo(Pose.at(5, 0, 0));
    assertThat(child.parent()).isSameAs(origin.node());
  }

  @Test
  void aBlendShowsNeitherAReparentNorAJump() {
    RandomFrames frames = new RandomFrames(8).grow(6, 1e9);
    Spatial ground = frames.any();
    Spatial elsewhere = frames.any();
    Spatial post = frames.world.create("post", ground, Pose.at(R, 0, 0));
    Spatial ship = frames.world.create("ship", ground, Pose.at(R, 0, 0));
    FloatingOrigin origin = new FloatingOrigin(ground);
    origin.followUpright(ground, ship, 500);
    TickBlend blend = new TickBlend(origin);

    blend.beginTick();
    ship.translate(0, 0, 1000);
    ship.setLocalRotation(new Quaterniond().rotationZ(0.8));
    frames.world.reparent(ship, elsewhere);
    assertThat(origin.update()).isTrue();
    blend.setFraction(0.25);

    Pose seen = blend.poseOf(post, new Pose()).invert(new Pose());
    seen.compose(blend.poseOf(ship, new Pose()), seen);
    assertThat(seen.translation(new Vector3d()).distance(0, 0, 250)).isLessThan(1e-5);
    assertThat(seen.qz()).isCloseTo(Math.sin(0.1), within(1e-12));
    float[] floats = new float[16 * blend.indexLimit()];
    blend.writeAll(PoseBuffer.ofMatrices(floats));
    assertMatrix(floats, blend.indexOf(ship), blend.poseOf(ship, new Pose()));
  }

  @Test
  void aBlendKeepsNearGroundInPlaceWhileTheOriginTurns() {
    Spatial ship = world.create("ship", root, Pose.at(0, R, 0));
    TickBlend blend = new TickBlend(new FloatingOrigin(ship));
    blend.beginTick();
    ship.setLocalRotation(new Quaterniond().rotationZ(0.02));
    blend.setFraction(0.5);

    assertThat(blend.poseOf(root, new Vector3d(0, R - 10, 0), new Pose()).distance())
        .isCloseTo(10, within(1e-3));
  }

  @Test
  void newAndSnappedNodesAreDrawnWhereTheyAre() {
    Spatial old = world.create("old", root, Pose.at(100, 0, 0));
    Spatial teleported = world.create("teleported", root, new Pose());
    TickBlend blend = new TickBlend(new FloatingOrigin(root));
    blend.beginTick();
    world.remove(old);
    Spatial sameSlot = world.create("new", root, Pose.at(1, 0, 0));
    teleported.translate(50, 0, 0);
    blend.snap(teleported);
    blend.setFraction(0.5);

    assertThat(blend.poseOf(sameSlot, new Pose())).isEqualTo(Pose.at(1, 0, 0));
    assertThat(blend.poseOf(teleported, new Pose())).isEqualTo(Pose.at(50, 0, 0));
  }

  @Test
  void aFrameAllocatesNothing() {
    RandomFrames frames = new RandomFrames(4).grow(40, 1e18);
    FloatingOrigin origin = new FloatingOrigin(frames.root);
    Spatial ship = frames.any();
    origin.follow(frames.any(), ship, 1e9);
    TickBlend blend = new TickBlend(origin);
    blend.setFraction(0.5);
    PoseBuffer buffer = PoseBuffer.ofMatrices(FloatBuffer.allocate(16 * 200));
    Vector3d point = frames.vector(10);
    Quaterniond rotation = new Quaterniond();
    Runnable frame =
        () -> {
          blend.beginTick();
          ship.setLocalRotation(rotation.rotateY(0.01));
          origin.update();
          origin.writeEach(frames.nodes, origin.writeAll(buffer.rewind()));
          blend.write(ship, point, blend.writeAll(buffer));
        };
    assertThat(Allocation.bytes(frame)).isZero();
  }

  private static void assertMatrix(float[] floats, int entry, Pose pose) {
    double[] expected =
        new Matrix4d()
            .translation(pose.x(), pose.y(), pose.z())
            .rotate(pose.rotation(new Quaterniond()))
            .get(new double[16]);
    for (int i = 0; i < 16; i++) {
      float actual = floats[16 * entry + i];
      assertThat((double) actual).isCloseTo(expected[i], within(1e-6 + Math.ulp(actual)));
    }
  }
}
