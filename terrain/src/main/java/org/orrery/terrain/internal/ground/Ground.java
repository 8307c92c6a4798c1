package org.orrery.terrain.internal.ground;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.edit.EditSet;
import org.orrery.terrain.internal.edit.EditTarget;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v1.FirstGenerator;
import org.orrery.terrain.internal.surface.CoverRules;
import org.orrery.terrain.internal.surface.Samples;

/** A planet's ground under one set of edits. Immutable: an edit makes another. */
public final class Ground {
  /** No ground is deeper than this part of the radius, so none reaches the centre. */
  static final double DEEPEST = 0.9;

  // Covers the rounding of heights against bounds that were summed in another order.
  private static final double SLACK = 1 + 1e-9;

  /** What all of a planet's versions share. */
  private record Base(
      Settings settings, Generator generator, CoverRules cover, Layers layers, HeightCache cache) {}

  private final Base base;
  private final Settings settings;
  private final Generator generator;
  private final EditSet edits;
  private final double lowest;
  private final double highest;

  private Ground(Base base, EditSet edits) {
    this.base = base;
    settings = base.settings;
    generator = base.generator;
    this.edits = edits;
    lowest = Math.max(-DEEPEST * settings.radius(), generator.lowest() - SLACK * edits.down());
    highest = generator.highest() + SLACK * edits.up();
  }

  /** The ground as generated. */
  public static Ground of(Settings settings) {
    Generator generator = settings.generator();
    if (!(generator.lowest() >= -DEEPEST * settings.radius())) {
      throw Checks.bad(
          "the lowest height that the features can reach",
          generator.lowest() + " m, on a radius of " + settings.radius() + " m",
          "features that stay above -" + DEEPEST + " times the radius, or a larger radius");
    }
    CoverRules cover = new CoverRules(settings.biomes(), settings.naturalBiomes());
    HeightCache cache = new HeightCache(settings.cachedHeights());
    return new Ground(
        new Base(settings, generator, cover, new Layers(settings), cache), EditSet.EMPTY);
  }

  /** The sea's surface, as if it were ground. */
  public Ground sea() {
    Generator level =
        new FirstGenerator(
            Feature.constant(settings.seaLevel()), settings.radius(), Samples.NO_WATER);
    CoverRules plain =
        new CoverRules(BiomeRules.earthLike(settings.radius()), base.cover.natural());
    return new Ground(
        new Base(settings, level, plain, base.layers, new HeightCache(0)), EditSet.EMPTY);
  }

  public CoverRules cover() {
    return base.cover;
  }

  public Layers layers() {
    return base.layers;
  }

  /** Whether all the ground has more to it than heights, one sea and rules of three numbers. */
  boolean needsSamples() {
    return generator.hasClimate() || base.cover.readsSamples();
  }

  public Settings settings() {
    return settings;
  }

  /** No edited height is lower. */
  public double lowest() {
    return lowest;
  }

  /** No edited height is higher. */
  public double highest() {
    return highest;
  }

  /** The distance from the centre that none of the finest triangles comes under. */
  public double floorRadius() {
    double radius = settings.radius() + lowest;
    return radius - Sampler.sag(radius, 1.35 / (1 << settings.groundLevel()));
  }

  /** This ground under another set of edits. */
  public Ground with(EditSet newEdits) {
    return new Ground(base, newEdits);
  }

  /** A height that no edited ground within a cap is above. */
  public double highestWithin(Cap cap, Sampler sampler) {
    boolean edited = sampler.edits().changesHeights(edits, cap);
    // Detail far smaller than the cap is costly to reach, and would barely lower the bound.
    double detail = cap.chord * settings.radius() / 8;
    return uneditedRange(cap, detail, sampler).high()
        + (edited ? highest - generator.highest() : 0);
  }

  /** Bounds the unedited ground within a cap. */
  public EditTarget.Range uneditedRange(Cap cap, Sampler sampler) {
    return uneditedRange(cap, 0, sampler);
  }

  private EditTarget.Range uneditedRange(Cap cap, double detail, Sampler sampler) {
    double low = generator.lowest();
    double high = generator.highest();
    if (cap.chord < 0.1) {
      // Corners 2.1 chords away hold the cap, and the ground is near the flat triangle between
      // them.
      boolean polar = Math.abs(cap.y) > 0.7;
      double scale = 2.1 * cap.chord / Math.sqrt(1 - (polar ? cap.x * cap.x : cap.y * cap.y));
      double ux = scale * (polar ? 0 : cap.z);
      double uy = scale * (polar ? -cap.z : 0);
      double uz = scale * (polar ? cap.y : -cap.x);
      double least = Double.POSITIVE_INFINITY;
      double most = Double.NEGATIVE_INFINITY;
      for (int corner = -1; corner <= 1; corner++) {
        double along = corner == 0 ? 1 : -0.5;
        double across = corner * Math.sqrt(0.75);
        double x = cap.x + along * ux + across * (cap.y * uz - cap.z * uy);
        double y = cap.y + along * uy + across * (cap.z * ux - cap.x * uz);
        double z = cap.z + along * uz + across * (cap.x * uy - cap.y * ux);
        double length = Math.sqrt(x * x + y * y + z * z);
        double sample = sampler.unedited(this, x / length, y / length, z / length, detail);
        least = Math.min(least, sample);
        most = Math.max(most, sample);
      }
      double metres = cap.chord * settings.radius();
      double deviation =
          generator.deviation(cap.x, cap.y, cap.z, 2.1 * metres, 3.7 * metres, sampler.scratch());
      if (detail > 0) {
        deviation +=
            generator.omitted(cap.x, cap.y, cap.z, 2.1 * metres, detail, sampler.scratch());
      }
      low = Math.max(low, least - deviation);
      high = Math.min(high, most + deviation);
    }
    return new EditTarget.Range(low, high);
  }

  public Generator generator() {
    return generator;
  }

  HeightCache cache() {
    return base.cache;
  }

  public EditSet edits() {
    return edits;
  }
}
