package org.orrery.terrain.elevation.internal.bounds;

import org.orrery.core.internal.Series;
import org.orrery.terrain.elevation.internal.grid.MapAngles;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** The rectangle of fractional rows and columns that holds a cap. It may reach off the grid. */
final class CapWindow {
  /** In degrees: covers the rounding of the angles. */
  private static final double PAD = 1e-11;

  double top;
  double bottom;
  double left;
  double right;

  /** The cosine of the cap's latitude nearest a pole; 0 if it holds one. */
  double narrowest;

  /** Whether the cap takes in the meridian opposite the grid's middle, where columns start over. */
  boolean straddles;

  CapWindow around(SampleLattice lattice, double x, double y, double z, double radius) {
    double latitude = MapAngles.latitude(x, y, z);
    double reach = Math.toDegrees(radius) + PAD;
    top = lattice.row(Math.min(90, latitude + reach));
    bottom = lattice.row(Math.max(-90, latitude - reach));
    double poleward = Math.abs(latitude) + reach;
    narrowest = poleward >= 90 ? 0 : Series.sin(Math.toRadians(90 - poleward));
    double sine = Series.sin(radius) / Math.sqrt(x * x + z * z);
    double halfWidth =
        poleward < 90 && sine < 1 ? Math.toDegrees(StrictMath.asin(sine)) + PAD : 180;
    double column = lattice.column(MapAngles.longitude(x, z));
    left = column - halfWidth / lattice.columnStep();
    right = column + halfWidth / lattice.columnStep();
    double fromMiddle = Math.abs(column - (lattice.columns() - 1) / 2.0) * lattice.columnStep();
    straddles = fromMiddle + halfWidth >= 180;
    return this;
  }
}
