package org.orrery.streaming;

/**
 * Builds or reads the payload of a chunk. A streamer calls it on its executor, perhaps on many
 * threads at once.
 *
 * @param <T> the payload
 */
@FunctionalInterface
public interface ChunkLoader<T> {
  /** Gives a chunk's payload, never null. Whatever it throws is reported, and the load retried. */
  T load(long key) throws Exception;
}
