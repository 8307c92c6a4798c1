package org.orrery.streaming.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.internal.Checks;

/**
 * The chunks of one tree in a {@link WorldStore}: generated until a player changes them, and stored
 * from then on. It is a streamer's loader and releaser:
 *
 * <pre>{@code
 * ChunkStore<Voxels> chunks =
 *     store.chunks("home", Voxels::generate, Voxels::writeTo, Voxels::readFrom);
 * Streamer.builder(grid, chunks::load).releaser(chunks::release)
 * }</pre>
 *
 * <p>A chunk is one object for as long as anyone holds it: loading it again gives the same one, so
 * no stale copy can overwrite an edit. Safe from any thread, but edit chunks on the thread that
 * commits.
 *
 * @param <T> the game's own mutable chunk
 */
public final class ChunkStore<T> {
  /** Writes one chunk, as {@code Voxels::writeTo} would. */
  @FunctionalInterface
  public interface Encoder<T> {
    /** Writes the chunk's bytes, which may be 512 MiB at most. */
    void writeTo(T chunk, OutputStream out) throws IOException;
  }

  /** A chunk in memory. Its own lock is held while it is made; the store's guards the count. */
  private static final class Held<T> {
    volatile @Nullable T chunk;
    int holders;
  }

  private final WriteQueue queue;
  private final String tree;
  private final LongFunction<T> generator;
  private final Encoder<T> encoder;
  private final WorldStore.Decoder<T> decoder;
  private final Object lock = new Object();
  private final Map<Long, Held<T>> held = new HashMap<>();
  private final Map<Long, T> changed = new LinkedHashMap<>();

  ChunkStore(
      WriteQueue queue,
      String tree,
      LongFunction<T> generator,
      Encoder<T> encoder,
      WorldStore.Decoder<T> decoder) {
    this.queue = queue;
    this.tree = tree;
    this.generator = Objects.requireNonNull(generator, "generator");
    this.encoder = Objects.requireNonNull(encoder, "encoder");
    this.decoder = Objects.requireNonNull(decoder, "decoder");
  }

  /**
   * Gives a chunk with all its changes, committed or not, or generates it. Only a stored chunk
   * waits for the disk. Pair each call with one {@link #release}.
   *
   * @throws IOException if the chunk is stored but cannot be read; it is never generated instead
   */
  public T load(long key) throws IOException {
    Slot slot = slot(key);
    queue.checkOpen();
    Held<T> entry;
    synchronized (lock) {
      entry = held.computeIfAbsent(key, unused -> new Held<>());
      entry.holders++;
    }
    try {
      synchronized (entry) {
        T chunk = entry.chunk;
        if (chunk == null) {
          T stored = queue.read(slot, decoder);
          chunk = stored != null ? stored : generator.apply(key);
          entry.chunk = Objects.requireNonNull(chunk, "the generator gave null; return a chunk");
        }
        return chunk;
      }
    } catch (IOException | RuntimeException | Error e) {
      synchronized (lock) {
        entry.holders--;
        dropIfUnused(key);
      }
      throw e;
    }
  }

  /**
   * Notes that a loaded chunk has been edited. Call it after every edit: a commit clears the mark.
   */
  public void markChanged(long key) {
    queue.checkOpen();
    synchronized (lock) {
      Held<T> entry = held.get(key);
      T chunk = entry == null || entry.holders == 0 ? null : entry.chunk;
      if (chunk == null) {
        throw new IllegalStateException(slot(key) + " is not loaded; load it before editing it");
      }
      changed.put(key, chunk);
    }
  }

  /**
   * Lets go of a loaded chunk. If it is changed and nobody else holds it, it is encoded now and
   * written on the store's executor. It never waits for the disk.
   *
   * @throws UncheckedIOException if the encoder fails; the chunk then stays in memory, still
   *     changed
   */
  public void release(long key, T chunk) {
    synchronized (lock) {
      Held<T> entry = held.get(key);
      if (entry == null || entry.holders == 0 || !isSame(entry.chunk, chunk)) {
        throw new IllegalStateException(
            slot(key) + " is not held; release what load gave, once for each load");
      }
      entry.holders--;
      if (entry.holders > 0 || !changed.containsKey(key) || queue.isClosed()) {
        dropIfUnused(key);
        return;
      }
      try {
        encode(key, chunk);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    queue.writeBehind();
  }

  /** Whether a chunk has a change that no finished commit holds. Never waits for the disk. */
  public boolean isUnsaved(long key) {
    synchronized (lock) {
      return changed.containsKey(key) || queue.isUnsaved(slot(key));
    }
  }

  /** The keys of all chunks that players have changed, committed or not, in rising order. */
  public long[] keys() {
    synchronized (lock) {
      List<Slot> stored = queue.slots(slot -> !slot.isPart() && slot.name().equals(tree));
      LongStream marked = changed.keySet().stream().mapToLong(Long::longValue);
      return LongStream.concat(stored.stream().mapToLong(Slot::key), marked)
          .distinct()
          .sorted()
          .toArray();
    }
  }

  /**
   * Forgets all changes to a chunk, for the next commit, so that it is generated again. If it is
   * loaded, that object stays as it is until its last release.
   */
  public void delete(long key) {
    synchronized (lock) {
      queue.remove(slot(key));
      changed.remove(key);
      dropIfUnused(key);
    }
  }

  void encodeChanged() throws IOException {
    synchronized (lock) {
      for (Map.Entry<Long, T> entry : new LinkedHashMap<>(changed).entrySet()) {
        encode(entry.getKey(), entry.getValue());
      }
    }
  }

  private void encode(long key, T chunk) throws IOException {
    queue.put(slot(key), out -> encoder.writeTo(chunk, out));
    changed.remove(key);
    dropIfUnused(key);
  }

  private void dropIfUnused(long key) {
    Held<T> entry = held.get(key);
    if (entry != null && entry.holders == 0 && !changed.containsKey(key)) {
      held.remove(key);
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal chunk is still another load's.
  private static boolean isSame(@Nullable Object a, Object b) {
    return a == b;
  }

  private Slot slot(long key) {
    if (key == ChunkTree.NONE) {
      throw Checks.bad("key", "0 (ChunkTree.NONE)", "the key of a chunk");
    }
    return new Slot(tree, key);
  }
}
