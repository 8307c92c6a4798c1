package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;

/** Brushes by place: an immutable octree about the unit sphere. */
final class BrushTree {
  /*
   * A change copies one path and shares the rest, so a mesh holds one consistent set with no lock.
   * A brush is listed in every cube it touches, down to the cubes a few times its own size, so one
   * path from the root finds all that cover a point, and sums along paths bound how they stack. A
   * cube that lists many has a finer BrushGrid of them too.
   *
   * A cube splits exactly when more than BUCKET brushes are small enough for its children. The shape
   * therefore depends on the set of edits alone, never on the order in which they came or went. The
   * first generator's skirts depend on this shape through looseShiftWithin, so it must not change.
   */

  /** Deeper than the smallest brush allowed can go. */
  static final int MAX_DEPTH = 48;

  static final Brush[] NONE = {};

  private static final int BUCKET = 8;
  private static final int CROWD = 16;

  static final BrushTree EMPTY = empty(new Cube(0, 0, 0, 1.0625));

  /** The most that the brushes do anywhere. Not to be changed. */
  final Shift shift = new Shift();

  private final Cube cube;
  private final Brush[] own;
  private final @Nullable BrushGrid grid;
  private final @Nullable BrushTree @Nullable [] children;
  private final int smallCount;
  private volatile @Nullable Shift looseShift;

