package org.orrery.streaming.internal.work;

import java.util.ArrayDeque;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** The jobs that wait, run and have finished: all that workers share with the updating thread. */
final class JobQueue {
  /*
   * A task given to the executor is not tied to a chunk. It takes whichever job is most urgent
   * when it starts, so jobs are reordered and cancelled here and never in the executor's queue.
   * It then goes on to further jobs, which keeps workers busy between updates, but leaves one for
   * each task that has not started. On the updating thread it does just one load, so that an inline
   * executor costs a bounded time in each update. The lock is never held while a job runs.
   */

  private static final int SAMPLE_LOADS = 8;
  private static final ToDoubleFunction<Job> RANK = Job::rank;

  private final Executor executor;
  private final int maxTasks;
  private final Runnable task = this::work;
  private final Object lock = new Object();

  // Guarded by the lock.
  private final Heap<Job> waiting = new Heap<>();
  private final ArrayDeque<Job> finishedBounds = new ArrayDeque<>();
  private final ArrayDeque<Job> finishedLoads = new ArrayDeque<>();
  private int unstartedTasks;
  private int runningTasks;
  private int nextSlotToRank;
  private int slotsToRank;
  private @Nullable Thread updater;
  private boolean sampling;
  private boolean closed;

  JobQueue(Executor executor, int maxTasks) {
    this.executor = executor;
    this.maxTasks = maxTasks;
  }

  void add(List<Job> jobs) {
    double[] ranks = new double[jobs.size()];
    for (int i = 0; i < ranks.length; i++) {
      ranks[i] = jobs.get(i).rank();
    }
    synchronized (lock) {
      for (int i = 0; i < ranks.length; i++) {
        waiting.put(jobs.get(i), ranks[i]);
      }
    }
  }

  /** Notes that every waiting job has to be ranked again. */
  void outdateRanks() {
    synchronized (lock) {
      slotsToRank = waiting.slotCount();
    }
  }

  /** Ranks again up to so many of the jobs whose ranks are out of date. */
  void rankAgain(int limit) {
    synchronized (lock) {
      slotsToRank = Math.min(slotsToRank, waiting.slotCount());
      for (int ranked = 0; slotsToRank > 0 && ranked < limit; slotsToRank--) {
        nextSlotToRank = (nextSlotToRank + 1) % waiting.slotCount();
        ranked += waiting.rekey(nextSlotToRank, RANK) ? 1 : 0;
      }
    }
  }

  /** Takes a job back, and tells whether that was in time. */
  boolean withdraw(Job job) {
    synchronized (lock) {
      return waiting.remove(job);
    }
  }

  boolean isWaiting(Job job) {
    synchronized (lock) {
      return waiting.contains(job);
    }
  }

  @Nullable Job pollFinished(Job.Kind kind) {
    synchronized (lock) {
      return finished(kind).poll();
    }
  }

  /**
   * Gives the executor a task for each waiting job, as far as the limit allows.
   *
   * @param onlySamples whether just a few loads may be under way or waiting to be collected
   */
  void dispatch(boolean onlySamples) {
    synchronized (lock) {
      sampling = onlySamples;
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

  /** Starts no more jobs. Those that are running will release their own results. */
  void close() {
    synchronized (lock) {
      closed = true;
    }
  }

  private ArrayDeque<Job> finished(Job.Kind kind) {
    return kind == Job.Kind.PAYLOAD ? finishedLoads : finishedBounds;
  }

  private boolean reserveTask() {
    synchronized (lock) {
      int tasks = unstartedTasks + runningTasks;
      boolean full =
          tasks >= maxTasks || (sampling && tasks + finishedLoads.size() >= SAMPLE_LOADS);
      if (closed || full || waiting.size() <= unstartedTasks) {
        return false;
      }
      updater = Thread.currentThread();
      unstartedTasks++;
      return true;
    }
  }

  // A full executor is asked again in the next update. One that holds no task of ours may never
  // take any, so a job fails: the game hears of it, and the streamer settles in the end.
  private void refused(Throwable refusal) {
    synchronized (lock) {
      unstartedTasks--;
      if (unstartedTasks + runningTasks == 0 && !waiting.isEmpty()) {
        Job job = waiting.removeFirst();
        job.failure = refusal;
        finished(job.kind).add(job);
      }
    }
  }

  private void work() {
    Job job;
    boolean inline;
    synchronized (lock) {
      unstartedTasks--;
      if (closed || waiting.isEmpty()) {
        return;
      }
      runningTasks++;
      job = waiting.removeFirst();
      inline = Thread.currentThread().equals(updater);
    }
    for (boolean first = true; job != null; first = false) {
      job.attempt();
      boolean mayGoOn = job.kind == Job.Kind.PAYLOAD ? !inline && !isSampling() : !inline || first;
      job = finish(job, mayGoOn && !Thread.currentThread().isInterrupted());
    }
  }

  private boolean isSampling() {
    synchronized (lock) {
      return sampling;
    }
  }

  /** Hands a result over, and returns this task's next job, if it has one. */
  private @Nullable Job finish(Job job, boolean mayGoOn) {
    synchronized (lock) {
      if (!closed) {
        finished(job.kind).add(job);
        if (mayGoOn && waiting.size() > unstartedTasks) {
          return waiting.removeFirst();
        }
        runningTasks--;
        return null;
      }
    }
    job.releaseLate();
    return null;
  }
}
