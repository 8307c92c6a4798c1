package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** One file of one format, whose header has been read. */
interface Decoder {
  /** Takes stored values, in the manner of {@link HeightSink#put}. */
  @FunctionalInterface
  interface Runs {
    void put(int row, int column, float[] values, int count) throws IOException;
  }

  int columns();

  int rows();

  /** Where the file says that it lies in degrees. Refuses a file that does not say. */
  SampleLattice lattice() throws IOException;

  /** Where it lies in a projection, or null if it is in none that can be named. */
  default @Nullable ProjectedGrid projected() throws IOException {
    return null;
  }

  /** Refuses a header that claims more samples than the file could hold. */
  default void checkLength() throws IOException {}

  /** Gives every stored value, with rows counted as the grid was placed. */
  void read(Runs runs) throws IOException;

  /**
   * Takes rows as the file stores them, which is how its mask does, and passes them on as placed.
   */
  default Runs inRowOrder(Runs runs) {
    return runs;
  }
}
