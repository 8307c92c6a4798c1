package org.orrery.terrain.internal.noise;

/** The definition of one octave of noise, which every code path shares. */
public final class Simplex {
  /*
   * A point is given in the skewed lattice, where a cell is a cube cut into six simplices. Each of
   * the four corners of the point's simplex adds (1/2 - d.d)^3 (g.d), where d leads from the corner
   * to the point and g is (1, 1, 1) with hashed signs. The nearest point beyond a corner's simplices
   * is at d.d = 1/2, so the sum is continuous, and so are its first two derivatives. Gradients of
   * one length keep the worst case near the usual one, which makes the error bounds tight.
   *
   * The float paths take each coordinate as a 32-bit "window" on a 64-bit fixed-point number: 9
   * bits of cell and 23 of fraction. The fraction becomes a float from 1 to 2 by masking alone, and
   * offsets need no carry. The lattice therefore wraps after 512 cells, but it lies at a seeded tilt
   * and each octave wraps at another length, so the ground does not repeat.
   *
   * A key holds three cell numbers 10 bits apart, which leaves a bit for a carry. A step is what a
   * corner adds to its cell's key: nothing for corner 0, one axis for corner 1, and so on.
   *
   * Every path must do the same operations in the same order. Only exact shortcuts are allowed:
   * leaving out a corner that adds zero, and moving a power of two from one factor to another.
   */
  public static final int FRACTION_BITS = 23;
  public static final int FRACTION_MASK = (1 << FRACTION_BITS) - 1;
  public static final int CELL_MASK = 511;
  public static final int AXIS_BITS = 10;
  public static final int STEP_X = 1;
  public static final int STEP_Y = 1 << AXIS_BITS;
  public static final int STEP_Z = 1 << (2 * AXIS_BITS);
  public static final int STEP_ALL = STEP_X + STEP_Y + STEP_Z;
  public static final int KEY_MASK = CELL_MASK * STEP_ALL;

  /** The bits of the float 1. */
  public static final int ONE = 0x3f800000;

  public static final float SIXTH = 1f / 6;
  public static final float THIRD = 1f / 3;

  public static final int FIRST_MIX = 0x9e3779b1;
  public static final int SECOND_MIX = 0x85ebca6b;
  public static final int MIX_SHIFT = 15;

  /** Brings the sum of the corners, which peaks at 375/8192, to just within -1 and 1. */
  static final double SCALE = 21.84;

  private Simplex() {}

  /** The top three bits are the signs of a corner's gradient along x, y and z. */
  static int hash(int key, int salt) {
    int mixed = ((key & KEY_MASK) ^ salt) * FIRST_MIX;
    return (mixed ^ (mixed >>> MIX_SHIFT)) * SECOND_MIX;
  }

  /** One part of a gradient, 1 or -1; axes count from 0. */
  public static int sign(int hash, int axis) {
    return ((hash << axis) >> 31) | 1;
  }

  /** Whether a step moves along an axis, as 0 or 1. */
  static int along(int step, int axis) {
    return (step >> (axis * AXIS_BITS)) & 1;
  }

  /** What leads from corner 0 to another corner's offset, along one axis. */
  public static float shift(int step, int axis) {
    return (float) Integer.bitCount(step) / 6 - along(step, axis);
  }

  /** The same in doubles. */
  public static double wideShift(int step, int axis) {
    return Integer.bitCount(step) * (1.0 / 6) - along(step, axis);
  }

  /** The key of the cell that holds a point, given the point's coordinates rounded down. */
  static int key(double u, double v, double w) {
    return (int) ((long) u & CELL_MASK)
        + (int) ((long) v & CELL_MASK) * STEP_Y
        + (int) ((long) w & CELL_MASK) * STEP_Z;
  }

  /** Names one of a cell's simplices, given which fractions are strictly above which. */
  static int order(boolean xOverY, boolean yOverZ, boolean xOverZ) {
    return (xOverY ? 1 : 0) | (yOverZ ? 2 : 0) | (xOverZ ? 4 : 0);
  }

  /** The step to a corner, 0 to 3, of a simplex: along the axes with the largest fractions. */
  static int step(int order, int corner) {
    int xOverY = order & 1;
    int yOverZ = (order >> 1) & 1;
    int xOverZ = order >> 2;
    int least = 3 - corner;
    return (xOverY + xOverZ >= least ? STEP_X : 0)
        + (1 - xOverY + yOverZ >= least ? STEP_Y : 0)
        + (2 - xOverZ - yOverZ >= least ? STEP_Z : 0);
  }
}
