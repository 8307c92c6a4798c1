package org.orrery.terrain.internal.noise;

import java.util.Arrays;
import org.orrery.core.Seeds;

/** The octaves of one seeded noise on one sphere. Each lies within -1 and 1. Immutable. */
public final class Lattice {
  /** The most octaves that the 63 bits of a fixed-point coordinate can serve. */
  public static final int MAX_OCTAVES = 32;

  private final double[] toSkewed;
  private final Octave[] octaves;
  private final double toFixed;

  /** The finest octave may have up to 2^37 cells to the radius. */
  public Lattice(long seed, double cellsToRadius, int octaveCount) {
    toSkewed = Tilt.of(Seeds.derive(seed, -1));
    for (int column = 0; column < 3; column++) {
      double skew = (toSkewed[column] + toSkewed[column + 3] + toSkewed[column + 6]) / 3;
      for (int i = column; i < 9; i += 3) {
        toSkewed[i] = (toSkewed[i] + skew) * cellsToRadius;
      }
    }
    octaves = new Octave[octaveCount];
    Arrays.setAll(octaves, index -> Octave.of(seed, index));
    toFixed = (double) (1L << (Simplex.FRACTION_BITS + octaveCount - 1));
  }

  /** Starts a batch of unit directions. */
  public void place(double[] x, double[] y, double[] z, int count, Windows batch) {
    batch.count = count;
    project(0, x, y, z, count, batch.u);
    project(3, x, y, z, count, batch.v);
    project(6, x, y, z, count, batch.w);
  }

  /** Readies a placed batch for {@link #addInFloats}, with a sum of zero. */
  public void fix(Windows batch) {
    split(batch.u, batch.count, batch.highX, batch.lowX);
    split(batch.v, batch.count, batch.highY, batch.lowY);
    split(batch.w, batch.count, batch.highZ, batch.lowZ);
    Arrays.fill(batch.sum, 0, batch.count, 0);
  }

  /** Adds one octave to the batch's sum, to within about 5e-7 of its amplitude. */
  public void addInFloats(int octave, double amplitude, Windows batch) {
    PlainKernel.add(octaves[octave], (float) (amplitude * Simplex.SCALE), batch);
  }

  /** Adds one octave in full precision. */
  public void addInDoubles(int octave, double amplitude, Windows batch, double[] dest) {
    DoubleKernel.add(octaves[octave], amplitude * Simplex.SCALE, batch, dest);
  }

  private void project(int row, double[] x, double[] y, double[] z, int count, double[] dest) {
    double a = toSkewed[row];
    double b = toSkewed[row + 1];
    double c = toSkewed[row + 2];
    for (int i = 0; i < count; i++) {
      dest[i] = a * x[i] + b * y[i] + c * z[i];
    }
  }

  private void split(double[] cells, int count, int[] high, int[] low) {
    int spare = MAX_OCTAVES - octaves.length;
    for (int i = 0; i < count; i++) {
      long fixed = (long) (cells[i] * toFixed) << spare;
      high[i] = (int) (fixed >> 31);
      low[i] = (int) fixed & Integer.MAX_VALUE;
    }
  }
}
