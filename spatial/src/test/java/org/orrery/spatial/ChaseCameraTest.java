package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.testing.Allocation;

class ChaseCameraTest {
  private static final Pose OFFSET = Pose.at(0, 2, 8);

  private final RandomFrames frames = new RandomFrames(1);
  private final SpatialHierarchy world = frames.world;
  private final Spatial planet = frames.add(frames.root, 1e11);
  private final Spatial ship = world.create("ship", planet, new Pose());
  private final ChaseCamera camera = ChaseCamera.following(ship).offset(OFFSET).build();

  @Test
  void aWalkAndATurnLookTheSameAt30And240FramesASecond() {
    Pose slow = afterWalk(30);
    Pose fast = afterWalk(240);

    assertThat(ExactPose.of(slow).distanceTo(OFFSET)).isGreaterThan(0.5);
    assertThat(ExactPose.of(slow).distanceTo(fast)).isLessThan(1e-9);
    assertThat(ExactPose.of(slow).angleTo(ExactPose.of(fast))).isLessThan(1e-9);
  }

  @Test
  void aStepAndASuddenTurnAreFollowedWithoutOvershoot() {
    camera.setOffset(new Pose());
    ship.translate(5, 0, 0);
    ship.setLocalRotation(new Quaterniond().rotationY(2.5));
    camera.update(0);
    Pose last = world.aRelativeToB(camera.node(), planet);
    assertThat(last.distance()).isLessThan(1e-12);

    for (int frame = 0; frame < 100; frame++) {
      camera.update(0.02);
      Pose now = world.aRelativeToB(camera.node(), planet);
      assertThat(now.x()).isBetween(last.x(), 5.0);
      assertThat(now.qy()).isBetween(last.qy(), Math.sin(1.25));
      last = now;
    }
    assertThat(last.x()).isCloseTo(5, within(1e-6));
    assertThat(last.qy()).isCloseTo(Math.sin(1.25), within(1e-4));
  }

  @Test
  void aMovingPlanetAndAFastShipCauseNoLagEvenFarOut() {
    ship.setLocalTranslation(1e17, 0, 0);
    camera.snap();
    for (int frame = 0; frame < 100; frame++) {
      planet.setLocalPose(frames.pose(1e11));
      // An even acceleration of 30 m/s^2 from 8 km/s.
      ship.setVelocityRelativeTo(planet, new Vector3d(8000 + 0.6 * (frame + 1), 0, 0));
      ship.translate(0.02 * (8000 + 0.6 * (frame + 0.5)), 0, 0);
      if (frame == 0) {
        camera.snap();
      }
      camera.update(0.02);
      assertThat(ExactPose.of(camera.node().localPose()).distanceTo(OFFSET)).isLessThan(1e-9);
    }
  }

  @Test
  void timeWarpCausesNoLag() {
    ship.setOrbit(Orbit.around(3.986004418e14).periapsis(7e6).build());
    Spatial rover = world.create("rover", planet, new Pose());
    rover.setVelocityRelativeTo(planet, new Vector3d(20, 0, 0));
    ChaseCamera roverCamera = ChaseCamera.following(rover).build();
    for (double step : new double[] {1000, 0, 3e6, -500}) {
      world.advanceTo(world.time().plus(step));
      rover.translate(20 * step, 0, 0);
      camera.update(0.02);
      roverCamera.update(0.02);
      assertThat(camera.node().localPose()).isEqualTo(OFFSET);
      assertThat(roverCamera.node().localPose().x()).isCloseTo(0, within(1e-7));
    }
  }

  @Test
  void reparentingTheTargetDoesNotShow() {
    Spatial twin = world.create("twin", planet, new Pose());
    ChaseCamera twinCamera = ChaseCamera.following(twin).build();
    Spatial chunk = world.create("chunk", planet, frames.pose(1e6));
    for (Spatial each : new Spatial[] {ship, twin}) {
      each.translate(1, 2, 3);
      each.setLocalRotation(new Quaterniond().rotationZ(1));
    }
    for (int frame = 0; frame < 20; frame++) {
      if (frame == 0 || frame == 5) {
        world.reparent(ship, frame == 0 ? chunk : planet);
      }
      if (frame == 5) {
        world.remove(chunk);
      }
      camera.update(0.02);
      twinCamera.update(0.02);
      assertThat(world.aRelativeToB(camera.node(), twinCamera.node()).distance()).isLessThan(1e-8);
    }
  }

  @Test
  void aTeleportDragsTheCameraAlong() {
    ship.translate(1e9, 0, 0);
    camera.update(0.01);
    assertThat(camera.node().localPose().x()).isCloseTo(-OFFSET.distance(), within(1e-9));
    camera.snap();
    assertThat(camera.node().localPose()).isEqualTo(OFFSET);
  }

  @Test
  void aNewTargetIsGlidedTo() {
    Spatial other = world.create("other", planet, frames.pose(3));
    camera.setTarget(other);
    assertThat(ExactPose.relative(camera.node(), ship).distanceTo(OFFSET)).isLessThan(1e-12);
    camera.update(60);
    assertThat(ExactPose.relative(camera.node(), other).distanceTo(OFFSET)).isLessThan(1e-12);
  }

  @Test
  void zeroDelaysMakeItRigid() {
    ChaseCamera rigid = ChaseCamera.following(ship).positionDelay(0).rotationDelay(0).build();
    ship.setLocalPose(frames.pose(3));
    rigid.update(0);
    assertThat(rigid.node().localPose()).isEqualTo(OFFSET);
  }

  @Test
  void updatesAllocateNothingAndBadOnesAreRefused() {
    Quaterniond rotation = new Quaterniond();
    Runnable frame =
        () -> {
          ship.translate(0.1, 0, 0);
          ship.setLocalRotation(rotation.rotateY(0.01));
          camera.update(0.02);
        };
    assertThat(Allocation.bytes(frame)).isZero();
    assertThatIllegalArgumentException().isThrownBy(() -> camera.update(-1));
    world.remove(ship);
    assertThatIllegalStateException().isThrownBy(() -> camera.update(1));
  }

  // Half a second of walking and turning, then a tenth of standing.
  private Pose afterWalk(int rate) {
    ship.setLocalPose(new Pose());
    camera.snap();
    for (int frame = 1; frame <= rate * 6 / 10; frame++) {
      double time = Math.min(0.5, frame / (double) rate);
      ship.setLocalPose(Pose.of(new Vector3d(6 * time, 0, 0), new Quaterniond().rotationY(time)));
      camera.update(1.0 / rate);
    }
    return camera.node().localPose();
  }
}
