package org.orrery.terrain.internal.height;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;

/** Sand, grass, rock and snow. */
public record PresetBiomes(double radius) implements BiomeRules {
  private static final List<Biome> BIOMES =
      List.of(Biome.SAND, Biome.GRASS, Biome.ROCK, Biome.SNOW);

  @Override
  public List<Biome> biomes() {
    return BIOMES;
  }

  @Override
  public int indexAt(double height, double slope, double latitudeDegrees) {
    double metres = height * 6_371_000 / radius;
    return metres < 5
        ? 0
        : slope > 0.6 ? 2 : metres > 5000 - latitudeDegrees * latitudeDegrees ? 3 : 1;
  }
}
