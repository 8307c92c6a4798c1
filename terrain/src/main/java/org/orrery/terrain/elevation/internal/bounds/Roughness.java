package org.orrery.terrain.elevation.internal.bounds;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** How far a grid strays from flat triangles of any size, place by place. */
final class Roughness {
  /*
   * At each reach (one row, two, four...) and at every sample, so that no spike is missed, this
   * measures the second difference along the row, the column and both diagonals. Columns are
   * counted so as to span the same ground as the rows. A bowl leaves a triangle by 2/3 of the second
   * difference across it. A cliff leaves it by the whole, but shows as much at half the reach. The
   * weights in deviation() cover both and their mixtures. They are not proved: tests search for a
   * counter-example on real ground, bowls, spikes, cliffs and white noise.
   */
  private final Grid grid;
  private final SampleLattice lattice;
  private final List<MaxPyramid> reaches = new ArrayList<>();

  Roughness(Grid grid, double[] cellWidths) {
    this.grid = grid;
    lattice = grid.lattice();
    int widest = Math.max(1, lattice.wraps() ? lattice.distinctColumns() / 2 : lattice.columns());
    double width = Arrays.stream(cellWidths).max().getAsDouble() * widest / grid.cellAngle();
    int columns = lattice.distinctColumns();
    float[] first = new float[columns];
    float[] second = new float[columns];
    for (int shift = 0; shift < 30 && (1 << shift) < 2 * Math.max(lattice.rows(), width); shift++) {
      int down = 1 << shift;
      MaxPyramid.Rows rows =
          (row, dest) -> {
            double exact = down * grid.cellAngle() / cellWidths[row];
            int across = (int) Math.max(1, Math.min(widest, Math.rint(exact)));
            Arrays.fill(dest, 0);
            measure(row, 0, down, first, second, dest);
            measure(row, across, 0, first, second, dest);
            measure(row, across, down, first, second, dest);
            measure(row, -across, down, first, second, dest);
            // Towards a pole, columns crowd together and hold detail finer than a row.
            for (int near = 1; down == 1 && near < across; near *= 2) {
              measure(row, near, 0, first, second, dest);
              measure(row, near, 1, first, second, dest);
            }
          };
      reaches.add(new MaxPyramid(lattice, Math.max(MaxPyramid.LEAST_SHIFT, shift), rows));
    }
  }

  /** The deviation of triangles with edges up to a spacing, where columns are a width apart. */
  double deviation(CellRectangle cells, double spacing, double cellWidth) {
    double whole = secondDifference(cells, spacing / 2, cellWidth);
    double half = secondDifference(cells, spacing / 4, cellWidth);
    return Math.max(0.7 * whole, 0.35 * whole + 0.75 * half);
  }

  /** The greatest at any reach up to one in radians, interpolated between those measured. */
  private double secondDifference(CellRectangle cells, double reach, double cellWidth) {
    double rows = reach / grid.cellAngle();
    double most = reaches.get(0).max(cells);
    if (rows <= 1) {
      return most * Math.min(1, reach / Math.min(cellWidth, grid.cellAngle()));
    }
    for (int shift = 1; shift < reaches.size(); shift++) {
      double next = Math.max(most, reaches.get(shift).max(cells));
      if (rows <= 1 << shift) {
        return most + (next - most) * (2 * rows / (1 << shift) - 1);
      }
      most = next;
    }
    return Double.POSITIVE_INFINITY;
  }

  private void measure(int row, int across, int down, float[] first, float[] second, float[] dest) {
    shiftedRow(row - down, -across, first);
    shiftedRow(row + down, across, second);
    float[] heights = grid.heights();
    int start = row * lattice.columns();
    // One index for all arrays lets the JIT use vector instructions.
    for (int i = 0; i < dest.length; i++) {
      first[i] += second[i];
    }
    System.arraycopy(heights, start, second, 0, dest.length);
    for (int i = 0; i < dest.length; i++) {
      dest[i] = Math.max(dest[i], Math.abs(first[i] - 2 * second[i]));
    }
  }

  private void shiftedRow(int row, int across, float[] dest) {
    float[] heights = grid.heights();
    int start = lattice.storedRow(row) * lattice.columns();
    int count = dest.length;
    if (lattice.wraps()) {
      int from = lattice.storedColumn(across);
      System.arraycopy(heights, start + from, dest, 0, count - from);
      System.arraycopy(heights, start, dest, count - from, from);
    } else if (across >= 0) {
      System.arraycopy(heights, start + across, dest, 0, count - across);
      Arrays.fill(dest, count - across, count, heights[start + count - 1]);
    } else {
      Arrays.fill(dest, 0, -across, heights[start]);
      System.arraycopy(heights, start, dest, -across, count + across);
    }
  }
}
