package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

class VelocityTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial root = world.createRoot("root");

  @Test
  void leavingASpinningPlanetTakesTheGroundSpeedAlong() {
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
  void spinInsideSpinAddsUp() {
    Spatial inner = spinning(spinning(root, 0, 0.1), 10, 0.2);
    Spatial point = world.create("point", inner, Pose.at(1, 0, 0));

    assertThat(point.velocityRelativeTo(root, new Vector3d()).distance(0, 0, -1.3))
        .isLessThan(1e-12);
    assertThat(point.angularVelocityRelativeTo(root, new Vector3d()).distance(0, 0.3, 0))
        .isLessThan(1e-12);
  }

  @Test
  void velocitiesAreTheRateOfChangeOfRelativePoses() {
    for (int seed = 0; seed < 100; seed++) {
      RandomFrames frames = new RandomFrames(seed).grow(12, 20);
      Spatial a = frames.any();
      Spatial b = frames.any();
      Vector3d velocity = a.velocityRelativeTo(b, new Vector3d());
      Vector3d spin = a.angularVelocityRelativeTo(b, new Vector3d());

      // A central difference over 2e-5 s errs by about 1e-14 m of rounding over that time.
      step(frames, -1e-5);
      Pose before = frames.world.aRelativeToB(a, b);
      step(frames, 2e-5);
      Pose after = frames.world.aRelativeToB(a, b);

      Vector3d moved = after.translation(new Vector3d()).sub(before.translation(new Vector3d()));
      Pose turned = after.compose(before.invert(before), after);
      assertThat(moved.div(2e-5).distance(velocity)).isLessThan(1e-7);
      assertThat(new Vector3d(turned.qx(), turned.qy(), turned.qz()).div(1e-5).distance(spin))
          .isLessThan(1e-8);
    }
  }

  @Test
  void velocitiesSetInAnyFrameReadBackAndSurviveAReparent() {
    for (int seed = 0; seed < 100; seed++) {
      RandomFrames frames = new RandomFrames(seed).grow(12, 1000);
      Spatial frame = frames.any();
      Spatial parent = frames.any();
      Spatial node = frames.add(frames.any(), 1000);
      Vector3d velocity = frames.vector(50);
      Vector3d spin = frames.vector(1);

      node.setVelocityRelativeTo(frame, velocity);
      node.setAngularVelocityRelativeTo(frame, spin);
      frames.world.reparent(node, parent);

      assertThat(node.velocityRelativeTo(frame, new Vector3d()).distance(velocity))
          .isLessThan(1e-10);
      assertThat(node.angularVelocityRelativeTo(frame, new Vector3d()).distance(spin))
          .isLessThan(1e-13);
    }
  }

  private static void step(RandomFrames frames, double seconds) {
    for (Spatial node : frames.nodes.subList(1, frames.nodes.size())) {
      Vector3d move = node.velocityRelativeTo(node.parent(), new Vector3d()).mul(seconds);
      Vector3d spin = node.angularVelocityRelativeTo(node.parent(), new Vector3d());
      Quaterniond turn = Rotations.about(spin, spin.length() * seconds, new Quaterniond());
      node.translate(move.x, move.y, move.z);
      node.setLocalRotation(turn.mul(node.localPose().rotation(new Quaterniond())));
    }
  }

  private Spatial spinning(Spatial parent, double x, double rate) {
    Spatial node = world.create("spinning", parent, Pose.at(x, 0, 0));
    node.setAngularVelocityRelativeTo(parent, new Vector3d(0, rate, 0));
    return node;
  }
}
