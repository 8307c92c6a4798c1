package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Manifest;
import org.orrery.terrain.elevation.internal.set.TileFile;

/**
 * One source, cut into tiles of its lattice: the note on its file of tiles.
 *
 * @param low the lowest height; above the highest if every sample is a void
 */
record StagedSource(GlobeLattice lattice, Box box, double low, double high) {
  /** Raise this when a change to baking makes the work of an unfinished bake stale. */
  static final int VERSION = 1;

  private static final PartFormat FORMAT = new PartFormat("DEMW", "staged elevation file", VERSION);

  byte[] toBytes() {
    PartWriter part = new PartWriter(FORMAT);
    lattice.write(part);
    box.write(part);
    part.writeDouble(low);
    part.writeDouble(high);
    return Manifest.bytesOf(part);
  }

  static StagedSource of(TileFile file) throws IOException {
    return PartReader.read(
        file.note(),
        FORMAT,
        part ->
            new StagedSource(
                GlobeLattice.read(part), Box.read(part), part.readDouble(), part.readDouble()));
  }
}
