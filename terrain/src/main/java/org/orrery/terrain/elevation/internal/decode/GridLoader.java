package org.orrery.terrain.elevation.internal.decode;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.internal.grid.Extent;
import org.orrery.terrain.elevation.internal.grid.Grid;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** Makes grids, which are held whole in memory, from files and arrays. */
public final class GridLoader {
  private GridLoader() {}

  public static Grid read(Path file, GridOptions options) throws IOException {
    return read(file, options, false);
  }

  /** See {@link ReadingRules#firstRelease}. */
  static Grid read(Path file, GridOptions given, boolean firstRelease) throws IOException {
    GridOptions options = given.copy();
    String path = file.toString().replace(file.getFileSystem().getSeparator(), "/");
    try {
      Collector all = new Collector();
      GridReader.read(file, new ReadingRules(options, options.maxSamples, null, firstRelease), all);
      return new Grid(
          Objects.requireNonNull(all.lattice), all.heights, new Grid.Source(path, options));
    } catch (IllegalArgumentException e) {
      throw GridReader.failure(file, String.valueOf(e.getMessage()), e);
    } catch (OutOfMemoryError e) {
      throw GridReader.failure(
          file,
          "its samples need more memory than the heap has free; raise -Xmx, or bake it into an"
              + " ElevationSet",
          e);
    }
  }

  public static Grid copy(float[] samples, GridOptions options) {
    Extent extent = options.requireLayout("an array");
    long count = (long) options.columns * options.rows;
    if (samples.length != count) {
      throw Checks.bad(
          "the number of samples",
          samples.length,
          count + " for a grid of " + options.columns + " x " + options.rows);
    }
    return adopt(extent.lattice(options.columns, options.rows), samples.clone(), options);
  }

  /** Turns stored values into metres where they are, and makes a grid of them. */
  static Grid adopt(SampleLattice lattice, float[] values, GridOptions options) {
    int columns = lattice.columns();
    Decoder.Runs runs =
        new ValueMeaning(options, false)
            .converting(
                (row, column, heights, count) ->
                    System.arraycopy(heights, 0, values, row * columns, count));
    float[] line = new float[columns];
    try {
      for (int row = 0; row < lattice.rows(); row++) {
        System.arraycopy(values, row * columns, line, 0, columns);
        runs.put(row, 0, line, columns);
      }
    } catch (IOException e) {
      throw new AssertionError("an array cannot fail to be written", e);
    }
    return new Grid(lattice, values, null);
  }

  private static final class Collector implements HeightSink {
    private @Nullable SampleLattice lattice;
    private float[] heights = new float[0];
    private int columns;

    @Override
    public void begin(SampleLattice announced) {
      lattice = announced;
      columns = announced.columns();
      heights = new float[columns * announced.rows()];
    }

    @Override
    public void put(int row, int column, float[] values, int count) {
      System.arraycopy(values, 0, heights, row * columns + column, count);
    }
  }
}
