package org.orrery.streaming;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/** The loads that wait, run and have finished: all that workers share with the updating thread. */
final class LoadQueue {
  /*
   * A task given to the executor is not tied to a chunk. It takes whichever load is most urgent
   * when it starts, so loads are reordered and cancelled here and never in the executor's queue.
   * It then goes on to further loads, which keeps workers busy between updates, but leaves one for
   * each task that has not started. On the updating thread it does just one, so that an inline
   * executor costs a bounded time in each update. The lock is never held during a load.
   */

  private static final int PROBES = 8;

  private final ChunkLoader<?> loader;
  private final ToLongFunction<Object> weigher;
  private final ChunkConsumer<Object> lateReleaser;
  private final Executor executor;
  private final int maxTasks;
  private final Runnable task = this::work;
  private final Object lock = new Object();

  // Guarded by the lock.
  private final Heap<Load> waiting = new Heap<>();
  private final ArrayDeque<Load> finished = new ArrayDeque<>();
  private int unstartedTasks;
  private int runningTasks;
  private @Nullable Thread updater;
  private boolean probing;
  private boolean closed;

  LoadQueue(Streamer.Builder<?> settings, Executor executor, ChunkConsumer<Object> lateReleaser) {
    this.loader = settings.loader;
    this.weigher = settings.weigher;
    this.maxTasks = settings.maxInFlight;
    this.executor = executor;
    this.lateReleaser = lateReleaser;
  }

  void add(List<Load> loads, ToDoubleFunction<Load> rank) {
    synchronized (lock) {
      for (int i = 0; i < loads.size(); i++) {
        waiting.put(loads.get(i), rank.applyAsDouble(loads.get(i)));
      }
    }
  }

  void reorder(ToDoubleFunction<Load> rank) {
    synchronized (lock) {
      waiting.rekey(rank);
    }
  }

  /** Takes a load back, and tells whether that was in time. */
  boolean withdraw(Load load) {
    synchronized (lock) {
      return waiting.remove(load);
    }
  }

  boolean isWaiting(Load load) {
    synchronized (lock) {
      return waiting.contains(load);
    }
  }

  @Nullable Load pollFinished() {
    synchronized (lock) {
      return finished.poll();
    }
  }

  /**
   * Gives the executor a task for each waiting load, as far as the limit allows.
   *
   * @param onlyProbes whether just a few loads may be under way or waiting to be collected
   */
  void dispatch(boolean onlyProbes) {
    synchronized (lock) {
      probing = onlyProbes;
    }
    for (int i = 0; i < maxTasks && reserveTask(); i++) {
      try {
        executor.execute(task);
      } catch (RuntimeException | OutOfMemoryError refusal) {
        refused(refusal);
        return;
      }
    }
  }

  /** Starts no more loads. Those that are running will release their own payloads. */
  void close() {
    synchronized (lock) {
      closed = true;
    }
  }

  private boolean reserveTask() {
    synchronized (lock) {
      int tasks = unstartedTasks + runningTasks;
      boolean full = tasks >= maxTasks || (probing && tasks + finished.size() >= PROBES);
      if (closed || full || waiting.size() <= unstartedTasks) {
        return false;
      }
      updater = Thread.currentThread();
      unstartedTasks++;
      return true;
    }
  }

  // A full executor is asked again in the next update. One that holds no task of ours may never
  // take any, so a load fails: the game hears of it, and the streamer settles in the end.
  private void refused(Throwable refusal) {
    synchronized (lock) {
      unstartedTasks--;
      if (unstartedTasks + runningTasks == 0 && !waiting.isEmpty()) {
        Load load = waiting.removeFirst();
        load.failure = refusal;
        finished.add(load);
      }
    }
  }

  private void work() {
    Load load;
    boolean mayGoOn;
    synchronized (lock) {
      unstartedTasks--;
      if (closed || waiting.isEmpty()) {
        return;
      }
      runningTasks++;
      load = waiting.removeFirst();
      mayGoOn = !Thread.currentThread().equals(updater);
    }
    while (load != null) {
      run(load);
      load = finish(load, mayGoOn && !Thread.currentThread().isInterrupted());
    }
  }

  private void run(Load load) {
    try {
      Object payload = loader.load(load.chunk.key);
      if (payload == null) {
        throw new NullPointerException("the loader gave null; return a payload or throw");
      }
      load.payload = payload;
      long bytes = weigher.applyAsLong(payload);
      if (bytes < 0 || bytes > Integer.MAX_VALUE) {
        throw Checks.bad("a payload's weight", bytes, "bytes from 0 to 2^31 - 1");
      }
      load.bytes = (int) bytes;
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      load.failure = interruption;
    } catch (Throwable failure) {
      load.failure = failure;
    }
  }

  /** Hands a result over, and returns this task's next load, if it has one. */
  private @Nullable Load finish(Load load, boolean mayGoOn) {
    synchronized (lock) {
      if (!closed) {
        finished.add(load);
        if (mayGoOn && !probing && waiting.size() > unstartedTasks) {
          return waiting.removeFirst();
        }
        runningTasks--;
        return null;
      }
    }
    if (load.payload != null) {
      lateReleaser.accept(load.chunk.key, load.payload);
    }
    return null;
  }
}
