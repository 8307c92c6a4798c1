package org.orrery.streaming.internal.want;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.work.Heap;

/** What one volume has decided about one chunk. It is a link in the chunk's list of claims. */
public final class Claim extends Heap.Entry {
  static final Claim[] NO_CHILDREN = {};

  enum State {
    /** The chunk has no bounds yet, so nothing can be decided. */
    UNLOCATED,
    /** Beyond the volume's radius. */
    OUTSIDE,
    /** Wanted as it is: fine enough, or out of view. */
    WHOLE,
    /** Perhaps too coarse, and waiting for its error, its children or its turn. */
    PENDING,
    /** Too coarse; each child has a claim of its own. */
    SPLIT,
    /** Under a chunk that went out of view. It is not wanted, but worth keeping if it is loaded. */
    KEPT
  }

  final VolumeClaims volume;
  final WantedChunk chunk;
  final boolean exact;
  State state = State.OUTSIDE;

  /** Unless this claim is SPLIT, they are KEPT or OUTSIDE. */
  Claim[] children = NO_CHILDREN;

  /** The distance within which the volume finds the chunk too coarse, if it is in view. */
  float splitDistance;

  /** Whether the claim on the chunk's parent is SPLIT. True for a root. */
  boolean isUnderSplit = true;

  /** Whether a turn of the view can change the state. */
  boolean dependsOnView;

  /** Whether the volume's watcher has been told that the chunk entered. */
  boolean entered;

  /** The volume's priority when the later stages last heard of it. */
  short priorityHeard;

  /** For a root, the number of the last scan that listed it. */
  int listedIn;

  @Nullable Claim next;
  private @Nullable Claim previous;

  Claim(VolumeClaims volume, WantedChunk chunk, boolean exact) {
    this.volume = volume;
    this.chunk = chunk;
    this.exact = exact;
    priorityHeard = (short) volume.priority();
    next = chunk.claims;
    if (next != null) {
      next.previous = this;
    }
    chunk.claims = this;
  }

  public WantedChunk chunk() {
    return chunk;
  }

  /** The next claim on the same chunk. */
  public @Nullable Claim next() {
    return next;
  }

  /** The volume's priority. */
  public int priority() {
    return volume.priority();
  }

  /** Whether the volume wants any of the chunk's ground. */
  public boolean wantsGround() {
    return state == State.WHOLE || state == State.PENDING || state == State.SPLIT;
  }

  public boolean isSplit() {
    return state == State.SPLIT;
  }

  /** From where the volume is now to the chunk, in metres. */
  public double distance() {
    return Math.max(0, volume.viewpoint().distanceNow(chunk.bounds()));
  }

  /**
   * The distance as a share of that at which the chunk becomes too coarse: 0 underfoot, and 1 where
   * it is only just too coarse. On a screen it is the error allowed over the error that there is.
   */
  public double relativeDistance() {
    double distance = distance();
    return distance == 0 ? 0 : distance / Math.max(splitDistance, Float.MIN_NORMAL);
  }

  /** Whether the volume needs the chunk's payload. One of exactly one level needs no ancestor's. */
  boolean needsPayload() {
    return exact ? state == State.WHOLE : wantsGround();
  }

  boolean isWaiting() {
    return state == State.PENDING || state == State.UNLOCATED;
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
    if (needsPayload()) {
      chunk.payloadClaims += change;
      chunk.wholeClaims += state == State.SPLIT ? 0 : change;
    } else if (isWaiting()) {
      chunk.undecidedClaims += change;
    }
    chunk.splitClaims += state == State.SPLIT ? change : 0;
    chunk.pendingClaims += state == State.PENDING ? change : 0;
    chunk.keptClaims += state == State.KEPT ? change : 0;
  }
}
