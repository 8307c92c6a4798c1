package org.orrery.terrain.height;

import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.Fractal;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.noise.Lattice;

/** Settings for {@link Feature#noise} and {@link Feature#ridges}. For one thread. */
public final class NoiseBuilder {
  private final long seed;
  private final boolean ridged;
  private double wavelength = 1000;
  private double amplitude = 1;
  private int octaves = 1;
  private double gain = 0.5;

  NoiseBuilder(long seed, boolean ridged) {
    this.ridged = ridged;
    this.seed = seed;
  }

  /** Metres from one crest of the first octave to the next, roughly. The default is 1,000. */
  public NoiseBuilder wavelength(double metres) {
    wavelength = Node.length("wavelength", metres);
    return this;
  }

  /** The farthest that all octaves together can be from 0. The default is 1. */
  public NoiseBuilder amplitude(double amplitude) {
    this.amplitude = Node.size("amplitude", amplitude);
    return this;
  }

  /** How many layers, from 1 (the default) to 32. Each has half the wavelength of the last. */
  public NoiseBuilder octaves(int count) {
    octaves = Checks.wholeWithin("octaves", count, 1, Lattice.MAX_OCTAVES);
    return this;
  }

  /** Each octave's amplitude over the last one's, from 0 to 1. The default is 0.5. */
  public NoiseBuilder gain(double gain) {
    this.gain = Checks.within("gain", gain, 0, 1);
    return this;
  }

  /** Makes the feature. The finest octave's wavelength must be 1 mm or more. */
  public Feature build() {
    return new Fractal(ridged, seed, wavelength, amplitude, octaves, gain);
  }

  /** One of many unrelated noises with these settings. */
  Node variant(int number) {
    return new Fractal(ridged, Seeds.derive(seed, number), wavelength, amplitude, octaves, gain);
  }
}
