package org.orrery.terrain.internal.surface;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;

/** Stands for the biomes that a planet's generator picks itself, from its climate. */
public record GeneratedBiomes(List<Biome> biomes) implements BiomeRules {
  @Override
  public int indexAt(double height, double slope, double latitudeDegrees) {
    throw needsTheWholeSample();
  }

  static IllegalStateException needsTheWholeSample() {
    return new IllegalStateException(
        "these biome rules need more than height, slope and latitude; ask Planet.biomeAt");
  }
}
