package org.orrery.terrain.internal.generator.v2.shape;

/**
 * A direction as a face of a cube and two coordinates on it, from 0 to 1. The coordinates are
 * stretched so that equal steps are nearly equal angles. Mutable.
 */
public final class CubePoint {
  private static final double BEND = 0.2732;

  public int face;
  public double u;
  public double v;

  /** Takes the face that a direction points at. */
  public CubePoint set(double x, double y, double z) {
    double ax = Math.abs(x);
    double ay = Math.abs(y);
    double az = Math.abs(z);
    int facing =
        ax >= ay && ax >= az ? (x > 0 ? 0 : 1) : ay >= az ? (y > 0 ? 2 : 3) : z > 0 ? 4 : 5;
    return setOn(facing, x, y, z);
  }

  /** Takes the nearest coordinates on a given face, whose hemisphere must hold the direction. */
  public CubePoint setOn(int onFace, double x, double y, double z) {
    face = onFace;
    int axis = onFace >> 1;
    double scale = 1 / Math.abs(axis == 0 ? x : axis == 1 ? y : z);
    u = even((axis == 0 ? y : axis == 1 ? z : x) * scale);
    v = even((axis == 0 ? z : axis == 1 ? x : y) * scale);
    return this;
  }

  /** The unit direction of a place on a face. */
  public static Vec direction(int face, double u, double v) {
    return onFace(face, 1, flat(u), flat(v)).unit();
  }

  /** The vector with given parts out of a face and along its two coordinates. */
  public static Vec onFace(int face, double out, double alongU, double alongV) {
    double signed = (face & 1) == 0 ? out : -out;
    return switch (face >> 1) {
      case 0 -> new Vec(signed, alongU, alongV);
      case 1 -> new Vec(alongV, signed, alongU);
      default -> new Vec(alongU, alongV, signed);
    };
  }

  /** The coordinate, 0 to 1, of a place on a flat face that runs from -1 to 1. */
  public static double even(double flat) {
    double inside = Curves.clamp(flat, -1, 1);
    return 0.5 + 0.5 * inside * (1 + BEND - BEND * Math.abs(inside));
  }

  private static double flat(double even) {
    double signed = 2 * even - 1;
    double root = Math.sqrt((1 + BEND) * (1 + BEND) - 4 * BEND * Math.abs(signed));
    return 2 * signed / (1 + BEND + root);
  }
}
