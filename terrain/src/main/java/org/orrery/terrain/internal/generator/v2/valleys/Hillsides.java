package org.orrery.terrain.internal.generator.v2.valleys;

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

  private final Hillside[] hillsides = new Hillside[Points.CAPACITY];
  private final TileCursor cursor = new TileCursor();
  private final Grouping grouping = new Grouping();
  private final Group group = new Group(Points.CAPACITY);
  private final WarmUp weighing = new WarmUp();
  private final WarmUp finding = new WarmUp();
  private final @Nullable GroupKernel wide = VectorSupport.IN_USE ? new VectorGroupKernel() : null;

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
    sort(valleys, relief.levelFor(detail), at, false);
    for (int number = 0; number < grouping.count(); number++) {
      weigh(number, at);
    }
    int gullyLevel = relief.gullyLevelFor(detail);
    if (gullyLevel > relief.finestLevel) {
      sort(valleys, gullyLevel, at, true);
      for (int number = 0; number < grouping.count(); number++) {
        findGullies(number, at);
      }
    }
  }

  private void sort(Valleys valleys, int level, Points at, boolean slopesOnly) {
    grouping.clear();
    for (int i = 0; i < at.count(); i++) {
      Hillside hillside = hillsides[i];
      // Gullies do not groove a valley's level floor.
      if (!slopesOnly || hillside.distance > hillside.plain) {
        Tile tile = cursor.tileAt(valleys, level, hillside.place);
        grouping.add(i, tile, tile.buckets.bucketAt(at.x[i], at.y[i], at.z[i]));
      }
    }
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
    boolean poolsDiffer = poolsDiffer();
    for (int i = grouping.first(number), slot = 0; i >= 0; i = grouping.next(i), slot++) {
      hillsides[i].readFloor(tile, group, slot);
      hillsides[i].readSlope(tile, group, slot);
      if (poolsDiffer) {
        hillsides[i].readRim(tile, group, slot);
      }
    }
  }

  private boolean poolsDiffer() {
    for (int member = 1; member < group.rowCount; member++) {
      if (group.table[group.rows[member] + Columns.POOL]
          != group.table[group.rows[0] + Columns.POOL]) {
        return true;
      }
    }
    return false;
  }

  private void findGullies(int number, Points at) {
    Tile tile = gather(number, at);
    double radius = tile.relief.radius;
    if (group.count > 1) {
      group.keepNearest(radius);
    }
    if (wide != null && group.count >= LEAST_WIDE && finding.begin()) {
      wide.findNearest(group, radius);
      finding.end(work());
    } else {
      PlainGroupKernel.INSTANCE.findNearest(group, radius);
    }
    double range = Tile.INFLUENCE * tile.cell * radius;
    for (int i = grouping.first(number), slot = 0; i >= 0; i = grouping.next(i), slot++) {
      hillsides[i].fromGully = min(range, Double.longBitsToDouble(group.least[slot]));
    }
  }

  private int work() {
    return Math.max(1, group.count * group.rowCount);
  }
}
