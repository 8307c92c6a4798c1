package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mixRgb;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.shadeRgb;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.surface.Samples;

/** Highlands saturated with craters, and basins that dark lava has flooded. Immutable. */
public final class RockShell extends Shell {
  private static final ImmutableList<Biome> BIOMES =
      ImmutableList.of(Biome.REGOLITH, Biome.BASALT, Biome.EJECTA, Biome.ROCK);
  private static final int[] HIGHLAND_COLOURS = {0x9a9792, 0xa0968a, 0x94959a, 0x9c8e84, 0x8f8d84};
  private static final double MOON_RADIUS = 1.737e6;
  private static final double SMALLEST_CRATER = 2;

  /** Craters larger than this many planet radii are older than the lava. */
  private static final double BASIN = 0.04;

  private static final double LAVA_AGE = 0.13;

  private final Craters[] basins;
  private final Craters[] craters;

  /** The roughness that lava drowns, and that which has formed since. */
  private final float[] mountains;

  private final float[] hummocks;
  private final double swellHeight;
  private final double lavaDepth;
  private final double flooded;
  private final int highlandRgb;
  private final double greatestRelief;

  public RockShell(long seed, double radius, double ruggedness) {
    super(seed, radius, ruggedness);
    // Stronger gravity makes smaller craters slump, and small bodies are far from round.
    double slumping = max(4000, 8000 * MOON_RADIUS / radius);
    swellHeight = min(0.13 * radius, 2200);
    lavaDepth = min(0.02 * radius, 1000);
    mountains =
        grain.spectrum(
            length ->
                length < 1500
                    ? 0
                    : min(800, length * mix(0.014, 0.02, ease(3000, 20_000, length))));
    hummocks =
        grain.spectrum(
            length -> length >= 1500 ? 0 : length * mix(0.022, 0.007, ease(2, 16, length)));
    flooded = mix(-2.2, -0.42 + 0.4 * Seeds.fraction(seed, -10), ease(20_000, 500_000, radius));
    highlandRgb = HIGHLAND_COLOURS[(int) (HIGHLAND_COLOURS.length * Seeds.fraction(seed, -11))];
    double battered = 0.7 + 0.3 * Seeds.fraction(seed, -12);
    List<Craters> old = new ArrayList<>();
    List<Craters> young = new ArrayList<>();
    int number = 0;
    double size = 0.27;
    for (int rank = 0; size * radius > SMALLEST_CRATER; rank++, size /= Craters.RATIO) {
      // As on the Moon, large craters crowd each other, and there are fewer of a few kilometres.
      double share =
          battered
              * mix(
                  0.42 + 0.4 * ease(3000, 100, size * radius),
                  rank == 0 ? 0.6 : 1.2,
                  ease(0.012, 0.05, size));
      (size > BASIN ? old : young).add(Craters.worn(number++, seed, radius, slumping, size, share));
      if (rank >= 2 && rank % 2 == 0 && size * radius > 20) {
        young.add(Craters.rayed(number++, seed, radius, slumping, 0.8 * size, rank == 2 ? 1 : 0.4));
      }
    }
    basins = old.toArray(new Craters[0]);
    craters = young.toArray(new Craters[0]);
    greatestRelief =
        2 * (swellHeight + lavaDepth)
            + 0.6 * Grain.total(mountains)
            + Grain.total(hummocks)
            + old.stream().mapToDouble(Craters::greatestDepth).reduce(0, Double::sum)
            + young.stream().mapToDouble(Craters::greatestDepth).reduce(0, Double::sum) / 2;
  }

  @Override
  public List<Biome> biomes() {
    return BIOMES;
  }

  @Override
  double greatestRelief() {
    return greatestRelief;
  }

  @Override
  double roughness(double spacing) {
    // A mesh leaves out craters up to about twice its spacing in radius.
    return min(
        spacing, 3 * basins[0].depth(2.25 * spacing) + swellHeight * min(2, 4 * spacing / radius));
  }

  @Override
  double usualShare() {
    return 0.15;
  }

  @Override
  void shape(Plots plots) {
    for (Craters some : basins) {
      some.dig(plots);
    }
    plots.grain.sum(mountains, plots.relief);
    flood(plots);
    for (Craters some : craters) {
      some.dig(plots);
    }
    plots.grain.sum(hummocks, plots.relief);
    for (int i = 0; i < plots.count; i++) {
      plots.height[i] += plots.relief[i];
    }
  }

  /** Raises the crust, and fills its low ground with lava where it is thin. */
  private void flood(Plots plots) {
    float[] folds = plots.grain.near(60 * lavaDepth);
    float[] kinks = plots.grain.near(12 * lavaDepth);
    for (int i = 0; i < plots.count; i++) {
      double thin = ease(-0.5, 0.2, flooded - plots.swell[i] + 0.08 * plots.province[i]);
      double ground = (plots.height[i] + plots.relief[i]) * (1 - 0.6 * thin);
      double level = lavaDepth * (10.2 * thin - 9);
      double depth = (level - ground) / lavaDepth;
      if (depth > -0.2) {
        double wrinkles = 0.06 * lavaDepth * bell(14 * folds[i] + 3 * kinks[i]) * (0.6 + kinks[i]);
        ground = mix(ground, level + wrinkles, ease(-0.2, 0.1, depth));
        plots.age[i] = mix(plots.age[i], LAVA_AGE, ease(-0.2, 0.5, depth));
        plots.plain[i] = ease(-0.2, 0.3, depth);
        plots.cliff[i] *= 1 - plots.plain[i];
      }
      plots.height[i] = ground + swellHeight * plots.swell[i];
    }
  }

  @Override
  void cover(Plots plots, int plot, Samples dest, int i) {
    double province = plots.province[plot];
    double mottle = plots.mottle[plot];
    double plain = plots.plain[plot];
    double ejecta = plots.ejecta[plot];
    int lava = mixRgb(0x626367, 0x6d6a67, ease(-0.8, 0.8, province));
    int rgb = mixRgb(shadeRgb(highlandRgb, 0.05 * province), lava, plain);
    double rock = ease(0.3, 0.7, plots.cliff[plot] * (1 + 0.4 * mottle));
    rgb = mixRgb(mixRgb(rgb, 0xe2e0dc, ejecta * (1 - 0.3 * plain)), 0xa9a7a4, 0.4 * rock);
    dest.rgb[i] = shadeRgb(rgb, mottle * (mottle < 0 ? 0.06 : 0.06 - 0.03 * plain));
    dest.biome[i] = (byte) (rock > 0.5 ? 3 : ejecta > 0.4 ? 2 : plain > 0.5 ? 1 : 0);
    double polar = plots.y[plot] * plots.y[plot];
    dest.temperature[i] = (float) (-25 - 130 * polar * polar);
    double stone = max(rock, 0.6 * plain * (1 - ejecta));
    dest.hardness[i] = (float) (0.25 + 0.7 * stone);
    setWeights(dest, i, 1 - stone, stone, 0);
  }
}
