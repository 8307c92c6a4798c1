package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;

/** A preset's biome rules, with heights scaled as its ground is. */
public final class PresetBiomes implements BiomeRules {
  private final World world;
  private final double radius;
  private final double toTrueHeight;
  private final List<Biome> biomes;

  public PresetBiomes(World world, double radius) {
    this.world = world;
    this.radius = radius;
    toTrueHeight = 1 / world.reliefScale(radius);
    biomes =
        switch (world) {
          case EARTH -> EarthLike.BIOMES;
          case MOON -> MoonLike.BIOMES;
          case MARS -> MarsLike.BIOMES;
        };
  }

  public World world() {
    return world;
  }

  public double radius() {
    return radius;
  }

  @Override
  public List<Biome> biomes() {
    return biomes;
  }

  @Override
  public int indexAt(double height, double slope, double latitudeDegrees) {
    double trueHeight = height * toTrueHeight;
    return biomes.indexOf(
        switch (world) {
          case EARTH -> EarthLike.biome(trueHeight, slope, latitudeDegrees);
          case MOON -> MoonLike.biome(trueHeight, slope);
          case MARS -> MarsLike.biome(trueHeight, slope, latitudeDegrees);
        });
  }

  @Override
  public int rgbAt(double height, double slope, double latitudeDegrees) {
    double trueHeight = height * toTrueHeight;
    return switch (world) {
      case EARTH -> EarthLike.rgb(trueHeight, slope, latitudeDegrees);
      case MOON -> MoonLike.rgb(trueHeight, slope);
      case MARS -> MarsLike.rgb(trueHeight, slope, latitudeDegrees);
    };
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof PresetBiomes rules && world == rules.world && radius == rules.radius;
  }

  @Override
  public int hashCode() {
    return 31 * world.code + Double.hashCode(radius);
  }
}
