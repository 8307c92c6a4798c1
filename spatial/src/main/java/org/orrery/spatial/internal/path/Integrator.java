package org.orrery.spatial.internal.path;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.internal.math.Vectors;

/** Takes Runge-Kutta steps of the fifth order (Dormand and Prince) under some forces. */
final class Integrator {
  private static final double[] WHEN = {0, 0.2, 0.3, 0.8, 8.0 / 9, 1, 1};
  private static final double[][] WEIGHTS = {
    {},
    {0.2},
    {3.0 / 40, 9.0 / 40},
    {44.0 / 45, -56.0 / 15, 32.0 / 9},
    {19372.0 / 6561, -25360.0 / 2187, 64448.0 / 6561, -212.0 / 729},
    {9017.0 / 3168, -355.0 / 33, 46732.0 / 5247, 49.0 / 176, -5103.0 / 18656},
    {35.0 / 384, 0, 500.0 / 1113, 125.0 / 192, -2187.0 / 6784, 11.0 / 84}
  };

  // The fifth order's weights less the fourth's.
  private static final double[] ERROR = {
    71.0 / 57600, 0, -71.0 / 16695, 71.0 / 1920, -17253.0 / 339200, 22.0 / 525, -1.0 / 40
  };

  // What one step may err by: so many metres, plus this share of the way that it goes.
  private static final double ABSOLUTE_ERROR = 1e-7;
  private static final double RELATIVE_ERROR = 1e-10;

  /** After a step: the way from the path's start, the velocity and the acceleration. */
  final Vector3d way = new Vector3d();

  final Vector3d velocity = new Vector3d();
  final Vector3d acceleration = new Vector3d();

  private final Vector3dc start;
  private final Time epoch;
  private final Forces forces;
  private final @Nullable Drag drag;
  private final double airTop;

  // Each stage's velocity and acceleration.
  private final double[] rates = new double[6 * WHEN.length];
  private final Vector3d position = new Vector3d();
  private final Vector3d scratch = new Vector3d();
  private final Pose turn = new Pose();

  Integrator(Vector3dc start, Time epoch, Forces forces, @Nullable Drag drag) {
    this.start = start;
    this.epoch = epoch;
    this.forces = forces;
    this.drag = drag;
    airTop = drag == null ? 0 : drag.air().top();
  }

  /** Sets the acceleration from the way and the velocity, so many seconds after the epoch. */
  void accelerate(double seconds) {
    double r = Vectors.length(start.add(way, position));
    Vectors.scale(r < 1e-30 ? 0 : -forces.mu() / (r * r * r), position, acceleration);
    if (forces.hasThrust()) {
      forces.spin().turnAt(epoch, seconds, turn);
      acceleration.add(turn.transformDirection(forces.thrust(), scratch));
    }
    if (drag != null && r < airTop) {
      drag.addTo(position, velocity, scratch, acceleration);
    }
  }

  /** The longest step from the present state that could not pass over something unseen. */
  double longestStep() {
    double r = Vectors.length(start.add(way, position));
    double room = forces.mu() > 0 ? r / 4 : Double.POSITIVE_INFINITY;
    if (drag != null) {
      room = Math.min(room, Math.max(0, r - airTop) + 10 * drag.air().scaleHeight());
    }
    double speed = Vectors.length(velocity);
    double longest = speed > 0 ? room / speed : Double.POSITIVE_INFINITY;
    if (forces.hasThrust() && forces.spin().rate > 0) {
      longest = Math.min(longest, 1 / forces.spin().rate);
    }
    return longest;
  }

  /**
   * Steps from a knot, whose way, velocity and acceleration are nine numbers from an index.
   *
   * @return the estimated error over the allowed one
   */
  double step(double[] knots, int at, double seconds, double step) {
    System.arraycopy(knots, at + 3, rates, 0, 6);
    for (int stage = 1; stage < WHEN.length; stage++) {
      for (int axis = 0; axis < 3; axis++) {
        way.setComponent(axis, knots[at + axis] + step * sum(WEIGHTS[stage], axis));
        velocity.setComponent(axis, knots[at + 3 + axis] + step * sum(WEIGHTS[stage], 3 + axis));
      }
      accelerate(seconds + WHEN[stage] * step);
      for (int axis = 0; axis < 3; axis++) {
        rates[6 * stage + axis] = velocity.get(axis);
        rates[6 * stage + 3 + axis] = acceleration.get(axis);
      }
    }
    double error = 0;
    for (int axis = 0; axis < 3; axis++) {
      error += Math.abs(step * sum(ERROR, axis)) + Math.abs(step * step * sum(ERROR, 3 + axis));
    }
    return error / (ABSOLUTE_ERROR + RELATIVE_ERROR * Math.abs(step) * Vectors.length(velocity));
  }

  private double sum(double[] weights, int part) {
    double sum = 0;
    for (int stage = 0; stage < weights.length; stage++) {
      sum += weights[stage] * rates[6 * stage + part];
    }
    return sum;
  }
}
