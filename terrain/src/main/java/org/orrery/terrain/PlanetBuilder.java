package org.orrery.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.ElevationSet;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.elevation.internal.set.TileSets;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v1.Preset;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.Style;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.GeneratedBiomes;
import org.orrery.terrain.internal.surface.Names;

/** The settings of a {@link Planet} to be. Not safe to share between threads. */
public final class PlanetBuilder {
  /** An average cell's edge on the unit sphere, times two to the power of its level. */
  private static final double EDGE = 1.2;

  private static final int AUTOMATIC = -1;
  private static final int MOST_LAYERS = 64;

  private final List<Feature> features = new ArrayList<>();
  private final Map<String, Feature> layers = new TreeMap<>();
  private double radius;

  /** The second generator's settings but for the radius; null on a planet of the first. */
  private @Nullable Style style;

  private long seed;
  private double ruggedness = 1;
  private double seaShare;
  private @Nullable TileSet elevation;
  private @Nullable WorldPlan lastPlan;

  /** Null for the planet's natural ones. */
  private @Nullable BiomeRules biomes;

  private boolean hasSea;
  private double seaLevel;
  private int seaRgb = 0x14467a;
  private int resolution = 32;
  private int finestLevel = AUTOMATIC;
  private int cachedHeights = 1 << 15;

  PlanetBuilder(double radius) {
    radius(radius);
  }

  PlanetBuilder(Style style, long seed, double radius, double seaShare) {
    this.style = style;
    this.seed = seed;
    radius(radius).seaShare(seaShare);
  }

  PlanetBuilder(Settings settings) {
    radius = settings.radius();
    features.add(settings.feature());
    layers.putAll(settings.layers());
    biomes = settings.biomes() instanceof GeneratedBiomes ? null : settings.biomes();
    lastPlan = settings.plan();
    if (lastPlan != null) {
      Recipe recipe = lastPlan.recipe();
      style = recipe.style();
      seed = recipe.seed();
      ruggedness = recipe.ruggedness();
      seaShare = recipe.seaShare();
      elevation = lastPlan.elevation();
    }
    hasSea = settings.hasSea();
    seaLevel = settings.seaLevel();
    seaRgb = settings.seaRgb();
    resolution = settings.resolution();
    finestLevel = settings.levelIsChosen() ? settings.finestLevel() : AUTOMATIC;
    cachedHeights = settings.cachedHeights();
  }

  /**
   * Sets the radius in metres, up to 1e8: from 1,000 on a planet with a climate, whose landforms
   * scale with it, and from 100 on others, whose features keep their sizes.
   */
  public PlanetBuilder radius(double metres) {
    radius = Checks.within("radius in metres", metres, style == null ? 100 : 1000, 1e8);
    return this;
  }

  /**
   * Sets how high and steep the land of a planet with a climate is, from 0 for plains to 2. The
   * default is 1, which is like Earth.
   */
  public PlanetBuilder ruggedness(double factor) {
    requireClimate("ruggedness");
    ruggedness = Checks.within("ruggedness", factor, 0, 2);
    return this;
  }

  /**
   * Sets how much of a temperate or desert planet is sea, from 0 for none to 0.95. The default is
   * 0.68 on a temperate planet and 0 on the others. Sea level is at height 0.
   */
  public PlanetBuilder seaShare(double share) {
    requireClimate("seaShare");
    if (share != 0 && (style == Style.BARREN || style == Style.ICY)) {
      throw Checks.bad(
          "seaShare",
          share,
          "0 on a barren or icy planet; a temperate or desert one can have a sea");
    }
    seaShare = Checks.within("seaShare", share, 0, 0.95);
    hasSea = share > 0;
    return this;
  }

  /**
   * Puts measured ground on a planet with a climate, in place of the generated ground wherever the
   * set has data. The ground stays within 10 m of the data, and gains finer detail and biomes. The
   * set must stay open for as long as the planet is used.
   */
  public PlanetBuilder elevation(ElevationSet set) {
    return elevation(TileSets.of(set));
  }

  PlanetBuilder elevation(TileSet set) {
    requireClimate("elevation");
    elevation = set;
    return this;
  }

  /** Adds a feature's heights to those of the features so far. */
  public PlanetBuilder add(Feature feature) {
    features.add(Objects.requireNonNull(feature, "feature"));
    return this;
  }

  /**
   * Adds a named layer, such as ore or magic, or replaces the one of that name. It moves no ground:
   * {@link SurfaceSample#layer} gives its value, to queries and to biome rules. At most 64.
   */
  public PlanetBuilder layer(String name, Feature values) {
    if (!layers.containsKey(Names.check(name))) {
      Checks.wholeWithin("the number of layers", layers.size() + 1, 1, MOST_LAYERS);
    }
    layers.put(name, Node.of(values));
    return this;
  }

