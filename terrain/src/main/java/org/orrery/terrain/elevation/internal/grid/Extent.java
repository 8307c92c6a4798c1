package org.orrery.terrain.elevation.internal.grid;

import org.orrery.core.internal.Checks;

/** Where a caller puts a grid, in degrees: by its outer edges, or by its outermost samples. */
public record Extent(double south, double north, double west, double east, boolean centres) {
  public Extent {
    Checks.within("south in degrees", south, -90, 90);
    Checks.within("north in degrees", north, -90, 90);
    Checks.within("west in degrees", west, -360, 360);
    if (north <= south) {
      throw Checks.bad("north in degrees", north, "more than south, " + south);
    }
    if (!(east > west && east <= west + 360)) {
      throw Checks.bad("east in degrees", east, "more than west, " + west + ", by at most 360");
    }
  }

  public SampleLattice lattice(int columns, int rows) {
    int fewer = centres ? 1 : 0;
    if (columns == fewer || rows == fewer) {
      throw Checks.bad("size", columns + " x " + rows, "2 x 2 or more, or use edgesDegrees");
    }
    double rowStep = (north - south) / (rows - fewer);
    double columnStep = (east - west) / (columns - fewer);
    double inset = centres ? 0 : 0.5;
    return new SampleLattice(
        columns, rows, north - inset * rowStep, west + inset * columnStep, rowStep, columnStep);
  }
}
