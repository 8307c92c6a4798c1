package org.orrery.terrain.internal.generator.v2.shape;

import java.util.Arrays;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Lattice;
import org.orrery.terrain.internal.noise.Points;

/** A sum of octaves of noise, of which the first is within -1 and 1. Immutable. */
public final class Octaves {
  private final Lattice lattice;
  private final double wavelength;
  private final int first;
  private final int count;
  private final float gain;

  /** Each octave is half as long as the last, and {@code gain} times as high. */
  public Octaves(long seed, double radius, double wavelength, int count, double gain) {
    this(new Lattice(seed, radius / wavelength, count), 0, wavelength, count, gain);
  }

  Octaves(Lattice lattice, int first, double wavelength, int count, double gain) {
    this.lattice = lattice;
    this.first = first;
    this.wavelength = wavelength;
    this.count = count;
    this.gain = (float) gain;
  }

  /** The sum at a batch of points, less the octaves too short for vertices {@code detail} apart. */
  public void fill(Points points, double detail, Batch batch, double[] dest) {
    if (shown(detail) == 0) {
      Arrays.fill(dest, 0, points.count(), 0);
    } else {
      lattice.place(points, batch);
      fillPlaced(detail, batch, dest);
    }
  }

  /** The same for a batch that this noise's {@link Ladder} has placed. */
  public void fillPlaced(double detail, Batch batch, double[] dest) {
    int shown = shown(detail);
    if (shown == 0) {
      Arrays.fill(dest, 0, batch.count(), 0);
      return;
    }
    Arrays.fill(batch.sum, 0, batch.count(), 0);
    for (int octave = shown - 1; octave >= 0; octave--) {
      lattice.addInFloats(first + octave, gain, batch);
    }
    float[] sum = batch.sum;
    for (int i = 0, end = batch.count(); i < end; i++) {
      dest[i] = sum[i] * Lattice.SCALE + 0.0;
    }
  }

  private int shown(double detail) {
    int shown = 0;
    for (double length = wavelength; shown < count && length >= 1.5 * detail; length /= 2) {
      shown++;
    }
    return shown;
  }

  /** The first few octaves at one direction. */
  public double at(double x, double y, double z, int octaves) {
    double sum = 0;
    for (int octave = octaves - 1; octave >= 0; octave--) {
      sum = sum * gain + lattice.valueAt(first + octave, x, y, z);
    }
    return sum;
  }

  /** The whole sum at any number of directions. It allocates, so it is for work done once. */
  public float[] over(double[] x, double[] y, double[] z) {
    float[] dest = new float[x.length];
    Points points = new Points();
    Batch batch = new Batch();
    double[] part = new double[Points.CAPACITY];
    for (int from = 0; from < dest.length; from += Points.CAPACITY) {
      int size = Math.min(Points.CAPACITY, dest.length - from);
      points.start(size, from);
      points.copy(x, y, z, from);
      fill(points, 0, batch, part);
      for (int i = 0; i < size; i++) {
        dest[from + i] = (float) part[i];
      }
    }
    return dest;
  }
}
