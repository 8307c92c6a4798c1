package org.orrery.terrain.internal.ground;

import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;

/**
 * Everything about a planet that is fixed when it is built.
 *
 * @param seaLevel metres above the datum; 0 without a sea
 * @param resolution segments along a chunk's edge
 * @param cachedHeights the most heights to remember
 */
public record Settings(
    double radius,
    Feature feature,
    boolean hasSea,
    double seaLevel,
    int seaRgb,
    BiomeRules biomes,
    int resolution,
    int finestLevel,
    int cachedHeights) {

  /** How many levels below a chunk the cells are its triangles. */
  public int triangleLevels() {
    return Integer.numberOfTrailingZeros(resolution);
  }

  /** The level whose cells are the finest mesh's triangles. */
  public int groundLevel() {
    return finestLevel + triangleLevels();
  }

  /** The shore rule: ground exactly at sea level is dry. */
  public boolean isWet(double heightAboveSea) {
    return hasSea && heightAboveSea < 0;
  }

  /** The index of the biome at a point in the planet's frame, on ground with a given normal. */
  public int biomeIndex(
      double heightAboveSea, double x, double y, double z, double nx, double ny, double nz) {
    double cx = y * nz - z * ny;
    double cy = z * nx - x * nz;
    double cz = x * ny - y * nx;
    double slope =
        angle(Math.sqrt(cx * cx + cy * cy + cz * cz), Math.abs(x * nx + y * ny + z * nz));
    double latitude = Math.toDegrees(angle(Math.abs(y), Math.sqrt(x * x + z * z)));
    return biomes.indexAt(heightAboveSea, slope, y < 0 ? -latitude : latitude);
  }

  // atan2 of two numbers that are not negative, to 5e-10. StrictMath's is a native call that would
  // cost several times the rest of a vertex.
  static double angle(double rise, double run) {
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
