package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/**
 * A limit on what may be resident, for one streamer or shared by several that are updated on one
 * thread. Chunks on their way count, and so do the ancestors of active chunks.
 *
 * <p>When more is wanted, the farthest ground is coarsened first. Chunks that cannot be coarsened
 * (roots, and those of {@link Detail#level}) come before all finer detail, and only if they alone
 * are too many are the farthest of them dropped. {@link Streamer#shortfall} reports either.
 */
public final class Budget {
  private final boolean countsBytes;
  private final List<Demand> demands = new ArrayList<>();
  private final @Nullable Rationing rationing;
  private long limit;
  private boolean unsettled;

  private Budget(boolean countsBytes, long limit, @Nullable Rationing rationing) {
    this.countsBytes = countsBytes;
    this.limit = checked(limit);
    this.rationing = rationing;
  }

  /** A budget of so many resident chunks. */
  public static Budget ofChunks(long chunks) {
    return new Budget(false, chunks, new Rationing());
  }

  /** A budget of so many bytes of payload, as each {@link Streamer.Builder#weigher} counts them. */
  public static Budget ofBytes(long bytes) {
    return new Budget(true, bytes, new Rationing());
  }

  static Budget none() {
    return new Budget(false, Long.MAX_VALUE, null);
  }

  /** The limit, in chunks or bytes as the budget was made. */
  public long limit() {
    return limit;
  }

  /** Changes the limit. Each streamer follows in its next update. */
  public void setLimit(long limit) {
    this.limit = checked(limit);
    unsettled = true;
  }

  /** What all its streamers have resident now, in chunks or bytes as the budget was made. */
  public long used() {
    long used = 0;
    for (int i = 0; i < demands.size(); i++) {
      used += demands.get(i).used();
    }
    return used;
  }

  boolean countsBytes() {
    return countsBytes;
  }

  /** Null for the budget of a streamer that was given none, which can never be short. */
  @Nullable Rationing rationing() {
    return rationing;
  }

  /** What is not yet granted; negative if too much is, as after the limit was lowered. */
  double room() {
    double room = (double) limit;
    for (int i = 0; i < demands.size(); i++) {
      room -= demands.get(i).granted();
    }
    return room;
  }

  boolean isUnsettled() {
    return unsettled;
  }

  void unsettle() {
    unsettled = true;
  }

  void join(Demand demand) {
    demands.add(demand);
  }

  void leave(Demand demand) {
    demands.remove(demand);
    unsettled = true;
  }

  /** Decides which wanted chunks are denied, if anything has changed since it last did. */
  void settle() {
    if (unsettled && rationing != null) {
      rationing.share(this);
    }
    unsettled = false;
  }

  private static long checked(long limit) {
    if (limit < 0) {
      throw Checks.bad("the budget's limit", limit, "0 or more");
    }
    return limit;
  }
}
