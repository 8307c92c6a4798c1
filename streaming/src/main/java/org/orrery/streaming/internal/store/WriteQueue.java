package org.orrery.streaming.internal.store;

import com.google.common.annotations.VisibleForTesting;
import com.google.common.collect.ImmutableList;
import java.io.IOException;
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

/** Changes on their way to a {@link RowIndex}, in order, and readable all the way. */
public final class WriteQueue {
  /*
   * Changes gather in the open group; a commit seals it. Tasks on the executor carry no data: each
   * writes whatever is oldest, so the executor may run them in any order, on any number of threads.
   * A group that fails is folded into the next one, so nothing is lost and no later commit can
   * succeed without it. Writing behind then rests until a commit succeeds.
   * Locks: `writing` is held across the disk, and guards lastCommitFailure; `this` guards the rest.
   */

  private record Group(Map<Slot, Change> changes, @Nullable CompletableFuture<Void> commit) {}

  private final RowIndex written;
  private final Executor executor;
  private final Object writing = new Object();
  private final Deque<Group> sealed = new ArrayDeque<>();
  private final Map<Slot, Change> unwritten = new HashMap<>();
  private final Set<Slot> uncommitted = new HashSet<>();
  private Map<Slot, Change> open = new LinkedHashMap<>();
  private boolean scheduled;
  private boolean failing;
  private boolean closed;
  private @Nullable Throwable lastCommitFailure;

  public WriteQueue(RowIndex written, Executor executor) {
    this.written = written;
    this.executor = executor;
  }

  @VisibleForTesting
  public Backend backend() {
    return written.backend();
  }

  /** Adds changes that no commit will separate. */
  synchronized void add(List<Change> changes) {
    checkOpen();
    for (Change change : changes) {
      open.put(change.slot(), change);
      unwritten.put(change.slot(), change);
    }
  }

  /** The newest bytes of a slot, wherever they have got to; null if there are none. */
  byte @Nullable [] read(Slot slot) throws IOException {
    Change waiting = waiting(slot);
    return waiting != null ? waiting.data() : written.read(slot);
  }

  synchronized boolean contains(Slot slot) {
    Change waiting = waiting(slot);
    return waiting != null ? waiting.data() != null : written.slots().contains(slot);
  }

  synchronized boolean containsEither(Slot one, Slot other) {
    return contains(one) || contains(other);
  }

  synchronized List<Slot> slots(Predicate<Slot> wanted) {
    checkOpen();
    Set<Slot> slots = new HashSet<>(written.slots());
    slots.addAll(unwritten.keySet());
    return slots.stream()
        .filter(wanted)
        .filter(this::contains)
        .collect(ImmutableList.toImmutableList());
  }

  synchronized boolean isUnsaved(Slot slot) {
    return unwritten.containsKey(slot) || uncommitted.contains(slot);
  }

  /** Asks for the open group to be moved from memory to the back end, ahead of its commit. */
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

  public CompletableFuture<Void> commit() {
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

  public void copyTo(Backend.Location copy) throws IOException {
    synchronized (writing) {
      checkOpen();
      drain();
      written.copyTo(copy);
    }
  }

  /** Commits every change so far to a new save, and goes on with that one. */
  void moveTo(Backend.Location location) throws IOException {
    synchronized (writing) {
      checkOpen();
      Group all = takeLast();
      try {
        written.moveTo(location, all.changes().values());
      } catch (IOException | RuntimeException | Error e) {
        keepForNext(all);
        throw e;
      }
      forget(all);
      lastCommitFailure = null;
    }
  }

  /** Finishes the commits asked for, here if need be, since the executor may be gone. */
  public void close() throws IOException {
    synchronized (this) {
      closed = true;
    }
    synchronized (writing) {
      try {
        drain();
      } finally {
        written.close();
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

  public synchronized void checkOpen() {
    if (closed) {
      throw new IllegalStateException(this + " is closed; open it again");
    }
  }

  @Override
  public String toString() {
    return written.backend().toString();
  }

  private synchronized @Nullable Change waiting(Slot slot) {
    checkOpen();
    return unwritten.get(slot);
  }

  private void drain() {
    synchronized (writing) {
      for (Group group = next(); group != null; group = next()) {
        write(group);
      }
    }
  }

  private synchronized @Nullable Group next() {
    if (!sealed.isEmpty()) {
      return sealed.remove();
    }
    // Only when asked: parts being put for the next commit need no transaction of their own.
    boolean wanted = scheduled && !open.isEmpty() && !failing && !closed;
    scheduled = false;
    return wanted ? takeOpen(null) : null;
  }

  /** Finishes the commits asked for, and takes every change that is left, to be committed. */
  private Group takeLast() {
    while (true) {
      drain();
      synchronized (this) {
        if (sealed.isEmpty()) {
          return takeOpen(new CompletableFuture<>());
        }
      }
    }
  }

  private Group takeOpen(@Nullable CompletableFuture<Void> commit) {
    Group group = new Group(open, commit);
    open = new LinkedHashMap<>();
    return group;
  }

  private void write(Group group) {
    CompletableFuture<Void> commit = group.commit();
    try {
      written.write(List.copyOf(group.changes().values()), commit != null);
    } catch (IOException | RuntimeException | Error e) {
      keepForNext(group);
      if (commit != null) {
        lastCommitFailure = e;
        commit.completeExceptionally(e);
      }
      return;
    }
    forget(group);
    if (commit != null) {
      lastCommitFailure = null;
      commit.complete(null);
    }
  }

  private synchronized void keepForNext(Group failed) {
    failing = true;
    Map<Slot, Change> next = sealed.isEmpty() ? open : sealed.element().changes();
    failed.changes().forEach(next::putIfAbsent);
  }

  @SuppressWarnings("ReferenceEquality") // A later deletion equals an earlier one, but still waits.
  private synchronized void forget(Group done) {
    for (Change change : done.changes().values()) {
      if (unwritten.get(change.slot()) == change) {
        unwritten.remove(change.slot());
      }
    }
    if (done.commit() == null) {
      uncommitted.addAll(done.changes().keySet());
    } else {
      uncommitted.clear();
      failing = false;
    }
  }
}
