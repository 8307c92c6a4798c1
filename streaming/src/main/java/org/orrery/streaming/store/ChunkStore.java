package org.orrery.streaming.store;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import org.orrery.streaming.internal.store.HeldChunks;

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

  private final HeldChunks<T> chunks;

  ChunkStore(HeldChunks<T> chunks) {
    this.chunks = chunks;
  }

  /**
   * Gives a chunk with all its changes, committed or not, or generates it. Only a stored chunk
   * waits for the disk. Pair each call with one {@link #release}.
   *
   * @throws IOException if the chunk is stored but cannot be read; it is never generated instead
   */
  public T load(long key) throws IOException {
    return chunks.load(key);
  }

  /**
   * Notes that a loaded chunk has been edited. Call it after every edit: a commit clears the mark.
   */
  public void markChanged(long key) {
    chunks.markChanged(key);
  }

  /**
   * Lets go of a loaded chunk. If it is changed and nobody else holds it, it is encoded now and
   * written on the store's executor. It never waits for the disk.
   *
   * @throws UncheckedIOException if the encoder fails; the chunk then stays in memory, still
   *     changed
   */
  public void release(long key, T chunk) {
    chunks.release(key, chunk);
  }

  /** Whether a chunk has a change that no finished commit holds. Never waits for the disk. */
  public boolean isUnsaved(long key) {
    return chunks.isUnsaved(key);
  }

  /** The keys of all chunks that players have changed, committed or not, in rising order. */
  public long[] keys() {
    return chunks.keys();
  }

  /**
   * Forgets all changes to a chunk, for the next commit, so that it is generated again. If it is
   * loaded, that object stays as it is until its last release.
   */
  public void delete(long key) {
    chunks.delete(key);
  }
}
