package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Paths;
import java.util.Collection;
import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** A grid inside a saved part: a reference and a hash if it came from a file, else its samples. */
public final class SavedGrid {

  private SavedGrid() {}

  public static void write(Grid grid, PartWriter part) {
    Grid.Source source = grid.source();
    part.writeString(grid.hash());
    part.writeBoolean(source != null);
    if (source != null) {
      part.writeString(source.path());
      source.options().write(part);
      return;
    }
    part.writeBytes(grid.lattice().toBytes());
    part.writeInt(grid.heights().length);
    part.writeLarge((long) Float.BYTES * grid.heights().length, grid::writeHeights);
  }

  /**
   * Reads a grid. One that is already open and has the saved hash is used as it is, wherever it
   * came from; otherwise the saved path is opened.
   */
  public static Grid read(PartReader part, Collection<Grid> alreadyOpen) throws IOException {
    String hash = part.readString();
    if (!part.readBoolean()) {
      Grid grid = readSamples(part);
      if (!grid.hash().equals(hash)) {
        throw part.damaged("its elevation samples do not match their hash");
      }
      return grid;
    }
    String path = part.readString();
    GridOptions options = GridOptions.read(part);
    for (Grid open : alreadyOpen) {
      if (open.hash().equals(hash)) {
        return open;
      }
    }
    return readFile(path, options, hash);
  }

  /**
   * A file that Orrery 0.1 misread is read in that way again, so that the planet stays the same.
   */
  private static Grid readFile(String path, GridOptions options, String hash) throws IOException {
    String remedy =
        "; put the original there, or open it yourself and pass it to TerrainRegistry.builder().elevation(map)";
    IOException failure = null;
    for (boolean firstRelease : new boolean[] {false, true}) {
      String cause;
      IOException origin = null;
      try {
        Grid grid = GridLoader.read(Paths.get(path), options, firstRelease);
        if (grid.hash().equals(hash)) {
          return grid;
        }
        cause =
            "is different from the one saved: its heights hash to " + grid.hash() + ", not " + hash;
      } catch (IOException e) {
        cause = "is needed by the save (" + e.getMessage() + ")";
        origin = e;
      }
      if (failure == null) {
        failure = new IOException("the elevation file " + path + " " + cause + remedy, origin);
      }
    }
    throw Objects.requireNonNull(failure);
  }

  private static Grid readSamples(PartReader part) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(part.readBytes());
    if (bytes.remaining() != SampleLattice.BYTES) {
      throw part.damaged("an elevation map's layout has " + bytes.remaining() + " bytes");
    }
    int columns = Checks.wholeWithin("columns", bytes.getInt(), 1, Integer.MAX_VALUE);
    int rows = Checks.wholeWithin("rows", bytes.getInt(), 1, Integer.MAX_VALUE);
    SampleLattice lattice =
        new SampleLattice(
            columns,
            rows,
            bytes.getDouble(),
            bytes.getDouble(),
            bytes.getDouble(),
            bytes.getDouble());
    float[] heights = new float[part.readCount(Float.BYTES)];
    if (heights.length != (long) columns * rows) {
      throw part.damaged(heights.length + " samples do not fill " + columns + " x " + rows);
    }
    part.readLarge(Float.BYTES * heights.length).asFloatBuffer().get(heights);
    return GridLoader.adopt(lattice, heights, new GridOptions());
  }
}
