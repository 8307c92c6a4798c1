package org.orrery.terrain.elevation.internal.bounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/**
 * The greatest of some quantity over square blocks of a lattice, at every doubling of the block.
 */
final class MaxPyramid {
  /** Fills in the quantity for each distinct column of one row. */
  @FunctionalInterface
  interface Rows {
    void fill(int row, float[] dest);
  }

  /** The quantity at one sample. */
  @FunctionalInterface
  interface Samples {
    double at(int column, int row);
  }

  /** Blocks of 4 x 4 make a pyramid a twelfth the size of its grid. */
  static final int LEAST_SHIFT = 2;

  /** A query reads at most about this many blocks each way, so it overreaches by an eighth. */
  private static final int BLOCKS_ACROSS = 16;

  private final SampleLattice lattice;
  private final int firstShift;
  private final List<float[]> levels = new ArrayList<>();

  /** Builds a pyramid whose smallest blocks are {@code 1 << firstShift} samples a side. */
  MaxPyramid(SampleLattice lattice, int firstShift, Rows rows) {
    this.lattice = lattice;
    this.firstShift = firstShift;
    float[] level = emptyLevel(firstShift);
    float[] line = new float[lattice.distinctColumns()];
    float[] band = new float[line.length];
    Arrays.fill(band, Float.NEGATIVE_INFINITY);
    for (int row = 0; row < lattice.rows(); row++) {
      rows.fill(row, line);
      for (int column = 0; column < line.length; column++) {
        band[column] = Math.max(band[column], line[column]);
      }
      if (row + 1 == lattice.rows() || (row + 1) >> firstShift != row >> firstShift) {
        pool(band, 0, band.length, firstShift, level, (row >> firstShift) * width(firstShift));
        Arrays.fill(band, Float.NEGATIVE_INFINITY);
      }
    }
    levels.add(level);
    for (int shift = firstShift; level.length > 1; shift++) {
      float[] coarser = emptyLevel(shift + 1);
      int width = width(shift);
      for (int row = 0; row < level.length / width; row++) {
        pool(level, row * width, width, 1, coarser, (row >> 1) * width(shift + 1));
      }
      level = coarser;
      levels.add(level);
    }
  }

  static MaxPyramid of(SampleLattice lattice, Samples samples) {
    return new MaxPyramid(
        lattice,
        LEAST_SHIFT,
        (row, dest) -> {
          for (int column = 0; column < dest.length; column++) {
            dest[column] = Math.nextUp((float) samples.at(column, row));
          }
        });
  }

  /** The greatest at the corners of some cells, or of a few more. */
  double max(CellRectangle cells) {
    int firstRow = lattice.storedRow(cells.top);
    int lastRow = lattice.storedRow(cells.bottom + 1);
    int left = cells.left;
    int right = cells.right + 1;
    int last = lattice.distinctColumns() - 1;
    if (lattice.wraps() && right - left >= last) {
      return within(firstRow, lastRow, 0, last);
    }
    int from = lattice.storedColumn(left);
    int to = lattice.storedColumn(right);
    return from <= to
        ? within(firstRow, lastRow, from, to)
        : Math.max(within(firstRow, lastRow, from, last), within(firstRow, lastRow, 0, to));
  }

  private double within(int top, int bottom, int left, int right) {
    int shift = firstShift;
    while (shift - firstShift + 1 < levels.size()
        && (long) (((bottom - top) >> shift) + 1) * (((right - left) >> shift) + 1)
            > BLOCKS_ACROSS * BLOCKS_ACROSS) {
      shift++;
    }
    float[] level = levels.get(shift - firstShift);
    int width = width(shift);
    float max = Float.NEGATIVE_INFINITY;
    for (int row = top >> shift; row <= bottom >> shift; row++) {
      for (int column = left >> shift; column <= right >> shift; column++) {
        float value = level[row * width + column];
        max = value > max ? value : max;
      }
    }
    return max;
  }

  private static void pool(float[] from, int start, int count, int shift, float[] to, int toStart) {
    for (int i = 0; i < count; i++) {
      int block = toStart + (i >> shift);
      to[block] = Math.max(to[block], from[start + i]);
    }
  }

  private int width(int shift) {
    return ((lattice.distinctColumns() - 1) >> shift) + 1;
  }

  private float[] emptyLevel(int shift) {
    float[] level = new float[width(shift) * (((lattice.rows() - 1) >> shift) + 1)];
    Arrays.fill(level, Float.NEGATIVE_INFINITY);
    return level;
  }
}
