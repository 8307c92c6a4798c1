package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;

/** Where a source lies on a lattice, and how its heights get there. */
interface Footprint {
  /** A rectangle of a lattice's samples. Its columns may run past the end of the turn. */
  record Samples(int top, int left, int rows, int columns) {}

  GlobeLattice lattice();

  Box box();

  /** The samples that the source may give. */
  Samples samples();

  /**
   * Writes a part of those samples, no larger than a tile, into a tile's heights from an index on.
   * It leaves alone those that the source does not reach.
   */
  void fill(ScratchRaster source, Samples part, float[] tile, int start) throws IOException;
}
