package org.orrery.streaming.internal.budget;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.want.Claim;
import org.orrery.streaming.internal.want.VolumeSettings;
import org.orrery.streaming.internal.work.Heap;

/** A call for room in a budget. */
final class RoomRequest extends Heap.Entry {
  enum Kind {
    /** For one chunk that nothing coarser can stand in for: a root, or one of an exact level. */
    CHUNK,
    /** For all of a chunk's other wanted children, or none. */
    SPLIT
  }

  private static final int LOWEST_PRIORITY = -VolumeSettings.PRIORITY_LIMIT;

  final Account account;
  final BudgetedChunk chunk;
  final Kind kind;
  boolean hasRoom;

  // From the claim that ranks the request best, when last measured.
  private @Nullable Claim best;
  private int priority;
  private double distance;

  RoomRequest(Account account, BudgetedChunk chunk, Kind kind, boolean hasRoom) {
    this.account = account;
    this.chunk = chunk;
    this.kind = kind;
    this.hasRoom = hasRoom;
  }

  /** Metres for a chunk. For a split, the {@linkplain Claim#relativeDistance relative distance}. */
  double distance() {
    return distance;
  }

  void measure() {
    best = null;
    priority = LOWEST_PRIORITY;
    distance = Double.MAX_VALUE;
    for (Claim claim = chunk.firstClaim(); claim != null; claim = claim.next()) {
      if (mayRankBetter(claim)) {
        double measured = distanceOf(claim);
        if (claim.priority() > priority || measured < distance) {
          best = claim;
          priority = claim.priority();
          distance = measured;
        }
      }
    }
  }

  /** Whether a claim that has moved or changed can alter the rank. In a crowd, few can. */
  boolean dependsOn(Claim claim) {
    return claim == best
        || (mayRankBetter(claim) && (claim.priority() > priority || distanceOf(claim) < distance));
  }

  /**
   * Its place in line, lowest first: chunks before splits, then by priority, by distance, and
   * coarse before fine. What has room counts as a little nearer, which stops churn at the cut-off.
   */
  double rank() {
    double ranked = hasRoom ? distance / account.widening() : distance;
    return (kind == Kind.SPLIT ? 0x1p51 : 0)
        + 0x1p39 * (VolumeSettings.PRIORITY_LIMIT - priority)
        + 0x1p8 * Heap.ordinal(ranked)
        + Math.min(chunk.level(), 255);
  }

  /** In the budget's unit. */
  double cost() {
    if (kind == Kind.CHUNK) {
      return account.cost(chunk);
    }
    double cost = 0;
    for (int i = 0; i < chunk.childCount(); i++) {
      BudgetedChunk child = (BudgetedChunk) chunk.child(i);
      cost += child.isWanted() && child.ownRequest == null ? account.cost(child) : 0;
    }
    return cost;
  }

  private boolean mayRankBetter(Claim claim) {
    return (kind == Kind.SPLIT ? claim.isSplit() : claim.wantsGround())
        && claim.priority() >= priority;
  }

  private double distanceOf(Claim claim) {
    return kind == Kind.SPLIT ? claim.relativeDistance() : claim.distance();
  }
}
