package org.orrery.streaming;

/**
 * Takes a chunk's key and something that goes with it, usually its payload.
 *
 * @param <T> what goes with the key
 */
@FunctionalInterface
public interface ChunkConsumer<T> {
  /** Takes one chunk. */
  void accept(long key, T value);
}
