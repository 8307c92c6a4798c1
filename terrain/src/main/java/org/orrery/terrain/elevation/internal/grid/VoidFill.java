package org.orrery.terrain.elevation.internal.grid;

import java.util.BitSet;

/**
 * Fills voids ring by ring from their rim, then smooths them so that no cliff is left where rings
 * from two sides meet. Every step takes a mean, so no filled height leaves the range of its rim.
 * Saved planets depend on these exact bits.
 */
final class VoidFill {
  private static final int SMOOTHING_PASSES = 8;

  private final SampleLattice lattice;
  private final float[] heights;
  private final int[] around = new int[8];

  private VoidFill(SampleLattice lattice, float[] heights) {
    this.lattice = lattice;
    this.heights = heights;
  }

  /** Replaces every NaN, and returns where they were. */
  static BitSet fill(SampleLattice lattice, float[] heights) {
    BitSet voids = new BitSet();
    for (int i = 0; i < heights.length; i++) {
      if (Float.isNaN(heights[i])) {
        voids.set(i);
      }
    }
    if (voids.cardinality() == heights.length) {
      throw new IllegalArgumentException("every sample is a void; check the void value");
    }
    new VoidFill(lattice, heights).fill(voids);
    return voids;
  }

  private void fill(BitSet voids) {
    int[] queue = new int[voids.cardinality()];
    BitSet waiting = (BitSet) voids.clone();
    // The last bit stays set, or each flip of the highest bit would scan the whole set.
    waiting.set(heights.length);
    int end = 0;
    for (int i = voids.nextSetBit(0); i >= 0; i = voids.nextSetBit(i + 1)) {
      if (!Float.isNaN(meanAround(i))) {
        queue[end++] = i;
        waiting.flip(i);
      }
    }
    for (int start = 0; start < end; ) {
      int ringEnd = end;
      float[] ring = new float[ringEnd - start];
      for (int i = start; i < ringEnd; i++) {
        ring[i - start] = meanAround(queue[i]);
        for (int neighbour : around) {
          if (waiting.get(neighbour)) {
            waiting.flip(neighbour);
            queue[end++] = neighbour;
          }
        }
      }
      for (int i = start; i < ringEnd; i++) {
        heights[queue[i]] = ring[i - start];
      }
      start = ringEnd;
    }
    for (int pass = 0; pass < SMOOTHING_PASSES; pass++) {
      for (int i = voids.nextSetBit(0); i >= 0; i = voids.nextSetBit(i + 1)) {
        heights[i] = meanAround(i);
      }
    }
  }

  /** The mean of a sample's known neighbours, or NaN. Leaves their indices in {@code around}. */
  private float meanAround(int index) {
    int columns = lattice.columns();
    int row = index / columns;
    int column = index - row * columns;
    int count = 0;
    int known = 0;
    double sum = 0;
    for (int down = -1; down <= 1; down++) {
      int start = lattice.storedRow(row + down) * columns;
      for (int across = -1; across <= 1; across++) {
        if (down != 0 || across != 0) {
          int beside = column + across;
          int neighbour =
              start + (beside >= 0 && beside < columns ? beside : lattice.storedColumn(beside));
          around[count++] = neighbour;
          if (!Float.isNaN(heights[neighbour])) {
            sum += heights[neighbour];
            known++;
          }
        }
      }
    }
    return (float) (sum / known);
  }
}
