package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The extremes of the valleys that shape a place, from which its bounds follow. For one thread. */
public final class Surroundings {
  public double lowest;
  public double highest;
  public double steepness;

  /** Half the width of the widest stream. */
  public double halfWidth;

  /** Looks at the reaches of a place's bucket, up to one spacing beyond their influence. */
  public void moveTo(Tile tile, double x, double y, double z) {
    double limit = (Tile.INFLUENCE + 1) * tile.cell;
    double discharge = 0;
    lowest = Double.MAX_VALUE;
    highest = -Double.MAX_VALUE;
    steepness = 0;
    int bucket = tile.buckets.bucketAt(x, y, z);
    for (int at = tile.buckets.start(bucket); at < tile.buckets.end(bucket); at++) {
      int row = tile.buckets.members[at] * Columns.STRIDE;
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

  /** The depth, from bank to bed, of the deepest stream in a cap that is narrower than a width. */
  public static double narrowChannel(Tile tile, Vec centre, double reach, double width) {
    double deepest = 0;
    int bucket = tile.buckets.bucketAt(centre.x(), centre.y(), centre.z());
    for (int at = tile.buckets.start(bucket); at < tile.buckets.end(bucket); at++) {
      Reach stream = tile.reaches.get(tile.buckets.members[at]);
      double half = tile.relief.halfWidth(stream.outflow());
      if (stream.hasStream()
          && stream.from().height() > stream.pool().level()
          && 2 * half < width) {
        Vec[] line = Course.of(stream, tile.relief);
        for (int i = 1; i < line.length; i++) {
          Vec nearest = line[i - 1].towards(line[i], centre.shareAlong(line[i - 1], line[i]));
          if (nearest.distance(centre) * tile.relief.radius < reach + half) {
            deepest = max(deepest, 0.25 + 1.3 * ChannelCut.depth(half));
          }
        }
      }
    }
    return deepest;
  }

  // The rim of a lake stands at its level, but the sea is too wide to have one nearby.
  private static double submerged(Reach reach) {
    return reach.pool().level() == 0 ? reach.levelAt(0) - reach.from().height() : 0;
  }
}
