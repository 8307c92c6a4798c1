package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.surface.Samples;

/** The outside of an airless planet: how its shapes are laid down and coloured. Immutable. */
public abstract class Shell {
  final double radius;
  final Grain grain;
  private final Octaves swell;
  private final float[] provinces;
  private final float[] mottles;

  /** What every height is multiplied by. */
  final double relief;

  Shell(long seed, double radius, double ruggedness) {
    this.radius = radius;
    relief = ruggedness < 1 ? 0.15 + 0.85 * ruggedness : 0.5 + 0.5 * ruggedness;
    swell = new Octaves(Seeds.derive(seed, -1), radius, 1.3 * radius, 3, 0.5);
    grain = new Grain(Seeds.derive(seed, -2), radius);
    provinces =
        grain.spectrum(length -> length < radius / 300 ? 0 : Math.sqrt(4 * length / radius));
    // Colour varies at every size, and most underfoot, where there is little else to see.
    mottles = grain.spectrum(length -> 0.3 + 0.5 * ease(12, 2, length));
  }

  /** Works out the noises of plots that have just started at some points, and then their ground. */
  final void lay(Plots plots, Points points, Batch batch) {
    swell.fill(points, 0, batch, plots.swell);
    grain.fill(points, batch, plots);
    plots.grain.sum(provinces, plots.province);
    if (plots.coloured) {
      plots.grain.sum(mottles, plots.mottle);
    }
    shape(plots);
  }

  /** No height is farther from 0 than this. */
  public final double greatestHeight() {
    return min(0.45 * radius, relief * greatestRelief());
  }

  /** The most that the ground strays from a triangle with edges of up to so many metres. */
  public final double deviation(double spacing) {
    return min(2 * greatestHeight(), relief * roughness(spacing));
  }

  /** What the biome numbers of its samples stand for. */
  public abstract List<Biome> biomes();

  abstract double greatestRelief();

  /**
   * {@link #deviation} before ruggedness: about twice what a search finds, since any shape may be
   * anywhere.
   */
  abstract double roughness(double spacing);

  /** The share of {@link #deviation} that the worst place in most chunks reaches. */
  abstract double usualShare();

  /** Gives plots, whose noises are set, their heights and what they are made of. */
  abstract void shape(Plots plots);

  /** Sets the temperature, hardness, biome, colour and weights of one plot's sample. */
  abstract void cover(Plots plots, int plot, Samples dest, int i);

  static void setWeights(Samples dest, int i, double soil, double rock, double snow) {
    int first = Samples.MATERIALS * i;
    dest.weights[first] = 0;
    dest.weights[first + 1] = (float) soil;
    dest.weights[first + 2] = (float) rock;
    dest.weights[first + 3] = (float) snow;
  }
}
