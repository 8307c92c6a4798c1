package org.orrery.terrain.elevation.internal.bounds;

import org.orrery.terrain.elevation.internal.grid.Grid;

/**
 * How far a grid strays from triangles that are smaller than its cells. A bilinear surface does so
 * only by creases along the grid's lines, in proportion to the triangle's size, and by each cell's
 * twist, in proportion to its square. So ground inside one cell needs few triangles.
 */
final class Creases {
  private final Grid grid;
  private final double[] cellWidths;
  private final MaxPyramid creases;
  private final MaxPyramid twists;

  Creases(Grid grid, double[] cellWidths) {
    this.grid = grid;
    this.cellWidths = cellWidths;
    creases =
        MaxPyramid.of(
            grid.lattice(), (column, row) -> meridian(column, row) + parallel(column, row));
    twists = MaxPyramid.of(grid.lattice(), this::twist);
  }

  /** The deviation within some cells, for a spacing no greater than their width or height. */
  double deviation(CellRectangle cells, double spacing, double cellWidth) {
    double crease = 0;
    double twist = 0;
    if (cells.areFew()) {
      for (int row = cells.top; row <= cells.bottom + 1; row++) {
        for (int column = cells.left; column <= cells.right + 1; column++) {
          // The lines round the outside of the cells are not crossed.
          double across = column > cells.left && column <= cells.right ? meridian(column, row) : 0;
          double down = row > cells.top && row <= cells.bottom ? parallel(column, row) : 0;
          crease = Math.max(crease, across + down);
          if (column <= cells.right && row <= cells.bottom) {
            twist = Math.max(twist, twist(column, row));
          }
        }
      }
    } else {
      crease = creases.max(cells);
      twist = twists.max(cells);
    }
    return (crease + twist * spacing / (cellWidth * grid.cellAngle())) * spacing / 4;
  }

  /** The change of slope, for each radian, in crossing the meridian of a sample. */
  private double meridian(int column, int row) {
    double bend = grid.at(column - 1, row) - 2.0 * grid.at(column, row) + grid.at(column + 1, row);
    return Math.abs(bend) / cellWidths[grid.lattice().storedRow(row)];
  }

  private double parallel(int column, int row) {
    double bend = grid.at(column, row - 1) - 2.0 * grid.at(column, row) + grid.at(column, row + 1);
    return Math.abs(bend) / grid.cellAngle();
  }

  private double twist(int column, int row) {
    double north = (double) grid.at(column + 1, row) - grid.at(column, row);
    return Math.abs(north - grid.at(column + 1, row + 1) + grid.at(column, row + 1));
  }
}
