package org.orrery.terrain.internal.surface;

/** The two angles that biome rules take, worked out the same way for meshes and for queries. */
public final class BiomeAngles {
  private BiomeAngles() {}

  /** The radians from level of ground with a given normal, at a point in the planet's frame. */
  public static double slope(double x, double y, double z, double nx, double ny, double nz) {
    double cx = y * nz - z * ny;
    double cy = z * nx - x * nz;
    double cz = x * ny - y * nx;
    return angle(Math.sqrt(cx * cx + cy * cy + cz * cz), Math.abs(x * nx + y * ny + z * nz));
  }

  public static double latitudeDegrees(double x, double y, double z) {
    double ring = Math.sqrt(x * x + z * z);
    return Math.copySign(Math.toDegrees(angle(Math.abs(y), ring)), y + 0.0);
  }

  // atan2 of two numbers that are not negative, to 5e-10. StrictMath's is a native call that would
  // cost several times the rest of a vertex.
  private static double angle(double rise, double run) {
    double start;
    double tangent;
    if (rise <= 0.4142 * run) {
      start = 0;
      tangent = rise / run;
    } else if (run <= 0.4142 * rise) {
      start = Math.PI / 2;
      tangent = -run / rise;
    } else {
      start = Math.PI / 4;
      tangent = (rise - run) / (rise + run);
    }
    double t2 = tangent * tangent;
    double t4 = t2 * t2;
    double added = 1 + t4 * (1.0 / 5 + t4 * (1.0 / 9 + t4 * (1.0 / 13 + t4 * (1.0 / 17))));
    double taken = 1.0 / 3 + t4 * (1.0 / 7 + t4 * (1.0 / 11 + t4 * (1.0 / 15 + t4 * (1.0 / 19))));
    return start + tangent * (added - t2 * taken);
  }
}
