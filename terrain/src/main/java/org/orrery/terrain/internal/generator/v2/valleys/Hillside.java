package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Group;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;

/**
 * What the valleys around one place say of it. Their values are averaged with weights that are
 * infinite on a valley's floor and zero beyond its influence, so the ground is continuous and meets
 * every floor exactly. For one thread.
 */
public final class Hillside {
  /** How fast the rim that holds a pool in falls away on each side. */
  private static final double RIM_SLOPE = 0.04;

  /** The weight of the nearest valley where none is in range, over the range squared. */
  private static final double SPARE = 1e-12;

  /** The height that the floors give, before the hillside rises from them. */
  public double floor;

  /** The square of about how steeply the floors slope as a whole. */
  public double tiltSquared;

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

  /** Metres to the nearest valley or gully, counting a shallow gully as farther. */
  public double fromGully;

  /** The standing water that the nearest valley drains to. */
  public Pool pool = Pool.SEA;

  /** The tile that was read, or null for a mesh too coarse to show any. */
  public @Nullable Tile tile;

  /** Where on the cube the place is. */
  public final CubePoint place = new CubePoint();

  /** Reads one place's floor, plain, steepness and nearest reach from its group's sums. */
  void readFloor(Tile of, Group group, int i) {
    double[] table = of.table;
    int row = (int) (group.least[i] & Group.ROW_BITS);
    double range = Tile.INFLUENCE * of.cell;
    double share = Segments.share(table, row, group.x[i], group.y[i], group.z[i]);
    double squared =
        Segments.distanceSquared(table, row, share, group.x[i], group.y[i], group.z[i]);
    nearest = row / Columns.STRIDE;
    nearestHeight = table[row + Columns.HEIGHT] + share * table[row + Columns.HEIGHT + 1];
    distance = min(Math.sqrt(squared), range) * of.relief.radius;
    // Valleys are placed so that one is always in range; this keeps a value if ever none is.
    double spare = SPARE * range * range;
    double scale = 1 / (group.total[i] + spare);
    floor = (group.height[i] + spare * nearestHeight) * scale;
    plain = group.plain[i] * scale;
    steepness = group.steepness[i] * scale;
    double variance = max(0, group.heightSquared[i] * scale - floor * floor);
    double spread = group.distanceSquared[i] * scale * of.relief.radius * of.relief.radius;
    tiltSquared = 2 * variance / (spread + 1);
  }

  /** Reads the rest of a place's values, but for its gullies and its rim. */
  void readSlope(Tile of, Group group, int i) {
    double range = Tile.INFLUENCE * of.cell;
    double spare = SPARE * range * range;
    double scale = 1 / (group.sharpTotal[i] + spare * spare);
    downX = group.towardsX[i] * scale;
    downY = group.towardsY[i] * scale;
    downZ = group.towardsZ[i] * scale;
    double down = Math.sqrt(downX * downX + downY * downY + downZ * downZ);
    onRidge = 1 - down / (group.distance[i] * scale + Group.NEAREST * range);
    // Storing a reference costs the collector's barrier, and these seldom change.
    if (tile != of) {
      tile = of;
    }
    if (!pool.equals(of.pools[nearest])) {
      pool = of.pools[nearest];
    }
    rim = Double.NEGATIVE_INFINITY;
    divide = 0;
  }

  /**
   * Takes a typical hillside of the globe's nearest point, for a mesh too coarse to show even its
   * valleys. Such a mesh would otherwise need a tile for every few vertices.
   */
  void readTypical(Globe globe, Relief relief) {
    int across = globe.grid.across;
    int point =
        globe.grid.point(
            place.face, (int) (place.u * across + 0.5), (int) (place.v * across + 0.5));
    floor = globe.height(point);
    nearestHeight = floor;
    steepness = min(Relief.STEEPEST, globe.steepness(point));
    distance = floor < globe.pool(point).level() ? 0 : 0.25 * relief.spacing(0);
    tile = null;
    pool = globe.pool(point);
    tiltSquared = 0;
    plain = 0;
    onRidge = 0;
    downX = 0;
    downY = 0;
    downZ = 0;
    rim = Double.NEGATIVE_INFINITY;
    divide = 0;
  }

  // Along the divide between two valleys with different pools, the ground stands above both.
  void readRim(Tile of, Group group, int i, int[] rows, int count) {
    double[] table = of.table;
    double radius = of.relief.radius;
    double limit = Tile.INFLUENCE * of.cell * Tile.INFLUENCE * of.cell;
    double least = Double.POSITIVE_INFINITY;
    for (int member = 0; member < count; member++) {
      int row = rows[member];
      double squared = Segments.distanceSquared(table, row, group.x[i], group.y[i], group.z[i]);
      if (squared < limit) {
        double fall =
            RIM_SLOPE * (Math.sqrt(squared) * radius - distance) * limit / (limit - squared);
        least = min(least, fall);
        rim = max(rim, max(pool.level(), table[row + Columns.POOL]) + 0.4 - fall);
      }
    }
    divide = ease(0.03 * of.cell * radius, 0, least);
  }
}
