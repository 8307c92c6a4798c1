package org.orrery.terrain.internal.field;

import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Points;
import personthecat.fastnoise.generator.OpenSimplex2Noise;

/** FastNoiseLite's 3D OpenSimplex2, read in metres from the planet's centre. */
public final class FastNoiseLite extends Node {
  /*
   * The port's single octave is the original's, but its fractals are not, so the octave loop is
   * here. The limits below were found by search and have a margin of 3% or more. The noise jumps
   * where its kernels are cut off, and each float coordinate is rounded before it is used.
   */
  private static final double PEAK = 1.0001;
  private static final double SLOPE = 6.7;
  private static final double CURVATURE = 47;
  private static final double JUMP = 0.01;

  private final OpenSimplex2Noise noise = new OpenSimplex2Noise(0);
  private final int seed;
  private final double frequency;
  private final double lacunarity;
  private final boolean ridged;
  private final double[] amplitudes;

  public FastNoiseLite(
      int seed,
      double frequency,
      double amplitude,
      boolean ridged,
      int octaves,
      double lacunarity,
      double gain) {
    super(
        Kind.FAST_NOISE_LITE,
        List.of(seed, frequency, amplitude, ridged, octaves, lacunarity, gain),
        List.of(),
        -(2 * PEAK - 1) * amplitude,
        PEAK * size("amplitude", amplitude));
    this.seed = seed;
    this.frequency = Checks.within("frequency", frequency, 1e-12, 1e3);
    this.lacunarity = Checks.within("lacunarity", lacunarity, 1, 16);
    this.ridged = ridged;
    amplitudes =
        Fractal.shares(
            amplitude,
            Checks.wholeWithin("octaves", octaves, 1, 32),
            Checks.within("gain", gain, 0, 1));
  }

  @Override
  public boolean isExpensive() {
    return true;
  }

  @Override
  public Field bind(Binder binder) {
    double radius = binder.radius();
    double cells = radius * frequency;
    for (int octave = 1; octave < amplitudes.length; octave++) {
      cells *= lacunarity;
    }
    if (cells > 0x1p30) {
      throw Checks.bad(
          "FastNoiseLite's finest lattice coordinate",
          cells,
          "a lower frequency or fewer octaves, to keep it below 2^30, or use Feature.noise");
    }
    return new Field() {
      @Override
      public void fill(Points points, Scratch scratch, double[] dest) {
        for (int i = 0, count = points.count(); i < count; i++) {
          double sum = 0;
          double scale = radius * frequency;
          for (int octave = 0; octave < amplitudes.length; octave++, scale *= lacunarity) {
            sum +=
                amplitudes[octave] * octave(octave, scale, points.x[i], points.y[i], points.z[i]);
          }
          dest[i] = sum;
        }
      }

      @Override
      public void bound(Patch patch, Scratch scratch, Span dest) {
        dest.setConstant(0);
        Span span = scratch.spans.borrow();
        double perMetre = frequency;
        for (int octave = 0; octave < amplitudes.length; octave++, perMetre *= lacunarity) {
          boundOctave(octave, perMetre, radius, patch, span);
          dest.add(span);
        }
        scratch.spans.giveBack();
      }
    };
  }

  private double octave(int octave, double scale, double x, double y, double z) {
    double turn = (x + y + z) * (2.0 / 3);
    double value =
        noise.getSingle(
            seed + octave,
            (float) ((turn - x) * scale),
            (float) ((turn - y) * scale),
            (float) ((turn - z) * scale));
    return ridged ? 1 - 2 * Math.abs(value) : value;
  }

  private void boundOctave(int octave, double perMetre, double radius, Patch patch, Span dest) {
    double fold = ridged ? 2 : 1;
    double jitter = fold * (JUMP + SLOPE * Math.sqrt(3) * Math.ulp((float) (radius * perMetre)));
    double edge = patch.spacing * perMetre;
    double step = fold * SLOPE * edge;
    double bow = fold * (CURVATURE * edge * edge / 6 + SLOPE * patch.sag(radius) * perMetre);
    double change = fold * SLOPE * patch.reach * perMetre + jitter;
    double centre =
        change < 2 ? octave(octave, radius * perMetre, patch.x(), patch.y(), patch.z()) : 0;
    boolean creased = ridged && centre + change >= 1;
    double amplitude = amplitudes[octave];
    dest.set(
        amplitude * Math.max(1 - 2 * PEAK, centre - change),
        amplitude * Math.min(PEAK, centre + change),
        Double.POSITIVE_INFINITY,
        amplitude * (step + jitter),
        amplitude * (jitter + Math.min(0.58 * step, creased ? bow + step / 2 : bow)));
  }
}
