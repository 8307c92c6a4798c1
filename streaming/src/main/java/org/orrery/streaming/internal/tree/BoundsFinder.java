package org.orrery.streaming.internal.tree;

import java.util.function.Consumer;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.tree.BoundsJob.Target;
import org.orrery.streaming.internal.work.Job;
import org.orrery.streaming.internal.work.Scheduler;

/**
 * Gives chunks their bounds and children. If the tree says that bounds are costly they are found by
 * the workers, and come in a later update; otherwise they are there when the call returns. Either
 * way, bounds that fail are reported and retried as a load would be.
 */
public final class BoundsFinder {
  /**
   * Says which of the children that a job finds need their own children found by the same job.
   * Without it, reaching the finest level would take an update for each level. Runs on a worker.
   */
  public interface Descent {
    Descent NONE = (key, level, bounds, error) -> false;

    boolean continuesInto(long key, int level, ChunkBounds bounds, double error);
  }

  /** Hears of results, on the updating thread. */
  public record Listener(Consumer<Chunk> boundsChanged, Consumer<Chunk> childrenFound) {}

  private final ChunkTable chunks;
  private final ChunkTree tree;
  private final int finestLevel;
  private final Job.Kind kind;
  private final Scheduler scheduler;
  private final Listener listener;
  private volatile boolean measuresErrors;

  public BoundsFinder(ChunkTable chunks, Scheduler scheduler, Listener listener) {
    this.chunks = chunks;
    this.scheduler = scheduler;
    this.listener = listener;
    tree = chunks.tree();
    finestLevel = tree.finestLevel();
    kind = tree.hasCostlyBounds() ? Job.Kind.BOUNDS : Job.Kind.INLINE_BOUNDS;
  }

  public boolean usesWorkers() {
    return kind == Job.Kind.BOUNDS;
  }

  /** Has errors measured with all bounds from now on. A server of exact levels never needs them. */
  public void measureErrors() {
    measuresErrors = true;
  }

  /** Has a chunk's bounds and error found, unless that is already in hand. */
  public void find(Chunk chunk) {
    if (chunk.ownJob == null) {
      chunk.ownJob = new BoundsJob(kind, this, chunk, Target.CHUNK, Descent.NONE);
      scheduler.submit(chunk.ownJob);
    }
  }

  /** Has a chunk's children found, unless they are known or that is already in hand. */
  public void findChildren(Chunk chunk, Descent descent) {
    if (chunk.children.length == 0 && chunk.childrenJob == null) {
      chunk.childrenJob = new BoundsJob(kind, this, chunk, Target.CHILDREN, descent);
      scheduler.submit(chunk.childrenJob);
    }
  }

  /**
   * Has a chunk's bounds found again after its ground has changed. A job that has started is still
   * taken in, so that ground which is edited in every frame does not wait for the editing to stop.
   */
  public void refresh(Chunk chunk) {
    BoundsJob own = chunk.ownJob;
    if (own != null && scheduler.isUnderWay(own)) {
      own.overtaken = true;
    } else if (own == null || !scheduler.isWaiting(own)) {
      cancelOwnJob(chunk);
      find(chunk);
    }
    if (chunk.childrenJob != null && scheduler.isUnderWay(chunk.childrenJob)) {
      chunk.childrenJob.overtaken = true;
    }
  }

  /** Ends a chunk's part in this update, and forgets whatever nothing refers to any more. */
  public void finishUpdate(Chunk chunk) {
    chunk.dirty = false;
    chunk.firstDirty = null;
    if (chunk.needsChildren()) {
      return;
    }
    cancelChildrenJob(chunk);
    if (areChildrenUnused(chunk)) {
      forgetChildren(chunk);
      if (chunk.parent() == null && !chunk.isInUse()) {
        cancelOwnJob(chunk);
        chunks.forgetRoot(chunk);
      }
    }
  }

  /** Runs on a worker. */
  FoundBounds measure(long key, int level, Descent descent) {
    FoundBounds found = new FoundBounds(key);
    ChunkBounds bounds = tree.bounds(key);
    if (Double.isNaN(bounds.distanceTo(0, 0, 0))) {
      throw Checks.bad("the distance to chunk " + key, Double.NaN, "bounds that are numbers");
    }
    if (level == finestLevel) {
      found.error = 0;
    } else if (measuresErrors) {
      double error = bounds.geometricError();
      found.error = error > 0 ? error : 0;
    }
    found.bounds = bounds;
    if (descent.continuesInto(key, level, bounds, found.error)) {
      found.children = measureChildren(key, level, descent);
    }
    return found;
  }

  /** Runs on a worker. A child that fails does not take its siblings with it. */
  FoundBounds[] measureChildren(long key, int level, Descent descent) {
    FoundBounds[] children = new FoundBounds[tree.childCount(key)];
    if (children.length == 0) {
      throw Checks.bad("the child count of chunk " + key, 0, "children above the finest level");
    }
    for (int i = 0; i < children.length; i++) {
      long child = tree.child(key, i);
      try {
        children[i] = measure(child, level + 1, descent);
      } catch (RuntimeException failure) {
        children[i] = new FoundBounds(child);
        children[i].failure = failure;
      }
    }
    return children;
  }

  void takeIn(BoundsJob job, FoundBounds[] found) {
    Chunk chunk = job.chunk;
    if (job.target == Target.CHILDREN) {
      // A claim that waits for them will mark the chunk itself.
      if (!chunk.needsChildren()) {
        chunks.noteChange(chunk);
      }
      chunk.childrenJob = null;
      attach(chunk, found, job.overtaken);
      listener.childrenFound.accept(chunk);
      return;
    }
    chunks.noteChange(chunk);
    chunk.ownJob = null;
    chunk.bounds = found[0].bounds;
    chunk.error = found[0].error;
    if (job.overtaken) {
      find(chunk);
    }
    listener.boundsChanged.accept(chunk);
  }

  private void attach(Chunk parent, FoundBounds[] found, boolean overtaken) {
    parent.children = found.length == 0 ? Chunk.NO_CHILDREN : new Chunk[found.length];
    for (int i = 0; i < found.length; i++) {
      Chunk child = chunks.newChunk(found[i].key, parent);
      parent.children[i] = child;
      child.bounds = found[i].bounds;
      child.error = found[i].error;
      Throwable failure = found[i].failure;
      if (failure != null) {
        child.ownJob = new BoundsJob(kind, this, child, Target.CHUNK, Descent.NONE);
        scheduler.submitFailed(child.ownJob, failure);
      }
      if (overtaken) {
        refresh(child);
      }
      attach(child, found[i].children, overtaken);
    }
  }

  private static boolean areChildrenUnused(Chunk chunk) {
    for (Chunk child : chunk.children) {
      if (child.isInUse() || !areChildrenUnused(child)) {
        return false;
      }
    }
    return true;
  }

  private void forgetChildren(Chunk chunk) {
    for (Chunk child : chunk.children) {
      child.forgotten = true;
      cancelOwnJob(child);
      cancelChildrenJob(child);
      forgetChildren(child);
    }
    chunk.children = Chunk.NO_CHILDREN;
  }

  private void cancelOwnJob(Chunk chunk) {
    if (chunk.ownJob != null) {
      scheduler.cancel(chunk.ownJob);
      chunk.ownJob = null;
    }
  }

  private void cancelChildrenJob(Chunk chunk) {
    if (chunk.childrenJob != null) {
      scheduler.cancel(chunk.childrenJob);
      chunk.childrenJob = null;
    }
  }
}
