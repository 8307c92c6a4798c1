package org.orrery.terrain.elevation.internal;

/**
 * A rectangle of cells, ends included, each named by its north-west sample. All the ground off one
 * end of a grid is one cell; on a grid that goes right round, columns run on instead.
 */
record Cells(int top, int bottom, int left, int right) {
  private static final int FEW = 144;

  static Cells of(Lattice lattice, Window window) {
    int top = cell(window.top, lattice.rows());
    int bottom = cell(window.bottom, lattice.rows());
    if (lattice.wraps()) {
      return new Cells(top, bottom, (int) Math.floor(window.left), (int) Math.floor(window.right));
    }
    int columns = lattice.columns();
    return window.straddles
        ? new Cells(top, bottom, -1, columns - 1)
        : new Cells(top, bottom, cell(window.left, columns), cell(window.right, columns));
  }

  /** Whether reading their samples is as quick as asking a pyramid. */
  boolean areFew() {
    return (long) (bottom - top + 1) * (right - left + 1) <= FEW;
  }

  private static int cell(double place, int samples) {
    return (int) Math.max(-1, Math.min(samples - 1, Math.floor(place)));
  }
}
