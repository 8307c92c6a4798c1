package org.orrery.terrain.internal.height;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Lattice;
import org.orrery.terrain.internal.noise.Windows;

/** Octaves of the tuned noise, each half as long as the last. */
public final class Fractal extends Node {
  private final long seed;
  private final double wavelength;
  private final double[] amplitudes;

  public Fractal(long seed, double wavelength, double amplitude, int octaves, double gain) {
    super(
        List.of("noise", seed, wavelength, amplitude, octaves, gain),
        List.of(),
        -amplitude,
        amplitude);
    this.seed = seed;
    this.wavelength = wavelength;
    amplitudes = new double[octaves];
    Checks.within("the finest wavelength", Math.scalb(wavelength, 1 - octaves), 1e-3, LIMIT);
    double total = 0;
    for (int i = 0; i < octaves; i++) {
      amplitudes[i] = i == 0 ? 1 : amplitudes[i - 1] * gain;
      total += amplitudes[i];
    }
    for (int i = 0; i < octaves; i++) {
      amplitudes[i] *= amplitude / total;
    }
  }

  @Override
  Field bind(Binder binder) {
    Lattice lattice = new Lattice(seed, binder.radius() / wavelength, amplitudes.length);
    double leverage = binder.leverage(this);
    return new Field() {
      @Override
      public void fill(Points points, Scratch scratch, double[] dest) {
        Windows batch = scratch.windows;
        lattice.place(points.x, points.y, points.z, points.count, batch);
        lattice.fix(batch);
        Arrays.fill(dest, 0, points.count, 0);
        for (int octave = amplitudes.length - 1; octave >= 0; octave--) {
          if (amplitudes[octave] * leverage > 2000) {
            lattice.addInDoubles(octave, amplitudes[octave], batch, dest);
          } else {
            lattice.addInFloats(octave, amplitudes[octave], batch);
          }
        }
        for (int i = 0; i < points.count; i++) {
          dest[i] += batch.sum[i];
        }
      }

      @Override
      public void bound(Patch patch, Scratch scratch, Span dest) {
        double deviation = 0;
        for (int octave = 0; octave < amplitudes.length; octave++) {
          double cells = patch.spacing / Math.scalb(wavelength, -octave);
          deviation += amplitudes[octave] * Math.min(2, 8 * cells * cells);
        }
        double unknown = Double.POSITIVE_INFINITY;
        dest.set(lowest(), highest(), unknown, unknown, deviation);
      }
    };
  }
}
