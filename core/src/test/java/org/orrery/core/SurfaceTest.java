package org.orrery.core;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SurfaceTest {
  private final Surface ball = Surface.sphere(5);

  @Test
  void rayMeetsTheNearSideOfSphere() {
    assertEquals(6, ball.distanceAlong(new Vector3d(10, 3, 0), new Vector3d(-2, 0, 0), 7), 1e-14);
  }

  @Test
  void rayMissesWhenShortWideOrPointingAway() {
    double never = Double.POSITIVE_INFINITY;
    assertEquals(never, ball.distanceAlong(new Vector3d(10, 3, 0), new Vector3d(-1, 0, 0), 5));
    assertEquals(never, ball.distanceAlong(new Vector3d(10, 6, 0), new Vector3d(-1, 0, 0), 99));
    assertEquals(never, ball.distanceAlong(new Vector3d(10, 3, 0), new Vector3d(1, 0, 0), 99));
  }
}
