package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.field.VectorSupport;
import org.orrery.terrain.internal.generator.v2.segments.Columns;
import org.orrery.terrain.internal.generator.v2.segments.Group;
import org.orrery.terrain.internal.generator.v2.segments.GroupKernel;
import org.orrery.terrain.internal.generator.v2.segments.PlainGroupKernel;
import org.orrery.terrain.internal.generator.v2.segments.simd.VectorGroupKernel;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.noise.WarmUp;

/**
 * Reads the valleys at a batch of places. Places in one bucket of one tile are worked out together,
 * since the same few reaches matter to them all. For one thread.
 */
public final class Hillsides {
  /** Fewer places than this leave most of a vector idle. */
  private static final int LEAST_WIDE = 3;

  /** A rib is rounded where the second gully is less than this share farther than the first. */
  private static final double ROUNDING = 0.9;

  private final Hillside[] hillsides = new Hillside[Points.CAPACITY];
  private final TileCursor cursor = new TileCursor();
  private final Grouping grouping = new Grouping();
  private final Group group = new Group(Points.CAPACITY);
  private final WarmUp weighing = new WarmUp();
  private final WarmUp finding = new WarmUp();
  private final @Nullable GroupKernel wide = VectorSupport.IN_USE ? new VectorGroupKernel() : null;

  /** The rows of the group's reaches that drain to another level than the place in hand does. */
  private int[] otherPools = new int[64];

  public Hillsides() {
    Arrays.setAll(hillsides, i -> new Hillside());
  }

  /** What was last read at one place of the batch. */
  public Hillside get(int i) {
    return hillsides[i];
  }

  /** Reads the valleys that a mesh with vertices {@code detail} metres apart can show. */
  public void read(Valleys valleys, Points at, double detail) {
    Relief relief = valleys.relief;
    for (int i = 0; i < at.count(); i++) {
      hillsides[i].place.set(at.x[i], at.y[i], at.z[i]);
      hillsides[i].fromGully = 0.6 * relief.spacing(relief.gullyLevel);
    }
    if (detail > 0.75 * relief.spacing(0)) {
      for (int i = 0; i < at.count(); i++) {
        hillsides[i].readTypical(valleys.globe, relief);
      }
      return;
    }
    int level = relief.levelFor(detail);
    grouping.clear();
    for (int i = 0; i < at.count(); i++) {
      add(i, cursor.tileAt(valleys, level, hillsides[i].place), at);
    }
    for (int number = 0; number < grouping.count(); number++) {
      weigh(number, at);
    }
  }

  /** Then reads the gullies of a level, at the same places moved a little. */
  public void readGullies(Valleys valleys, int level, Points at) {
    grouping.clear();
    for (int i = 0; i < at.count(); i++) {
      // Gullies do not groove a valley's level floor.
      if (hillsides[i].distance > hillsides[i].plain) {
        add(i, cursor.tileAt(valleys, level, at.x[i], at.y[i], at.z[i]), at);
      }
    }
    for (int number = 0; number < grouping.count(); number++) {
      findGullies(number, at);
    }
  }

  private void add(int i, Tile tile, Points at) {
    grouping.add(i, tile, tile.buckets.bucketAt(at.x[i], at.y[i], at.z[i]));
  }

  private Tile gather(int number, Points at) {
    group.count = 0;
    for (int i = grouping.first(number); i >= 0; i = grouping.next(i)) {
      group.add(at.x[i], at.y[i], at.z[i]);
    }
    Tile tile = grouping.tile(number);
    tile.list(grouping.bucket(number), group);
    return tile;
  }

  private void weigh(int number, Points at) {
    Tile tile = gather(number, at);
    double range = Tile.INFLUENCE * tile.cell;
    if (group.count > 1) {
      group.keepWithin(range);
    }
    if (wide != null && group.count >= LEAST_WIDE && weighing.begin()) {
      wide.weigh(group, range);
      weighing.end(work());
    } else {
      PlainGroupKernel.INSTANCE.weigh(group, range);
    }
    double listedFor = Double.NaN;
    int others = 0;
    for (int i = grouping.first(number), slot = 0; i >= 0; i = grouping.next(i), slot++) {
      hillsides[i].readFloor(tile, group, slot);
      hillsides[i].readSlope(tile, group, slot);
      double pool = hillsides[i].pool.level();
      if (pool != listedFor) {
        listedFor = pool;
        others = listOtherPools(pool);
      }
      if (others > 0) {
        hillsides[i].readRim(tile, group, slot, otherPools, others);
      }
    }
  }

  private int listOtherPools(double level) {
    if (otherPools.length < group.rowCount) {
      otherPools = new int[group.rows.length];
    }
    int count = 0;
    for (int member = 0; member < group.rowCount; member++) {
      if (group.table[group.rows[member] + Columns.POOL] != level) {
        otherPools[count++] = group.rows[member];
      }
    }
    return count;
  }

  private void findGullies(int number, Points at) {
    Tile tile = gather(number, at);
    double radius = tile.relief.radius;
    if (group.count > 1) {
      group.keepNearest(radius, 1 + ROUNDING);
    }
    if (wide != null && group.count >= LEAST_WIDE && finding.begin()) {
      wide.findNearest(group, radius);
      finding.end(work());
    } else {
      PlainGroupKernel.INSTANCE.findNearest(group, radius);
    }
    double range = Tile.INFLUENCE * tile.cell * radius;
    for (int i = grouping.first(number), slot = 0; i >= 0; i = grouping.next(i), slot++) {
      double first = min(range, Double.longBitsToDouble(group.least[slot]));
      double second = min(range, Double.longBitsToDouble(group.second[slot]));
      double within = max(0, ROUNDING * first - (second - first));
      hillsides[i].fromGully = first - within * within / (4 * ROUNDING * first + 1e-9);
    }
  }

  private int work() {
    return Math.max(1, group.count * group.rowCount);
  }
}
