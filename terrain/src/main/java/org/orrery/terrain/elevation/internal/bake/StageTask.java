package org.orrery.terrain.elevation.internal.bake;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.PartFormat;
import org.orrery.core.internal.PartReader;
import org.orrery.terrain.elevation.internal.decode.GridReader;
import org.orrery.terrain.elevation.internal.decode.HeightSink;
import org.orrery.terrain.elevation.internal.decode.ProjectedGrid;
import org.orrery.terrain.elevation.internal.decode.ReadingRules;
import org.orrery.terrain.elevation.internal.decode.RefusalAdvice;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;
import org.orrery.terrain.elevation.internal.set.TileFile;

/**
 * Reads one source, once, and cuts it into tiles of its lattice. If the source is refused, this
 * writes down why and succeeds, so that the other sources go on.
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record StageTask(WorkFolder work, String file, byte[] options, String stamp) implements BakeTask {
  static final PartFormat OPTIONS = new PartFormat("DEMO", "layout of an elevation file", 1);

  /** A terabyte as floats: the whole Earth at 45 m, in one file. */
  private static final long MOST_SAMPLES = 1L << 38;

  @Override
  public void perform() throws IOException {
    GridOptions layout =
        PartReader.read(new ByteArrayInputStream(options), OPTIONS, GridOptions::read);
    Path path = BakeTask.pathOf(file);
    try (Receiver receiver = new Receiver(work.scratch())) {
      try {
        GridReader.read(
            path, new ReadingRules(layout, MOST_SAMPLES, work.scratch(), false), receiver);
      } catch (ClosedByInterruptException e) {
        throw e;
      } catch (IOException e) {
        refuse(
            e instanceof FileSystemException ? "cannot read " + e : String.valueOf(e.getMessage()));
        return;
      }
      cut(Objects.requireNonNull(receiver.footprint), Objects.requireNonNull(receiver.raster));
    } catch (IllegalArgumentException e) {
      refuse("cannot bake " + path + ": " + e.getMessage());
    } catch (OutOfMemoryError e) {
      refuse("cannot read " + path + ": the heap ran out; raise -Xmx, or use fewer threads");
    }
  }

  private void refuse(String message) throws IOException {
    Files.write(work.refusal(stamp), message.getBytes(UTF_8));
  }

  private void cut(Footprint footprint, ScratchRaster raster) throws IOException {
    Level level = new Level(footprint.lattice(), 0, 0);
    Footprint.Samples all = footprint.samples();
    TileCodec codec = new TileCodec();
    float[] tile = Tile.blank();
    float low = Float.POSITIVE_INFINITY;
    float high = Float.NEGATIVE_INFINITY;
    try (TileFile.Writer out = new TileFile.Writer(work.scratch())) {
      int bottom = all.top() + all.rows();
      for (int top = all.top() & -Tile.SIDE; top < bottom; top += Tile.SIDE) {
        for (int left : tileStarts(all, level.columns)) {
          Arrays.fill(tile, Tile.ABSENT);
          int firstRow = Math.max(top, all.top());
          int rows = Math.min(top + Tile.SIDE, bottom) - firstRow;
          // A source that crosses the seam meets some tiles in its second turn.
          for (int turn = 0; turn <= level.columns; turn += level.columns) {
            int from = Math.max(left, all.left() - turn);
            int to =
                Math.min(
                    Math.min(left + Tile.SIDE, level.columns), all.left() - turn + all.columns());
            if (from < to) {
              Footprint.Samples part =
                  new Footprint.Samples(firstRow, from + turn, rows, to - from);
              footprint.fill(raster, part, tile, (firstRow - top) * Tile.SIDE + from - left);
            }
          }
          boolean any = false;
          for (float height : tile) {
            if (Tile.isHeight(height)) {
              any = true;
              low = height < low ? height : low;
              high = height > high ? height : high;
            }
          }
          if (any) {
            out.add(
                Level.key(top >> Tile.SHIFT, left >> Tile.SHIFT),
                codec.encode(tile, level.fractionBits()));
          }
        }
      }
      StagedSource staged =
          new StagedSource(level.lattice, footprint.box(), Math.floor(low), Math.ceil(high));
      out.finish(work.staged(stamp), staged.toBytes(), false);
    }
  }

  /** The first column of each tile that some samples meet. */
  private static Set<Integer> tileStarts(Footprint.Samples samples, int turn) {
    Set<Integer> starts = new TreeSet<>();
    for (int done = 0; done < samples.columns(); ) {
      int column = (samples.left() + done) % turn;
      starts.add(column & -Tile.SIDE);
      done += Math.min(turn - column, Tile.SIDE - column % Tile.SIDE);
    }
    return starts;
  }

  /** Takes a source's heights as they are decoded. */
  private static final class Receiver implements HeightSink, Closeable {
    /** A tenth of what a tile can hold, which leaves room for a slope to carry on past an edge. */
    private static final float HEIGHT_LIMIT = 100_000;

    private final Path scratch;
    private @Nullable Footprint footprint;
    private @Nullable ScratchRaster raster;

    Receiver(Path scratch) {
      this.scratch = scratch;
    }

    @Override
    public void begin(SampleLattice lattice) throws IOException {
      footprint = new AlignedFootprint(lattice);
      raster = new ScratchRaster(lattice.columns(), lattice.rows(), scratch);
    }

    @Override
    public boolean begin(ProjectedGrid grid) throws IOException {
      footprint = ProjectedFootprint.of(grid);
      raster = footprint == null ? null : new ScratchRaster(grid.columns(), grid.rows(), scratch);
      return footprint != null;
    }

    @Override
    public void put(int row, int column, float[] values, int count) throws IOException {
      for (int i = 0; i < count; i++) {
        if (!(Math.abs(values[i]) <= HEIGHT_LIMIT)) {
          if (!Float.isNaN(values[i])) {
            throw RefusalAdvice.refuse(
                "the sample at column %s, row %s is %s m, and a set takes none beyond %s m; add the file with an ElevationMap.builder() that gives its voidValue, scale or offset",
                column + i, row, values[i], HEIGHT_LIMIT);
          }
          values[i] = Tile.VOID;
        }
      }
      Objects.requireNonNull(raster).put(row, column, values, count);
    }

    @Override
    public void close() throws IOException {
      if (raster != null) {
        raster.close();
      }
    }
  }
}
