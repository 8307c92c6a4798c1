package org.orrery.streaming.internal.work;

/**
 * How much more work on claims one update may do; the rest waits for the next. Work is counted and
 * not timed, so a streamer does the same on every machine. A unit is about one distance to a chunk.
 */
public final class Effort {
  /** Deciding what a volume wants of a chunk, given the distance. */
  public static final int DECISION = 4;

  /** A change in what a volume wants, with the loading, showing or releasing that follows. */
  public static final int CHANGE = 12;

  /** Making or dropping a claim. */
  public static final int CLAIM = 6;

  /** Looking a root up by its key. */
  public static final int LOOKUP = 4;

  /** Testing whether a chunk is in view. */
  public static final int SIGHT = 6;

  /** Asking the workers for the bounds of one chunk's children, and later taking them in. */
  public static final int BOUNDS_JOB = 128;

  /** Finding those bounds on the updating thread, which a game's own tree may be slow at. */
  public static final int INLINE_BOUNDS = 640;

  /** The allowance of one update, which comes to a millisecond or two. */
  public static final int PER_UPDATE = 56_000;

  private static final int PER_VOLUME = 8;

  private final int perUpdate;
  private int left;

  public Effort(int perUpdate) {
    this.perUpdate = perUpdate;
    left = perUpdate;
  }

  /** Starts the allowance of the next update, which queries before that update also draw on. */
  public void renew(int volumes) {
    left = perUpdate + PER_VOLUME * volumes;
  }

  /** Grants a small allowance if less is left, so that no kind of work is put off for ever. */
  public void topUp() {
    left = Math.max(left, perUpdate / 8);
  }

  public void spend(int units) {
    left -= units;
  }

  public int left() {
    return left;
  }

  public boolean isSpent() {
    return left <= 0;
  }
}
