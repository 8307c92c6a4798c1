package org.orrery.streaming.store;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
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
import javax.sql.DataSource;
import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.store.Backend;
import org.orrery.streaming.internal.store.HeldChunks;
import org.orrery.streaming.internal.store.RowIndex;
import org.orrery.streaming.internal.store.Slot;
import org.orrery.streaming.internal.store.Values;
import org.orrery.streaming.internal.store.WriteQueue;
import org.orrery.streaming.internal.store.postgres.PostgresStore;
import org.orrery.streaming.internal.store.sqlite.Salvage;
import org.orrery.streaming.internal.store.sqlite.SqliteFile;

/**
 * A saved game, in one SQLite file or in PostgreSQL: named parts, and the chunks that players
 * changed. Every change can be read back at once, but joins the save only at the next {@link
 * #commit}, so that after a crash everything is from one moment.
 *
 * <pre>{@code
 * try (WorldStore store = WorldStore.open(Path.of("slot1.save"), executor)) {
 *   store.put("world", world::writeTo);
 *   store.commit().get();
 *   SpatialHierarchy loaded = store.read("world", SpatialHierarchy::readFrom);
 * }
 * }</pre>
 *
 * <p>A file needs the optional dependency {@code org.xerial:sqlite-jdbc}. Safe from any thread, but
 * put and commit on the thread that changes the world, so that they see one moment of it.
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

  private final WriteQueue queue;
  private final Values values;
  private final Map<String, HeldChunks<?>> trees = new ConcurrentHashMap<>();

  private WorldStore(Backend.Location location, Executor executor) throws IOException {
    Objects.requireNonNull(executor, "executor is null; pass Runnable::run to write inline");
    queue = new WriteQueue(RowIndex.open(location.open()), executor);
    values = new Values(queue);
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
    return new WorldStore(new SqliteFile(file), executor);
  }

  /**
   * Opens a named store in a PostgreSQL database, or creates it, and becomes its one writer.
   * Whoever had it open can no longer commit to it or read from it. It reads the list of parts and
   * chunks but not their bytes, and holds one connection until closed, replacing it if it is lost.
   *
   * @param database give it a socket timeout, which is what ends the wait for a silent network
   * @param executor runs the writes, in any order
   * @throws IOException if the database cannot be reached, or the store is damaged or too new
   */
  public static WorldStore open(DataSource database, String name, Executor executor)
      throws IOException {
    return new WorldStore(new PostgresStore(database, name), executor);
  }

  /**
   * Copies every sound part and chunk of a save that {@link #open(Path, Executor)} calls damaged to
   * a new file, and says what was lost. The damaged file is left as it is.
   *
   * @throws IOException if {@code copy} exists, or {@code damaged} is open or is not a save
   */
  public static Recovery recover(Path damaged, Path copy) throws IOException {
    Salvage.Losses losses = Salvage.recover(new SqliteFile(damaged), new SqliteFile(copy));
    return new Recovery(losses.values(), losses.listsAll());
  }

  /**
   * Sets a part, for the next commit. The encoder runs now, on this thread; if it throws, the part
   * keeps its old value. Of a large part, only the stretches of 256 KiB that differ from what was
   * last put or read are copied and written.
   */
  public void put(String name, Encoder encoder) throws IOException {
    values.put(Slot.ofPart(name), encoder::writeTo);
  }

  /**
   * Decodes a part as it was last put, committed or not. It may wait for the disk.
   *
   * @throws IOException if there is no such part, or the file or the decoder fails
   */
  public <T> T read(String name, Decoder<T> decoder) throws IOException {
    T value = values.read(Slot.ofPart(name), decoder::readFrom);
    if (value == null) {
      throw new IOException(
          String.format(
              "%s has no part \"%s\", only %s; ask contains(name) first",
              queue, name, Iterables.limit(names(), 20)));
    }
    return value;
  }

  /** Whether there is a part of this name. Never waits for the disk. */
  public boolean contains(String name) {
    return values.contains(Slot.ofPart(name));
  }

  /** The names of all parts, sorted; none in a new save. */
  public List<String> names() {
    return values.list(Slot::isPart).stream()
        .map(Slot::name)
        .sorted()
        .collect(ImmutableList.toImmutableList());
  }

  /** Deletes a part, if there is one, for the next commit. */
  public void delete(String name) {
    values.remove(Slot.ofPart(name));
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
    Objects.requireNonNull(encoder, "encoder");
    Objects.requireNonNull(decoder, "decoder");
    HeldChunks<T> chunks =
        new HeldChunks<>(
            values, Slot.checkName(tree), generator, encoder::writeTo, decoder::readFrom);
    if (trees.putIfAbsent(tree, chunks) != null) {
      throw Checks.bad("tree", '"' + tree + '"', "a name not yet in use, or share its ChunkStore");
    }
    return new ChunkStore<>(chunks);
  }

  /**
   * Makes every change so far the save, in one transaction. Changed chunks that are still loaded
   * are encoded now, on this thread; the executor does the writing, and the game may go on at once.
   *
   * @return completes when the save is on the disk. It fails with an {@link IOException} if it
   *     could not be written, or the save was deleted, replaced or taken over: the last save then
   *     stands, and the next commit or {@link #saveAs} includes these changes.
   * @throws IOException if a chunk's encoder fails; nothing is committed and nothing is lost
   */
  public CompletableFuture<Void> commit() throws IOException {
    encodeChangedChunks();
    return queue.commit();
  }

  /**
   * Commits every change so far to a new file, which from then on is this store's. The old save
   * stays as last committed. This is the way out when commits fail because the file was deleted or
   * replaced, or its disk is full. It waits for the whole file to be written.
   *
   * @throws IOException if {@code file} exists or cannot be written, or an unchanged part or chunk
   *     can no longer be read, in which case put or delete that one; nothing is lost
   */
  public void saveAs(Path file) throws IOException {
    SqliteFile location = new SqliteFile(file);
    encodeChangedChunks();
    values.moveTo(location);
  }

  /**
   * Writes the save as last committed to a new file, compacted and checked: a backup, or another
   * slot. It waits for commits under way and then for the copy, so call it off the game's thread.
   *
   * @throws IOException if {@code file} exists, or the copy fails; no partial copy is left
   */
  public void copyTo(Path file) throws IOException {
    queue.copyTo(new SqliteFile(file));
  }

  /**
   * As {@link #copyTo(Path)}, to a new store in a PostgreSQL database.
   *
   * @throws IOException if the name is taken, or the copy fails; no partial copy is left
   */
  public void copyTo(DataSource database, String name) throws IOException {
    queue.copyTo(new PostgresStore(database, name));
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

  private void encodeChangedChunks() throws IOException {
    queue.checkOpen();
    for (HeldChunks<?> chunks : trees.values()) {
      chunks.encodeChanged();
    }
  }
}
