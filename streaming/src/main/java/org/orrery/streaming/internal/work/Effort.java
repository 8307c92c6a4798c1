package org.orrery.streaming.internal.work;

/**
 * How much more work one update may do; the rest waits for the next. Work is counted and not timed,
 * so a streamer does the same on every machine. A unit is about one distance to a chunk.
 */
public final class Effort {
  /** Deciding what a volume wants of a chunk, given the distance. */
  public static final int DECISION = 4;

  /** A change in what a volume wants, with the loading, showing or releasing that follows. */
  public static final int CHANGE = 6;

  /** A chunk that every stage has to visit, since it or one of its descendants has changed. */
  public static final int VISIT = 9;

  /** Taking in a payload. */
  public static final int PAYLOAD = 8;

  /** Making or dropping a claim. */
  public static final int CLAIM = 6;

  /** Looking a root up by its key. */
  public static final int LOOKUP = 6;

  /** Testing whether a chunk is in view. */
  public static final int SIGHT = 9;

  /** Asking the workers for the bounds of one chunk's children, or taking them in. */
  public static final int BOUNDS_JOB = 96;

  /** Finding those bounds on the updating thread, which a game's own tree may be slow at. */
  public static final int INLINE_BOUNDS = 400;

  /** Asking a tree whether a region touches a chunk. */
  public static final int REGION_TEST = 6;

  /** The same for a tree with costly bounds, such as a planet. */
  public static final int COSTLY_REGION_TEST = 40;

  /** Having a chunk's bounds and payload made again. */
  public static final int RENEWAL = 48;

  /** Giving a chunk room in the budget or taking it away, with the loading or releasing. */
  public static final int ROOM = 48;

  /** The allowance of one update, which comes to about a millisecond. */
  public static final int PER_UPDATE = 36_000;

  private final int perUpdate;
  private int left;

  public Effort(int perUpdate) {
    this.perUpdate = perUpdate;
    left = perUpdate;
  }

  /**
   * Starts the allowance of the next update, which queries before that update also draw on.
   *
   * @param upkeep what it takes to keep up with the volumes that move; a crowd may need more than
   *     the usual allowance, and would otherwise fall ever farther behind
   */
  public void renew(long upkeep) {
    left = (int) Math.max(perUpdate, Math.min(upkeep, Integer.MAX_VALUE));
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
