package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Collection;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** A grid inside a saved part: a reference and a hash if it came from a file, else its samples. */
public final class SavedGrid {
  private static final int LATTICE_BYTES = 2 * Integer.BYTES + 4 * Double.BYTES;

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
    part.writeBytes(putLattice(grid.lattice(), ByteBuffer.allocate(LATTICE_BYTES)).array());
    part.writeInt(grid.heights().length);
    for (float height : grid.heights()) {
      part.writeInt(Float.floatToIntBits(height));
    }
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
    String remedy =
        "; put the original there, or open it yourself and pass it to TerrainRegistry.builder().elevation(map)";
    Grid grid;
    try {
      grid = GridLoader.read(Path.of(path), options);
    } catch (IOException e) {
      throw new IOException(
          "the save needs the elevation file " + path + " (" + e.getMessage() + ")" + remedy, e);
    }
    if (!grid.hash().equals(hash)) {
      throw new IOException(
          "the elevation file %s is different from the one saved: its heights hash to %s, not %s%s"
              .formatted(path, grid.hash(), hash, remedy));
    }
    return grid;
  }

  static ByteBuffer putLattice(SampleLattice lattice, ByteBuffer bytes) {
    bytes.putInt(lattice.columns()).putInt(lattice.rows());
    bytes.putDouble(lattice.latitudeOf(0)).putDouble(lattice.longitudeOf(0));
    return bytes.putDouble(lattice.rowStep()).putDouble(lattice.columnStep());
  }

  private static Grid readSamples(PartReader part) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(part.readBytes());
    if (bytes.remaining() != LATTICE_BYTES) {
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
    for (int i = 0; i < heights.length; i++) {
      heights[i] = Float.intBitsToFloat(part.readInt());
    }
    return GridLoader.toGrid(new Raster(lattice, heights), new GridOptions(), null);
  }
}
