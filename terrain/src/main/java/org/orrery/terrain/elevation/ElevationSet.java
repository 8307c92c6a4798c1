package org.orrery.terrain.elevation;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.internal.bake.Bake;
import org.orrery.terrain.elevation.internal.bake.Source;
import org.orrery.terrain.elevation.internal.bake.TaskRunner;
import org.orrery.terrain.elevation.internal.grid.GridOptions;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.SetSample;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.elevation.internal.set.TileSets;

/**
 * Measured ground of any size: elevation files that have been {@linkplain #baker() baked} into one
 * folder of compressed tiles at several resolutions. Tiles are read when they are first needed, and
 * kept in a cache of bounded size. Safe from any thread.
 *
 * <p>Neighbouring files meet without a seam, as do the poles and the 180th meridian. Where files
 * overlap the finer one wins, and just outside it the ground blends into the coarser.
 */
public final class ElevationSet implements AutoCloseable {
  private static final long LEAST_CACHE_BYTES = 4L << 20;

  static {
    TileSets.register(set -> ((ElevationSet) set).tiles);
  }

  private final TileSet tiles;

  private ElevationSet(TileSet tiles) {
    this.tiles = tiles;
  }

  /** Starts a bake. */
  public static Baker baker() {
    return new Baker();
  }

  /**
   * Opens a baked set with a cache of 64 MiB. This reads one small file, however large the set is.
   *
   * @throws IOException if no finished set is there, or it is damaged or of a newer format
   */
  public static ElevationSet open(Path folder) throws IOException {
    return open(folder, TileSets.DEFAULT_CACHE_BYTES);
  }

  /** As {@link #open(Path)}, keeping at most so many bytes of tiles in memory, 4 MiB or more. */
  public static ElevationSet open(Path folder, long cacheBytes) throws IOException {
    Objects.requireNonNull(folder, "folder");
    if (cacheBytes < LEAST_CACHE_BYTES) {
      throw Checks.bad("cacheBytes", cacheBytes, LEAST_CACHE_BYTES + " or more");
    }
    return new ElevationSet(TileSet.open(folder, cacheBytes));
  }

  /**
   * The height in metres, bilinear in the finest data, at a latitude and any east longitude. Voids
   * are filled from the ground around them. This may read from the disk.
   *
   * @throws IllegalArgumentException if the set does not {@linkplain #coversDegrees cover} the
   *     place
   * @throws java.io.UncheckedIOException if a tile that it needs is damaged
   */
  public double heightAtDegrees(double latitude, double longitude) {
    SetSample sample = sample(latitude, longitude);
    if (!covers(sample)) {
      throw Checks.bad(
          "the place",
          "latitude " + latitude + ", longitude " + longitude,
          "one where " + this + " has data, or ask coversDegrees first");
    }
    return sample.height;
  }

  /**
   * Whether a place is within a cell of a file's samples, and not deep inside a wide void. This may
   * read from the disk.
   */
  public boolean coversDegrees(double latitude, double longitude) {
    return covers(sample(latitude, longitude));
  }

  /** The southern edge of the least rectangle that holds every file. */
  public double southDegrees() {
    return tiles.box().south();
  }

  /** The northern edge of that rectangle. */
  public double northDegrees() {
    return tiles.box().north();
  }

  /** The east longitude of that rectangle's western edge, from -180 up to 180. */
  public double westDegrees() {
    return tiles.box().west();
  }

  /** The east longitude of its eastern edge, above the western by at most 360. */
  public double eastDegrees() {
    return tiles.box().east();
  }

  /**
   * The name by which a saved planet knows this set: 64 hexadecimal digits that follow from its
   * content alone. A server and a client can compare theirs.
   */
  public String contentHash() {
    return tiles.hash();
  }

  /** Frees the cache. The set, and any planet that stands on it, can no longer be asked. */
  @Override
  public void close() {
    tiles.close();
  }

  @Override
  public String toString() {
    Box box = tiles.box();
    return String.format(
        Locale.ROOT,
        "ElevationSet[%s, latitude %.4f to %.4f, longitude %.4f to %.4f]",
        tiles.folder(),
        box.south(),
        box.north(),
        box.west(),
        box.east());
  }

  private SetSample sample(double latitude, double longitude) {
    Checks.within("latitude in degrees", latitude, -90, 90);
    Checks.finite("longitude in degrees", longitude);
    return tiles.sampleDegrees(latitude, longitude, new SetSample());
  }

  private static boolean covers(SetSample sample) {
    return sample.inside && sample.cover > 0;
  }

  /** Gathers files and bakes them into a set. For one thread; it may be used again. */
  public static final class Baker {
    private final List<Source> sources = new ArrayList<>();
    private TaskRunner runner = TaskRunner.on(Runnable::run);
    private DoubleConsumer progress = share -> {};

    private Baker() {}

    /**
     * Adds a file, or every elevation file at any depth in a folder. It takes what {@link
     * ElevationMap#read} does, of any size; Terrarium and Terrain-RGB tiles named {@code
     * z/x/y.png}; and, with proj4j on the class path, projected GeoTIFF and ASCII grids.
     */
    public Baker add(Path fileOrFolder) {
      return add(fileOrFolder, ElevationMap.builder());
    }

    /**
     * Adds a file or a folder with what it does not say about itself: the layout of a raw grid or a
     * PNG, a scale or a void value. The layout is copied, and its {@code maxSamples} does not
     * apply.
     */
    public Baker add(Path fileOrFolder, ElevationMap.Builder layout) {
      GridOptions options = layout.options().copy();
      if (!options.encoding.isEmpty()) {
        options.requireLayout("a raw grid");
      }
      sources.add(new Source(Objects.requireNonNull(fileOrFolder, "fileOrFolder"), options));
      return this;
    }

    /** Does the work on an executor, in place of the thread that calls {@link #bakeTo}. */
    public Baker executor(Executor executor) {
      runner = TaskRunner.on(Objects.requireNonNull(executor, "executor"));
      return this;
    }

    /**
     * Does the work on other machines, in place of an executor. The bake calls {@code runAll} with
     * one list of {@link java.io.Serializable} tasks after another; it must run them all, anywhere
     * and in any order, before it returns. A task may be run twice. Every machine must see the
     * files, and the folder that will hold the set, at the same paths.
     */
    public Baker cluster(Consumer<List<Runnable>> runAll) {
      runner = TaskRunner.inBatches(Objects.requireNonNull(runAll, "runAll"));
      return this;
    }

    /**
     * Reports the share that is done, rising from 0 to 1, on the thread that calls {@link #bakeTo}.
     */
    public Baker onProgress(DoubleConsumer listener) {
      progress = Objects.requireNonNull(listener, "listener");
      return this;
    }

    /**
     * Bakes the set into a folder, and returns when it is whole. Until then the work is kept in a
     * folder beside it, whose name ends in {@code .baking}, and a set that was there stays as it
     * was. A bake that fails, is interrupted or is killed goes on from that work when it is run
     * again. The same files always give the same bytes, on any number of threads.
     *
     * @throws IOException naming each file that was refused, with its cause and remedy
     * @throws IllegalStateException if nothing was added
     */
    public void bakeTo(Path folder) throws IOException {
      Objects.requireNonNull(folder, "folder");
      if (sources.isEmpty()) {
        throw new IllegalStateException(
            "there is nothing to bake; call add with a file or a folder");
      }
      Bake.run(sources, folder, runner, progress);
    }
  }
}
