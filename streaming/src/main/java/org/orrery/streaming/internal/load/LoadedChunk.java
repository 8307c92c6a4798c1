package org.orrery.streaming.internal.load;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.budget.BudgetedChunk;
import org.orrery.streaming.internal.tree.Chunk;

/** The part of a chunk's state that holds its payload. */
public abstract class LoadedChunk extends BudgetedChunk {
  /** In the first two, the chunk may still have a payload from before an edit. */
  enum Loading {
    NEEDED,
    /** Its job is waiting, running, due for a retry or given up. */
    REQUESTED,
    DONE
  }

  Loading loading = Loading.NEEDED;
  @Nullable LoadJob job;
  @Nullable Object payload;

  /** A job's result is taken in only if its serial number is above this one. */
  long serial;

  protected LoadedChunk(long key, @Nullable Chunk parent) {
    super(key, parent);
  }

  @Override
  public final @Nullable Object payload() {
    return payload;
  }

  /** Whether the payload shows every change that the streamer has been told of. */
  public final boolean isUpToDate() {
    return loading == Loading.DONE;
  }

  /** Whether the game is showing the payload, or is about to be told to. */
  protected abstract boolean isShown();
}
