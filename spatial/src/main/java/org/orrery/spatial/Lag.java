package org.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.math.Vectors;

/** How far a follower trails a leader, along three axes or about them. */
final class Lag {
  /*
   * Two exponential filters in a row, which is a critically damped spring: the follower starts
   * gently, and being a weighted mean of where the leader has been, cannot overshoot. A step is
   * solved in closed form for a leader that moves evenly during it, so its length does not matter.
   */
  private final Vector3d first = new Vector3d();

  /** The follower minus the leader. */
  final Vector3d value = new Vector3d();

  private final double delay;
  private final double limit;

  /** Follows steady motion {@code delay} seconds behind, but never by more than {@code limit}. */
  Lag(double delay, double limit) {
    this.delay = delay;
    this.limit = limit;
  }

  /** Lets time pass while the leader moves by a step. */
  void advance(Vector3dc step, double seconds) {
    double spans = 2 * seconds / delay;
    if (!(spans < 1e15)) {
      clear();
      return;
    }
    double kept = StrictMath.exp(-spans);
    double missed = spans == 0 ? 1 : -StrictMath.expm1(-spans) / spans;
    Vectors.mix(kept, value, spans * kept, first, value);
    Vectors.mix(1, value, kept - 2 * missed, step, value);
    Vectors.mix(kept, first, -missed, step, first);
    shorten(first);
    shorten(value);
  }

  void clear() {
    first.zero();
    value.zero();
  }

  /** Restates the lag, held along a pose's own axes, along those outside it. */
  void turnOutOf(Pose axes) {
    axes.transformDirection(first, first);
    axes.transformDirection(value, value);
  }

  /** The reverse of {@link #turnOutOf}. */
  void turnInto(Pose axes) {
    axes.inverseTransformDirection(first, first);
    axes.inverseTransformDirection(value, value);
  }

  private void shorten(Vector3d v) {
    double length = Vectors.length(v);
    if (length > limit) {
      Vectors.scale(limit / length, v, v);
    }
  }
}
