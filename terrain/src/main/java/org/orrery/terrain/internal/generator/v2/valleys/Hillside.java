package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

/**
 * What the valleys around one place say of it. Their values are averaged with weights that are
 * infinite on a valley's floor and zero beyond its influence, so the ground is continuous and meets
 * every floor exactly. For one thread.
 */
public final class Hillside {
  /** How fast the rim that holds a pool in falls away on each side. */
  private static final double RIM_SLOPE = 0.12;

  /** The height that the floors give, before the hillside rises from them. */
  public double floor;

  public double plain;
  public double steepness;

  /** Metres to the nearest valley. */
  public double distance;

  /** The same, rounded off where two valleys are about as near. */
  public double softDistance;

  /** The nearest reach's place in its tile. */
  public int nearest;

  /** The floor's height where it is nearest. */
  public double nearestHeight;

  /** Leads down the slope to the valley, on the unit sphere. */
  public double downX;

  public double downY;
  public double downZ;

  /** The least height that keeps pools of different levels apart. */
  public double rim;

  /** 1 on the divide between such pools, and 0 away from it. */
  public double divide;

  public void moveTo(Tile tile, double x, double y, double z) {
    double[] table = tile.table;
    Buckets buckets = tile.buckets;
    int bucket = buckets.bucketAt(x, y, z);
    double limit = Tile.INFLUENCE * Tile.INFLUENCE * tile.cell * tile.cell;
    double total = 0;
    double squares = 0;
    double height = 0;
    double flat = 0;
    double steep = 0;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    double least = Double.MAX_VALUE;
    int best = 0;
    int start = buckets.start(bucket);
    int end = buckets.end(bucket);
    double firstPool = start < end ? table[buckets.members[start] * Tile.STRIDE + Tile.POOL] : 0;
    double poolsDiffer = 0;
    for (int member = start; member < end; member++) {
      int row = buckets.members[member] * Tile.STRIDE;
      double t = Segments.share(table, row, x, y, z);
      double dx = table[row] - x + t * table[row + 3];
      double dy = table[row + 1] - y + t * table[row + 4];
      double dz = table[row + 2] - z + t * table[row + 5];
      double squared = dx * dx + dy * dy + dz * dz;
      if (squared < least) {
        least = squared;
        best = row;
      }
      double room = limit - squared;
      room += Math.abs(room);
      double weight = room * room / (squared + 1e-7 * limit);
      total += weight;
      squares += weight * weight;
      height += weight * (table[row + Tile.HEIGHT] + t * table[row + Tile.HEIGHT + 1]);
      flat += weight * (table[row + Tile.PLAIN] + t * table[row + Tile.PLAIN + 1]);
      steep += weight * (table[row + Tile.STEEPNESS] + t * table[row + Tile.STEEPNESS + 1]);
      sumX += weight * dx;
      sumY += weight * dy;
      sumZ += weight * dz;
      poolsDiffer += Math.abs(table[row + Tile.POOL] - firstPool);
    }
    nearest = best / Tile.STRIDE;
    nearestHeight =
        table[best + Tile.HEIGHT]
            + Segments.share(table, best, x, y, z) * table[best + Tile.HEIGHT + 1];
    // Valleys are placed so that one is always in range; this keeps a value if ever none is.
    double spare = 1e-12 * limit;
    double scale = 1 / (total + spare);
    floor = (height + spare * nearestHeight) * scale;
    plain = flat * scale;
    steepness = steep * scale;
    downX = sumX * scale;
    downY = sumY * scale;
    downZ = sumZ * scale;
    double radius = tile.relief.radius;
    distance = Math.sqrt(min(least, limit)) * radius;
    // Undoes the weight, as if one valley had the root of the summed squares.
    double pull = Math.sqrt(squares) / (4 * limit);
    softDistance = Math.sqrt(limit / (1 + 0.5 * pull + Math.sqrt(pull + 0.25 * pull * pull)));
    softDistance *= radius;
    divide = 0;
    rim = poolsDiffer == 0 ? Double.NEGATIVE_INFINITY : rim(tile, bucket, x, y, z, limit);
  }

  /** The height of the hillside, before anything is added underfoot. */
  public double height(Relief relief, int level) {
    double crest = mix(softDistance, distance, 0.85 * ease(0.2, 0.8, steepness));
    double beyond = max(0, crest - plain);
    double foot = 0.06 * relief.spacing(level);
    return floor + relief.hillside(level) * steepness * beyond * beyond / (beyond + foot);
  }

  // Along the divide between two valleys with different pools, the ground stands above both.
  private double rim(Tile tile, int bucket, double x, double y, double z, double limit) {
    double[] table = tile.table;
    double own = table[nearest * Tile.STRIDE + Tile.POOL];
    double highest = Double.NEGATIVE_INFINITY;
    for (int member = tile.buckets.start(bucket); member < tile.buckets.end(bucket); member++) {
      int row = tile.buckets.members[member] * Tile.STRIDE;
      if (table[row + Tile.POOL] != own) {
        double share = Segments.share(table, row, x, y, z);
        double squared = Segments.distanceSquared(table, row, share, x, y, z);
        if (squared < limit) {
          double beyond = (Math.sqrt(squared) * tile.relief.radius - distance);
          double fall = RIM_SLOPE * beyond * limit / (limit - squared);
          divide = max(divide, ease(0.03 * tile.cell * tile.relief.radius, 0, fall));
          highest = max(highest, max(own, table[row + Tile.POOL]) + 0.4 - fall);
        }
      }
    }
    return highest;
  }
}
