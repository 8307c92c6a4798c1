package org.orrery.streaming.internal.budget;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.budget.BudgetedChunk.Room;
import org.orrery.streaming.internal.budget.RoomRequest.Kind;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.work.Heap;

/** Decides which requests get room in one budget, at the cost of what changes. */
final class Rationing {
  /*
   * Requests get room in order of rank, and the first that does not fit ends the sharing, so that a
   * small far chunk never takes what a near one was refused. A split is requested only once its
   * chunk has room. Those with room are kept worst first and the rest best first, so an update
   * looks only at the requests next to the cut-off.
   * Ranks go stale as volumes move. Each Account has them measured again in turn, and both sides of
   * a swap are measured before it is made, so what seemed far but is near never loses its room.
   */

  /** What is not yet granted; negative if too much is. */
  interface Balance {
    double room();
  }

  private final Heap<RoomRequest> served = new Heap<>();
  private final Heap<RoomRequest> waiting = new Heap<>();

  /** The best request that found no room, if there is one. */
  @Nullable RoomRequest firstRefused() {
    return waiting.isEmpty() ? null : waiting.first();
  }

  /** Brings the requests of a dirty chunk and its dirty descendants in line with what is wanted. */
  void review(Account account, BudgetedChunk chunk) {
    boolean standsAlone = chunk.isWanted() && (chunk.parent() == null || chunk.isWantedExactly());
    if (!standsAlone) {
      withdraw(chunk.ownRequest);
      chunk.ownRequest = null;
    } else if (chunk.ownRequest == null) {
      chunk.ownRequest = file(new RoomRequest(account, chunk, Kind.CHUNK, chunk.isGranted()));
    }
    if (chunk.needsRanking) {
      chunk.needsRanking = false;
      measure(chunk);
    }
    follow(account, chunk);
    for (Chunk child = chunk.firstDirty(); child != null; child = child.nextDirty()) {
      review(account, (BudgetedChunk) child);
    }
  }

  /** Measures again the requests of a chunk. */
  void measure(BudgetedChunk chunk) {
    if (chunk.ownRequest != null) {
      file(chunk.ownRequest);
    }
    if (chunk.splitRequest != null) {
      file(chunk.splitRequest);
    }
  }

  /** Takes room away and grants it, until the best requests that fit have it. */
  void share(Balance balance) {
    while (!served.isEmpty() && balance.room() < 0) {
      evictIfWorseThan(-1);
    }
    while (!waiting.isEmpty()) {
      RoomRequest best = waiting.first();
      double rank = best.rank();
      if (file(best).rank() > rank) {
        continue;
      }
      if (best.cost() <= balance.room()) {
        setRoom(best, true);
      } else if (!evictIfWorseThan(worstRankNeededBy(best))) {
        break;
      }
    }
  }

  /**
   * A child may rank better than its parent. If it could evict what its parent could not, two such
   * could evict each other's parents for ever.
   */
  private static double worstRankNeededBy(RoomRequest request) {
    double worst = request.rank();
    for (RoomRequest at = request; at != null && at.kind == Kind.SPLIT; at = deciding(at.chunk)) {
      worst = Math.max(worst, at.rank());
    }
    return worst;
  }

  /** The request that a chunk gets its room from, if there is one. */
  private static @Nullable RoomRequest deciding(BudgetedChunk chunk) {
    BudgetedChunk parent = (BudgetedChunk) chunk.parent();
    return chunk.ownRequest != null || parent == null ? chunk.ownRequest : parent.splitRequest;
  }

  /** Says whether the worst request with room seemed worse than a rank. It goes if it truly is. */
  private boolean evictIfWorseThan(double rank) {
    if (-served.firstKey() <= rank) {
      return false;
    }
    RoomRequest worst = served.first();
    double believed = worst.rank();
    if (file(worst).rank() >= believed) {
      setRoom(worst, false);
    }
    return true;
  }

  private void setRoom(RoomRequest request, boolean hasRoom) {
    withdraw(request);
    request.hasRoom = hasRoom;
    queue(request);
    if (request.kind == Kind.SPLIT) {
      followChildren(request.account, request.chunk);
    } else {
      follow(request.account, request.chunk);
    }
  }

  /**
   * Grants a chunk room or not, as its request fares, and files or withdraws its split to match.
   */
  private void follow(Account account, BudgetedChunk chunk) {
    RoomRequest deciding = deciding(chunk);
    boolean hasRoom = chunk.isWanted() && deciding != null && deciding.hasRoom;
    Room refused = chunk.isWanted() ? Room.DENIED : Room.NOT_WANTED;
    account.setRoom(chunk, hasRoom ? Room.GRANTED : refused);
    boolean splits = false;
    for (int i = 0; hasRoom && !splits && i < chunk.childCount(); i++) {
      splits = ((BudgetedChunk) chunk.child(i)).isWanted();
    }
    if (splits && chunk.splitRequest == null) {
      chunk.splitRequest = file(new RoomRequest(account, chunk, Kind.SPLIT, false));
    } else if (!splits && chunk.splitRequest != null) {
      withdraw(chunk.splitRequest);
      chunk.splitRequest = null;
      followChildren(account, chunk);
    }
  }

  private void followChildren(Account account, BudgetedChunk chunk) {
    for (int i = 0; i < chunk.childCount(); i++) {
      follow(account, (BudgetedChunk) chunk.child(i));
    }
  }

  private RoomRequest file(RoomRequest request) {
    request.measure();
    queue(request);
    return request;
  }

  private void queue(RoomRequest request) {
    if (request.hasRoom) {
      served.put(request, -request.rank());
    } else {
      waiting.put(request, request.rank());
    }
  }

  private void withdraw(@Nullable RoomRequest request) {
    if (request != null) {
      (request.hasRoom ? served : waiting).remove(request);
    }
  }
}
