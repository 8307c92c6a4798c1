package org.orrery.terrain.elevation.internal;

/** Bounds a grid's heights within caps, without meshing them. Immutable, for any thread. */
public final class GridBounds {
  /*
   * Range and slope are exact maxima over a rectangle that holds the cap: read from the samples
   * when it is small, and from pyramids when it is not.
   *
   * Deviation has two regimes. While a triangle is smaller than a cell, a bilinear surface leaves
   * it only by creases along the grid's lines and by each cell's twist, so a chunk inside one cell
   * gets an error that falls with the square of its spacing. Larger triangles use Roughness.
   * Rejected: slope times spacing at every size. It charges a smooth hillside as if it were rough.
   */
  private static final int BLOCK_SHIFT = 2;
  private static final int MOST_CELLS_SCANNED = 144;

  private final Grid grid;
  private final Lattice lattice;
  private final MaxPyramid highest;
  private final MaxPyramid deepest;
  private final MaxPyramid steepest;
  private final Roughness roughness;

  /** For each row of cells, the radians between columns where they are closest. */
  private final double[] cellWidths;

  /** Takes time in proportion to the grid's samples, and under half its memory. */
  public GridBounds(Grid grid) {
    this.grid = grid;
    lattice = grid.lattice();
    cellWidths = new double[lattice.rows()];
    for (int row = 0; row < cellWidths.length; row++) {
      cellWidths[row] = cellWidth(row);
    }
    highest = new MaxPyramid(lattice, BLOCK_SHIFT, (row, dest) -> copyRow(row, 1, dest));
    deepest = new MaxPyramid(lattice, BLOCK_SHIFT, (row, dest) -> copyRow(row, -1, dest));
    steepest =
        new MaxPyramid(
            lattice,
            BLOCK_SHIFT,
            (row, dest) -> {
              for (int column = 0; column < dest.length; column++) {
                dest[column] = Math.nextUp((float) cellSlope(column, row));
              }
            });
    roughness = new Roughness(grid, cellWidths);
  }

  /**
   * Bounds the heights in a cap about a unit vector. The radius and spacing are in radians. Slope
   * and deviation hold on the grid; beyond its edges, where it has no weight, they may not.
   */
  public LocalBounds bound(
      double x, double y, double z, double radius, double spacing, LocalBounds dest) {
    Window window = new Window(lattice, x, y, z, radius);
    boolean everyColumn = window.straddles && !lattice.wraps();
    int top = cell(window.top, lattice.rows());
    int bottom = cell(window.bottom, lattice.rows());
    int left = everyColumn ? -1 : columnCell(window.left);
    int right = everyColumn ? lattice.columns() - 1 : columnCell(window.right);
    boolean small = (long) (bottom - top + 1) * (right - left + 1) <= MOST_CELLS_SCANNED;
    boolean polar =
        (top < 0 && lattice.reachesNorthPole())
            || (bottom >= lattice.rows() - 1 && lattice.reachesSouthPole());
    if (small) {
      scanCells(top, bottom, left, right, dest);
    } else {
      dest.min = -deepest.max(top, bottom + 1, left, right + 1);
      dest.max = highest.max(top, bottom + 1, left, right + 1);
      dest.slope = steepest.max(top, bottom, left, right);
    }
    if (polar) {
      includePoles(top, bottom, dest);
    }
    // Within a cell or two the range of the corners is far more than the cap sees.
    if (!everyColumn) {
      double centre = grid.heightAt(x, y, z);
      double reach = dest.slope * radius + 1e-9 * (1 + Math.abs(centre));
      dest.min = Math.max(dest.min, centre - reach);
      dest.max = Math.min(dest.max, centre + reach);
    }
    // No point of a triangle is, in the weighted mean, over 1/sqrt(3) of an edge from its corners.
    dest.deviation = Math.min(dest.max - dest.min, dest.slope * spacing / Math.sqrt(3));
    if (!polar && window.narrowest > 0) {
      double cellWidth = Math.toRadians(lattice.columnStep()) * window.narrowest;
      double bend = dest.slope * spacing * spacing / (4 * window.narrowest);
      double deviation = roughness.deviation(top, bottom + 1, left, right + 1, spacing, cellWidth);
      if (small && spacing <= Math.min(cellWidth, grid.cellAngle())) {
        double fine =
            creases(top, bottom, left, right, spacing / cellWidth, spacing / grid.cellAngle());
        deviation = Math.min(deviation, fine);
      }
      dest.deviation = Math.min(dest.deviation, deviation + bend);
    } else {
      double cellWidth =
          Math.min(cellWidths[lattice.storedRow(top)], cellWidths[lattice.storedRow(bottom + 1)]);
      double pole = polar ? poleSlope(top, bottom) * Math.min(spacing, grid.cellAngle()) : 0;
      double deviation = roughness.deviation(top, bottom + 1, left, right + 1, spacing, cellWidth);
      if (spacing >= 2 * grid.cellAngle()) {
        dest.deviation = Math.min(dest.deviation, 1.5 * deviation + pole);
      }
    }
    return dest;
  }

