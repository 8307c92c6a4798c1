package org.orrery.streaming;

import org.jspecify.annotations.Nullable;

/**
 * A call for room in a budget: for one chunk that nothing coarser can stand in for, or for a split,
 * which is all of a chunk's other wanted children or none.
 */
final class Request extends Heap.Entry {
  final Demand demand;
  final Chunk chunk;
  final boolean isSplit;
  boolean hasRoom;

  /** To the nearest volume that wants the chunk, in metres, when last measured. */
  double distance;

  private @Nullable Claim nearest;

  Request(Demand demand, Chunk chunk, boolean isSplit, boolean hasRoom) {
    this.demand = demand;
    this.chunk = chunk;
    this.isSplit = isSplit;
    this.hasRoom = hasRoom;
  }

  /** Measures the distance. Only chunks that a volume has claimed ever ask for room. */
  void measure() {
    distance = Double.MAX_VALUE;
    nearest = null;
    for (Claim claim = chunk.claims; claim != null; claim = claim.next) {
      double metres = claim.distance();
      if (metres < distance) {
        distance = Math.max(0, metres);
        nearest = claim;
      }
    }
  }

  /** Whether a claim that has moved or changed can alter the distance. In a crowd, few can. */
  boolean dependsOn(Claim claim) {
    return claim == nearest || claim.distance() < distance;
  }

  /**
   * Its place in line, lowest first: splits after the rest, then near before far, then coarse
   * before fine. What has room counts as a little nearer, which stops churn along the edge.
   */
  double rank() {
    double metres = hasRoom ? distance / demand.widening() : distance;
    return (isSplit ? 0x1p48 : 0) + 0x1p16 * Heap.ordinal(metres) + chunk.level;
  }

  /** In the budget's unit. */
  double cost() {
    if (!isSplit) {
      return demand.cost(chunk);
    }
    double cost = 0;
    for (Chunk child : chunk.children) {
      cost += child.wanted && child.ownRequest == null ? demand.cost(child) : 0;
    }
    return cost;
  }
}
