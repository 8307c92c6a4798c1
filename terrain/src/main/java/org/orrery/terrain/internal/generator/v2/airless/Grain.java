package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Lattice;
import org.orrery.terrain.internal.noise.Points;

/**
 * Noise of every size from a quarter of the radius to a stride, kept octave by octave, so that each
 * shape can be roughened at its own scale. Immutable.
 */
final class Grain {
  private static final double SHORTEST = 1.6;

  private final Lattice lattice;
  private final double longest;
  private final int octaves;

  Grain(long seed, double radius) {
    longest = radius / 4;
    octaves = Math.getExponent(longest / SHORTEST) + 1;
    lattice = new Lattice(seed, radius / longest, octaves);
  }

  /** An amplitude for each octave, from its wavelength in metres. */
  float[] spectrum(DoubleUnaryOperator amplitude) {
    float[] amplitudes = new float[octaves];
    for (int octave = 0; octave < octaves; octave++) {
      amplitudes[octave] = (float) amplitude.applyAsDouble(Math.scalb(longest, -octave));
    }
    return amplitudes;
  }

  /** The most that a spectrum adds up to. */
  static double total(float[] spectrum) {
    double sum = 0;
    for (float amplitude : spectrum) {
      sum += Math.abs(amplitude);
    }
    return sum;
  }

  /** Works out the octaves that the plots' mesh can show, the last of them faded. */
  void fill(Points points, Batch batch, Plots plots) {
    Values values = plots.grain;
    values.longest = longest;
    values.count = points.count();
    values.shown = 0;
    lattice.place(points, batch);
    for (double length = longest; values.shown < octaves; length /= 2) {
      float scale = (float) (Lattice.SCALE * plots.shown(length, 1.5, 3.5));
      if (scale == 0) {
        break;
      }
      lattice.addInFloats(values.shown, 0, batch);
      float[] sum = batch.sum;
      float[] dest = values.octaves[values.shown++];
      for (int i = 0, count = values.count; i < count; i++) {
        dest[i] = scale * sum[i] + 0f;
      }
    }
  }

  /** Each octave, within -1 and 1, at a batch of plots. For one thread. */
  static final class Values {
    private final float[][] octaves = new float[Lattice.MAX_OCTAVES][CAPACITY];
    private final float[] none = new float[CAPACITY];
    private double longest;
    private int count;
    private int shown;

    /** The shortest octave that is at least so many metres long; zeros if it is not shown. */
    float[] near(double metres) {
      int octave = Math.max(0, Math.getExponent(longest / metres));
      return octave < shown ? octaves[octave] : none;
    }

    void sum(float[] spectrum, float[] dest) {
      Arrays.fill(dest, 0, count, 0);
      for (int octave = shown - 1; octave >= 0; octave--) {
        float amplitude = spectrum[octave];
        if (amplitude != 0) {
          float[] values = octaves[octave];
          for (int i = 0; i < count; i++) {
            dest[i] += amplitude * values[i];
          }
        }
      }
    }
  }
}
