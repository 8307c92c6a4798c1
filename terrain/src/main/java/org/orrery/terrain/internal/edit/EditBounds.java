package org.orrery.terrain.internal.edit;

import java.util.Arrays;
import java.util.function.Predicate;
import org.orrery.terrain.internal.cell.Cell;

/**
 * Works out how far edited ground can be from the triangles that show it. Spacings are the
 * triangles' longest edge on the unit sphere, and results are metres. For one thread.
 */
public final class EditBounds {
  /** Up to this many edits in a cell are followed one by one; more are summed by place. */
  private static final int MOST_LISTED = 32;

  private final Shift[] shifts = new Shift[BrushTree.MAX_DEPTH];
  private final Brush[] listed = new Brush[MOST_LISTED];
  private final Zone zone = new Zone();
  private final Predicate<Brush> lister = this::list;
  private final Predicate<Brush> misses = zone::misses;
  private int listedCount;

  public EditBounds() {
    Arrays.setAll(shifts, depth -> new Shift());
  }

  /** A safe bound for a cell, given that of its unedited ground. Allocates nothing. */
  public double deviation(EditSet edits, Cell cell, double spacing, double unedited) {
    if (!edits.changesHeights()) {
      return unedited;
    }
    return listAll(edits, cell)
        ? ofListed(spacing, unedited)
        : unedited + edits.heights.measure(zone, spacing, shifts, 0).safelyMissed();
  }

  /**
   * The bound that sets the depth of the first generator's skirts, and so may never change. It is
   * {@link #deviation}, but much looser where a cell has many edits.
   */
  public double firstGeneratorDeviation(EditSet edits, Cell cell, double spacing, double unedited) {
    if (!edits.changesHeights()) {
      return unedited;
    }
    if (listAll(edits, cell)) {
      return ofListed(spacing, unedited);
    }
    Shift shift = edits.heights.looseShiftWithin(zone.cap, shifts, 0);
    return unedited + shift.up() + shift.down();
  }

  /**
   * A chunk's error, given that of its unedited ground. It adds what samples could miss: a close
   * estimate for the edits that change heights, and the blur of paint, ponds and holes.
   */
  public double error(EditSet edits, Cell cell, double spacing, double unedited, double radius) {
    boolean few = listAll(edits, cell);
    double error = unedited;
    if (listedCount > 0) {
      error += edits.heights.measure(zone, spacing, shifts, 0).likelyMissed();
      error = few ? Math.min(error, ofListed(spacing, unedited)) : error;
    }
    if (!edits.marks.visit(zone, misses)) {
      error = Math.max(error, radius * edits.marks.measure(zone, spacing, shifts, 0).blur());
    }
    return error;
  }

  private boolean listAll(EditSet edits, Cell cell) {
    listedCount = 0;
    return edits.heights.visit(zone.set(cell), lister);
  }

  private double ofListed(double spacing, double unedited) {
    Shift shift = shifts[0].clear();
    for (int i = 0; i < listedCount; i++) {
      listed[i].addTo(shift, 0, spacing);
    }
    double moved = Math.max(shift.up(), shift.down());
    double deviation = unedited;
    for (int i = 0; i < listedCount; i++) {
      deviation = listed[i].deviation(deviation, zone.cap, spacing, moved);
    }
    return Math.min(deviation, unedited + shift.up() + shift.down());
  }

  // Keeps the list in order and free of repeats, and returns false once it overflows.
  private boolean list(Brush brush) {
    if (!brush.touches(zone.cap)) {
      return true;
    }
    int found = Arrays.binarySearch(listed, 0, listedCount, brush, Brush.IN_ORDER);
    if (found >= 0 || !zone.meets(brush)) {
      return true;
    }
    if (listedCount == MOST_LISTED) {
      return false;
    }
    int place = -found - 1;
    System.arraycopy(listed, place, listed, place + 1, listedCount++ - place);
    listed[place] = brush;
    return true;
  }
}
