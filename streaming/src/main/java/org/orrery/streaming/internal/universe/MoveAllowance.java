package org.orrery.streaming.internal.universe;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;

/** How far a viewer and some bodies can move before a verdict on them may change. */
final class MoveAllowance {
  private final Vector3d from = new Vector3d();
  private Time since = Time.ZERO;
  private double metres = -1;
  private double speed;

  /** Starts afresh, for bodies that move no faster than a speed. */
  void grant(Vector3dc eye, Time time, double metres, double speed) {
    from.set(eye);
    since = time;
    this.metres = metres;
    this.speed = speed;
  }

  /** The metres that remain, or a negative number. */
  double left(Vector3dc eye, Time time) {
    double moved = distance(eye, from.x, from.y, from.z);
    return metres - moved - speed * Math.abs(time.secondsSince(since));
  }

  double speed() {
    return speed;
  }

  void expire() {
    metres = -1;
  }

  static double distance(Vector3dc from, double x, double y, double z) {
    double dx = from.x() - x;
    double dy = from.y() - y;
    double dz = from.z() - z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }
}
