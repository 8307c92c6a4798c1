package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;

/**
 * The brushes of one crowded cube of a {@link BrushTree}, sorted into 8 x 8 x 8 buckets. A bucket
 * is at most as wide as their radius, so about half of its brushes cover any point in it.
 * Immutable.
 */
final class BrushGrid {
  private static final int SIDE = 8;

  private final Cube cube;
  private final @Nullable Bucket[] buckets;

  /** The most that the brushes do in any one bucket. Not to be changed. */
  final Shift shift = new Shift();

  private BrushGrid(Cube cube, @Nullable Bucket[] buckets) {
    this.cube = cube;
    this.buckets = buckets;
    for (Bucket bucket : buckets) {
      if (bucket != null) {
        shift.include(bucket.shift);
      }
    }
  }

  static BrushGrid of(Cube cube, Brush[] brushes) {
    List<List<Brush>> lists = new ArrayList<>();
    for (int place = 0; place < SIDE * SIDE * SIDE; place++) {
      lists.add(new ArrayList<>());
    }
    for (Brush brush : brushes) {
      forEachPlace(cube, brush, place -> lists.get(place).add(brush));
    }
    @Nullable Bucket[] buckets = new Bucket[lists.size()];
    for (int place = 0; place < buckets.length; place++) {
      if (!lists.get(place).isEmpty()) {
        Brush[] held = lists.get(place).toArray(BrushTree.NONE);
        buckets[place] = Bucket.of(part(cube, place), held);
      }
    }
    return new BrushGrid(cube, buckets);
  }

  /** This grid with a brush that it lacks, or without one that it holds. */
  BrushGrid toggle(Brush brush) {
    @Nullable Bucket[] next = buckets.clone();
    forEachPlace(
        cube,
        brush,
        place -> {
          Bucket bucket = buckets[place];
          next[place] =
              bucket == null
                  ? Bucket.of(part(cube, place), new Brush[] {brush})
                  : bucket.toggle(brush);
        });
    return new BrushGrid(cube, next);
  }

  /** The brushes, in order, among which are all that cover a unit direction inside the cube. */
  Brush[] near(double x, double y, double z) {
    Bucket bucket =
        buckets[
            place(step(cube, x - cube.x()), step(cube, y - cube.y()), step(cube, z - cube.z()))];
    return bucket == null ? BrushTree.NONE : bucket.brushes;
  }

  /** Shows the brushes near a zone, some repeatedly, while the visitor returns true. */
  boolean visit(Zone zone, Predicate<Brush> visitor) {
    for (Bucket bucket : buckets) {
      if (bucket != null && zone.meets(bucket.cube)) {
        for (Brush brush : bucket.brushes) {
          if (!visitor.test(brush)) {
            return false;
          }
        }
      }
    }
    return true;
  }

  /** Sets {@code dest} to what the brushes do within a zone that has triangles of a spacing. */
  Shift measure(Zone zone, double spacing, boolean allNarrow, Shift spare, Shift dest) {
    dest.clear();
    for (Bucket bucket : buckets) {
      if (bucket == null || !zone.meets(bucket.cube)) {
        continue;
      }
      if (allNarrow) {
        dest.include(bucket.shift);
      } else {
        BrushTree.measure(bucket.brushes, bucket.cube, zone, spacing, spare.clear());
        dest.include(spare.limitTo(bucket.shift));
      }
    }
    return dest;
  }

  private static void forEachPlace(Cube cube, Brush brush, IntConsumer action) {
    double reach = brush.chord + Cap.ROUNDING;
    double x = brush.x - cube.x();
    double y = brush.y - cube.y();
    double z = brush.z - cube.z();
    for (int i = step(cube, x - reach); i <= step(cube, x + reach); i++) {
      for (int j = step(cube, y - reach); j <= step(cube, y + reach); j++) {
        for (int k = step(cube, z - reach); k <= step(cube, z + reach); k++) {
          Cube part = part(cube, place(i, j, k));
          if (part.squaredDistanceTo(brush.x, brush.y, brush.z) <= reach * reach
              && part.meetsUnitSphere()) {
            action.accept(place(i, j, k));
          }
        }
      }
    }
  }

  private static int step(Cube cube, double offset) {
    return Math.max(0, Math.min(SIDE - 1, (int) ((offset / cube.half() + 1) * (SIDE / 2.0))));
  }

  private static int place(int i, int j, int k) {
    return (i * SIDE + j) * SIDE + k;
  }

  private static Cube part(Cube cube, int place) {
    double half = cube.half() / SIDE;
    int i = place / (SIDE * SIDE);
    int j = place / SIDE % SIDE;
    int k = place % SIDE;
    return new Cube(
        cube.x() + (2 * i + 1 - SIDE) * half,
        cube.y() + (2 * j + 1 - SIDE) * half,
        cube.z() + (2 * k + 1 - SIDE) * half,
        half);
  }
}
