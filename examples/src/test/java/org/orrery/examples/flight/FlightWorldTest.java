package org.orrery.examples.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;

/** The flight without a window. */
class FlightWorldTest {
  private final FlightWorld world = new FlightWorld(42);

  @Test
  void theAutopilotComesDownToDryLandWithTheOriginAlwaysNear() {
    double above = Double.POSITIVE_INFINITY;
    for (int second = 0; second <= 60; second++) {
      world.camera.setLocalPose(world.autopilot.poseAt(second));
      world.advance(1);
      assertThat(world.clearance()).isBetween(1.0, above);
      assertThat(world.origin.poseOf(world.camera, new Pose()).distance())
          .isLessThanOrEqualTo(1000);
      above = world.clearance();
    }
    assertThat(above).isCloseTo(1.8, within(1e-6));
    assertThat(
            world.earth.planet().waterDepth(world.camera.localPose().translation(new Vector3d())))
        .isZero();

    world.camera.setPoseRelativeTo(world.moon.ground(), Pose.at(0, 2e6, 0));
    world.advance(1);
    assertThat(world.camera.parent()).isSameAs(world.moon.ground());
  }
}
