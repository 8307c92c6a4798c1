package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.FastNoiseLite;
import org.orrery.terrain.internal.field.Node;

/**
 * Settings for {@link Feature#fastNoiseLite}, with FastNoiseLite's names and defaults. The noise is
 * read at each point's position in metres on the sphere of the planet's radius. It works in floats,
 * so it moves in steps of half a metre at Earth's radius. For one thread.
 */
public final class FastNoiseLiteBuilder {
  private final int seed;
  private double frequency = 0.01;
  private double amplitude = 1;
  private boolean ridged;
  private int octaves = 1;
  private double lacunarity = 2;
  private double gain = 0.5;

  FastNoiseLiteBuilder(int seed) {
    this.seed = seed;
  }

  /** Cells of the first octave to a metre. The default is 0.01. */
  public FastNoiseLiteBuilder frequency(double perMetre) {
    frequency = Checks.within("frequency", perMetre, 1e-12, 1e3);
    return this;
  }

  /** What FastNoiseLite's result, -1 to 1, is multiplied by. The default is 1. */
  public FastNoiseLiteBuilder amplitude(double amplitude) {
    this.amplitude = Node.size("amplitude", amplitude);
    return this;
  }

  /** Picks the fractal type FBm, with 1 to 32 octaves. The default is a single octave. */
  public FastNoiseLiteBuilder fbm(int octaves) {
    this.octaves = Checks.wholeWithin("octaves", octaves, 1, 32);
    ridged = false;
    return this;
  }

  /** Picks the fractal type Ridged, with 1 to 32 octaves. */
  public FastNoiseLiteBuilder ridged(int octaves) {
    this.octaves = Checks.wholeWithin("octaves", octaves, 1, 32);
    ridged = true;
    return this;
  }

  /** Each octave's frequency over the last one's, from 1 to 16. The default is 2. */
  public FastNoiseLiteBuilder lacunarity(double lacunarity) {
    this.lacunarity = Checks.within("lacunarity", lacunarity, 1, 16);
    return this;
  }

  /** Each octave's amplitude over the last one's, from 0 to 1. The default is 0.5. */
  public FastNoiseLiteBuilder gain(double gain) {
    this.gain = Checks.within("gain", gain, 0, 1);
    return this;
  }

  /** Makes the feature. */
  public Feature build() {
    return new FastNoiseLite(seed, frequency, amplitude, ridged, octaves, lacunarity, gain);
  }
}
