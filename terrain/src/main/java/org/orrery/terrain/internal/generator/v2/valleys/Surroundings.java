package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/** The extremes of the valleys that shape a place, from which its bounds follow. For one thread. */
public final class Surroundings {
  public double lowest;
  public double highest;
  public double steepness;

  /** Half the width of the widest stream. */
  public double halfWidth;

  /** Looks at every reach within a number of spacings, at most 2, beyond its own influence. */
  public void moveTo(Tile tile, double x, double y, double z, double spacings) {
    double limit = (Tile.INFLUENCE + spacings) * tile.cell;
    double discharge = 0;
    lowest = Double.MAX_VALUE;
    highest = -Double.MAX_VALUE;
    steepness = 0;
    int bucket = tile.buckets.bucketAt(x, y, z);
    for (int at = tile.buckets.start(bucket); at < tile.buckets.end(bucket); at++) {
      int row = tile.buckets.members[at] * Tile.STRIDE;
      if (Segments.distanceSquared(tile.table, row, x, y, z) < limit * limit) {
        Reach reach = tile.reaches.get(tile.buckets.members[at]);
        lowest = min(lowest, min(reach.from().height(), reach.to().height()));
        highest = max(highest, max(reach.levelAt(0) - submerged(reach), reach.to().height()));
        steepness = max(steepness, max(reach.from().steepness(), reach.to().steepness()));
        discharge = max(discharge, reach.outflow());
      }
    }
    halfWidth = tile.relief.halfWidth(discharge);
  }

  // The rim of a lake stands at its level, but the sea is too wide to have one nearby.
  private static double submerged(Reach reach) {
    return reach.pool().level() == 0 ? reach.levelAt(0) - reach.from().height() : 0;
  }
}
