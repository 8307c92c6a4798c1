package org.orrery.examples.tutorial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;

class HikeTest {
  @Test
  void theHikerTurnsRightAndWalksWithTheEyesAboveTheGround() {
    Hike hike = new Hike();
    Pose start = hike.eyes.localPose();
    hike.walk(0, 90);
    hike.walk(10, 0);

    Pose end = hike.eyes.localPose();
    Vector3d seen = start.inverseTransformPoint(end.translation(new Vector3d()), new Vector3d());
    assertThat(seen.x).isCloseTo(10, within(1e-3));
    assertThat(seen.z).isCloseTo(0, within(1e-3));
    assertThat(hike.planet.placeOf(end).heightAboveGround()).isCloseTo(1.7, within(1e-6));
  }
}
