package org.orrery.streaming.internal.work;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.ObjLongConsumer;
import org.orrery.streaming.internal.work.Job.Kind;
import org.orrery.streaming.internal.work.Job.State;

/** The life of jobs on the updating thread: submitted, ranked, collected, retried and given up. */
public final class Scheduler {
  private static final int LONGEST_WAIT = 4096;
  private static final int RANKS_PER_UPDATE = 2048;

  private final JobQueue queue;
  private final int maxAttempts;
  private final ObjLongConsumer<Throwable> onFailed;
  private final List<Job> submitted = new ArrayList<>();
  private final Heap<Job> retries = new Heap<>();
  private final Set<Job> givenUp = new LinkedHashSet<>();
  private long updates;
  private int submittedCount;
  private int queuedCount;
  private double travelSinceRanking;
  private double smallestQueued = Double.POSITIVE_INFINITY;

  /** Makes a scheduler that tells {@code onFailed} the cause and key of each failed attempt. */
  public Scheduler(
      Executor executor, int maxTasks, int maxAttempts, ObjLongConsumer<Throwable> onFailed) {
    queue = new JobQueue(executor, maxTasks);
    this.maxAttempts = maxAttempts;
    this.onFailed = onFailed;
  }

  /** The jobs that wait, run, have yet to be collected or will be tried again. */
  public int unfinishedCount() {
    return submittedCount + queuedCount + retries.size();
  }

  /** How far a volume may move, in metres, before the waiting jobs should be ranked again. */
  public double tolerance() {
    return smallestQueued / 4;
  }

  public int givenUpCount() {
    return givenUp.size();
  }

  /** Has a new job run: by a worker after this update, or at once if it is of the inline kind. */
  public void submit(Job job) {
    if (job.kind == Kind.INLINE_BOUNDS) {
      job.state = State.QUEUED;
      job.attempt();
      conclude(job);
    } else {
      job.state = State.SUBMITTED;
      submitted.add(job);
      submittedCount++;
    }
  }

  /** Takes over a new job whose first attempt, made as part of another job, has failed. */
  public void submitFailed(Job job, Throwable cause) {
    job.state = State.QUEUED;
    job.failure = cause;
    conclude(job);
  }

  /** Ends a job. If it has started, it is still collected, and told that it was cancelled. */
  public void cancel(Job job) {
    switch (job.state) {
      case SUBMITTED -> submittedCount--;
      case QUEUED -> queuedCount -= queue.withdraw(job) ? 1 : 0;
      case AWAITING_RETRY -> retries.remove(job);
      default -> givenUp.remove(job);
    }
    job.state = State.IDLE;
  }

  /** Whether a job has yet to start, and so will see every change that has been made. */
  public boolean isWaiting(Job job) {
    return job.state == State.SUBMITTED || (job.state == State.QUEUED && queue.isWaiting(job));
  }

  /** Whether a job is running, or has finished and is not yet collected. */
  public boolean isUnderWay(Job job) {
    return job.state == State.QUEUED && !queue.isWaiting(job);
  }

  /** Gives the jobs that have used up their attempts a new set, from the next update on. */
  public void retryGivenUp() {
    for (Job job : givenUp) {
      job.failures = 0;
      job.state = State.AWAITING_RETRY;
      retries.put(job, 0);
    }
    givenUp.clear();
  }

  /**
   * Starts an update: takes in finished bounds and up to so many loads, and retries failures. It
   * leaves half of the effort, for the decisions that follow.
   */
  public void collect(int maxLoads, Effort effort) {
    updates++;
    if (queuedCount > 0) {
      effort.topUp();
      int reserve = effort.left() / 2;
      collect(Kind.BOUNDS, Integer.MAX_VALUE, effort, reserve + reserve / 2);
      collect(Kind.PAYLOAD, maxLoads, effort, reserve);
    }
    while (!retries.isEmpty() && retries.firstKey() <= (double) updates) {
      submit(retries.removeFirst());
    }
  }

  /**
   * Ends an update: hands its jobs to the workers.
   *
   * @param travel how far the volumes have moved, in metres
   * @param onlySamples whether just a few loads may run, to find out what they weigh
   */
  public void dispatch(double travel, boolean onlySamples) {
    if (queuedCount == 0) {
      travelSinceRanking = 0;
      smallestQueued = Double.POSITIVE_INFINITY;
    } else {
      travelSinceRanking += travel;
      if (travelSinceRanking >= tolerance() && travel > 0) {
        travelSinceRanking = 0;
        queue.outdateRanks();
      }
      queue.rankAgain(RANKS_PER_UPDATE);
    }
    if (!submitted.isEmpty()) {
      enqueueSubmitted();
    }
    if (queuedCount > 0) {
      queue.dispatch(onlySamples);
    }
  }

  /** Starts no more jobs, and discards the results that have come but were not yet taken in. */
  public void close() {
    queue.close();
    for (Kind kind : List.of(Kind.BOUNDS, Kind.PAYLOAD)) {
      for (Job job = queue.pollFinished(kind); job != null; job = queue.pollFinished(kind)) {
        job.discard();
      }
    }
    submitted.clear();
    queuedCount = 0;
  }

  private void enqueueSubmitted() {
    submitted.removeIf(job -> job.state != State.SUBMITTED);
    for (Job job : submitted) {
      job.state = State.QUEUED;
      smallestQueued = Math.min(smallestQueued, job.size());
    }
    queue.add(submitted);
    queuedCount += submitted.size();
    submitted.clear();
    submittedCount = 0;
  }

  private void collect(Kind kind, int limit, Effort effort, int reserve) {
    for (int used = 0; queuedCount > 0 && used < limit && effort.left() > reserve; ) {
      Job job = queue.pollFinished(kind);
      if (job == null) {
        return;
      }
      queuedCount--;
      effort.spend(kind == Kind.PAYLOAD ? Effort.PAYLOAD : Effort.BOUNDS_JOB);
      used += conclude(job) ? 1 : 0;
    }
  }

  private boolean conclude(Job job) {
    boolean cancelled = job.state != State.QUEUED;
    Throwable failure = job.failure;
    job.state = State.IDLE;
    job.failure = null;
    if (failure == null) {
      return job.takeIn(cancelled);
    }
    job.discard();
    job.failed(cancelled);
    if (!cancelled) {
      onFailed.accept(failure, job.key());
      backOff(job);
    }
    return false;
  }

  private void backOff(Job job) {
    if (++job.failures < maxAttempts) {
      job.state = State.AWAITING_RETRY;
      double wait = Math.min(Math.scalb(1.0, 2 * job.failures), LONGEST_WAIT);
      retries.put(job, (double) updates + wait);
    } else {
      job.state = State.GIVEN_UP;
      givenUp.add(job);
    }
  }
}
