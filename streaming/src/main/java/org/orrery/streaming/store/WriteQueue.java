package org.orrery.streaming.store;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.store.SaveFile.Change;

/** Changes on their way to a {@link SaveFile}, in order, and readable all the way. */
final class WriteQueue {
  /*
   * Changes gather in the open batch; a commit seals it. Tasks on the executor carry no data: each
   * writes whatever is oldest, so the executor may run them in any order, on any number of threads.
   * A batch that fails is folded into the next one, so nothing is lost and no later commit can
   * succeed without it. Writing behind then rests until a commit succeeds.
   * Locks: `writing` is held across the disk, and guards lastCommitFailure; `this` guards the rest.
   */

  // Well inside SQLite's limit of 1e9 for a row. A value that it refused would block every commit.
  private static final int MAX_VALUE_BYTES = 512 << 20;

  private record Batch(Map<Slot, Change> changes, @Nullable CompletableFuture<Void> commit) {}

  private final Path path;
  private final SaveFile file;
  private final Executor executor;
  private final Object writing = new Object();
  private final Deque<Batch> sealed = new ArrayDeque<>();
  private final Map<Slot, Change> unwritten = new HashMap<>();
  private final Set<Slot> uncommitted = new HashSet<>();
  private Map<Slot, Change> open = new LinkedHashMap<>();
  private boolean scheduled;
  private boolean failing;
  private boolean closed;
  private @Nullable Throwable lastCommitFailure;

  WriteQueue(Path path, SaveFile file, Executor executor) {
    this.path = path;
    this.file = file;
    this.executor = executor;
  }

  SaveFile file() {
    return file;
  }

  /** Takes a value's bytes now, on the caller's thread. */
  void put(Slot slot, WorldStore.Encoder encoder) throws IOException {
    checkOpen();
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    encoder.writeTo(out);
    if (out.size() > MAX_VALUE_BYTES) {
      throw new IOException(slot + " is " + out.size() + " bytes; split it to 512 MiB or less");
    }
    add(new Change(slot, out.toByteArray()));
  }

  void remove(Slot slot) {
    add(new Change(slot, null));
  }

  /** Decodes the newest value, wherever it has got to; null if there is none. */
  <T> @Nullable T read(Slot slot, WorldStore.Decoder<T> decoder) throws IOException {
    Change waiting = waiting(slot);
    byte[] data = waiting != null ? waiting.data() : file.read(slot);
    if (data == null) {
      return null;
    }
    T value;
    try {
      value = decoder.readFrom(new ByteArrayInputStream(data));
    } catch (IOException e) {
      throw new IOException(slot + " in " + path + " cannot be read: " + e, e);
    }
    if (value == null) {
      throw new NullPointerException("the decoder of " + slot + " gave null; return a value");
    }
    return value;
  }

  boolean contains(Slot slot) {
    Change waiting = waiting(slot);
    return waiting != null ? waiting.data() != null : file.slots().contains(slot);
  }

  synchronized List<Slot> slots(Predicate<Slot> wanted) {
    checkOpen();
    Set<Slot> slots = new HashSet<>(file.slots());
    slots.addAll(unwritten.keySet());
    return slots.stream().filter(wanted).filter(this::contains).toList();
  }

  synchronized boolean isUnsaved(Slot slot) {
    return unwritten.containsKey(slot) || uncommitted.contains(slot);
  }

  /** Asks for the open batch to be moved from memory to the file, outside the save. */
  void writeBehind() {
    synchronized (this) {
      if (scheduled || failing || closed) {
        return;
      }
      scheduled = true;
    }
    try {
      executor.execute(this::drain);
    } catch (RejectedExecutionException e) {
      synchronized (this) {
        scheduled = false; // The changes wait in memory for the next try.
      }
    }
  }

  CompletableFuture<Void> commit() {
    CompletableFuture<Void> done = new CompletableFuture<>();
    synchronized (this) {
      checkOpen();
      sealed.add(takeOpen(done));
    }
    try {
      executor.execute(this::drain);
    } catch (RejectedExecutionException e) {
      drain(); // Late is better than lost, and at shutdown this is the save that matters.
    }
    return done;
  }

  void copyTo(Path copy) throws IOException {
    synchronized (writing) {
      checkOpen();
      drain();
      file.copyTo(copy);
    }
  }

  /** Finishes the commits asked for, here if need be, since the executor may be gone. */
  void close() throws IOException {
    synchronized (this) {
      closed = true;
    }
    synchronized (writing) {
      try {
        drain();
      } finally {
        file.close();
      }
      Throwable failure = lastCommitFailure;
      lastCommitFailure = null;
      if (failure != null) { // A game that commits as it quits may never look at the future.
        throw new IOException("the last commit failed: " + failure.getMessage(), failure);
      }
    }
  }

  synchronized boolean isClosed() {
    return closed;
  }

  synchronized void checkOpen() {
    if (closed) {
      throw new IllegalStateException("the save " + path + " is closed; open it again");
    }
  }

  private synchronized void add(Change change) {
    checkOpen();
    open.put(change.slot(), change);
    unwritten.put(change.slot(), change);
  }

  private synchronized @Nullable Change waiting(Slot slot) {
    checkOpen();
    return unwritten.get(slot);
  }

  private void drain() {
    synchronized (writing) {
      for (Batch batch = next(); batch != null; batch = next()) {
        write(batch);
      }
    }
  }

  private synchronized @Nullable Batch next() {
    if (!sealed.isEmpty()) {
      return sealed.remove();
    }
    // Only when asked: parts being put for the next commit need no transaction of their own.
    boolean wanted = scheduled && !open.isEmpty() && !failing && !closed;
    scheduled = false;
    return wanted ? takeOpen(null) : null;
  }

  private Batch takeOpen(@Nullable CompletableFuture<Void> commit) {
    Batch batch = new Batch(open, commit);
    open = new LinkedHashMap<>();
    return batch;
  }

  private void write(Batch batch) {
    CompletableFuture<Void> commit = batch.commit();
    try {
      file.write(List.copyOf(batch.changes().values()), commit != null);
    } catch (IOException | RuntimeException | Error e) {
      keepForNext(batch);
      if (commit != null) {
        lastCommitFailure = e;
        commit.completeExceptionally(e);
      }
      return;
    }
    forget(batch);
    if (commit != null) {
      lastCommitFailure = null;
      commit.complete(null);
    }
  }

  private synchronized void keepForNext(Batch failed) {
    failing = true;
    Map<Slot, Change> next = sealed.isEmpty() ? open : sealed.element().changes();
    failed.changes().forEach(next::putIfAbsent);
  }

  @SuppressWarnings("ReferenceEquality") // A later deletion equals an earlier one, but still waits.
  private synchronized void forget(Batch written) {
    for (Change change : written.changes().values()) {
      if (unwritten.get(change.slot()) == change) {
        unwritten.remove(change.slot());
      }
    }
    if (written.commit() == null) {
      uncommitted.addAll(written.changes().keySet());
    } else {
      uncommitted.clear();
      failing = false;
    }
  }
}
