package org.orrery.terrain.internal.height;

import java.util.List;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeFunction;
import org.orrery.terrain.height.BiomeRules;

/** A game's own biome rules. */
public record GameBiomes(String name, List<Biome> biomes, BiomeFunction function)
    implements BiomeRules {
  public GameBiomes {
    biomes = List.copyOf(biomes);
    Checks.wholeWithin("the number of biomes", biomes.size(), 1, 256);
    Objects.requireNonNull(function, "function is null; pass a lambda");
  }

  @Override
  public int indexAt(double height, double slope, double latitudeDegrees) {
    Biome biome = function.biomeAt(height, slope, latitudeDegrees);
    int index = biome == null ? -1 : biomes.indexOf(biome);
    if (index < 0) {
      throw new IllegalStateException(
          "the biome function gave "
              + biome
              + ", which is not in "
              + biomes
              + "; add it to that list");
    }
    return index;
  }
}
