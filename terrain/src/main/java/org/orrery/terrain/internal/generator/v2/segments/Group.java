package org.orrery.terrain.internal.generator.v2.segments;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/**
 * Some neighbouring places, the reaches that may matter to them, and the sums that a {@link
 * GroupKernel} makes of the two. For one thread.
 */
public final class Group {
  /** Keeps a weight finite on a valley's floor, as a share of the range. */
  public static final double NEAREST = 1e-7;

  /** The share of the range within which a weight falls as one over the distance. */
  public static final double SOFTNESS = 0.6;

  /** The low bits of a squared distance that are given up to hold its reach's row. */
  public static final long ROW_BITS = (1 << 21) - 1;

  /** Covers the rounding of distances on the unit sphere. */
  private static final double SLACK = 1e-12;

  public final double[] x;
  public final double[] y;
  public final double[] z;
  public int count;

  /** A table with {@link Columns}, and the rows of it that are listed, in rising order. */
  public double[] table = {};

  public int[] rows = new int[64];
  public int rowCount;

  /** For each place, the sum of the weights, and of the weights times each value. */
  public final double[] total;

  public final double[] height;
  public final double[] heightSquared;
  public final double[] distanceSquared;
  public final double[] plain;
  public final double[] steepness;

  /** The same for the weights squared, which favour the nearest valleys more. */
  public final double[] sharpTotal;

  public final double[] distance;
  public final double[] towardsX;
  public final double[] towardsY;
  public final double[] towardsZ;

  /** For each place, the bits of the least distance found. Positive doubles order as these do. */
  public final long[] least;

  /** The same for the next least. */
  public final long[] second;

  private double[] nearest = new double[rows.length];
  private double centreX;
  private double centreY;
  private double centreZ;

  /** The capacity must be a multiple of the lanes of any kernel that is used. */
  public Group(int capacity) {
    x = new double[capacity];
    y = new double[capacity];
    z = new double[capacity];
    total = new double[capacity];
    height = new double[capacity];
    heightSquared = new double[capacity];
    distanceSquared = new double[capacity];
    plain = new double[capacity];
    steepness = new double[capacity];
    sharpTotal = new double[capacity];
    distance = new double[capacity];
    towardsX = new double[capacity];
    towardsY = new double[capacity];
    towardsZ = new double[capacity];
    least = new long[capacity];
    second = new long[capacity];
  }

  /** Adds a unit direction to the places. */
  public void add(double atX, double atY, double atZ) {
    x[count] = atX;
    y[count] = atY;
    z[count++] = atZ;
  }

  /** Lists some reaches of a table, by their numbers in a part of an array. */
  public void list(double[] of, char[] members, int start, int end) {
    table = of;
    rowCount = end - start;
    if (rowCount > rows.length) {
      rows = new int[2 * rowCount];
      nearest = new double[rows.length];
    }
    for (int i = 0; i < rowCount; i++) {
      rows[i] = members[start + i] * Columns.STRIDE;
    }
  }

  /** Drops reaches that are out of range of every place. That changes no bit of any sum. */
  public void keepWithin(double range) {
    double reach = range + enclose() + SLACK;
    double limit = reach * reach;
    int kept = 0;
    for (int i = 0; i < rowCount; i++) {
      int row = rows[i];
      rows[kept] = row;
      // Counting by the sign bit leaves no branch to mispredict.
      double beyond = Segments.distanceSquared(table, row, centreX, centreY, centreZ) - limit;
      kept += (int) (Double.doubleToRawLongBits(beyond) >>> 63);
    }
    // With none in range, the first is still needed to stand for them.
    rowCount = Math.max(kept, Math.min(rowCount, 1));
  }

  /** Drops reaches that are everywhere over so many times as far as the nearest. */
  public void keepNearest(double radius, double times) {
    double blur = (enclose() + SLACK) * radius;
    double farthest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < rowCount; i++) {
      int row = rows[i];
      double squared = Segments.distanceSquared(table, row, centreX, centreY, centreZ);
      double change = table[row + Columns.SHALLOW + 1] / 2;
      double middle = Math.sqrt(squared) * radius + table[row + Columns.SHALLOW] + change;
      double doubt = blur + Math.abs(change);
      nearest[i] = middle - doubt;
      farthest = min(farthest, middle + doubt);
    }
    int kept = 0;
    for (int i = 0; i < rowCount; i++) {
      rows[kept] = rows[i];
      kept += (int) (~Double.doubleToRawLongBits(times * farthest - nearest[i]) >>> 63);
    }
    rowCount = kept;
  }

  /** Finds a ball that holds every place, and returns its radius. */
  private double enclose() {
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    for (int i = 0; i < count; i++) {
      sumX += x[i];
      sumY += y[i];
      sumZ += z[i];
    }
    centreX = sumX / count;
    centreY = sumY / count;
    centreZ = sumZ / count;
    long farthest = 0;
    for (int i = 0; i < count; i++) {
      double dx = x[i] - centreX;
      double dy = y[i] - centreY;
      double dz = z[i] - centreZ;
      farthest = Math.max(farthest, Double.doubleToRawLongBits(dx * dx + dy * dy + dz * dz));
    }
    return Math.sqrt(Double.longBitsToDouble(farthest));
  }
}
