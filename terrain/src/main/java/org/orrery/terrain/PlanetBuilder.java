package org.orrery.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.generator.v1.Preset;
import org.orrery.terrain.internal.ground.Settings;
import org.orrery.terrain.internal.surface.Names;

/** The settings of a {@link Planet} to be. Not safe to share between threads. */
public final class PlanetBuilder {
  /** An average cell's edge on the unit sphere, times two to the power of its level. */
  private static final double EDGE = 1.2;

  private static final int AUTOMATIC = -1;
  private static final int MOST_LAYERS = 64;

  private final double radius;
  private final List<Feature> features = new ArrayList<>();
  private final Map<String, Feature> layers = new TreeMap<>();
  private BiomeRules biomes;
  private boolean hasSea;
  private double seaLevel;
  private int seaRgb = 0x14467a;
  private int resolution = 32;
  private int finestLevel = AUTOMATIC;
  private int cachedHeights = 1 << 15;

  PlanetBuilder(double radius) {
    this.radius = Checks.within("radius in metres", radius, 100, 1e8);
    biomes = BiomeRules.earthLike(radius);
  }

  PlanetBuilder(Settings settings) {
    radius = settings.radius();
    features.add(settings.feature());
    layers.putAll(settings.layers());
    biomes = settings.biomes();
    hasSea = settings.hasSea();
    seaLevel = settings.seaLevel();
    seaRgb = settings.seaRgb();
    resolution = settings.resolution();
    finestLevel = settings.levelIsChosen() ? settings.finestLevel() : AUTOMATIC;
    cachedHeights = settings.cachedHeights();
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

  /** Floods all ground below a height in metres, which is within half the radius of 0. */
  public PlanetBuilder seaLevel(double height) {
    seaLevel = Checks.within("sea level", height, -radius / 2, radius / 2);
    hasSea = true;
    return this;
  }

  /** Leaves the planet dry, as it is unless given a sea level. */
  public PlanetBuilder noSea() {
    seaLevel = 0;
    hasSea = false;
    return this;
  }

  /** Sets the colour of deep water in meshes, as 0xRRGGBB in sRGB. The default is a dark blue. */
  public PlanetBuilder seaRgb(int rgb) {
    seaRgb = Checks.wholeWithin("sea colour", rgb, 0, 0xffffff);
    return this;
  }

  /** Sets the rules that pick biomes. The default is {@link BiomeRules#earthLike}. */
  public PlanetBuilder biomeRules(BiomeRules rules) {
    biomes = Objects.requireNonNull(rules, "rules");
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
   * Sets how many heights are remembered, at 40 bytes each, for ground queries and for meshes of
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
    Feature feature =
        switch (features.size()) {
          case 0 -> Feature.constant(0);
          case 1 -> features.get(0);
          default -> Feature.sum(features);
        };
    return new Planet(
        new Settings(
            radius,
            feature,
            hasSea,
            seaLevel,
            seaRgb,
            biomes,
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

  int automaticLevel() {
    int level = 0;
    for (double spacing = EDGE * radius / resolution; spacing > 1; spacing /= 2) {
      level++;
    }
    return level;
  }
}