  private BrushTree(
      Cube cube,
      Brush[] own,
      @Nullable BrushGrid grid,
      @Nullable BrushTree @Nullable [] children,
      int smallCount) {
    this.cube = cube;
    this.own = own;
    this.grid = grid;
    this.children = children;
    this.smallCount = smallCount;
    for (int octant = 0; octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null) {
        shift.include(child.shift);
      }
    }
    if (grid == null) {
      addWhole(own, shift);
    } else {
      shift.stack(grid.shift);
    }
  }

  boolean isEmpty() {
    return own.length == 0 && children == null;
  }

  /** This cube holding just the given brushes, which touch it and are in order. */
  BrushTree holding(Collection<Brush> brushes) {
    List<Brush> small = new ArrayList<>();
    List<Brush> large = new ArrayList<>();
    brushes.forEach(brush -> (isSmall(brush) ? small : large).add(brush));
    if (small.size() <= BUCKET) {
      return listing(brushes.toArray(NONE), null, small.size());
    }
    @Nullable BrushTree[] parts = new BrushTree[8];
    for (int octant = 0; octant < 8; octant++) {
      List<Brush> inside = new ArrayList<>();
      for (Brush brush : small) {
        if (cube.octantMeets(octant, brush.x, brush.y, brush.z, brush.chord)) {
          inside.add(brush);
        }
      }
      parts[octant] = inside.isEmpty() ? null : empty(cube.octant(octant)).holding(inside);
    }
    return listing(large.toArray(NONE), parts, small.size());
  }

  /** This tree with a brush that it lacks, or without one that it holds. */
  BrushTree toggle(Brush brush, boolean adding) {
    boolean small = isSmall(brush);
    int newCount = smallCount + (small ? (adding ? 1 : -1) : 0);
    if ((newCount > BUCKET) != (children != null)) {
      Brush[] all = collect(new TreeSet<>(Brush.IN_ORDER)).toArray(NONE);
      return holding(Arrays.asList(toggled(all, brush)));
    }
    if (children == null || !small) {
      Brush[] next = toggled(own, brush);
      return grid != null && next.length > CROWD
          ? new BrushTree(cube, next, grid.toggle(brush), children, newCount)
          : listing(next, children, newCount);
    }
    @Nullable BrushTree[] parts = children.clone();
    for (int octant = 0; octant < 8; octant++) {
      if (cube.octantMeets(octant, brush.x, brush.y, brush.z, brush.chord)) {
        BrushTree child = parts[octant];
        child = (child == null ? empty(cube.octant(octant)) : child).toggle(brush, adding);
        parts[octant] = child.isEmpty() ? null : child;
      }
    }
    return new BrushTree(cube, own, grid, parts, newCount);
  }

  /** Shows the brushes near a zone, some repeatedly, while the visitor returns true. */
  boolean visit(Zone zone, Predicate<Brush> visitor) {
    if (grid == null) {
      for (Brush brush : own) {
        if (!visitor.test(brush)) {
          return false;
        }
      }
    } else if (!grid.visit(zone, visitor)) {
      return false;
    }
    for (int octant = 0; children != null && octant < 8; octant++) {
      BrushTree child = childIn(zone, octant);
      if (child != null && !child.visit(zone, visitor)) {
        return false;
      }
    }
    return true;
  }

  /**
   * What the brushes do within a zone that has triangles of a spacing. It uses the scratch from
   * {@code depth} on, and the result lasts until that is used again.
   */
  Shift measure(Zone zone, double spacing, Shift[] scratch, int depth) {
    // Below the root, no brush's radius is over a quarter of its cube's width.
    boolean allNarrow = depth > 0 && cube.half() <= 2 * spacing;
    if (allNarrow && 4 * cube.half() < zone.cap.chord) {
      return shift;
    }
    Shift total = scratch[depth].clear();
    for (int octant = 0; children != null && octant < 8; octant++) {
      BrushTree child = childIn(zone, octant);
      if (child != null) {
        total.include(child.measure(zone, spacing, scratch, depth + 1));
      }
    }
    if (grid == null) {
      measure(own, cube, zone, spacing, total);
    } else {
      total.stack(grid.measure(zone, spacing, allNarrow, scratch[depth + 1], scratch[depth + 2]));
    }
    return total;
  }

  /** Adds what those of some brushes that touch a zone do within a cube. */
  static void measure(Brush[] brushes, Cube cube, Zone zone, double spacing, Shift total) {
    for (Brush brush : brushes) {
      if (brush.touches(zone.cap)) {
        double nearest = cube.squaredDistanceTo(brush.x, brush.y, brush.z);
        brush.addTo(total, nearest, brush.isEvenAcross(zone.cap) ? Shift.EVEN : spacing);
      }
    }
  }

  /** Bounds the shift within a cap as if all the brushes listed in one cube overlapped in full. */
  Shift looseShiftWithin(Cap cap, Shift[] scratch, int depth) {
    if (4 * cube.half() < cap.chord) {
      return looseShift();
    }
    Shift total = scratch[depth].clear();
    for (int octant = 0; octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null && cube.octantMeets(octant, cap.x, cap.y, cap.z, cap.chord)) {
        total.include(child.looseShiftWithin(cap, scratch, depth + 1));
      }
    }
    for (Brush brush : own) {
      if (brush.touches(cap)) {
        brush.addTo(total, 0, Double.MAX_VALUE);
      }
    }
    return total;
  }

  /** Collects lists, each in order, that hold every brush over a point; returns how many. */
  int listsAt(double x, double y, double z, Brush[][] dest) {
    int count = 0;
    for (BrushTree node = this; node != null; node = node.child(node.cube.octantAt(x, y, z))) {
      Brush[] near = node.grid == null ? node.own : node.grid.near(x, y, z);
      if (near.length > 0) {
        dest[count++] = near;
      }
    }
    return count;
  }

  /** An ordered list with a brush that it lacks, or without one that it holds. */
  static Brush[] toggled(Brush[] brushes, Brush brush) {
    int found = Arrays.binarySearch(brushes, brush, Brush.IN_ORDER);
    if (found >= 0) {
      Brush[] fewer = Arrays.copyOf(brushes, brushes.length - 1);
      System.arraycopy(brushes, found + 1, fewer, found, fewer.length - found);
      return fewer;
    }
    int place = -found - 1;
    Brush[] more = Arrays.copyOf(brushes, brushes.length + 1);
    System.arraycopy(brushes, place, more, place + 1, brushes.length - place);
    more[place] = brush;
    return more;
  }

  private Shift looseShift() {
    Shift total = looseShift;
    if (total == null) {
      total = new Shift();
      for (int octant = 0; octant < 8; octant++) {
        BrushTree child = child(octant);
        if (child != null) {
          total.include(child.looseShift());
        }
      }
      addWhole(own, total);
      looseShift = total;
    }
    return total;
  }

  private Collection<Brush> collect(Collection<Brush> dest) {
    dest.addAll(Arrays.asList(own));
    for (int octant = 0; octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null) {
        child.collect(dest);
      }
    }
    return dest;
  }

  private @Nullable BrushTree child(int octant) {
    return children == null ? null : children[octant];
  }

  private @Nullable BrushTree childIn(Zone zone, int octant) {
    BrushTree child = child(octant);
    return child != null && zone.meets(child.cube) ? child : null;
  }

  private boolean isSmall(Brush brush) {
    return 4 * brush.chord <= cube.half();
  }

  private BrushTree listing(Brush[] brushes, @Nullable BrushTree @Nullable [] parts, int count) {
    BrushGrid finer = brushes.length > CROWD ? BrushGrid.of(cube, brushes) : null;
    return new BrushTree(cube, brushes, finer, parts, count);
  }

  private static BrushTree empty(Cube cube) {
    return new BrushTree(cube, NONE, null, null, 0);
  }

  private static void addWhole(Brush[] brushes, Shift total) {
    for (Brush brush : brushes) {
      brush.addTo(total, 0, Double.MAX_VALUE);
    }
  }
}
