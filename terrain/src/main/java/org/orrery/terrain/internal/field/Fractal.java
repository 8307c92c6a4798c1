package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Lattice;
import org.orrery.terrain.internal.noise.Points;

/** Octaves of the tuned noise, each half as long as the last, smooth or folded into ridges. */
public final class Fractal extends Node {
  /** A float octave moves in steps of up to 7e-7 of its amplitude; here that is under 1 mm. */
  private static final double LARGEST_FLOAT_OCTAVE = 1300;

  /** The most that rounding adds to a difference of two values of a float octave. */
  private static final double FLOAT_NOISE = 4e-6;

  /** Rounds the crests a little, so that a mesh's error keeps falling as it is refined. */
  private static final double CREST = 0.08;

  private static final double FOOT = Math.sqrt(1 + CREST * CREST);
  private static final double RIDGE_SCALE = 1 / (FOOT - CREST);

  private final boolean ridged;
  private final long seed;
  private final double wavelength;
  private final double gain;
  private final double[] amplitudes;

  public Fractal(
      boolean ridged, long seed, double wavelength, double amplitude, int octaves, double gain) {
    super(
        ridged ? Kind.RIDGES : Kind.NOISE,
        List.of(seed, wavelength, amplitude, octaves, gain),
        List.of(),
        ridged ? 0 : -amplitude,
        size("amplitude", amplitude));
    this.ridged = ridged;
    this.seed = seed;
    this.wavelength = length("wavelength", wavelength);
    this.gain = Checks.within("gain", gain, 0, 1);
    Checks.wholeWithin("octaves", octaves, 1, Lattice.MAX_OCTAVES);
    double finest = Math.scalb(wavelength, 1 - octaves);
    if (finest < 1e-3) {
      throw Checks.bad(
          "the finest wavelength", finest + " m", "fewer octaves, to keep it to 1 mm or more");
    }
    amplitudes = shares(amplitude, octaves, gain);
  }

  /** Divides an amplitude among octaves. */
  static double[] shares(double amplitude, int octaves, double gain) {
    double[] shares = new double[octaves];
    double total = 0;
    for (int i = 0; i < octaves; i++) {
      shares[i] = i == 0 ? 1 : shares[i - 1] * gain;
      total += shares[i];
    }
    for (int i = 0; i < octaves; i++) {
      shares[i] *= amplitude / total;
    }
    return shares;
  }

  static double ridge(double noise) {
    return (FOOT - Math.sqrt(noise * noise + CREST * CREST)) * RIDGE_SCALE;
  }

  @Override
  public Field bind(Binder binder) {
    // A lone octave is flat enough at its crests for floats to show, however low it is.
    int wide = amplitudes.length == 1 ? 1 : 0;
    while (wide < amplitudes.length
        && amplitudes[wide] * binder.leverage(this) > LARGEST_FLOAT_OCTAVE) {
      wide++;
    }
    return new Bound(binder.radius(), wide);
  }

  private final class Bound implements Field {
    private final Lattice lattice;
    private final double radius;

    /** How many of the first octaves are worked out in doubles. */
    private final int wide;

    Bound(double radius, int wide) {
      lattice = new Lattice(seed, radius / wavelength, amplitudes.length);
      this.radius = radius;
      this.wide = wide;
    }

    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      lattice.place(points, scratch.batch);
      if (ridged) {
        fillRidges(scratch, dest);
      } else {
        sumOctaves(0, amplitudes.length, scratch.batch, dest);
        double scale = amplitudes[0] * Lattice.SCALE;
        for (int i = 0, count = points.count(); i < count; i++) {
          dest[i] = dest[i] * scale + 0.0;
        }
      }
    }

    private void fillRidges(Scratch scratch, double[] dest) {
      int count = scratch.batch.count();
      Arrays.fill(dest, 0, count, 0);
      double[] noise = scratch.arrays.borrow();
      for (int octave = amplitudes.length - 1; octave >= 0; octave--) {
        sumOctaves(octave, octave + 1, scratch.batch, noise);
        double amplitude = amplitudes[octave];
        for (int i = 0; i < count; i++) {
          dest[i] += amplitude * ridge(noise[i] * Lattice.SCALE);
        }
      }
      scratch.arrays.giveBack();
    }

    // Horner's rule, from the finest octave up, so that small terms are added first.
    private void sumOctaves(int from, int to, Batch batch, double[] dest) {
      int count = batch.count();
      int octave = to - 1;
      if (octave >= wide) {
        for (; octave >= Math.max(from, wide); octave--) {
          lattice.addInFloats(octave, octave == to - 1 ? 0 : (float) gain, batch);
        }
        for (int i = 0; i < count; i++) {
          dest[i] = batch.sum[i];
        }
      } else {
        Arrays.fill(dest, 0, count, 0);
      }
      for (; octave >= from; octave--) {
        lattice.addInDoubles(octave, gain, batch, dest);
      }
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      OctaveBounds shape = ridged ? OctaveBounds.RIDGED : OctaveBounds.SMOOTH;
      // The noise fills space, and the sphere bulges this far from a flat triangle.
      double sag = patch.sag(radius);
      double low = 0;
      double high = 0;
      double slope = 0;
      double step = 0;
      double deviation = 0;
      double frequency = 1 / wavelength;
      for (int octave = 0; octave < amplitudes.length; octave++, frequency *= 2) {
        double amplitude = amplitudes[octave];
        double change =
            OctaveBounds.SLOPE * patch.reach * frequency + (octave < wide ? 1e-9 : 1e-5);
        double least = -1;
        double most = 1;
        if (change < 1.25) {
          double centre = lattice.valueAt(octave, patch.x(), patch.y(), patch.z());
          least = Math.max(-1, centre - change);
          most = Math.min(1, centre + change);
        }
        low += amplitude * (ridged ? ridge(Math.max(-least, most)) : least);
        high += amplitude * (ridged ? ridge(Math.max(0, Math.max(least, -most))) : most);
        slope += amplitude * OctaveBounds.SLOPE * frequency;
        double rounding = octave < wide ? 0 : FLOAT_NOISE;
        double octaveStep = shape.step(patch.spacing * frequency) + rounding;
        step += amplitude * octaveStep;
        deviation +=
            amplitude
                * Math.min(
                    octaveStep,
                    shape.deviation(patch.spacing * frequency)
                        + OctaveBounds.SLOPE * sag * frequency
                        + rounding);
      }
      dest.set(low, high, slope, step, deviation);
    }
  }
}
