package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;

/** A cube about the point x, y, z, which reaches {@code half} from it along each axis. */
record Cube(double x, double y, double z, double half) {
  Cube octant(int octant) {
    double step = half / 2;
    return new Cube(
        (octant & 1) == 0 ? x - step : x + step,
        (octant & 2) == 0 ? y - step : y + step,
        (octant & 4) == 0 ? z - step : z + step,
        step);
  }

  int octantAt(double atX, double atY, double atZ) {
    return (atX < x ? 0 : 1) | (atY < y ? 0 : 2) | (atZ < z ? 0 : 4);
  }

  /** Whether the box around a ball, which touches this cube, reaches one of its octants. */
  boolean octantMeets(int octant, double atX, double atY, double atZ, double chord) {
    double reach = chord + Cap.ROUNDING;
    return ((octant & 1) == 0 ? atX - reach < x : atX + reach >= x)
        && ((octant & 2) == 0 ? atY - reach < y : atY + reach >= y)
        && ((octant & 4) == 0 ? atZ - reach < z : atZ + reach >= z);
  }

  /** No point of the cube, even allowing for rounding, is at a smaller squared distance. */
  double squaredDistanceTo(double atX, double atY, double atZ) {
    double reach = half + Cap.ROUNDING;
    double dx = positivePart(Math.abs(atX - x) - reach);
    double dy = positivePart(Math.abs(atY - y) - reach);
    double dz = positivePart(Math.abs(atZ - z) - reach);
    return dx * dx + dy * dy + dz * dz;
  }

  boolean meetsUnitSphere() {
    double reach = half + Cap.ROUNDING;
    double dx = Math.abs(x) + reach;
    double dy = Math.abs(y) + reach;
    double dz = Math.abs(z) + reach;
    return squaredDistanceTo(0, 0, 0) <= 1 && dx * dx + dy * dy + dz * dz >= 1;
  }

  /** The larger of a number and 0: exact, free of branches, and faster than Math.max. */
  static double positivePart(double value) {
    return (value + Math.abs(value)) / 2;
  }
}
