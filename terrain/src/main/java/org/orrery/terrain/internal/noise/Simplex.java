package org.orrery.terrain.internal.noise;

/** The definition of one octave of noise, which every code path shares. */
public final class Simplex {
  /*
   * A point is given in the skewed lattice, where a cell is a cube cut into six simplices. Each of
   * the four corners of the point's simplex adds (1/2 - d.d)^3 (g.d), where d leads from the corner
   * to the point and g is one of the twelve vectors (1, 1, 0) with any signs and order. The nearest
   * point beyond a corner's simplices is at d.d = 1/2, so the sum is continuous, and so are its
   * first two derivatives. Gradients of one length keep the worst case near the usual one, which
   * makes the error bounds tight.
   *
   * The float paths take each coordinate as a 32-bit "window" on a 64-bit fixed-point number: 9
   * bits of cell and 23 of fraction. The fraction becomes a float by masking alone, and offsets
   * need no carry. The lattice therefore wraps after 512 cells, but it lies at a seeded tilt and
   * each octave wraps at another length, so the ground does not repeat.
   *
   * A corner's key holds its three cell numbers 10 bits apart, which leaves a bit for a carry.
   */
  public static final int FRACTION_BITS = 23;
  public static final int FRACTION_MASK = (1 << FRACTION_BITS) - 1;
  public static final int CELL_MASK = 511;
  public static final int STEP_X = 1;
  public static final int STEP_Y = 1 << 10;
  public static final int STEP_Z = 1 << 20;
  public static final int STEP_ALL = STEP_X + STEP_Y + STEP_Z;
  public static final int KEY_MASK = CELL_MASK * STEP_ALL;

  public static final int FIRST_MIX = 0x9e3779b1;
  public static final int SECOND_MIX = 0x85ebca6b;
  public static final int MIX_SHIFT = 15;

  /** A hash below this takes y in place of x, and one from its negation on takes y for z. */
  public static final int LOW_THIRD = -11 << 26;

  /** The hash's bits that flip the gradient's first and second part. */
  public static final int FIRST_SIGN_BIT = 25;

  public static final int SECOND_SIGN_BIT = 24;

  /** Brings the sum of the corners to within -1 and 1. */
  static final double SCALE = 32.6;

  private static final float[] GRADIENTS = gradients();

  private Simplex() {}

  /** Where a corner's gradient starts in the table behind {@link #gradient}. */
  static int gradientAt(int key, int salt) {
    int mixed = ((key & KEY_MASK) ^ salt) * FIRST_MIX;
    return (((mixed ^ (mixed >>> MIX_SHIFT)) * SECOND_MIX) >>> SECOND_SIGN_BIT) << 2;
  }

  static float gradient(int index) {
    return GRADIENTS[index & 1023];
  }

  private static float[] gradients() {
    float[] table = new float[1024];
    for (int top = 0; top < 256; top++) {
      int hash = top << SECOND_SIGN_BIT;
      table[4 * top + (hash < LOW_THIRD ? 1 : 0)] = 1 - 2 * (hash >> FIRST_SIGN_BIT & 1);
      table[4 * top + (hash >= -LOW_THIRD ? 1 : 2)] = 1 - 2 * (hash >> SECOND_SIGN_BIT & 1);
    }
    return table;
  }
}
