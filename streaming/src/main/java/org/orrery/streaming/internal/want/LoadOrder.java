package org.orrery.streaming.internal.want;

import org.orrery.streaming.internal.want.WantedChunk.Want;
import org.orrery.streaming.internal.work.Heap;

/**
 * Ranks jobs, lowest first: by their volume's priority, then by the tiers below, then by a measure
 * within the tier, then coarse before fine. A chunk that several volumes want has the best rank
 * that any of them gives it.
 */
final class LoadOrder {
  /** Bounds that the ground under a volume is waiting for. */
  private static final int UNDERFOOT_BOUNDS = 0;

  /** Exact-level chunks next to their volume, and rebuilds of what is on show; nearest first. */
  private static final int URGENT = 1;

  /** The chunks under a volume and their siblings, without which they cannot show; coarse first. */
  private static final int UNDERFOOT = 2;

  /** Other exact-level chunks, nearest first. */
  private static final int EXACT = 3;

  /** Other roots, nearest first. */
  private static final int ROOT = 4;

  /** The rest, first the children of whatever is most too coarse. */
  private static final int DETAIL = 5;

  private static final double LAST = Double.MAX_VALUE;
  // In sizes of the chunk. On a planet it takes in about 70 chunks.
  private static final double NEXT_TO = 2.5;
  // Loads follow bounds an update later, so bounds are ranked as if they were nearer.
  private static final double BOUNDS_LEAD = 0.5;

  private LoadOrder() {}

  static double ofLoad(WantedChunk chunk, boolean onShow) {
    double best = LAST;
    WantedChunk parent = (WantedChunk) chunk.parent();
    boolean anyMixed = false;
    for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
      if (claim.needsPayload()) {
        anyMixed |= !claim.exact;
        if (onShow || claim.exact || parent == null) {
          best = Math.min(best, ofOwnLoad(claim, onShow));
        }
      }
    }
    boolean fillsIn = parent != null && parent.want == Want.PAYLOAD_AND_ALL_CHILDREN;
    if (parent != null && (anyMixed || fillsIn)) {
      for (Claim claim = parent.claims; claim != null; claim = claim.next) {
        if (claim.isSplit() && (fillsIn || !claim.exact)) {
          best = Math.min(best, ofChildLoad(claim, onShow));
        }
      }
    }
    return best;
  }

  static double ofBounds(WantedChunk chunk) {
    double best = LAST;
    for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
      best = Math.min(best, ofBounds(claim));
    }
    return best;
  }

  private static double ofOwnLoad(Claim claim, boolean onShow) {
    double distance = claim.distance();
    if (onShow) {
      return rankInRings(claim, URGENT, distance);
    }
    if (claim.exact) {
      return exactRank(claim, distance, distance);
    }
    return isUnderfoot(claim) ? rank(claim, UNDERFOOT, 0) : rank(claim, ROOT, distance);
  }

  private static double ofChildLoad(Claim split, boolean onShow) {
    if (onShow) {
      return rankInRings(split, URGENT, split.distance() + split.chunk.bounds().size());
    }
    // The least measure above 0 puts a root's children after the root.
    return isUnderfoot(split)
        ? rank(split, UNDERFOOT, Float.MIN_VALUE)
        : rank(split, DETAIL, split.relativeDistance());
  }

  private static double ofBounds(Claim claim) {
    if (!claim.isWaiting()) {
      // New bounds after an edit, which come after the rebuilds that the player is waiting to see.
      return claim.wantsGround() ? rank(claim, UNDERFOOT, claim.distance()) : rank(claim, ROOT, 0);
    }
    if (isUnderfoot(claim)) {
      return rank(claim, UNDERFOOT_BOUNDS, 0);
    }
    if (!claim.chunk.hasBounds()) {
      return rank(claim, ROOT, 0);
    }
    double distance = claim.distance();
    return claim.exact
        ? exactRank(claim, distance, BOUNDS_LEAD * distance)
        : rank(claim, DETAIL, BOUNDS_LEAD * claim.relativeDistance());
  }

  private static double exactRank(Claim claim, double distance, double measure) {
    int tier = distance <= NEXT_TO * claim.chunk.bounds().size() ? URGENT : EXACT;
    return rankInRings(claim, tier, measure);
  }

  /**
   * Orders by rings that double in radius, and within a ring one volume at a time. Neighbours share
   * their ancestors, so a crowd's chunks cost an update far less in such groups than shuffled.
   */
  private static double rankInRings(Claim claim, int tier, double metres) {
    int ordinal = Heap.ordinal(metres);
    int ring = ordinal >>> 23;
    int withinRing = (ordinal & 0x7fffff) >>> 3;
    return start(claim, tier) + 0x1p32 * ring + 0x1p20 * (claim.volume.number & 0xfff) + withinRing;
  }

  private static boolean isUnderfoot(Claim claim) {
    return claim.volume.viewpoint().isOver(claim.chunk);
  }

  private static double rank(Claim claim, int tier, double measure) {
    return start(claim, tier) + 0x1p8 * Heap.ordinal(measure) + Math.min(claim.chunk.level(), 255);
  }

  private static double start(Claim claim, int tier) {
    return -0x1p43 * claim.priority() + 0x1p40 * tier;
  }
}
