package org.orrery.streaming.internal.want;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.tree.Chunk;

/** The part of a chunk's state that says what the volumes want of it. */
public abstract class WantedChunk extends Chunk {
  enum Want {
    NOTHING,
    PAYLOAD,
    /** One volume wants all its ground and another splits it, so every child has to be loaded. */
    PAYLOAD_AND_ALL_CHILDREN
  }

  // The claims of all volumes, and how many of them need the payload, need all the ground, cannot
  // say yet what they need in it, go on to the children, wait for the children, or keep it spare.
  @Nullable Claim claims;
  int payloadClaims;
  int wholeClaims;
  int undecidedClaims;
  int splitClaims;
  int pendingClaims;
  int keptClaims;
  Want want = Want.NOTHING;

  /** Whether a watched volume may have to be told that the chunk has entered it. */
  boolean hasNewWatchers;

  protected WantedChunk(long key, @Nullable Chunk parent) {
    super(key, parent);
  }

  public final @Nullable Claim firstClaim() {
    return claims;
  }

  public final boolean isWanted() {
    return want != Want.NOTHING;
  }

  /** Whether a volume may want ground in this chunk, but cannot say yet in which chunks. */
  public final boolean isUndecided() {
    return undecidedClaims > 0;
  }

  /** Whether no volume wants this chunk, but one would again if it turned round. */
  public final boolean isKept() {
    return keptClaims > 0 && !isWanted();
  }

  /** Whether some volume wants this chunk as one of exactly one level. */
  public final boolean isWantedExactly() {
    for (Claim claim = claims; claim != null; claim = claim.next) {
      if (claim.exact && claim.needsPayload()) {
        return true;
      }
    }
    return false;
  }

  /** The place in the queue of a job that loads this chunk, which may be a rebuild of one shown. */
  public final double loadRank(boolean onShow) {
    return LoadOrder.ofLoad(this, onShow);
  }

  /** Counts the payload as loaded, for the volumes that need it. */
  public final void payloadCame() {
    hasNewWatchers = true;
    countLoaded(1);
  }

  /** Counts the payload as gone, and tells watchers that it has left. Call it before it goes. */
  public final void payloadGoes() {
    for (Claim claim = claims; claim != null; claim = claim.next) {
      claim.volume.claims.announceLeft(claim);
    }
    countLoaded(-1);
  }

  /** Tells the watchers who have not heard yet that the chunk, which is resident, has entered. */
  public final void announceEntered(Object payload) {
    if (hasNewWatchers) {
      hasNewWatchers = false;
      for (Claim claim = claims; claim != null; claim = claim.next) {
        claim.volume.claims.announceEntered(claim, payload);
      }
    }
  }

  /** The payload, or null if the chunk is not resident. */
  public abstract @Nullable Object payload();

  /** Hears that the state, split distance or priority of one of the chunk's claims has changed. */
  protected abstract void claimChanged(Claim claim);

  @Override
  protected final boolean isInUse() {
    return claims != null || isWanted() || payload() != null;
  }

  @Override
  protected final boolean needsChildren() {
    return splitClaims > 0 || pendingClaims > 0;
  }

  @Override
  protected final double boundsRank() {
    return LoadOrder.ofBounds(this);
  }

  private void countLoaded(int change) {
    for (Claim claim = claims; claim != null; claim = claim.next) {
      if (claim.needsPayload()) {
        claim.volume.claims.countLoaded(change);
      }
    }
  }
}
