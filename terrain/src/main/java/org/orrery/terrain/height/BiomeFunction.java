package org.orrery.terrain.height;

/**
 * A game's own choice of biome. It must always give the same answer, and be safe from any thread.
 */
@FunctionalInterface
public interface BiomeFunction {
  /** The biome of some ground, described as for {@link BiomeRules#indexAt}. */
  Biome biomeAt(double height, double slope, double latitudeDegrees);
}
