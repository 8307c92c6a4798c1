package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.PriorityQueue;

/** One sharing-out of a budget that is too small, among the wanted chunks of its streamers. */
final class Rationing {
  /*
   * Room goes first to chunks that nothing coarser can stand in for, then to splits, each of which
   * gets all its wanted children or none. Both go nearest first, and the first that does not fit
   * ends the sharing, so that a small far chunk never takes what a near one was refused. What
   * already has room counts as a little nearer, which stops churn along the edge.
   */

  private final List<Request> unconditional = new ArrayList<>();
  private final PriorityQueue<Request> splits = new PriorityQueue<>();
  private long room;
  private double reach = Double.POSITIVE_INFINITY;

  private record Request(Demand demand, Chunk chunk, double distance)
      implements Comparable<Request> {
    @Override
    public int compareTo(Request other) {
      int order = Double.compare(distance, other.distance);
      order = order != 0 ? order : Integer.compare(chunk.level, other.chunk.level);
      return order != 0 ? order : Long.compare(chunk.key, other.chunk.key);
    }
  }

  Rationing(long room) {
    this.room = room;
  }

  /** Denies what finds no room, and returns the distance of the nearest such; infinite if none. */
  double share(List<Demand> demands) {
    for (Demand demand : demands) {
      demand.chunks().roots().forEach(root -> gather(demand, root));
    }
    unconditional.sort(null);
    for (Request request : unconditional) {
      if (!take(request, request.demand.cost(request.chunk))) {
        break;
      }
      allow(request.demand, request.chunk);
    }
    while (reach == Double.POSITIVE_INFINITY && !splits.isEmpty()) {
      split(splits.remove());
    }
    for (Demand demand : demands) {
      demand.chunks().roots().forEach(root -> publish(demand, root));
    }
    return reach;
  }

  private void gather(Demand demand, Chunk chunk) {
    chunk.allowed = false;
    if (chunk.wanted && (chunk.parent == null || chunk.isWantedExactly())) {
      unconditional.add(request(demand, chunk, chunk.granted));
    }
    for (Chunk child : chunk.children) {
      gather(demand, child);
    }
  }

  private void allow(Demand demand, Chunk chunk) {
    chunk.allowed = true;
    boolean anyWanted = false;
    boolean anyGranted = false;
    for (Chunk child : chunk.children) {
      anyWanted |= child.wanted;
      anyGranted |= child.granted;
    }
    if (anyWanted) {
      splits.add(request(demand, chunk, anyGranted));
    }
  }

  private void split(Request request) {
    long cost = 0;
    for (Chunk child : request.chunk.children) {
      if (child.wanted && !child.allowed) {
        // Saturating, since a guess at an unknown weight may be a large share of a long.
        cost += Math.min(request.demand.cost(child), Long.MAX_VALUE - cost);
      }
    }
    if (take(request, cost)) {
      for (Chunk child : request.chunk.children) {
        if (child.wanted && !child.allowed) {
          allow(request.demand, child);
        }
      }
    }
  }

  private boolean take(Request request, long cost) {
    if (cost > room) {
      reach = Math.max(request.distance, 0);
      return false;
    }
    room -= cost;
    return true;
  }

  private static Request request(Demand demand, Chunk chunk, boolean hasRoom) {
    double distance = chunk.distance();
    return new Request(
        demand, chunk, hasRoom ? Math.nextDown(distance / demand.widening()) : distance);
  }

  private static void publish(Demand demand, Chunk chunk) {
    demand.setDenied(chunk, chunk.wanted && !chunk.allowed);
    for (Chunk child : chunk.children) {
      publish(demand, child);
    }
  }
}