  /**
   * Floods all ground below a height in metres, which is within half the radius of 0. A planet with
   * a climate takes {@link #seaShare} instead.
   */
  public PlanetBuilder seaLevel(double height) {
    if (style != null) {
      throw new IllegalStateException(
          "a planet with a climate has its sea at height 0, where its rivers end; call seaShare(share)");
    }
    seaLevel = Checks.within("sea level", height, -radius / 2, radius / 2);
    hasSea = true;
    return this;
  }

  /** Leaves the planet dry, as it is unless given a sea level or share. */
  public PlanetBuilder noSea() {
    seaShare = 0;
    seaLevel = 0;
    hasSea = false;
    return this;
  }

  /** Sets the colour of deep water in meshes, as 0xRRGGBB in sRGB. The default is a dark blue. */
  public PlanetBuilder seaRgb(int rgb) {
    seaRgb = Checks.wholeWithin("sea colour", rgb, 0, 0xffffff);
    return this;
  }

  /**
   * Sets the rules that pick biomes. By default a planet with a climate picks its own, and others
   * use {@link BiomeRules#earthLike}.
   */
  public PlanetBuilder biomeRules(BiomeRules rules) {
    if (rules instanceof GeneratedBiomes) {
      requireClimate("the biome rules of a climate");
      biomes = null;
    } else {
      biomes = Objects.requireNonNull(rules, "rules");
    }
    return this;
  }

  /** Sets the segments along a chunk's edge: a power of two from 4 to 256. The default is 32. */
  public PlanetBuilder resolution(int segments) {
    if (segments < 4 || segments > 256 || Integer.bitCount(segments) != 1) {
      throw Checks.bad("resolution", segments, "a power of two from 4 to 256");
    }
    resolution = segments;
    return this;
  }

  /**
   * Sets the level of the finest chunks. Each level halves the spacing of vertices. The default is
   * the level at which they are from 0.5 to 1 m apart on average.
   */
  public PlanetBuilder finestLevel(int level) {
    finestLevel = Checks.wholeWithin("finestLevel", level, 0, Icosphere.MAX_LEVEL);
    return this;
  }

  /**
   * Sets how many heights are remembered, at 48 bytes each, for ground queries and for meshes of
   * costly features. From 0, for none, to 2^20; the default is 32,768. It changes no result.
   */
  public PlanetBuilder cachedHeights(int count) {
    cachedHeights = Checks.wholeWithin("cachedHeights", count, 0, 1 << 20);
    return this;
  }

  /** Makes a planet with no edits. The builder can be changed and used again. */
  public Planet build() {
    int level = finestLevel == AUTOMATIC ? automaticLevel() : finestLevel;
    int deepest = Icosphere.MAX_LEVEL - Integer.numberOfTrailingZeros(resolution);
    if (level > deepest) {
      throw Checks.bad("finestLevel", level, deepest + " or less at resolution " + resolution);
    }
    Checks.within("sea level", seaLevel, -radius / 2, radius / 2);
    WorldPlan plan = plan();
    BiomeRules rules = biomes != null ? biomes : Settings.naturalBiomes(plan, radius);
    Feature feature =
        switch (features.size()) {
          case 0 -> Feature.constant(0);
          case 1 -> features.get(0);
          default -> Feature.sum(features);
        };
    return new Planet(
        new Settings(
            radius,
            plan,
            feature,
            hasSea,
            seaLevel,
            seaRgb,
            rules,
            resolution,
            level,
            finestLevel != AUTOMATIC,
            cachedHeights,
            Collections.unmodifiableMap(new TreeMap<>(layers))));
  }

  PlanetBuilder preset(Preset preset) {
    preset.seaLevel().ifPresent(this::seaLevel);
    return add(preset.feature()).biomeRules(preset.biomes());
  }

  private @Nullable WorldPlan plan() {
    if (style == null) {
      return null;
    }
    Recipe recipe = new Recipe(style, seed, radius, ruggedness, seaShare);
    lastPlan = WorldPlan.of(recipe, elevation, lastPlan);
    return lastPlan;
  }

  private void requireClimate(String setting) {
    if (style == null) {
      throw new IllegalStateException(
          setting
              + " needs a planet with a climate; start from Planet.temperate, desert, barren or icy");
    }
  }

  int automaticLevel() {
    int level = 0;
    for (double spacing = EDGE * radius / resolution; spacing > 1; spacing /= 2) {
      level++;
    }
    return level;
  }
}
