package org.orrery.terrain.internal.edit;

import org.jspecify.annotations.Nullable;

/** Goes through the edits that cover one unit direction, in order. Allocates nothing. */
final class Covering {
  private final Brush[][] lists = new Brush[BrushTree.MAX_DEPTH][];
  private final int[] cursors = new int[BrushTree.MAX_DEPTH];
  private int count;
  private double x;
  private double y;
  private double z;
  private long last;

  // The list being read, and the sequence number at which another list must have its turn.
  private Brush[] run = BrushTree.NONE;
  private int runList;
  private int cursor;
  private long runEnd;

  Covering start(BrushTree tree, double atX, double atY, double atZ) {
    x = atX;
    y = atY;
    z = atZ;
    count = tree.listsAt(x, y, z, lists);
    for (int list = 0; list < count; list++) {
      cursors[list] = 0;
    }
    last = 0;
    run = BrushTree.NONE;
    runList = -1;
    cursor = 0;
    return this;
  }

  /** One brush of the next edit, or null after the last. */
  @Nullable Brush next() {
    do {
      Brush[] brushes = run;
      for (int at = cursor; ; at++) {
        if (at == brushes.length || brushes[at].sequence > runEnd) {
          cursor = at;
          break;
        }
        Brush brush = brushes[at];
        if (brush.covers(x, y, z) && brush.sequence != last) {
          cursor = at + 1;
          last = brush.sequence;
          return brush;
        }
      }
    } while (startNextRun());
    return null;
  }

  /** The height after all the edits. This is {@link #next} in a loop, made fast for bells. */
  double applyAll(double unedited) {
    double height = unedited;
    while (startNextRun()) {
      Brush[] brushes = run;
      int at = cursor;
      for (; at < brushes.length && brushes[at].sequence <= runEnd; at++) {
        Brush brush = brushes[at];
        // A bell adds 0 outside its disc, which saves a branch that cannot be predicted. That would
        // change the sign of a height of -0, though.
        if (brush instanceof Bell bell && height != 0) {
          height = bell.apply(x, y, z, height);
        } else if (brush.covers(x, y, z) && brush.sequence != last) {
          last = brush.sequence;
          height = brush.apply(x, y, z, height);
        }
      }
      cursor = at;
    }
    return height;
  }

  private boolean startNextRun() {
    if (runList >= 0) {
      cursors[runList] = cursor;
    }
    runList = -1;
    runEnd = Long.MAX_VALUE;
    long first = Long.MAX_VALUE;
    for (int list = 0; list < count; list++) {
      if (cursors[list] < lists[list].length) {
        long sequence = lists[list][cursors[list]].sequence;
        runEnd = Math.min(runEnd, Math.max(first, sequence));
        if (sequence < first) {
          first = sequence;
          runList = list;
        }
      }
    }
    run = runList < 0 ? BrushTree.NONE : lists[runList];
    cursor = runList < 0 ? 0 : cursors[runList];
    return runList >= 0;
  }
}
