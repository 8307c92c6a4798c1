package org.orrery.terrain.internal.surface;

import org.orrery.terrain.height.BiomeRules;

/**
 * Gives a sample its final biome, colour and blend weights, the same way for meshes and queries.
 *
 * @param rules the planet's biome rules
 * @param natural the rules that it would have had if the game had given none
 */
public record CoverRules(BiomeRules rules, BiomeRules natural) {
  /** Whether the rules look at a sample's water, climate or layers. */
  public boolean readsSamples() {
    return rules instanceof GameBiomes game && game.needsSamples();
  }

  /** Whether the biomes are just the generator's own. */
  public boolean isGenerated() {
    return rules instanceof GeneratedBiomes;
  }

  /** Sets the cover of a sample that has everything else. */
  public void apply(Sample sample) {
    if (!readsSamples()) {
      pick(rules, sample);
      return;
    }
    pick(natural, sample);
    int index = ((GameBiomes) rules).indexAt(sample);
    // Where the game keeps the natural biome, it keeps that biome's shading too.
    if (rules.biomes().get(index).equals(sample.biome)) {
      sample.biomeIndex = index;
    } else {
      paint(index, sample);
    }
  }

  /** Covers a sample with one of the rules' biomes, in its plain colour. */
  public void paint(int index, Sample sample) {
    sample.biomeIndex = index;
    sample.biome = rules.biomes().get(index);
    sample.rgb = sample.biome.rgb();
    Materials.setWeights(sample.biome, sample.weights);
  }

  private static void pick(BiomeRules from, Sample sample) {
    if (from instanceof GeneratedBiomes) {
      sample.biome = from.biomes().get(sample.biomeIndex);
      return;
    }
    sample.biomeIndex = from.indexAt(sample.heightAboveSea, sample.slope, sample.latitudeDegrees);
    sample.biome = from.biomes().get(sample.biomeIndex);
    sample.rgb = from.rgbAt(sample.heightAboveSea, sample.slope, sample.latitudeDegrees);
    Materials.setWeights(sample.biome, sample.weights);
  }
}
