package org.orrery.streaming;

import org.orrery.core.internal.Checks;
import org.orrery.streaming.internal.budget.Ledger;

/**
 * A limit on what may be resident, for one streamer or shared by several that are updated on one
 * thread. Chunks on their way count, and so do the ancestors of active chunks.
 *
 * <p>When more is wanted, chunks kept out of view go first. Then ground is coarsened: that of the
 * volumes with the lowest {@linkplain Volume#setPriority priority}, and first where the error on
 * screen grows least. Chunks that cannot be coarsened (roots, and those of {@link Detail#level})
 * come before all finer detail, and only if they alone are too many are the farthest of them
 * dropped. {@link Streamer#shortfall} reports either.
 */
public final class Budget {
  final Ledger ledger;

  private Budget(Ledger.Unit unit, long limit) {
    ledger = new Ledger(unit, checked(limit));
  }

  /** A budget of so many resident chunks. */
  public static Budget ofChunks(long chunks) {
    return new Budget(Ledger.Unit.CHUNKS, chunks);
  }

  /** A budget of so many bytes of payload, as each {@link Streamer.Builder#weigher} counts them. */
  public static Budget ofBytes(long bytes) {
    return new Budget(Ledger.Unit.BYTES, bytes);
  }

  /** The limit, in chunks or bytes as the budget was made. */
  public long limit() {
    return ledger.limit();
  }

  /**
   * Changes the limit. Each streamer follows in its next update; a change that frees or loads more
   * than a few hundred chunks is spread over several.
   */
  public void setLimit(long limit) {
    ledger.setLimit(checked(limit));
  }

  /** What all its streamers have resident now, in chunks or bytes as the budget was made. */
  public long used() {
    return ledger.used();
  }

  private static long checked(long limit) {
    if (limit < 0) {
      throw Checks.bad("the budget's limit", limit, "0 or more");
    }
    return limit;
  }
}
