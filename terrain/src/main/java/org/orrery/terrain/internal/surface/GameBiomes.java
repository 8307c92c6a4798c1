package org.orrery.terrain.internal.surface;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeFunction;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.SurfaceSample;

/** A game's own biome rules, which take either three numbers or the whole sample. */
public final class GameBiomes implements BiomeRules {
  private final String name;
  private final List<Biome> biomes;
  private final @Nullable BiomeFunction ofAngles;
  private final @Nullable Function<SurfaceSample, Biome> ofSample;

  public GameBiomes(
      String name,
      List<Biome> biomes,
      @Nullable BiomeFunction ofAngles,
      @Nullable Function<SurfaceSample, Biome> ofSample) {
    this.name = Names.check(name);
    this.biomes = List.copyOf(biomes);
    this.ofAngles = ofAngles;
    this.ofSample = ofSample;
    Checks.wholeWithin("the number of biomes", biomes.size(), 1, 256);
    if (ofAngles == null) {
      Objects.requireNonNull(ofSample, "function is null; pass a lambda");
    }
  }

  public String name() {
    return name;
  }

  public boolean needsSamples() {
    return ofSample != null;
  }

  @Override
  public List<Biome> biomes() {
    return biomes;
  }

  @Override
  public int indexAt(double height, double slope, double latitudeDegrees) {
    if (ofAngles == null) {
      throw GeneratedBiomes.needsTheWholeSample();
    }
    return indexOf(ofAngles.biomeAt(height, slope, latitudeDegrees));
  }

  int indexAt(Sample sample) {
    return indexOf(Objects.requireNonNull(ofSample).apply(sample));
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof GameBiomes rules
        && name.equals(rules.name)
        && biomes.equals(rules.biomes)
        && Objects.equals(ofAngles, rules.ofAngles)
        && Objects.equals(ofSample, rules.ofSample);
  }

  @Override
  public int hashCode() {
    return 31 * name.hashCode() + biomes.hashCode();
  }

  @Override
  public String toString() {
    return "BiomeRules[" + name + "]";
  }

  private int indexOf(@Nullable Biome biome) {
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
