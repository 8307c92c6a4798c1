package org.orrery.terrain.height;

import java.util.List;
import java.util.function.Function;
import org.orrery.terrain.internal.generator.v1.PresetBiomes;
import org.orrery.terrain.internal.generator.v1.World;
import org.orrery.terrain.internal.surface.GameBiomes;

/**
 * Picks the biome of a place from its height, slope and latitude. Immutable and safe from any
 * thread. Games make rules with the methods here, and do not implement this interface.
 */
public interface BiomeRules {
  /** The rules of an Earth-like planet of a radius in metres. */
  static BiomeRules earthLike(double radius) {
    return new PresetBiomes(World.EARTH, radius);
  }

  /** The rules of a Moon-like planet of a radius in metres. */
  static BiomeRules moonLike(double radius) {
    return new PresetBiomes(World.MOON, radius);
  }

  /** The rules of a Mars-like planet of a radius in metres. */
  static BiomeRules marsLike(double radius) {
    return new PresetBiomes(World.MARS, radius);
  }

  /**
   * The game's own rules.
   *
   * @param name what a save holds in place of the code, and a {@link TerrainRegistry} looks up
   * @param biomes every biome that the function can give, at most 256
   */
  static BiomeRules of(String name, List<Biome> biomes, BiomeFunction function) {
    return new GameBiomes(name, biomes, function, null);
  }

  /**
   * The game's own rules, from everything about a place: its climate, water and named layers too.
   * The function must always give the same answer, and be safe from any thread. It may return the
   * sample's own {@link SurfaceSample#biome}, if that is in the list, to leave a place as it was.
   */
  static BiomeRules ofSamples(
      String name, List<Biome> biomes, Function<SurfaceSample, Biome> function) {
    return new GameBiomes(name, biomes, null, function);
  }

  /** Every biome that these rules can give, at most 256, in a fixed order. */
  List<Biome> biomes();

  /**
   * The place in {@link #biomes()} of the biome for some ground. Allocates nothing.
   *
   * @param height metres above sea level, or above the radius where there is no sea; ground below 0
   *     is under water, and ground at exactly 0 is dry
   * @param slope radians from level
   * @param latitudeDegrees degrees, not radians, from -90 to 90
   * @throws IllegalStateException if the rules need the whole sample, as those from {@link
   *     #ofSamples} and those of planets with a climate do
   */
  int indexAt(double height, double slope, double latitudeDegrees);

  /**
   * The sRGB colour of some ground as {@code 0xRRGGBB}. The built-in rules shade it smoothly from
   * one biome's colour to the next; a game's rules give the biome's own. Allocates nothing.
   */
  default int rgbAt(double height, double slope, double latitudeDegrees) {
    return biomeAt(height, slope, latitudeDegrees).rgb();
  }

  /** The biome that {@link #indexAt} picks. */
  default Biome biomeAt(double height, double slope, double latitudeDegrees) {
    return biomes().get(indexAt(height, slope, latitudeDegrees));
  }
}
