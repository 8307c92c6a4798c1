package org.orrery.spatial.internal.math;

/**
 * Quaternion arithmetic one component at a time, so that a hot loop can keep its state in locals.
 * The axes are given in cyclic order starting with the one wanted: x y z, y z x or z x y. Once the
 * calls are inlined, the JIT works out the terms that they share only once.
 */
public final class Turns {
  private Turns() {}

  /** A component of the vector (a, b, c) rotated by the unit quaternion q. */
  public static double rotated(
      double qw, double qa, double qb, double qc, double a, double b, double c) {
    double ta = 2 * (qb * c - qc * b);
    double tb = 2 * (qc * a - qa * c);
    double tc = 2 * (qa * b - qb * a);
    return (a + qw * ta) + (qb * tc - qc * tb);
  }

  /** A component of the vector part of the product p q. */
  public static double product(
      double pw, double pa, double pb, double pc, double qw, double qa, double qb, double qc) {
    return (pw * qa + pa * qw) + (pb * qc - pc * qb);
  }

  /** The scalar part of the product p q. */
  public static double productW(
      double pw, double px, double py, double pz, double qw, double qx, double qy, double qz) {
    return (pw * qw - px * qx) - (py * qy + pz * qz);
  }
}
