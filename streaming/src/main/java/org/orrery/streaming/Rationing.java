package org.orrery.streaming;

import org.jspecify.annotations.Nullable;

/** Shares out one budget among the wanted chunks of its streamers, at the cost of what changes. */
final class Rationing {
  /*
   * Requests get room in order of rank, and the first that does not fit ends the sharing, so that a
   * small far chunk never takes what a near one was refused. A split is requested only once its
   * chunk has room. Those with room are kept worst first and the rest best first, so a change
   * touches only the edge between them.
   * Distances go stale as volumes move. Selection has them measured again in turn, and both sides
   * of a swap are measured before it is made, so what seemed far but is near is never put out.
   */

  private final Heap<Request> served = new Heap<>();
  private final Heap<Request> waiting = new Heap<>();

  /** The distance of the first request that found no room; infinite if all did. */
  double reach() {
    return waiting.isEmpty() ? Double.POSITIVE_INFINITY : waiting.first().distance;
  }

  /** Brings the requests of a dirty chunk and its dirty descendants in line with what is wanted. */
  void review(Demand demand, Chunk chunk) {
    boolean standsAlone = chunk.wanted && (chunk.parent == null || chunk.isWantedExactly());
    if (!standsAlone) {
      withdraw(chunk.ownRequest);
      chunk.ownRequest = null;
    } else if (chunk.ownRequest == null) {
      chunk.ownRequest = file(new Request(demand, chunk, false, chunk.granted));
    }
    if (chunk.distanceChanged) {
      chunk.distanceChanged = false;
      measure(chunk);
    }
    follow(demand, chunk);
    for (Chunk child = chunk.firstDirty; child != null; child = child.nextDirty) {
      review(demand, child);
    }
  }

  /** Measures again the requests of a chunk. */
  void measure(Chunk chunk) {
    if (chunk.ownRequest != null) {
      file(chunk.ownRequest);
    }
    if (chunk.splitRequest != null) {
      file(chunk.splitRequest);
    }
  }

  /** Denies chunks and lets them in, until the best that fit the budget have room. */
  void share(Budget budget) {
    while (!served.isEmpty() && budget.room() < 0) {
      putOutIfWorseThan(-1);
    }
    while (!waiting.isEmpty()) {
      Request best = waiting.first();
      double rank = best.rank();
      if (file(best).rank() > rank) {
        continue;
      }
      if (best.cost() <= budget.room()) {
        setRoom(best, true);
      } else if (!putOutIfWorseThan(worstRankNeededBy(best))) {
        break;
      }
    }
  }

  /**
   * A child's bounds may be nearer than its parent's. If it could put out what its parent could
   * not, two such could put each other's parents out for ever.
   */
  private static double worstRankNeededBy(Request request) {
    double worst = request.rank();
    for (Request at = request; at != null && at.isSplit; at = deciding(at.chunk)) {
      worst = Math.max(worst, at.rank());
    }
    return worst;
  }

  /** The request that a chunk gets its room from, if there is one. */
  private static @Nullable Request deciding(Chunk chunk) {
    return chunk.ownRequest != null || chunk.parent == null
        ? chunk.ownRequest
        : chunk.parent.splitRequest;
  }

  /** Says whether the worst request with room seemed worse than a rank. It goes if it truly is. */
  private boolean putOutIfWorseThan(double rank) {
    if (-served.firstKey() <= rank) {
      return false;
    }
    Request worst = served.first();
    double believed = worst.rank();
    if (file(worst).rank() >= believed) {
      setRoom(worst, false);
    }
    return true;
  }

  private void setRoom(Request request, boolean hasRoom) {
    withdraw(request);
    request.hasRoom = hasRoom;
    queue(request);
    if (request.isSplit) {
      followChildren(request.demand, request.chunk);
    } else {
      follow(request.demand, request.chunk);
    }
  }

  /** Denies a chunk or not, as its request fares, and files or withdraws its split to match. */
  private void follow(Demand demand, Chunk chunk) {
    Request deciding = deciding(chunk);
    boolean hasRoom = chunk.wanted && deciding != null && deciding.hasRoom;
    demand.setDenied(chunk, chunk.wanted && !hasRoom);
    boolean splits = false;
    for (int i = 0; hasRoom && i < chunk.children.length; i++) {
      splits |= chunk.children[i].wanted;
    }
    if (splits && chunk.splitRequest == null) {
      chunk.splitRequest = file(new Request(demand, chunk, true, false));
    } else if (!splits && chunk.splitRequest != null) {
      withdraw(chunk.splitRequest);
      chunk.splitRequest = null;
      followChildren(demand, chunk);
    }
  }

  private void followChildren(Demand demand, Chunk chunk) {
    for (Chunk child : chunk.children) {
      follow(demand, child);
    }
  }

  private Request file(Request request) {
    request.measure();
    queue(request);
    return request;
  }

  private void queue(Request request) {
    if (request.hasRoom) {
      served.put(request, -request.rank());
    } else {
      waiting.put(request, request.rank());
    }
  }

  private void withdraw(@Nullable Request request) {
    if (request != null) {
      (request.hasRoom ? served : waiting).remove(request);
    }
  }
}
