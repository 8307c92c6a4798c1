package org.orrery.terrain.internal.generator.v2.segments;

import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * The first columns of a row in a flat table of segments: the start's x, y and z, the chord's x, y
 * and z, one over the chord's length squared, and how far the segment reaches.
 */
public final class Segments {
  public static final int INVERSE = 6;
  public static final int REACH = 7;

  /** The first column that a table may use for its own values. */
  public static final int FREE = 8;

  private Segments() {}

  /** Fills a row's first columns. */
  public static void write(double[] table, int row, Vec from, Vec to, double reach) {
    Vec chord = to.minus(from);
    table[row] = from.x();
    table[row + 1] = from.y();
    table[row + 2] = from.z();
    table[row + 3] = chord.x();
    table[row + 4] = chord.y();
    table[row + 5] = chord.z();
    table[row + INVERSE] = 1 / (chord.dot(chord) + 1e-40);
    table[row + REACH] = reach;
  }

  /** The share of the way along a segment that is nearest to a point. */
  public static double share(double[] table, int row, double x, double y, double z) {
    double t =
        ((x - table[row]) * table[row + 3]
                + (y - table[row + 1]) * table[row + 4]
                + (z - table[row + 2]) * table[row + 5])
            * table[row + INVERSE];
    // A clamp from 0 to 1 with no branch to mispredict.
    return 0.5 * (Math.abs(t) - Math.abs(t - 1) + 1);
  }

  /** From a point to the nearest place on a segment. */
  public static double distanceSquared(double[] table, int row, double x, double y, double z) {
    return distanceSquared(table, row, share(table, row, x, y, z), x, y, z);
  }

  /** From a point to the place a share of the way along a segment. */
  public static double distanceSquared(
      double[] table, int row, double share, double x, double y, double z) {
    double dx = table[row] - x + share * table[row + 3];
    double dy = table[row + 1] - y + share * table[row + 4];
    double dz = table[row + 2] - z + share * table[row + 5];
    return dx * dx + dy * dy + dz * dz;
  }
}
