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
  private static final double SMALLEST_CRATER = 1.6;

  /** Craters larger than this many planet radii are older than the lava. */
  private static final double BASIN = 0.06;

  private final Craters[] basins;
  private final Craters[] craters;
  private final double swellHeight;
  private final double hillHeight;
  private final double lavaDepth;
  private final double flooded;
  private final int highlandRgb;

  public RockShell(long seed, double radius, double ruggedness) {
    super(seed, radius, ruggedness, 26_000, 0.8);
    // Stronger gravity makes smaller craters slump, and small bodies are far from round.
    double slumping = max(4000, 8000 * MOON_RADIUS / radius);
    swellHeight = min(0.09 * radius, 1700);
    hillHeight = 0.022 * hillLength;
    lavaDepth = min(0.02 * radius, 1000);
    flooded = mix(-1.2, 0.15 + 0.3 * Seeds.fraction(seed, -10), ease(20_000, 500_000, radius));
    highlandRgb = HIGHLAND_COLOURS[(int) (HIGHLAND_COLOURS.length * Seeds.fraction(seed, -11))];
    double battered = 0.75 + 0.25 * Seeds.fraction(seed, -12);
    List<Craters> old = new ArrayList<>();
    List<Craters> young = new ArrayList<>();
    double size = 0.27;
    for (int rank = 0; size * radius > SMALLEST_CRATER; rank++, size /= Craters.RATIO) {
      double share = battered * mix(0.7, 1, ease(2000, 10_000, size * radius));
      (size > BASIN ? old : young).add(Craters.worn(2 * rank, seed, radius, slumping, size, share));
      if (rank >= 2 && rank % 2 == 0 && size * radius > 20) {
        young.add(
            Craters.rayed(2 * rank + 1, seed, radius, slumping, 0.75 * size, rank == 2 ? 1 : 0.4));
      }
    }
    basins = old.toArray(new Craters[0]);
    craters = young.toArray(new Craters[0]);
  }

  @Override
  public List<Biome> biomes() {
    return BIOMES;
  }

  @Override
  double greatestRelief() {
    double sum = 2 * (swellHeight + hillHeight + lavaDepth) + 0.05 * bumpLength;
    for (Craters some : basins) {
      sum += some.greatestDepth();
    }
    for (Craters some : craters) {
      sum += 0.5 * some.greatestDepth();
    }
    return sum;
  }

  @Override
  double roughness() {
    return 1.2;
  }

  @Override
  void shape(Plot plot) {
    plot.height = swellHeight * plot.swell;
    for (Craters some : basins) {
      some.dig(plot);
    }
    plot.height += 0.35 * hillHeight * plot.hills;
    flood(plot);
    plot.height += 0.65 * hillHeight * plot.hills * ease(0.22, 1.3, plot.age);
    for (Craters some : craters) {
      some.dig(plot);
    }
    plot.height += 0.009 * bumpLength * plot.bumps * (1 - 0.4 * ease(0.8, 0.4, plot.age));
  }

  /** Fills low ground with lava, which rises highest where the crust is thin. */
  private void flood(Plot plot) {
    double level = 0.45 * swellHeight * plot.swell;
    level +=
        lavaDepth * (4.6 * ease(-0.35, 0.65, flooded - plot.swell + 0.12 * plot.province) - 4.4);
    double depth = (level - plot.height) / lavaDepth;
    if (depth > -0.3) {
      double wrinkles = 0.06 * hillHeight * bell(9 * plot.hills);
      plot.height = mix(plot.height, level + wrinkles, ease(-0.3, 0.1, depth));
      plot.age = mix(plot.age, 0.22, ease(-0.3, 0.5, depth));
      plot.plain = ease(-0.3, 0.45, depth);
      plot.cliff *= 1 - plot.plain;
    }
  }

  @Override
  void cover(Plot plot, Samples dest, int i) {
    int lava = mixRgb(0x5a5b5f, 0x686461, ease(-0.4, 0.4, plot.province + 0.25 * plot.mottle));
    int rgb = mixRgb(shadeRgb(highlandRgb, 0.06 * plot.province), lava, plot.plain);
    double rock = ease(0.3, 0.7, plot.cliff * (1 + 0.4 * plot.bumps));
    rgb = mixRgb(mixRgb(rgb, 0xdad8d4, plot.ejecta), 0xa9a7a4, 0.4 * rock);
    dest.rgb[i] = shadeRgb(rgb, 0.07 * plot.mottle + 0.035 * plot.bumps);
    dest.biome[i] = (byte) (rock > 0.5 ? 3 : plot.ejecta > 0.4 ? 2 : plot.plain > 0.5 ? 1 : 0);
    dest.temperature[i] = (float) (-25 - 130 * plot.y * plot.y * plot.y * plot.y);
    double stone = max(rock, 0.6 * plot.plain * (1 - plot.ejecta));
    dest.hardness[i] = (float) (0.25 + 0.7 * stone);
    setWeights(dest, i, 1 - stone, stone, 0);
  }
}
