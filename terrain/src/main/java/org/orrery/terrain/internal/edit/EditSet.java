package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import org.orrery.terrain.internal.cell.Cap;

/** One version of a planet's edits, indexed by place. Immutable; an {@link EditReader} reads it. */
public final class EditSet {
  /** No edits. */
  public static final EditSet EMPTY =
      new EditSet(BrushTree.EMPTY, BrushTree.EMPTY, BrushTree.EMPTY);

  // Kept apart so that a felled forest does not slow paint, nor either of them a height.
  final BrushTree heights;
  final BrushTree marks;
  final BrushTree removals;

  private EditSet(BrushTree heights, BrushTree marks, BrushTree removals) {
    this.heights = heights;
    this.marks = marks;
    this.removals = removals;
  }

  /** The set of some brushes, which are in order. */
  static EditSet of(Collection<Brush> brushes) {
    List<Brush> heights = new ArrayList<>();
    List<Brush> marks = new ArrayList<>();
    List<Brush> removals = new ArrayList<>();
    for (Brush brush : brushes) {
      (isRemoval(brush) ? removals : brush instanceof Mark ? marks : heights).add(brush);
    }
    return new EditSet(
        BrushTree.EMPTY.holding(heights),
        BrushTree.EMPTY.holding(marks),
        BrushTree.EMPTY.holding(removals));
  }

  /** Whether any edit changes a height. */
  public boolean changesHeights() {
    return !heights.isEmpty();
  }

  /** Whether there is any paint, pond or hole. */
  public boolean hasMarks() {
    return !marks.isEmpty();
  }

  /** The most metres that the edits raise the ground anywhere. */
  public double up() {
    return heights.shift.up();
  }

  /** The most metres that the edits lower the ground anywhere. */
  public double down() {
    return heights.shift.down();
  }

  /** The sequence numbers of the edits that touch a cap. */
  SortedSet<Long> touching(Cap cap) {
    Zone zone = new Zone().set(cap);
    SortedSet<Long> found = new TreeSet<>();
    for (BrushTree tree : List.of(heights, marks, removals)) {
      tree.visit(
          zone,
          brush -> {
            if (brush.touches(cap)) {
              found.add(brush.sequence);
            }
            return true;
          });
    }
    return found;
  }

  /** This set with a brush that it lacks, or without one that it holds. */
  EditSet toggle(Brush brush, boolean adding) {
    if (isRemoval(brush)) {
      return new EditSet(heights, marks, removals.toggle(brush, adding));
    }
    return brush instanceof Mark
        ? new EditSet(heights, marks.toggle(brush, adding), removals)
        : new EditSet(heights.toggle(brush, adding), marks, removals);
  }

  private static boolean isRemoval(Brush brush) {
    return brush instanceof Mark mark && mark.stroke.tool() == Tool.REMOVE_SCATTER;
  }
}
