package org.orrery.streaming;

import org.jspecify.annotations.Nullable;

/** What one volume has decided about one chunk. It is a link in the chunk's list of claims. */
final class Claim extends Heap.Entry {
  static final Claim[] NO_CHILDREN = {};

  enum State {
    /** Beyond the volume's radius. */
    OUTSIDE,
    /** Wanted, and fine enough. */
    END,
    /** Too coarse, and waiting its turn to have its children's bounds worked out. */
    PENDING,
    /** Too coarse; each child has a claim of its own. */
    SPLIT
  }

  final Interest interest;
  final Chunk chunk;
  final boolean exact;
  State state = State.OUTSIDE;
  Claim[] children = NO_CHILDREN;
  boolean entered;
  boolean listed;
  @Nullable Claim next;
  private @Nullable Claim previous;

  Claim(Interest interest, Chunk chunk, boolean exact) {
    this.interest = interest;
    this.chunk = chunk;
    this.exact = exact;
    next = chunk.claims;
    if (next != null) {
      next.previous = this;
    }
    chunk.claims = this;
  }

  /** Whether the volume needs the chunk's payload. One of exactly one level needs no ancestor's. */
  boolean holds() {
    return exact ? state == State.END : state != State.OUTSIDE;
  }

  /** From where the volume is now to the chunk, in metres; infinite if it is outside. */
  double distance() {
    return state == State.OUTSIDE
        ? Double.POSITIVE_INFINITY
        : interest.viewpoint().distanceNow(chunk.bounds);
  }

  void setState(State newState) {
    tally(-1);
    state = newState;
    tally(1);
  }

  void unlink() {
    if (previous == null) {
      chunk.claims = next;
    } else {
      previous.next = next;
    }
    if (next != null) {
      next.previous = previous;
    }
  }

  private void tally(int change) {
    if (holds()) {
      chunk.holds += change;
      chunk.ends += state == State.SPLIT ? 0 : change;
    } else if (state == State.PENDING) {
      chunk.awaits += change;
    }
    chunk.splits += state == State.SPLIT ? change : 0;
  }
}