  private double cellWidth(int row) {
    double latitude = Math.abs(lattice.latitudeOf(row));
    boolean first = row == 0;
    if (first || row == lattice.rows() - 1) {
      if (!(first ? lattice.reachesNorthPole() : lattice.reachesSouthPole())) {
        // An outermost row also stands for the ground out to the edge, where columns are closer.
        latitude = Math.min(90, latitude + lattice.rowStep() / 2);
      } else if ((first ? lattice.northGap() : lattice.southGap()) == 0) {
        // A row on a pole is level, so its lack of width never makes a slope.
        latitude = 90 - lattice.rowStep();
      }
    }
    return Math.toRadians(lattice.columnStep())
        * Math.max(1e-9, StrictMath.cos(Math.toRadians(latitude)));
  }

  private void scanCells(int top, int bottom, int left, int right, LocalBounds dest) {
    dest.set(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0, 0);
    for (int row = top; row <= bottom + 1; row++) {
      for (int column = left; column <= right + 1; column++) {
        float height = grid.at(column, row);
        dest.min = Math.min(dest.min, height);
        dest.max = Math.max(dest.max, height);
        if (row <= bottom && column <= right) {
          dest.slope = Math.max(dest.slope, cellSlope(column, row));
        }
      }
    }
  }

  /**
   * The deviation of triangles that span the given shares, up to 1, of a cell's width and height.
   */
  private double creases(int top, int bottom, int left, int right, double wide, double high) {
    double meridian = 0;
    double parallel = 0;
    double twist = 0;
    for (int row = top; row <= bottom + 1; row++) {
      for (int column = left; column <= right + 1; column++) {
        double here = grid.at(column, row);
        double east = grid.at(column + 1, row);
        double south = grid.at(column, row + 1);
        if (column > left && column <= right) {
          meridian = Math.max(meridian, Math.abs(grid.at(column - 1, row) - 2 * here + east));
        }
        if (row > top && row <= bottom) {
          parallel = Math.max(parallel, Math.abs(grid.at(column, row - 1) - 2 * here + south));
        }
        if (column <= right && row <= bottom) {
          twist = Math.max(twist, Math.abs(here - east - south + grid.at(column + 1, row + 1)));
        }
      }
    }
    return (meridian * wide + parallel * high + twist * wide * high) / 4;
  }

  private double cellSlope(int column, int row) {
    double northWest = grid.at(column, row);
    double northEast = grid.at(column + 1, row);
    double southWest = grid.at(column, row + 1);
    double southEast = grid.at(column + 1, row + 1);
    // A cell's width is concave in latitude, so the slope eastward peaks on one of its two rows.
    double east =
        Math.max(
            Math.abs(northEast - northWest) / cellWidths[lattice.storedRow(row)],
            Math.abs(southEast - southWest) / cellWidths[lattice.storedRow(row + 1)]);
    double south =
        Math.max(Math.abs(southWest - northWest), Math.abs(southEast - northEast))
            / grid.cellAngle();
    return Math.sqrt(east * east + south * south);
  }

  private void includePoles(int top, int bottom, LocalBounds dest) {
    if (top < 0) {
      dest.min = Math.min(dest.min, grid.northPole());
      dest.max = Math.max(dest.max, grid.northPole());
    }
    if (bottom >= lattice.rows() - 1) {
      dest.min = Math.min(dest.min, grid.southPole());
      dest.max = Math.max(dest.max, grid.southPole());
    }
    dest.slope += poleSlope(top, bottom);
  }

  /** The steepest slope from an outermost row up to its pole. */
  private double poleSlope(int top, int bottom) {
    int last = lattice.rows() - 1;
    return Math.max(
        top < 0 && lattice.reachesNorthPole()
            ? poleSlope(0, grid.northPole(), lattice.northGap())
            : 0,
        bottom >= last && lattice.reachesSouthPole()
            ? poleSlope(last, grid.southPole(), lattice.southGap())
            : 0);
  }

  private double poleSlope(int row, double pole, double gap) {
    int last = lattice.distinctColumns() - 1;
    double rise =
        Math.max(highest.max(row, row, 0, last) - pole, pole + deepest.max(row, row, 0, last));
    return gap == 0 ? 0 : rise / (gap * grid.cellAngle());
  }

  private void copyRow(int row, int sign, float[] dest) {
    for (int column = 0; column < dest.length; column++) {
      dest[column] = sign * grid.heights()[row * lattice.columns() + column];
    }
  }

  private int columnCell(double column) {
    return lattice.wraps() ? (int) Math.floor(column) : cell(column, lattice.columns());
  }

  /** The cell that holds a fractional place. All ground off one end of the grid is one cell. */
  private static int cell(double place, int samples) {
    return (int) Math.max(-1, Math.min(samples - 1, Math.floor(place)));
  }
}
