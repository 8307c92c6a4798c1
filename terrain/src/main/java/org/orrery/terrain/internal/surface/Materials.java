package org.orrery.terrain.internal.surface;

import java.util.Arrays;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.GroundMaterial;

/** Blend weights for ground that has only a biome to go by. */
public final class Materials {
  private Materials() {}

  /** A material's place among a sample's weights. */
  public static int slot(GroundMaterial material) {
    return switch (material) {
      case PLANTS -> 0;
      case SOIL -> 1;
      case ROCK -> 2;
      case SNOW -> 3;
    };
  }

  /** Gives all the weight to a biome's material. */
  public static void setWeights(Biome biome, float[] dest) {
    Arrays.fill(dest, 0);
    dest[slot(biome.material())] = 1;
  }
}
