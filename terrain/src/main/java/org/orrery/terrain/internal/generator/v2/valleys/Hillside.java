package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;

/**
 * What the valleys around one place say of it. Their values are averaged with weights that are
 * infinite on a valley's floor and zero beyond its influence, so the ground is continuous and meets
 * every floor exactly. For one thread.
 */
public final class Hillside {
  /** How fast the rim that holds a pool in falls away on each side. */
  private static final double RIM_SLOPE = 0.04;

  /** The height that the floors give, before the hillside rises from them. */
  public double floor;

  /** About how steeply the floors slope as a whole: their scatter in height over that in place. */
  public double tilt;

  public double plain;
  public double steepness;

  /** Metres to the nearest valley. */
  public double distance;

  /** From 0 on a slope that leads one way, to 1 on a ridge or a summit. */
  public double onRidge;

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

  private final CubePoint place = new CubePoint();
  private final Shortlist influences = new Shortlist();
  private final Shortlist gullies = new Shortlist();

  /** Moves to a place that is far from the last and the next. */
  void moveTo(Tile tile, double x, double y, double z) {
    moveTo(tile, x, y, z, Double.POSITIVE_INFINITY);
  }

  /** Moves to one of many places that are about {@code detail} metres apart. */
  public void moveTo(Tile tile, double x, double y, double z, double detail) {
    double[] table = tile.table;
    Buckets buckets = tile.buckets;
    int bucket = buckets.bucketAt(x, y, z);
    double range = Tile.INFLUENCE * tile.cell;
    double limit = range * range;
    double total = 0;
    double squares = 0;
    double apartSum = 0;
    double height = 0;
    double heightSquared = 0;
    double spread = 0;
    double flat = 0;
    double steep = 0;
    double sumX = 0;
    double sumY = 0;
    double sumZ = 0;
    double least = Double.MAX_VALUE;
    int best = 0;
    influences.listInfluences(tile, bucket, x, y, z, detail);
    int[] rows = influences.rows;
    int count = influences.count;
    double firstPool = count > 0 ? table[rows[0] + Tile.POOL] : 0;
    double poolsDiffer = 0;
    for (int member = 0; member < count; member++) {
      int row = rows[member];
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
      double apart = Math.sqrt(squared) + 1e-7 * range;
      double weight = room * room / (apart * (apart + 0.6 * range));
      double sharper = weight * weight;
      total += weight;
      squares += sharper;
      apartSum += sharper * apart;
      double own = table[row + Tile.HEIGHT] + t * table[row + Tile.HEIGHT + 1];
      height += weight * own;
      heightSquared += weight * own * own;
      spread += weight * squared;
      flat += weight * (table[row + Tile.PLAIN] + t * table[row + Tile.PLAIN + 1]);
      steep += weight * (table[row + Tile.STEEPNESS] + t * table[row + Tile.STEEPNESS + 1]);
      sumX += sharper * dx;
      sumY += sharper * dy;
      sumZ += sharper * dz;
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
    double sharpScale = 1 / (squares + spare * spare);
    downX = sumX * sharpScale;
    downY = sumY * sharpScale;
    downZ = sumZ * sharpScale;
    double radius = tile.relief.radius;
    distance = Math.sqrt(min(least, limit)) * radius;
    double variance = max(0, heightSquared * scale - floor * floor);
    tilt = Math.sqrt(2 * variance / (spread * scale * radius * radius + 1));
    double down = Math.sqrt(downX * downX + downY * downY + downZ * downZ);
    onRidge = 1 - down / (apartSum * sharpScale + 1e-7 * range);
    divide = 0;
    rim = poolsDiffer == 0 ? Double.NEGATIVE_INFINITY : rim(tile, bucket, x, y, z, limit);
  }

  /**
   * Takes a typical hillside of the globe's nearest point, for a mesh too coarse to show even its
   * valleys, and returns that point. Such a mesh would otherwise need a tile for every few
   * vertices.
   */
  public int moveToTypical(Globe globe, Relief relief, double x, double y, double z) {
    place.set(x, y, z);
    int across = globe.grid.across;
    int point =
        globe.grid.point(
            place.face, (int) (place.u * across + 0.5), (int) (place.v * across + 0.5));
    floor = globe.height(point);
    nearestHeight = floor;
    steepness = min(Relief.STEEPEST, globe.steepness(point));
    distance = floor < globe.pool(point).level() ? 0 : 0.25 * relief.spacing(0);
    tilt = 0;
    plain = 0;
    onRidge = 0;
    downX = 0;
    downY = 0;
    downZ = 0;
    rim = Double.NEGATIVE_INFINITY;
    divide = 0;
    return point;
  }

  /** Metres to the nearest valley or gully of a tile, counting a shallow gully as farther. */
  public double fromGully(Tile tile, double x, double y, double z, double detail) {
    double[] table = tile.table;
    double radius = tile.relief.radius;
    double least = Tile.INFLUENCE * tile.cell * radius;
    gullies.listNearest(tile, tile.buckets.bucketAt(x, y, z), x, y, z, detail);
    for (int i = 0; i < gullies.count; i++) {
      int row = gullies.rows[i];
      double t = Segments.share(table, row, x, y, z);
      double distance = Math.sqrt(Segments.distanceSquared(table, row, t, x, y, z)) * radius;
      least = min(least, distance + table[row + Tile.SHALLOW] + t * table[row + Tile.SHALLOW + 1]);
    }
    return least;
  }

  /** The height of the hillside, at so many metres from a gully, before the shapes underfoot. */
  public double height(Relief relief, int level, double fromGully) {
    // Gentle hills have round tops, and mountains sharp ones.
    double crest = distance * (1 - 0.3 * ease(0.8, 0.15, steepness) * onRidge * onRidge);
    double foot = 0.012 * relief.spacing(level);
    double beyond = max(0, crest - plain);
    double aside = min(beyond, fromGully);
    double valley = relief.hillside(level) * beyond * beyond / (beyond + 2 * foot);
    return floor + steepness * (valley + relief.gullySide() * aside * aside / (aside + foot));
  }

  // Along the divide between two valleys with different pools, the ground stands above both.
  private double rim(Tile tile, int bucket, double x, double y, double z, double limit) {
    double[] table = tile.table;
    double own = table[nearest * Tile.STRIDE + Tile.POOL];
    double highest = Double.NEGATIVE_INFINITY;
    for (int member = tile.buckets.start(bucket); member < tile.buckets.end(bucket); member++) {
      int row = tile.buckets.members[member] * Tile.STRIDE;
      if (table[row + Tile.POOL] != own) {
        double squared = Segments.distanceSquared(table, row, x, y, z);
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
