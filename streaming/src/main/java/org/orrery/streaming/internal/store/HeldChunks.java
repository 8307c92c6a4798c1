package org.orrery.streaming.internal.store;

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

/** The chunks of one tree that are in memory: who holds each, and which have changed. */
public final class HeldChunks<T> {
  /** Writes one chunk. */
  @FunctionalInterface
  public interface Encoder<T> {
    void writeTo(T chunk, OutputStream out) throws IOException;
  }

  /** A chunk in memory. Its own lock is held while it is made; the store's guards the count. */
  private static final class Held<T> {
    volatile @Nullable T chunk;
    int holders;
  }

  private final Values values;
  private final WriteQueue queue;
  private final String tree;
  private final LongFunction<T> generator;
  private final Encoder<T> encoder;
  private final Values.Reader<T> decoder;
  private final Object lock = new Object();
  private final Map<Long, Held<T>> held = new HashMap<>();
  private final Map<Long, T> changed = new LinkedHashMap<>();

  public HeldChunks(
      Values values,
      String tree,
      LongFunction<T> generator,
      Encoder<T> encoder,
      Values.Reader<T> decoder) {
    this.values = values;
    queue = values.queue();
    this.tree = tree;
    this.generator = Objects.requireNonNull(generator, "generator");
    this.encoder = encoder;
    this.decoder = decoder;
  }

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
          T stored = values.read(slot, decoder);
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

  public boolean isUnsaved(long key) {
    synchronized (lock) {
      return changed.containsKey(key) || queue.isUnsaved(slot(key));
    }
  }

  public long[] keys() {
    synchronized (lock) {
      List<Slot> stored = values.list(slot -> !slot.isPart() && slot.name().equals(tree));
      LongStream marked = changed.keySet().stream().mapToLong(Long::longValue);
      return LongStream.concat(stored.stream().mapToLong(Slot::key), marked)
          .distinct()
          .sorted()
          .toArray();
    }
  }

  public void delete(long key) {
    synchronized (lock) {
      values.remove(slot(key));
      changed.remove(key);
      dropIfUnused(key);
    }
  }

  public void encodeChanged() throws IOException {
    synchronized (lock) {
      for (Map.Entry<Long, T> entry : new LinkedHashMap<>(changed).entrySet()) {
        encode(entry.getKey(), entry.getValue());
      }
    }
  }

  private void encode(long key, T chunk) throws IOException {
    values.put(slot(key), out -> encoder.writeTo(chunk, out));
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
    return new Slot(tree, key, 0);
  }
}
