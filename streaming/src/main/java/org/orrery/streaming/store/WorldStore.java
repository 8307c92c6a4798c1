package org.orrery.streaming.store;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.LongFunction;
import org.orrery.core.internal.Checks;

/**
 * A saved game in one SQLite file: named parts, and the chunks that players changed. Every change
 * can be read back at once, but joins the save only at the next {@link #commit}, so that after a
 * crash everything is from one moment.
 *
 * <pre>{@code
 * try (WorldStore store = WorldStore.open(Path.of("slot1.save"), executor)) {
 *   store.put("world", world::writeTo);
 *   store.commit().get();
 *   SpatialHierarchy loaded = store.read("world", SpatialHierarchy::readFrom);
 * }
 * }</pre>
 *
 * <p>Needs the optional dependency {@code org.xerial:sqlite-jdbc}. Safe from any thread, but put
 * and commit on the thread that changes the world, so that they see one moment of it.
 */
public final class WorldStore implements Closeable {
  /** Writes one part, as {@code world::writeTo} does. */
  @FunctionalInterface
  public interface Encoder {
    /** Writes the part's bytes, which may be 512 MiB at most. */
    void writeTo(OutputStream out) throws IOException;
  }

  /** Reads one part or chunk, as {@code SpatialHierarchy::readFrom} does. */
  @FunctionalInterface
  public interface Decoder<T> {
    /** Makes a value, never null, from bytes that have passed their checksum. */
    T readFrom(InputStream in) throws IOException;
  }

  private final Path path;
  private final WriteQueue queue;
  private final Map<String, ChunkStore<?>> trees = new ConcurrentHashMap<>();

  private WorldStore(Path path, WriteQueue queue) {
    this.path = path;
    this.queue = queue;
  }

  /**
   * Opens a save, or creates it and its folders if there is no such file. It reads the whole file
   * once to check it, and holds it against other stores and processes until closed.
   *
   * @param executor runs the writes, in any order; {@code Runnable::run} writes on the caller's
   *     thread
   * @throws IOException naming the file, which is left as it was, if it is damaged, is not a save,
   *     is in a newer format or is already open
   * @throws IllegalStateException if the SQLite driver is missing
   */
  public static WorldStore open(Path file, Executor executor) throws IOException {
    Objects.requireNonNull(executor, "executor is null; pass Runnable::run to write inline");
    Path path = file.toAbsolutePath();
    try {
      return new WorldStore(path, new WriteQueue(path, SaveFile.open(path), executor));
    } catch (NoClassDefFoundError e) {
      throw new IllegalStateException(
          "WorldStore needs the SQLite driver: add the dependency org.xerial:sqlite-jdbc:3.54.1.0,"
              + " and on the module path also \"requires org.xerial.sqlitejdbc;\"",
          e);
    }
  }

  /**
   * Sets a part, for the next commit. The encoder runs now, on this thread; if it throws, the part
   * keeps its old value.
   */
  public void put(String name, Encoder encoder) throws IOException {
    queue.put(Slot.ofPart(name), encoder);
  }

  /**
   * Decodes a part as it was last put, committed or not. It may wait for the disk.
   *
   * @throws IOException if there is no such part, or the file or the decoder fails
   */
  public <T> T read(String name, Decoder<T> decoder) throws IOException {
    T value = queue.read(Slot.ofPart(name), decoder);
    if (value == null) {
      throw new IOException(
          "the save %s has no part \"%s\", only %s; ask contains(name) first"
              .formatted(path, name, names().stream().limit(20).toList()));
    }
    return value;
  }

  /** Whether there is a part of this name. Never waits for the disk. */
  public boolean contains(String name) {
    return queue.contains(Slot.ofPart(name));
  }

  /** The names of all parts, sorted; none in a new save. */
  public List<String> names() {
    return queue.slots(Slot::isPart).stream().map(Slot::name).sorted().toList();
  }

  /** Deletes a part, if there is one, for the next commit. */
  public void delete(String name) {
    queue.remove(Slot.ofPart(name));
  }

  /**
   * Gives the changed chunks of one tree. Call it once for each tree.
   *
   * @param tree a name for the tree that is the same in every run; no part's name clashes with it
   * @param generator makes a chunk that nobody has changed, on the thread that loads it
   */
  public <T> ChunkStore<T> chunks(
      String tree, LongFunction<T> generator, ChunkStore.Encoder<T> encoder, Decoder<T> decoder) {
    queue.checkOpen();
    ChunkStore<T> chunks =
        new ChunkStore<>(queue, Slot.checkName(tree), generator, encoder, decoder);
    if (trees.putIfAbsent(tree, chunks) != null) {
      throw Checks.bad("tree", '"' + tree + '"', "a name not yet in use, or share its ChunkStore");
    }
    return chunks;
  }

  /**
   * Makes every change so far the save, in one transaction. Changed chunks that are still loaded
   * are encoded now, on this thread; the executor does the writing, and the game may go on at once.
   *
   * @return completes when the save is on the disk. It fails with an {@link IOException} if it
   *     could not be written: the last save then stands, and the next commit includes these
   *     changes.
   * @throws IOException if a chunk's encoder fails; nothing is committed and nothing is lost
   */
  public CompletableFuture<Void> commit() throws IOException {
    queue.checkOpen();
    for (ChunkStore<?> chunks : trees.values()) {
      chunks.encodeChanged();
    }
    return queue.commit();
  }

  /**
   * Writes the save as last committed to a new file, compacted and checked: a backup, or another
   * slot. It waits for commits under way and then for the copy, so call it off the game's thread.
   *
   * @throws IOException if {@code file} exists, or the copy fails; no partial copy is left
   */
  public void copyTo(Path file) throws IOException {
    queue.copyTo(file.toAbsolutePath());
  }

  /**
   * Finishes the commits already asked for, drops every change made since, and frees the file. It
   * does not need the executor to be running. Closing again does nothing.
   *
   * @throws IOException if the last commit failed; the file is freed all the same
   */
  @Override
  public void close() throws IOException {
    queue.close();
  }

  WriteQueue queue() {
    return queue;
  }
}
