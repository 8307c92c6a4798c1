package org.orrery.terrain.internal.generator.v1;

import java.util.OptionalDouble;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;

/** The ground, sea level and biomes of a ready-made planet. */
public record Preset(Feature feature, OptionalDouble seaLevel, BiomeRules biomes) {
  public static Preset earthLike(long seed, double radius) {
    return new Preset(
        EarthLike.ground(new Shapes(World.EARTH, seed, radius)),
        OptionalDouble.of(0),
        BiomeRules.earthLike(radius));
  }

  public static Preset moonLike(long seed, double radius) {
    return new Preset(
        MoonLike.ground(new Shapes(World.MOON, seed, radius)),
        OptionalDouble.empty(),
        BiomeRules.moonLike(radius));
  }

  public static Preset marsLike(long seed, double radius) {
    return new Preset(
        MarsLike.ground(new Shapes(World.MARS, seed, radius)),
        OptionalDouble.empty(),
        BiomeRules.marsLike(radius));
  }
}
