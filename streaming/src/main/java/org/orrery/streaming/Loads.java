package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** The life of payloads on the updating thread: asked for, retried, taken in and let go. */
final class Loads {
  private static final ToDoubleFunction<Load> RANK = Loads::rank;
  private static final int LONGEST_WAIT = 4096;

  private final ChunkTable chunks;
  private final Demand demand;
  private final Events events;
  private final LoadQueue queue;
  private final int maxResults;
  private final int maxAttempts;
  private final List<Load> fresh = new ArrayList<>();
  private final Heap<Load> retries = new Heap<>();
  private long serial;
  private long updates;
  // Loads that the queue has, from when they are added until they are withdrawn or collected.
  private int queued;
  private int failedCount;
  private double travel;
  private double smallestQueued = Double.POSITIVE_INFINITY;

  Loads(
      ChunkTable chunks,
      Demand demand,
      Events events,
      LoadQueue queue,
      Streamer.Builder<?> settings) {
    this.chunks = chunks;
    this.demand = demand;
    this.events = events;
    this.queue = queue;
    maxResults = settings.maxResultsPerUpdate;
    maxAttempts = settings.maxAttempts;
  }

  /** The loads that wait, run, have yet to be collected or will be tried again. */
  int count() {
    return fresh.size() + queued + retries.size();
  }

  int failedCount() {
    return failedCount;
  }

  /** Takes in finished loads, up to the limit for one update. */
  void collect() {
    updates++;
    int applied = 0;
    while (queued > 0 && applied < maxResults) {
      Load load = queue.pollFinished();
      if (load == null) {
        break;
      }
      queued--;
      applied += apply(load) ? 1 : 0;
    }
  }

  /** Sees to it that a chunk has an up-to-date payload, or a load for one. */
  void require(Chunk chunk) {
    if (chunk.load == null && (chunk.payload == null || chunk.stale)) {
      start(chunk, 0);
    }
  }

  /** Stops loading a chunk. Whatever is still running for it will be released unseen. */
  void cancel(Chunk chunk) {
    chunk.serial = serial;
    if (chunk.load != null) {
      abandon(chunk, chunk.load);
    }
  }

  /**
   * Marks a chunk's payload as out of date. A load that is already running may still be taken in,
   * so that ground which is edited in every frame does not wait for the editing to stop.
   */
  void outdate(Chunk chunk) {
    if (chunk.load == null) {
      chunk.stale = true;
    } else if (!queue.isWaiting(chunk.load)) {
      abandon(chunk, chunk.load);
    }
  }

  /** Gives a chunk that has used up its attempts a new set. */
  void forgive(Chunk chunk) {
    if (chunk.load != null && chunk.load.failed) {
      abandon(chunk, chunk.load);
      chunks.markDirty(chunk);
    }
    for (Chunk child : chunk.children) {
      forgive(child);
    }
  }

  void release(Chunk chunk) {
    if (chunk.payload != null) {
      events.release(chunk, chunk.payload);
      demand.removeResident(chunk);
      chunk.payload = null;
      countLoaded(chunk, -1);
    }
  }

  /** Hands this update's loads to the workers, given how far the volumes have moved. */
  void dispatch(double metres) {
    while (retries.firstKey() <= (double) updates) {
      Load failed = retries.removeFirst();
      start(failed.chunk, failed.earlierFailures + 1);
    }
    travel += metres;
    if (queued == 0) {
      travel = 0;
      smallestQueued = Double.POSITIVE_INFINITY;
    } else if (travel > smallestQueued / 4) {
      travel = 0;
      queue.reorder(RANK);
    }
    if (!fresh.isEmpty()) {
      for (Load load : fresh) {
        smallestQueued = Math.min(smallestQueued, load.chunk.bounds.size());
      }
      queue.add(fresh, RANK);
      queued += fresh.size();
      fresh.clear();
    }
    if (queued > 0) {
      queue.dispatch(demand.isProbing());
    }
  }

  /** Releases the results that have come but were not yet taken in. */
  void close() {
    queue.close();
    for (Load load = queue.pollFinished(); load != null; load = queue.pollFinished()) {
      discard(load);
    }
    queued = 0;
  }

  private void start(Chunk chunk, int earlierFailures) {
    chunk.stale = false;
    chunk.load = new Load(chunk, ++serial, earlierFailures);
    fresh.add(chunk.load);
  }

  private void abandon(Chunk chunk, Load load) {
    if (!load.failed) {
      queued -= queue.withdraw(load) ? 1 : 0;
    } else if (!retries.remove(load)) {
      failedCount--;
    }
    chunk.load = null;
    chunk.stale = true;
  }

  private boolean apply(Load load) {
    Chunk chunk = load.chunk;
    if (load.failure != null || load.serial <= chunk.serial) {
      discard(load);
      if (load.failure != null && load == chunk.load) {
        events.fail(chunk, load.failure);
        backOff(load);
      }
      return false;
    }
    release(chunk);
    chunk.payload = load.payload;
    chunk.serial = load.serial;
    chunk.entering = true;
    if (load == chunk.load) {
      chunk.load = null;
    }
    demand.addResident(chunk, load.bytes);
    countLoaded(chunk, 1);
    chunks.markDirty(chunk);
    return true;
  }

  private void discard(Load load) {
    if (load.payload != null) {
      events.discard(load.chunk.key, load.payload);
      load.payload = null;
    }
  }

  private void backOff(Load load) {
    load.failed = true;
    int failures = load.earlierFailures + 1;
    if (failures < maxAttempts) {
      retries.put(load, (double) updates + Math.min(Math.scalb(1.0, 2 * failures), LONGEST_WAIT));
    } else {
      failedCount++;
    }
  }

  private static void countLoaded(Chunk chunk, int change) {
    for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
      if (claim.holds()) {
        claim.interest.countLoaded(change);
      }
    }
  }

  /**
   * First come rebuilds of what is on show, and chunks that nothing can stand in for; then coarse
   * before fine; and within each of those, near before far.
   */
  private static double rank(Load load) {
    Chunk chunk = load.chunk;
    int tier = chunk.shown || chunk.isWantedExactly() ? 0 : chunk.level;
    return tier * 0x1p32 + Heap.ordinal(chunk.distance());
  }
}
