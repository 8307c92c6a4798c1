package org.orrery.streaming.internal.budget;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.want.Claim;
import org.orrery.streaming.internal.want.WantedChunk;

/** The part of a chunk's state that says whether it has room in the budget. */
public abstract class BudgetedChunk extends WantedChunk {
  static final int UNWEIGHED = -1;

  enum Room {
    NOT_WANTED,
    GRANTED,
    DENIED
  }

  Room room = Room.NOT_WANTED;
  int deniedChildren;
  int bytes = UNWEIGHED;
  @Nullable RoomRequest ownRequest;
  @Nullable RoomRequest splitRequest;

  /** Whether a change of claims or bounds may have moved the requests' places in line. */
  boolean needsRanking;

  protected BudgetedChunk(long key, @Nullable Chunk parent) {
    super(key, parent);
  }

  /** Whether the chunk is wanted and has room. */
  public final boolean isGranted() {
    return room == Room.GRANTED;
  }

  public final boolean hasDeniedChildren() {
    return deniedChildren > 0;
  }

  /** Has the chunk ranked again in this update, because its bounds are new. */
  public final void boundsChanged() {
    needsRanking = true;
  }

  @Override
  protected final void claimChanged(Claim claim) {
    needsRanking = needsRanking || rankDependsOn(claim);
  }

  final boolean rankDependsOn(Claim claim) {
    return (ownRequest != null && ownRequest.dependsOn(claim))
        || (splitRequest != null && splitRequest.dependsOn(claim));
  }
}
