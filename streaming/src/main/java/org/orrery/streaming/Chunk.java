package org.orrery.streaming;

import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;

/**
 * What a streamer knows of one key. Each group of fields is written by the one class that its
 * comment names, on the updating thread.
 */
final class Chunk {
  static final Chunk[] NO_CHILDREN = {};
  static final int UNWEIGHED = -1;

  final long key;
  final @Nullable Chunk parent;
  final int level;

  // ChunkTable. The ancestors of a dirty chunk are dirty; an update visits only dirty chunks,
  // through a list of them in each parent, and so never touches their siblings.
  ChunkBounds bounds;
  Chunk[] children = NO_CHILDREN;
  boolean dirty;
  @Nullable Chunk firstDirty;
  @Nullable Chunk nextDirty;

  // Claim: the claims of all volumes, and how many need the payload, need all the ground, go on
  // to the children, or will do so once the children's bounds are known.
  @Nullable Claim claims;
  int holds;
  int ends;
  int splits;
  int awaits;
  boolean entering;

  // Demand. A chunk that one volume wants whole and another splits wants all its children.
  boolean wanted;
  boolean wantsAllChildren;
  boolean denied;
  int deniedChildren;
  int bytes = UNWEIGHED;

  // Rationing. The flag is set by a change of claims or bounds that may matter.
  @Nullable Request ownRequest;
  @Nullable Request splitRequest;
  boolean distanceChanged;

  // Loads. A result counts only if its load's serial number is above this one.
  @Nullable Object payload;
  @Nullable Load load;
  long serial;
  boolean stale;

  // Cover. A covering child is one that is shown or has something shown beneath it.
  boolean granted;
  boolean live;
  boolean complete;
  boolean open;
  boolean shown;
  int liveChildren;
  int incompleteChildren;
  int coveringChildren;

  // Events: its place among the chunks that the game has been told to show.
  int activeIndex = -1;

  Chunk(long key, @Nullable Chunk parent, ChunkBounds bounds) {
    this.key = key;
    this.parent = parent;
    this.level = parent == null ? 0 : parent.level + 1;
    this.bounds = bounds;
  }

  boolean isEmpty() {
    return claims == null && payload == null && !wanted && children.length == 0;
  }

  /** Whether some volume wants this chunk as one of exactly one level. */
  boolean isWantedExactly() {
    for (Claim claim = claims; claim != null; claim = claim.next) {
      if (claim.exact && claim.holds()) {
        return true;
      }
    }
    return false;
  }

  /** The distance to the nearest volume that wants this chunk's ground, in metres. */
  double distance() {
    double nearest = Double.MAX_VALUE;
    for (Chunk at = this; at != null && nearest == Double.MAX_VALUE; at = at.parent) {
      for (Claim claim = at.claims; claim != null; claim = claim.next) {
        if (claim.state != Claim.State.OUTSIDE) {
          nearest = Math.min(nearest, claim.interest.viewpoint().distanceNow(bounds));
        }
      }
    }
    return nearest;
  }

  /** Whether a claim that has moved or changed can alter this chunk's place in a budget's line. */
  boolean rankDependsOn(Claim claim) {
    return (ownRequest != null && ownRequest.dependsOn(claim))
        || (splitRequest != null && splitRequest.dependsOn(claim));
  }
}
