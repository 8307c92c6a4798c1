package org.orrery.terrain.internal.generator.v2.fluvial;

import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;
import org.orrery.terrain.internal.generator.v2.rivers.Rivers;
import org.orrery.terrain.internal.generator.v2.shape.Curves;
import org.orrery.terrain.internal.generator.v2.shape.Ladder;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.generator.v2.shape.Warp;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;
import org.orrery.terrain.internal.generator.v2.valleys.Valleys;

/** The stages of one planet, ready to be sampled. Making it runs the planet-wide step. */
public final class Land {
  public final Rivers rivers;
  final Valleys valleys;
  final Warp warp;

  /** Bends the gullies further, since they are too short for the warp to bend. */
  final Warp winding;

  final Volcanoes volcanoes;

  /** Holds the gullies and rills. The other noises are on the warp's ladder. */
  final Ladder downhill;

  final Octaves gullies;
  final Octaves rills;
  final Octaves swells;
  final Octaves bumps;
  final Octaves tufts;
  final Octaves drifts;
  final Octaves rock;
  final Octaves massifs;
  final Octaves region;
  final Octaves patches;

  /** Degrees colder for each metre up. */
  final double lapse;

  final double lowest;
  final double highest;
  final double roughness;

  /** What the shapes underfoot are scaled by: 1, but for planets of a few kilometres. */
  final double smallness;

  /** One over that. */
  final double largeness;

  /** The detail beyond which a mesh shows no gullies. */
  final double gullyDetail;

  /** The colour of dry ground. */
  final int soilRgb;

  public Land(GlobeSettings settings, @Nullable ToDoubleFunction<Vec> measured) {
    Relief relief = new Relief(settings);
    long seed = Seeds.derive(settings.seed(), 10);
    double radius = settings.radius();
    double spacing = relief.spacing(relief.finestLevel);

    double bends = Math.min(2200, 1.15 * spacing);
    double regions = 1.6 * settings.cellSize();
    Ladder ladder =
        new Ladder(
            Seeds.derive(seed, 11),
            radius,
            bends,
            Math.max(Math.max(800, 20 * spacing), regions),
            Math.min(0.5, bends / 200));
    massifs = ladder.octaves(Seeds.derive(seed, 13), 20 * spacing, 1, 1);
    valleys = new Valleys(new Globe(settings, measured), relief, massifs, Seeds.derive(seed, 0));
    warp = new Warp(Seeds.derive(seed, 1), ladder, bends, 4, 0.09 * bends / radius);
    winding = new Warp(Seeds.derive(seed, 14), ladder, bends / 4, 2, 0.022 * bends / radius);
    rivers = new Rivers(valleys, warp);
    volcanoes = new Volcanoes(settings);
    smallness = Math.min(1, spacing / 1800);
    largeness = 1 / smallness;
    gullyDetail = 200 * smallness / 1.5;
    downhill = new Ladder(Seeds.derive(seed, 12), radius, 200 * smallness, 0, 10 * smallness);
    gullies = downhill.octaves(Seeds.derive(seed, 2), 200 * smallness, 3, 0.42);
    rills = downhill.octaves(Seeds.derive(seed, 3), 25 * smallness, 2, 0.4);
    swells = ladder.octaves(Seeds.derive(seed, 4), 300 * smallness, 4, 0.55);
    bumps = ladder.octaves(Seeds.derive(seed, 5), 30, 5, 0.52);
    tufts = ladder.octaves(Seeds.derive(seed, 15), 8, 3, 0.85);
    drifts = ladder.octaves(Seeds.derive(seed, 10), 800, 2, 0.5);
    rock = ladder.octaves(Seeds.derive(seed, 6), 4200 * smallness, 3, 0.4);
    region = ladder.octaves(Seeds.derive(seed, 7), regions, 5, 0.6);
    patches = ladder.octaves(Seeds.derive(seed, 8), 2400 * smallness, 7, 0.68);
    // On Earth it is 6 degrees a kilometre; lower mountains are given the same snow.
    double cooling =
        Math.max(0.006, 40 / (4500 * settings.heightScale() + relief.greatestRise(0, 0.45)));
    // Air too thin for rain hardly cools with height.
    lapse = settings.rain() > 0 ? cooling : 0.2 * cooling;
    lowest = lowest(settings);
    highest = highest(settings);
    roughness = Math.min(settings.ruggedness(), Math.sqrt(settings.ruggedness()));
    soilRgb =
        settings.rain() > 0 ? 0xb99a6e : Curves.mixRgb(0xb5673c, 0xc49a5c, Seeds.fraction(seed, 9));
  }

  /** No ground is lower. */
  public static double lowest(GlobeSettings settings) {
    return -12_000 * settings.heightScale();
  }

  /** No ground is higher. */
  public static double highest(GlobeSettings settings) {
    double crust = 7000 + (settings.rain() > 0 ? 0 : Volcanoes.TALLEST);
    return crust * settings.heightScale() + new Relief(settings).greatestRise(0, 0.8) + 20;
  }
}
