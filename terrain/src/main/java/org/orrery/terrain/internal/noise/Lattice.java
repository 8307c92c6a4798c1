package org.orrery.terrain.internal.noise;

import java.util.Arrays;
import org.orrery.core.Seeds;

/**
 * The octaves of one seeded noise on one sphere, each within -1 and 1. It picks the fastest kernel
 * for each octave of each batch, and the choice never changes a bit. Immutable.
 */
public final class Lattice {
  /** The most octaves that the 63 bits of a fixed-point coordinate can serve. */
  public static final int MAX_OCTAVES = 32;

  /** What sums of octaves are to be multiplied by. */
  public static final double SCALE = Simplex.SCALE;

  private final double[] toSkewed;
  private final double cellsToRadius;
  private final Octave[] octaves;
  private final double toFixed;

  /** The finest octave may have up to 2^38 cells to the radius. */
  public Lattice(long seed, double cellsToRadius, int octaveCount) {
    this.cellsToRadius = cellsToRadius;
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

  private Lattice(Lattice like, long seed) {
    cellsToRadius = like.cellsToRadius;
    toSkewed = like.toSkewed;
    toFixed = like.toFixed;
    octaves = new Octave[like.octaves.length];
    Arrays.setAll(octaves, index -> Octave.of(seed, index));
  }

  /** Another noise on the same cells, so that a batch placed in one is placed in both. */
  public Lattice reseeded(long seed) {
    return new Lattice(this, seed);
  }

  /** Starts a batch, with a sum of zero. The points must stay as they are while it lasts. */
  public void place(Points points, Batch batch) {
    batch.start(points, toSkewed);
    if (batch.count >= Batch.LEAST) {
      points.enclose();
      batch.radius = points.radius * cellsToRadius;
      for (int axis = 0; axis < 3; axis++) {
        batch.centre[axis] = project(axis, points.centreX, points.centreY, points.centreZ);
      }
    }
    Arrays.fill(batch.sum, 0, batch.count, 0);
  }

  /** Multiplies the batch's sum by a gain and adds an octave, good to about 1e-6 of its range. */
  public void addInFloats(int index, float gain, Batch batch) {
    if (!batch.hasWindows) {
      split(batch);
      batch.hasWindows = true;
    }
    Octave octave = octaves[index];
    boolean shared = batch.shared.find(octave, batch);
    WarmUp warmUp = shared ? batch.sharedWarmUp : batch.warmUp;
    if (batch.count < Batch.LEAST) {
      PlainKernel.add(octave, gain, batch);
    } else if (batch.wide != null && warmUp.begin()) {
      if (shared) {
        batch.wide.addShared(octave, gain, batch);
      } else {
        batch.wide.add(octave, gain, batch);
      }
      warmUp.end(batch.count);
    } else if (shared) {
      LoopKernel.addShared(octave, gain, batch);
    } else {
      LoopKernel.add(octave, gain, batch);
    }
  }

  /**
   * Multiplies each sum by a gain and adds an octave in full precision; sums fill a whole batch.
   */
  public void addInDoubles(int index, double gain, Batch batch, double[] sum) {
    Octave octave = octaves[index];
    boolean shared = batch.shared.find(octave, batch);
    WarmUp warmUp = shared ? batch.sharedDoubleWarmUp : batch.doubleWarmUp;
    if (batch.count >= Batch.LEAST && batch.wide != null && warmUp.begin()) {
      if (shared) {
        batch.wide.addSharedInDoubles(octave, gain, batch, sum);
      } else {
        batch.wide.addInDoubles(octave, gain, batch, sum);
      }
      warmUp.end(batch.count);
    } else if (shared) {
      DoubleKernel.addShared(octave, gain, batch, sum);
    } else {
      DoubleKernel.add(octave, gain, batch, sum);
    }
  }

  /** One octave at one unit direction, already scaled. */
  public double valueAt(int index, double x, double y, double z) {
    return SCALE
        * DoubleKernel.add(
            octaves[index], project(0, x, y, z), project(1, x, y, z), project(2, x, y, z), 0);
  }

  private double project(int axis, double x, double y, double z) {
    return toSkewed[3 * axis] * x + toSkewed[3 * axis + 1] * y + toSkewed[3 * axis + 2] * z;
  }

  private void split(Batch batch) {
    int spare = MAX_OCTAVES - octaves.length;
    // Skewing makes a coordinate at most twice as large.
    boolean fitsLanes = batch.count >= Batch.LEAST && cellsToRadius * toFixed < 0x1p49;
    if (fitsLanes && batch.wide != null && batch.splitWarmUp.begin()) {
      batch.wide.split(toFixed, spare, batch);
      batch.splitWarmUp.end(batch.count);
    } else {
      for (int axis = 0; axis < 3; axis++) {
        split(batch.cells()[axis], spare, batch.count, batch.high[axis], batch.low[axis]);
      }
    }
  }

  private void split(double[] cells, int spare, int count, int[] high, int[] low) {
    for (int i = 0; i < count; i++) {
      long fixed = (long) (cells[i] * toFixed) << spare;
      high[i] = (int) (fixed >> 31);
      low[i] = (int) fixed & Integer.MAX_VALUE;
    }
  }
}
