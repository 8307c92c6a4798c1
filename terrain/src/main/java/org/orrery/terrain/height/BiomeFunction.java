package org.orrery.terrain.height;

/**
 * A game's own choice of biome. It must always give the same answer, and be safe from any thread.
 */
@FunctionalInterface
public interface BiomeFunction {
  /**
   * The biome of some ground, from metres above the sea, radians of slope and degrees of latitude.
   */
  Biome biomeAt(double height, double slope, double latitudeDegrees);
}
