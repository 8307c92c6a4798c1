package org.orrery.terrain.elevation.internal.bounds;

import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.MapAngles;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** Bounds a grid's heights within caps, without meshing them. Immutable, for any thread. */
public final class GridBounds {
  /*
   * Range and slope are maxima over a rectangle of cells that holds the cap: read from the samples
   * when it is small, and from pyramids when it is not.
   *
   * Deviation is the least of several bounds: the range; slope times spacing; Creases, for triangles
   * smaller than a cell; Roughness, for any; and near a pole, one for the cone that closes it.
   * Rejected: slope times spacing alone. It charges a smooth hillside as if it were rough.
   */

  /** No point of a triangle is, in the weighted mean, farther from its corners, in edges. */
  private static final double CORNER_DISTANCE = 1 / Math.sqrt(3);

  /**
   * The ground between an outermost row and its pole, which is straight along each meridian.
   *
   * @param side the row of cells that it takes up
   * @param radius the radians from the pole to the row; 0 if the row is on the pole
   * @param slope the steepest along a meridian
   */
  private record Cone(int side, int row, double apex, double radius, double slope) {}

  private final Grid grid;
  private final SampleLattice lattice;
  private final MaxPyramid highest;
  private final MaxPyramid deepest;
  private final MaxPyramid steepest;
  private final Creases creases;
  private final Roughness roughness;
  private final Cone north;
  private final Cone south;

  /** For each row, the radians between its columns. */
  private final double[] cellWidths;

  /** Takes time in proportion to the grid's samples, and about two thirds of its memory. */
  public GridBounds(Grid grid) {
    this.grid = grid;
    lattice = grid.lattice();
    cellWidths = new double[lattice.rows()];
    for (int row = 0; row < cellWidths.length; row++) {
      cellWidths[row] = cellWidth(row);
    }
    highest = MaxPyramid.of(lattice, grid::at);
    deepest = MaxPyramid.of(lattice, (column, row) -> -grid.at(column, row));
    steepest = MaxPyramid.of(lattice, this::cellSlope);
    creases = new Creases(grid, cellWidths);
    roughness = new Roughness(grid, cellWidths);
    north = cone(-1, grid.northPole(), lattice.northGap());
    south = cone(lattice.rows() - 1, grid.southPole(), lattice.southGap());
  }

  /**
   * Bounds the heights in a cap about a unit vector. The radius and spacing are in radians. Slope
   * and deviation hold on the grid; beyond its edges, where it has no weight, they may not.
   */
  public LocalBounds bound(
      double x, double y, double z, double radius, double spacing, LocalBounds dest) {
    CapWindow window = dest.window.around(lattice, x, y, z, radius);
    CellRectangle cells = dest.cells.covering(lattice, window);
    boundCells(cells, dest);
    boolean atNorth = lattice.reachesNorthPole() && cells.top == north.side;
    boolean atSouth = lattice.reachesSouthPole() && cells.bottom == south.side;
    double coneSlope =
        Math.max(atNorth ? include(north, dest) : 0, atSouth ? include(south, dest) : 0);
    dest.slope += coneSlope;
    // Within a cell or two the range of the corners is far more than the cap sees.
    if (lattice.wraps() || !window.straddles) {
      double centre = grid.heightAt(x, y, z);
      double reach = dest.slope * radius + 1e-9 * (1 + Math.abs(centre));
      dest.min = Math.max(dest.min, centre - reach);
      dest.max = Math.min(dest.max, centre + reach);
    }
    double deviation = Math.min(dest.max - dest.min, dest.slope * spacing * CORNER_DISTANCE);
    Cone cone = atNorth ? north : south;
    if (!atNorth && !atSouth && window.narrowest > 0) {
      deviation =
          Math.min(deviation, deviationOffPoles(cells, window.narrowest, spacing, dest.slope));
    } else if ((atNorth || atSouth) && cells.top == cells.bottom && cone.radius > 0) {
      double fromPole = Math.toRadians(90 - Math.abs(MapAngles.latitude(x, y, z)));
      deviation = Math.min(deviation, deviationOnCone(cone, cells, fromPole, radius, spacing));
    } else if (spacing >= 2 * grid.cellAngle()) {
      // Rows are measured as if they ended at the pole, so they count double.
      double across = 2 * roughness.deviation(cells, spacing, 0);
      deviation = Math.min(deviation, across + coneSlope * grid.cellAngle());
    }
    dest.deviation = deviation;
    return dest;
  }

  private void boundCells(CellRectangle cells, LocalBounds dest) {
    if (!cells.areFew()) {
      dest.set(-deepest.max(cells), highest.max(cells), steepest.max(cells), 0);
      return;
    }
    dest.set(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, 0, 0);
    for (int row = cells.top; row <= cells.bottom + 1; row++) {
      for (int column = cells.left; column <= cells.right + 1; column++) {
        float height = grid.at(column, row);
        dest.min = Math.min(dest.min, height);
        dest.max = Math.max(dest.max, height);
        if (row <= cells.bottom && column <= cells.right) {
          dest.slope = Math.max(dest.slope, cellSlope(column, row));
        }
      }
    }
  }

  private double deviationOffPoles(
      CellRectangle cells, double narrowest, double spacing, double slope) {
    double cellWidth = Math.toRadians(lattice.columnStep()) * narrowest;
    double deviation =
        spacing <= Math.min(cellWidth, grid.cellAngle())
            ? creases.deviation(cells, spacing, cellWidth)
            : roughness.deviation(cells, spacing, cellWidth);
    // A triangle's straight edges are curves in latitude and longitude.
    return deviation + slope * spacing * spacing / (4 * narrowest);
  }

  /** Splits the cone into a round one and ribs, which shrink towards the apex. */
  private double deviationOnCone(
      Cone cone, CellRectangle cells, double fromPole, double radius, double spacing) {
    double least = Double.POSITIVE_INFINITY;
    double most = Double.NEGATIVE_INFINITY;
    for (int column = cells.left; column <= cells.right + 1; column++) {
      double slope = (grid.at(column, cone.row) - cone.apex) / cone.radius;
      least = Math.min(least, slope);
      most = Math.max(most, slope);
    }
    double bend = Math.min(CORNER_DISTANCE, spacing / (4 * Math.max(0, fromPole - radius)));
    return (most - least) * (fromPole + radius) + Math.abs(most + least) / 2 * spacing * bend;
  }

  /** Widens a range to hold a cone's apex, and returns the cone's slope. */
  private static double include(Cone cone, LocalBounds dest) {
    dest.min = Math.min(dest.min, cone.apex);
    dest.max = Math.max(dest.max, cone.apex);
    return cone.slope;
  }

  private Cone cone(int side, double apex, double gap) {
    double rise = 0;
    for (int column = 0; column < lattice.columns(); column++) {
      rise = Math.max(rise, Math.abs(grid.at(column, side) - apex));
    }
    double radius = gap * grid.cellAngle();
    return new Cone(side, lattice.storedRow(side), apex, radius, gap == 0 ? 0 : rise / radius);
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
}
