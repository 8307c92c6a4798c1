package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.surface.Samples;

/** The outside of an airless planet: how its shapes are laid down and coloured. Immutable. */
public abstract class Shell {
  final double radius;
  final Octaves swell;
  final Octaves province;
  final Octaves hills;
  final Octaves bumps;
  final Octaves mottle;

  /** The wavelengths of the longest hills and bumps, in metres. */
  final double hillLength;

  final double bumpLength;

  /** What every height is multiplied by. */
  final double relief;

  Shell(long seed, double radius, double ruggedness, double longestHill, double provinceRadii) {
    this.radius = radius;
    relief = ruggedness < 1 ? 0.15 + 0.85 * ruggedness : 0.5 + 0.5 * ruggedness;
    hillLength = min(longestHill, radius / 5);
    bumpLength = min(90, radius / 40);
    swell = new Octaves(Seeds.derive(seed, -1), radius, 1.1 * radius, 6, 0.5);
    province = new Octaves(Seeds.derive(seed, -2), radius, provinceRadii * radius, 7, 0.6);
    hills = new Octaves(Seeds.derive(seed, -3), radius, hillLength, 7, 0.48);
    bumps = new Octaves(Seeds.derive(seed, -4), radius, bumpLength, 7, 0.54);
    mottle = new Octaves(Seeds.derive(seed, -5), radius, 0.09 * radius, 7, 0.72);
  }

  /** No height is farther from 0 than this. */
  public final double greatestHeight() {
    return min(0.45 * radius, relief * greatestRelief());
  }

  /** The most that the ground strays from a triangle with edges of up to so many metres. */
  public final double deviation(double spacing) {
    // A shape of any size may be anywhere, so one slope serves. It is about twice what a search
    // finds.
    return min(2 * greatestHeight(), relief * roughness() * spacing);
  }

  /** What the biome numbers of its samples stand for. */
  public abstract List<Biome> biomes();

  abstract double greatestRelief();

  abstract double roughness();

  /** Gives a plot, whose noises are set, its height and what it is made of. */
  abstract void shape(Plot plot);

  /** Sets the temperature, hardness, biome, colour and weights of a plot's sample. */
  abstract void cover(Plot plot, Samples dest, int i);

  static void setWeights(Samples dest, int i, double soil, double rock, double snow) {
    int first = Samples.MATERIALS * i;
    dest.weights[first] = 0;
    dest.weights[first + 1] = (float) soil;
    dest.weights[first + 2] = (float) rock;
    dest.weights[first + 3] = (float) snow;
  }
}
