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
}
