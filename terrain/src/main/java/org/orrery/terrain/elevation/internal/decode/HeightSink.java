package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** Takes a file's heights as they are decoded, so that the file need not fit in memory. */
public interface HeightSink {
  /** Announces a grid in degrees, before any heights. */
  void begin(SampleLattice lattice) throws IOException;

  /** Announces a projected grid, before any heights, and says whether the sink can use one. */
  default boolean begin(ProjectedGrid grid) throws IOException {
    return false;
  }

  /**
   * Takes a run of samples in one row. Runs come in any order, and a later one replaces an earlier.
   *
   * @param values NaN for a void; the array is used again, and the sink may change it
   */
  void put(int row, int column, float[] values, int count) throws IOException;
}
