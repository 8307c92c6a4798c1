package org.orrery.streaming.internal.work;

import org.jspecify.annotations.Nullable;

/**
 * Work for the executor on one chunk. {@link #run} and {@link #releaseLate} are called on a worker,
 * and the rest on the updating thread. The queue's lock hands results from one to the other.
 */
public abstract class Job extends Heap.Entry {
  /** What a job finds, and where it runs. */
  public enum Kind {
    /** Bounds that are cheap, or not known to be safe on a worker: found on the updating thread. */
    INLINE_BOUNDS,
    BOUNDS,
    PAYLOAD
  }

  enum State {
    /** To be handed to the queue at the end of this update. */
    SUBMITTED,
    /** In the queue: waiting, running, or finished but not collected. */
    QUEUED,
    AWAITING_RETRY,
    GIVEN_UP,
    /** Not yet submitted, or collected, or cancelled. */
    IDLE
  }

  final Kind kind;
  State state = State.IDLE;
  int failures;
  @Nullable Throwable failure;

  protected Job(Kind kind) {
    this.kind = kind;
  }

  /** The chunk that a failure is reported for. */
  protected abstract long key();

  /** The job's place in the queue, lowest first. */
  protected abstract double rank();

  /** The size of its chunk in metres, which says how far volumes may move before ranks change. */
  protected abstract double size();

  /** Does the work, and keeps the result. */
  protected abstract void run() throws Exception;

  /**
   * Uses the result of a run that succeeded, and tells whether it was of any use.
   *
   * @param cancelled whether the job was cancelled after it had started
   */
  protected abstract boolean takeIn(boolean cancelled);

  /** Tidies up after a run that failed. */
  protected void failed(boolean cancelled) {}

  /** Lets go of a result that will not be taken in. */
  protected void discard() {}

  /** Lets go of a result that was finished after the streamer was closed. */
  protected void releaseLate() {}

  /** Runs the job, and keeps whatever it throws. */
  final void attempt() {
    try {
      run();
    } catch (InterruptedException interruption) {
      Thread.currentThread().interrupt();
      failure = interruption;
    } catch (Throwable thrown) {
      failure = thrown;
    }
  }
}
