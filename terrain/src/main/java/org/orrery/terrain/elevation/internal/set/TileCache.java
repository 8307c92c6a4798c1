package org.orrery.terrain.elevation.internal.set;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** A set's decoded tiles, up to a number of bytes, read when first asked for. For any thread. */
final class TileCache {
  private static final int RECENT_BITS = 8;
  private static final int EMPTY_BYTES = 200;

  private record Key(int level, int row, int column) {}

  private record Entry(Key key, @Nullable Tile tile) {}

  private final Path folder;
  private final String indexHash;
  private final Cache<Key, Entry> entries;

  /** Finds most tiles with no lock and no allocation. A tile leaves it when it leaves the cache. */
  private final AtomicReferenceArray<@Nullable Entry> recent =
      new AtomicReferenceArray<>(1 << RECENT_BITS);

  private final AtomicLong reads = new AtomicLong();
  private volatile @Nullable PackIndex index;
  private volatile boolean closed;

  TileCache(Path folder, String indexHash, long bytes) {
    this.folder = folder;
    this.indexHash = indexHash;
    entries =
        CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumWeight(bytes)
            .<Key, Entry>weigher(
                (key, entry) -> entry.tile == null ? EMPTY_BYTES : entry.tile.bytes())
            .<Key, Entry>removalListener(removal -> forget(removal.getValue()))
            .build();
  }

  /**
   * A tile, or null if the set has none there.
   *
   * @throws UncheckedIOException if it is damaged. That is not remembered
   */
  @Nullable Tile tile(Level level, int number, int row, int column) {
    Entry entry = held(number, row, column);
    return (entry != null ? entry : load(level, new Key(number, row, column))).tile;
  }

  /** How many times a tile has been looked for on the disk. */
  long reads() {
    return reads.get();
  }

  void checkOpen() {
    if (closed) {
      throw new IllegalStateException(
          "the elevation set " + folder + " is closed; keep it open while a planet stands on it");
    }
  }

  void close() {
    closed = true;
    entries.invalidateAll();
  }

  private @Nullable Entry held(int level, int row, int column) {
    int slot = slotOf(level, row, column);
    Entry entry = recent.get(slot);
    if (entry != null
        && entry.key.level == level
        && entry.key.row == row
        && entry.key.column == column) {
      return entry;
    }
    entry = entries.getIfPresent(new Key(level, row, column));
    if (entry != null) {
      recent.set(slot, entry);
      // Another thread may have evicted it in between.
      if (!entries.asMap().containsKey(entry.key)) {
        forget(entry);
      }
    }
    return entry;
  }

  private void forget(@Nullable Entry entry) {
    if (entry != null) {
      recent.compareAndSet(slotOf(entry.key.level, entry.key.row, entry.key.column), entry, null);
    }
  }

  private static int slotOf(int level, int row, int column) {
    return (level * 0x632be5ab + row * 0x1b873593 + column * 0x9e3779b9) >>> -RECENT_BITS;
  }

  private Entry load(Level level, Key key) {
    try {
      return entries.get(key, () -> new Entry(key, read(level, key)));
    } catch (ExecutionException e) {
      Throwable cause = Objects.requireNonNull(e.getCause());
      throw new UncheckedIOException(cause.getMessage(), (IOException) cause);
    }
  }

  private @Nullable Tile read(Level level, Key key) throws IOException {
    reads.incrementAndGet();
    int packRow = key.row / Level.PACK_SIDE;
    int packColumn = key.column / Level.PACK_SIDE;
    Long fingerprint = index().find(key.level, Level.key(packRow, packColumn));
    if (fingerprint == null) {
      return null;
    }
    Path path = folder.resolve(level.packName(packRow, packColumn));
    try {
      TileFile pack = new TileFile(path);
      if (pack.fingerprint() != fingerprint) {
        throw new IOException("it belongs to another bake");
      }
      long tile = Level.key(key.row, key.column);
      return pack.keys().contains(tile) ? TileCodec.decode(pack.read(tile)) : null;
    } catch (IOException e) {
      throw damaged(path, e);
    }
  }

  private PackIndex index() throws IOException {
    PackIndex known = index;
    if (known == null) {
      Path path = folder.resolve(PackIndex.FILE);
      try {
        byte[] bytes = Files.readAllBytes(path);
        if (!Manifest.hashOf(bytes).equals(indexHash)) {
          throw new IOException("it fails its checksum, or belongs to another bake");
        }
        known = PackIndex.read(bytes);
      } catch (IOException e) {
        throw damaged(path, e);
      }
      index = known;
    }
    return known;
  }

  private static IOException damaged(Path path, IOException failure) {
    if (failure instanceof ClosedByInterruptException) {
      return failure;
    }
    String cause = failure instanceof NoSuchFileException ? "it is missing" : failure.getMessage();
    return new IOException(
        "cannot read "
            + path
            + " of an elevation set: "
            + cause
            + "; restore that file, or bake the set again",
        failure);
  }
}
