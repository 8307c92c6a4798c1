package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;

/** A planet's edits by place: an immutable octree about the unit sphere. */
public final class BrushTree {
  /*
   * A change copies one path and shares the rest, so a mesh holds one consistent set with no lock.
   * A brush is listed in every cube it touches, down to the cubes about its own size, so one path
   * from the root finds all that cover a point, and sums along paths bound how they stack.
   * A cube splits exactly when more than BUCKET brushes are small enough for its children. The shape
   * therefore depends on the set of edits alone, never on the order in which they came or went.
   */
  public static final Comparator<Brush> BY_SEQUENCE = Comparator.comparingLong(Brush::sequence);

  /** Deeper than the smallest brush allowed can go. */
  public static final int MAX_DEPTH = 48;

  private static final int BUCKET = 8;
  private static final Brush[] NONE = {};

  public static final BrushTree EMPTY = new BrushTree(0, 0, 0, 1.0625, NONE, null, 0);

  private final double x;
  private final double y;
  private final double z;
  private final double half;
  private final Brush[] own;
  private final @Nullable BrushTree @Nullable [] children;
  private final int smallCount;
  private final Shift shift = new Shift();

  private BrushTree(
      double x,
      double y,
      double z,
      double half,
      Brush[] own,
      @Nullable BrushTree @Nullable [] children,
      int smallCount) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.half = half;
    this.own = own;
    this.children = children;
    this.smallCount = smallCount;
    for (int octant = 0; octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null) {
        shift.include(child.shift);
      }
    }
    for (Brush brush : own) {
      shift.stack(brush);
    }
  }

  public boolean isEmpty() {
    return own.length == 0 && children == null;
  }

  /** The most that the edits move the ground anywhere. Not to be changed. */
  public Shift shift() {
    return shift;
  }

  /** This cube holding just the given brushes, which touch it and are in sequence. */
  public BrushTree holding(Collection<Brush> brushes) {
    List<Brush> small = brushes.stream().filter(this::isSmall).toList();
    if (small.size() <= BUCKET) {
      return changed(brushes.toArray(NONE), null, small.size());
    }
    @Nullable BrushTree[] parts = new BrushTree[8];
    for (int octant = 0; octant < 8; octant++) {
      List<Brush> inside = new ArrayList<>();
      for (Brush brush : small) {
        if (reaches(octant, brush.x(), brush.y(), brush.z(), brush.chord())) {
          inside.add(brush);
        }
      }
      parts[octant] = inside.isEmpty() ? null : emptyChild(octant).holding(inside);
    }
    Brush[] large = brushes.stream().filter(brush -> !isSmall(brush)).toArray(Brush[]::new);
    return changed(large, parts, small.size());
  }

  /** This tree with a brush that it lacks, or without one that it holds. */
  public BrushTree toggle(Brush brush, boolean adding) {
    boolean small = isSmall(brush);
    int newCount = smallCount + (small ? (adding ? 1 : -1) : 0);
    if ((newCount > BUCKET) != (children != null)) {
      Brush[] all = touching(new Cap().set(0, 0, 0, 4)).toArray(NONE);
      return holding(Arrays.asList(toggled(all, brush)));
    }
    if (children == null || !small) {
      return changed(toggled(own, brush), children, newCount);
    }
    @Nullable BrushTree[] parts = children.clone();
    for (int octant = 0; octant < 8; octant++) {
      if (reaches(octant, brush.x(), brush.y(), brush.z(), brush.chord())) {
        BrushTree child = parts[octant];
        child = (child == null ? emptyChild(octant) : child).toggle(brush, adding);
        parts[octant] = child.isEmpty() ? null : child;
      }
    }
    return changed(own, parts, newCount);
  }

  /** The brushes that touch a cap, in sequence. */
  public Collection<Brush> touching(Cap cap) {
    TreeSet<Brush> found = new TreeSet<>(BY_SEQUENCE);
    visit(
        cap,
        brush -> {
          found.add(brush);
          return true;
        });
    return found;
  }

  /** Shows brushes that touch a cap, some repeatedly, while the visitor returns true. */
  public boolean visit(Cap cap, Predicate<Brush> visitor) {
    for (Brush brush : own) {
      if (brush.touches(cap) && !visitor.test(brush)) {
        return false;
      }
    }
    for (int octant = 0; children != null && octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null
          && reaches(octant, cap.x, cap.y, cap.z, cap.chord)
          && !child.visit(cap, visitor)) {
        return false;
      }
    }
    return true;
  }

  /** Bounds the shift within a cap, using one of {@code scratch} for each depth from this one. */
  public Shift shiftWithin(Cap cap, Shift[] scratch, int depth) {
    if (4 * half < cap.chord) {
      return shift;
    }
    Shift total = scratch[depth].clear();
    for (int octant = 0; octant < 8; octant++) {
      BrushTree child = child(octant);
      if (child != null && reaches(octant, cap.x, cap.y, cap.z, cap.chord)) {
        total.include(child.shiftWithin(cap, scratch, depth + 1));
      }
    }
    for (Brush brush : own) {
      if (brush.touches(cap)) {
        total.stack(brush);
      }
    }
    return total;
  }

  /** Collects the lists, each in sequence, of the cubes that hold a point; returns how many. */
  public int listsAt(double atX, double atY, double atZ, Brush[][] dest) {
    int count = 0;
    BrushTree node = this;
    while (node != null) {
      if (node.own.length > 0) {
        dest[count++] = node.own;
      }
      node = node.child((atX < node.x ? 0 : 1) | (atY < node.y ? 0 : 2) | (atZ < node.z ? 0 : 4));
    }
    return count;
  }

  private @Nullable BrushTree child(int octant) {
    return children == null ? null : children[octant];
  }

  private boolean isSmall(Brush brush) {
    return 4 * brush.chord() <= half;
  }

  private boolean reaches(int octant, double atX, double atY, double atZ, double chord) {
    double reach = chord + Cap.ROUNDING;
    return ((octant & 1) == 0 ? atX - reach < x : atX + reach >= x)
        && ((octant & 2) == 0 ? atY - reach < y : atY + reach >= y)
        && ((octant & 4) == 0 ? atZ - reach < z : atZ + reach >= z);
  }

  private BrushTree emptyChild(int octant) {
    double step = half / 2;
    return new BrushTree(
        (octant & 1) == 0 ? x - step : x + step,
        (octant & 2) == 0 ? y - step : y + step,
        (octant & 4) == 0 ? z - step : z + step,
        step,
        NONE,
        null,
        0);
  }

  private BrushTree changed(Brush[] newOwn, @Nullable BrushTree @Nullable [] parts, int count) {
    return new BrushTree(x, y, z, half, newOwn, parts, count);
  }

  private static Brush[] toggled(Brush[] brushes, Brush brush) {
    int found = Arrays.binarySearch(brushes, brush, BY_SEQUENCE);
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
}
