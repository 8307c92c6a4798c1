package org.orrery.terrain.internal.generator.v2.valleys;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.shape.Curves;

/**
 * The few reaches of a bucket that can matter anywhere in a small ball. Neighbouring vertices share
 * one list, and what it leaves out would have changed no bit of their results. For one thread.
 */
final class Shortlist {
  /** A ball is this many vertex spacings in radius. */
  private static final double SPACINGS = 8;

  /** The finest mesh has no spacing of its own, and is given this many metres. */
  private static final double LEAST_SPACING = 4;

  /** A ball wider than this many cells would leave out too little to be worth making. */
  private static final double WIDEST = 0.35;

  /** Covers the rounding of distances on the unit sphere. */
  private static final double SLACK = 1e-12;

  /** The reaches' rows in their tile's table, in rising order. */
  int[] rows = new int[64];

  int count;

  private double[] nearest = new double[rows.length];
  private @Nullable Tile tile;
  private int bucket;
  private double x;
  private double y;
  private double z;
  private double radius;

  /** Lists at least the reaches whose influence covers a place. */
  void listInfluences(Tile of, int inBucket, double atX, double atY, double atZ, double detail) {
    if (keeps(of, inBucket, atX, atY, atZ, detail)) {
      return;
    }
    double range = Tile.INFLUENCE * of.cell + radius + SLACK;
    double limit = range * range;
    char[] members = of.buckets.members;
    int found = 0;
    for (int at = of.buckets.start(bucket), end = of.buckets.end(bucket); at < end; at++) {
      int row = members[at] * Tile.STRIDE;
      rows[found] = row;
      // Counting by the sign bit leaves no branch to mispredict.
      double beyond = Segments.distanceSquared(of.table, row, atX, atY, atZ) - limit;
      found += (int) (Double.doubleToRawLongBits(beyond) >>> 63);
    }
    count = found;
    if (found == 0) {
      listAll(of);
    }
  }

  /** Lists at least the reach that is nearest to a place, counting a shallow one as farther. */
  void listNearest(Tile of, int inBucket, double atX, double atY, double atZ, double detail) {
    if (keeps(of, inBucket, atX, atY, atZ, detail)) {
      return;
    }
    listAll(of);
    if (radius == 0) {
      return;
    }
    double[] table = of.table;
    double metres = of.relief.radius;
    double farthest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < count; i++) {
      int row = rows[i];
      double distance = Math.sqrt(Segments.distanceSquared(table, row, atX, atY, atZ)) * metres;
      double middle = distance + table[row + Tile.SHALLOW] + table[row + Tile.SHALLOW + 1] / 2;
      double doubt = (radius + SLACK) * metres + Math.abs(table[row + Tile.SHALLOW + 1]) / 2;
      nearest[i] = middle - doubt;
      farthest = Curves.min(farthest, middle + doubt);
    }
    int found = 0;
    for (int i = 0; i < count; i++) {
      rows[found] = rows[i];
      found += nearest[i] <= farthest ? 1 : 0;
    }
    count = found;
  }

  private void listAll(Tile of) {
    int start = of.buckets.start(bucket);
    count = of.buckets.end(bucket) - start;
    for (int i = 0; i < count; i++) {
      rows[i] = of.buckets.members[start + i] * Tile.STRIDE;
    }
  }

  /** Whether the list holds for a place. If not, the ball is moved there for a new list. */
  private boolean keeps(Tile of, int inBucket, double atX, double atY, double atZ, double detail) {
    double squared = (atX - x) * (atX - x) + (atY - y) * (atY - y) + (atZ - z) * (atZ - z);
    if (tile == of && bucket == inBucket && squared < radius * radius) {
      return true;
    }
    tile = of;
    bucket = inBucket;
    x = atX;
    y = atY;
    z = atZ;
    double wanted = SPACINGS * Curves.max(detail, LEAST_SPACING) / of.relief.radius;
    radius =
        wanted < WIDEST * of.cell ? wanted : wanted < 3 * WIDEST * of.cell ? WIDEST * of.cell : 0;
    int most = of.buckets.end(bucket) - of.buckets.start(bucket);
    if (most > rows.length) {
      rows = new int[2 * most];
      nearest = new double[2 * most];
    }
    return false;
  }
}
