package org.orrery.terrain.elevation.internal.set;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Collection;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/** Lets other packages reach the tiles inside an elevation set without making them public. */
public final class TileSets {
  /** What a set keeps in memory unless it is told otherwise. */
  public static final long DEFAULT_CACHE_BYTES = 64L << 20;

  // Set once, as the public class is initialised, and so before any set exists.
  private static final AtomicReference<Function<Object, TileSet>> UNWRAP = new AtomicReference<>();

  private TileSets() {}

  public static void register(Function<Object, TileSet> unwrap) {
    UNWRAP.compareAndSet(null, unwrap);
  }

  /** The tiles of an {@code ElevationSet}, typed loosely so that the packages form no cycle. */
  public static TileSet of(Object set) {
    Objects.requireNonNull(set, "set");
    return Objects.requireNonNull(UNWRAP.get()).apply(set);
  }

  /** Names a set inside a saved part, by its content and by where it was opened. */
  public static void write(TileSet set, PartWriter part) {
    Path folder = set.folder();
    part.writeString(set.hash());
    part.writeString(folder.toString().replace(folder.getFileSystem().getSeparator(), "/"));
  }

  /** Finds a saved set among those that are open, wherever they are, or else where it was. */
  public static TileSet read(PartReader part, Collection<TileSet> alreadyOpen) throws IOException {
    String hash = part.readString();
    String path = part.readString();
    for (TileSet open : alreadyOpen) {
      if (open.hash().equals(hash)) {
        return open;
      }
    }
    String remedy =
        "; put it there, or open it yourself and pass it to TerrainRegistry.builder().elevation(set)";
    TileSet set;
    try {
      set = TileSet.open(Paths.get(path), DEFAULT_CACHE_BYTES);
    } catch (IOException e) {
      throw new IOException(
          "the save needs the elevation set " + path + " (" + e.getMessage() + ")" + remedy, e);
    }
    if (!set.hash().equals(hash)) {
      throw new IOException(
          "the save needs the elevation set "
              + hash
              + ", but "
              + path
              + " now holds a different one"
              + remedy);
    }
    return set;
  }
}
