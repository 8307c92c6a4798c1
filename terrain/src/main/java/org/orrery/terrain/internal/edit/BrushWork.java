package org.orrery.terrain.internal.edit;

import java.util.Arrays;
import java.util.function.Predicate;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Wedge;

/** Applies edits to heights and to their bounds, in working memory of its own. For one thread. */
public final class BrushWork {
  /** Beyond this many edits in a cell, only how far they move the ground is considered. */
  private static final int MOST_LISTED = 32;

  private final Brush[][] lists = new Brush[BrushTree.MAX_DEPTH][];
  private final int[] cursors = new int[BrushTree.MAX_DEPTH];
  private final Shift[] shifts = new Shift[BrushTree.MAX_DEPTH];
  private final Brush[] listed = new Brush[MOST_LISTED];
  private final Predicate<Brush> lister = this::list;
  private final Wedge wedge = new Wedge();
  private final Cap cap = new Cap();
  private int listedCount;

  public BrushWork() {
    Arrays.setAll(shifts, depth -> new Shift());
  }

  /** The height at a unit direction after every edit, applied in sequence. */
  public double apply(BrushTree tree, double x, double y, double z, double unedited) {
    int count = tree.listsAt(x, y, z, lists);
    Arrays.fill(cursors, 0, count, 0);
    double height = unedited;
    while (count > 0) {
      int first = 0;
      for (int list = 1; list < count; list++) {
        if (lists[list][cursors[list]].sequence() < lists[first][cursors[first]].sequence()) {
          first = list;
        }
      }
      height = lists[first][cursors[first]++].apply(x, y, z, height);
      if (cursors[first] == lists[first].length) {
        count--;
        lists[first] = lists[count];
        cursors[first] = cursors[count];
      }
    }
    return height;
  }

  /** How far edited ground in a cell can stray from triangles of a spacing on the unit sphere. */
  public double deviation(BrushTree tree, Cell cell, double spacing, double unedited) {
    cell.cap(cap);
    wedge.set(cell);
    listedCount = 0;
    if (!tree.visit(cap, lister)) {
      Shift shift = tree.shiftWithin(cap, shifts, 0);
      return unedited + shift.up() + shift.down();
    }
    Shift shift = shifts[0].clear();
    for (int i = 0; i < listedCount; i++) {
      shift.stack(listed[i]);
    }
    double deviation = unedited;
    for (int i = 0; i < listedCount; i++) {
      deviation = listed[i].deviation(deviation, cap, spacing, Math.max(shift.up(), shift.down()));
    }
    return Math.min(deviation, unedited + shift.up() + shift.down());
  }

  // Keeps the list in sequence and free of repeats, and returns false once it overflows.
  private boolean list(Brush brush) {
    int found = Arrays.binarySearch(listed, 0, listedCount, brush, BrushTree.BY_SEQUENCE);
    if (found >= 0 || !brush.touches(cap, wedge)) {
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
