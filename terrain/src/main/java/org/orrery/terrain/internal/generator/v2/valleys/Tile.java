package org.orrery.terrain.internal.generator.v2.valleys;

import com.google.common.collect.ImmutableList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Group;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * Every reach of one level in and around a square. The margin is wide enough that the four tiles
 * under this one are made from it alone, and that neighbouring tiles agree. Immutable.
 */
public final class Tile {
  /** How many spacings from a valley it shapes the ground. */
  static final double INFLUENCE = 1.5;

  public final TileArea area;
  public final ImmutableList<Reach> reaches;
  final Relief relief;
  final Vec centre;
  final double extent;

  /** The spacing on the unit sphere. */
  final double cell;

  final double[] table;
  final Pool[] pools;
  final Buckets buckets;

  // Made when first needed. Threads that race make equal ones, which are safe to publish.
  private @Nullable Channels straight;
  private @Nullable Channels winding;

  Tile(TileArea area, Relief relief, List<Reach> reaches) {
    this.area = area;
    this.relief = relief;
    this.reaches = ImmutableList.copyOf(reaches);
    centre = area.centre(relief);
    extent = area.extent(relief);
    cell = relief.spacing(area.level()) / relief.radius;
    table = new double[Columns.STRIDE * reaches.size()];
    pools = new Pool[reaches.size()];
    int row = 0;
    for (Reach reach : reaches) {
      Node from = reach.from();
      Node to = reach.to();
      Segments.write(table, row, from.at(), to.at(), INFLUENCE * cell);
      table[row + Columns.HEIGHT] = from.height();
      table[row + Columns.HEIGHT + 1] = to.height() - from.height();
      table[row + Columns.PLAIN] = from.plain();
      table[row + Columns.PLAIN + 1] = (double) to.plain() - from.plain();
      table[row + Columns.STEEPNESS] = from.steepness();
      table[row + Columns.STEEPNESS + 1] = (double) to.steepness() - from.steepness();
      table[row + Columns.SHALLOW] = from.shallow();
      table[row + Columns.SHALLOW + 1] = (double) to.shallow() - from.shallow();
      table[row + Columns.POOL] = reach.pool().level();
      pools[row / Columns.STRIDE] = reach.pool();
      row += Columns.STRIDE;
    }
    double asked = extent + (margin(relief, area.level()) - INFLUENCE) * cell;
    buckets = new Buckets(centre, asked, cell, table, Columns.STRIDE);
  }

  /**
   * How many spacings around its square a tile holds. That is half of its child's margin and of a
   * new valley's length, and then the influence that shapes that valley's head.
   */
  static double margin(Relief relief, int level) {
    return level == relief.gullyLevel
        ? INFLUENCE
        : (margin(relief, level + 1) + Sprouts.LONGEST) / 2 + INFLUENCE;
  }

  /** Lists the reaches of a bucket in a group. */
  void list(int bucket, Group dest) {
    dest.list(table, buckets.members, buckets.start(bucket), buckets.end(bucket));
  }

  /** The streams, with their bends if a mesh with vertices so far apart can show them. */
  Channels channels(double detail) {
    if (area.level() == relief.finestLevel && detail < 0.07 * cell * relief.radius) {
      Channels made = winding;
      if (made == null) {
        made = new Channels(this, true);
        winding = made;
      }
      return made;
    }
    Channels made = straight;
    if (made == null) {
      made = new Channels(this, false);
      straight = made;
    }
    return made;
  }
}
