package org.orrery.spatial.internal.path;

/** Bounds on a path over an interval. Any of them may be infinite. Mutable. */
public final class Extent {
  /** The least distance from the frame's origin. */
  public double near;

  /** The greatest distance from the frame's origin. */
  public double far;

  /** The greatest speed. */
  public double speed;

  /** The greatest acceleration. */
  public double acceleration;

  public void set(double near, double far, double speed, double acceleration) {
    this.near = near;
    this.far = far;
    this.speed = speed;
    this.acceleration = acceleration;
  }

  /** Widens these bounds to cover others too. */
  void include(double near, double far, double speed, double acceleration) {
    set(
        Math.min(this.near, near),
        Math.max(this.far, far),
        Math.max(this.speed, speed),
        Math.max(this.acceleration, acceleration));
  }
}
