package org.orrery.terrain.elevation.internal.bounds;

import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/**
 * A rectangle of cells, ends included, each named by its north-west sample. All the ground off one
 * end of a grid is one cell; on a grid that goes right round, columns run on instead.
 */
final class CellRectangle {
  private static final int FEW = 144;

  int top;
  int bottom;
  int left;
  int right;

  CellRectangle covering(SampleLattice lattice, CapWindow window) {
    top = cell(window.top, lattice.rows());
    bottom = cell(window.bottom, lattice.rows());
    int columns = lattice.columns();
    if (lattice.wraps()) {
      left = (int) Math.floor(window.left);
      right = (int) Math.floor(window.right);
    } else {
      left = window.straddles ? -1 : cell(window.left, columns);
      right = window.straddles ? columns - 1 : cell(window.right, columns);
    }
    return this;
  }

  /** Whether reading their samples is as quick as asking a pyramid. */
  boolean areFew() {
    return (long) (bottom - top + 1) * (right - left + 1) <= FEW;
  }

  private static int cell(double place, int samples) {
    return (int) Math.max(-1, Math.min(samples - 1, Math.floor(place)));
  }
}
