package org.orrery.terrain.internal.generator.v1;

import org.orrery.core.Seeds;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.NoiseBuilder;

/** Makes the parts of a preset, from sizes that are given for the true world. */
final class Shapes {
  /** Detail ends at about this many metres, which the finest mesh can still show. */
  private static final double FINEST = 2;

  private final long seed;
  private final double radius;
  private int parts;

  /** See {@link World#layoutScale} and {@link World#reliefScale}. */
  final double layout;

  final double relief;

  Shapes(World world, long seed, double radius) {
    this.seed = Seeds.derive(seed, world.code);
    this.radius = radius;
    layout = world.layoutScale(radius);
    relief = world.reliefScale(radius);
  }

  long nextSeed() {
    return Seeds.derive(seed, parts++);
  }

  /** A number between two others. */
  double between(double least, double most) {
    return least + (most - least) * Seeds.fraction(nextSeed(), 0);
  }

  /** Noise from -1 to 1 that lays out provinces. */
  Feature provinces(double wavelength, int octaves, double gain) {
    return Feature.noise(nextSeed())
        .wavelength(wavelength * layout)
        .octaves(octaves)
        .gain(gain)
        .build();
  }

  /** Smooth landforms, given the first octave's wavelength and amplitude. */
  Feature hills(double wavelength, double amplitude, int octaves, double gain) {
    return landforms(Feature.noise(nextSeed()), wavelength, amplitude, octaves, gain);
  }

  /** Ridges, given the first octave's wavelength and amplitude. */
  Feature ridges(double wavelength, double amplitude, int octaves, double gain) {
    return landforms(Feature.ridges(nextSeed()), wavelength, amplitude, octaves, gain);
  }

  /** River-cut land, given the period and height of its pattern. */
  Feature eroded(double period, double height) {
    double scale = Math.max(relief, 64 / period);
    return Feature.mountains(nextSeed()).period(period * scale).height(height * relief).build();
  }

  /** Bumps of one steepness, from a wavelength down to the size of a stride at any radius. */
  Feature bumps(double wavelength, double steepness) {
    double first = Math.max(2 * FINEST, wavelength * relief);
    int octaves = Math.getExponent(first / FINEST) + 1;
    return Feature.noise(nextSeed())
        .wavelength(first)
        .amplitude(2 * steepness * first)
        .octaves(octaves)
        .build();
  }

  /** Craters between two diameters in metres on this planet, as far as there is room for them. */
  Feature craters(
      double smallest, double largest, double density, double depthRatio, double maxDepth) {
    return Feature.craters(nextSeed())
        .diameters(smallest, Math.max(smallest, largest))
        .density(density)
        .depthRatio(depthRatio)
        .maxDepth(maxDepth * relief)
        .build();
  }

  /** A round mask, given its radius as a share of the planet's. */
  Feature spot(double latitude, double longitude, double size) {
    return Feature.spotAtDegrees(latitude, longitude, size * radius);
  }

  Feature height(double metres) {
    return Feature.constant(metres * relief);
  }

  // Octaves too fine for a small planet's mesh are left out, and the others stay as they are.
  private Feature landforms(
      NoiseBuilder noise, double wavelength, double amplitude, int octaves, double gain) {
    int kept = Math.max(1, Math.min(octaves, Math.getExponent(wavelength * relief / FINEST) + 1));
    double total = 0;
    for (int octave = 0; octave < kept; octave++) {
      total = total * gain + amplitude * relief;
    }
    return noise.wavelength(wavelength * relief).amplitude(total).octaves(kept).gain(gain).build();
  }
}
