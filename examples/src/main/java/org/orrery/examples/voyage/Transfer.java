package org.orrery.examples.voyage;

import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.Orbit;

/** Finds the velocity whose orbit joins two places in a given time, by Newton's method. */
record Transfer(double gravity, Vector3dc from, Vector3dc to, double seconds) {
  private static final int ROUNDS = 12;
  private static final double NUDGE = 0.01;

  Vector3d departureVelocity() {
    Vector3d velocity = new Vector3d(to).sub(from).div(seconds);
    for (int round = 0; round < ROUNDS; round++) {
      Vector3d miss = miss(velocity);
      Matrix3d slopes = new Matrix3d();
      for (int axis = 0; axis < 3; axis++) {
        Vector3d nudged = new Vector3d().setComponent(axis, NUDGE).add(velocity);
        slopes.setColumn(axis, miss(nudged).sub(miss).div(NUDGE));
      }
      velocity.sub(slopes.invert().transform(miss));
    }
    return velocity;
  }

  private Vector3d miss(Vector3dc velocity) {
    return Orbit.fromState(gravity, from, velocity, Time.ZERO)
        .positionAt(Time.ofSeconds(seconds), new Vector3d())
        .sub(to);
  }
}
