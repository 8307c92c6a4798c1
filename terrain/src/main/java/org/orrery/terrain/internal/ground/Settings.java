package org.orrery.terrain.internal.ground;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v1.FirstGenerator;
import org.orrery.terrain.internal.surface.GeneratedBiomes;
import org.orrery.terrain.internal.surface.Samples;

/**
 * Everything about a planet that is fixed when it is built.
 *
 * @param plan what the second generator makes the ground from; null on a planet of the first
 * @param seaLevel metres above the datum; 0 without a sea
 * @param resolution segments along a chunk's edge
 * @param levelIsChosen whether the game set the finest level, so that it outlasts other changes
 * @param cachedHeights the most heights to remember
 * @param layers the game's named layers
 */
public record Settings(
    double radius,
    @Nullable WorldPlan plan,
    Feature feature,
    boolean hasSea,
    double seaLevel,
    int seaRgb,
    BiomeRules biomes,
    int resolution,
    int finestLevel,
    boolean levelIsChosen,
    int cachedHeights,
    Map<String, Feature> layers) {

  /** How many levels below a chunk the cells are its triangles. */
  public int triangleLevels() {
    return Integer.numberOfTrailingZeros(resolution);
  }

  /** The level whose cells are the finest mesh's triangles. */
  public int groundLevel() {
    return finestLevel + triangleLevels();
  }

  /**
   * The metres between a level's vertices, for a generator to leave out finer detail; 0 for all.
   */
  public double detailAt(int level) {
    return level >= finestLevel ? 0 : 1.2 * radius / (1 << (level + triangleLevels()));
  }

  /** Binds the features to the radius, which is quick. */
  public Generator generator() {
    return plan == null
        ? new FirstGenerator(feature, radius, floodLevel())
        : plan.generator(feature);
  }

  /** The biome rules that the planet would have if the game gave none. */
  public BiomeRules naturalBiomes() {
    return naturalBiomes(plan, radius);
  }

  public static BiomeRules naturalBiomes(@Nullable WorldPlan plan, double radius) {
    return plan == null
        ? BiomeRules.earthLike(radius)
        : new GeneratedBiomes(plan.landscape().biomes());
  }

  /** The level below which all ground is sea, on a planet of the first generator. */
  public double floodLevel() {
    return hasSea ? seaLevel : Samples.NO_WATER;
  }

  /** The shore rule of that sea: ground exactly at its level is dry. */
  public boolean isWet(double heightAboveSea) {
    return hasSea && heightAboveSea < 0;
  }
}
