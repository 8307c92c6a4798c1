package org.orrery.streaming.internal.want;

import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.streaming.internal.tree.BoundsFinder;
import org.orrery.streaming.internal.want.Claim.State;
import org.orrery.streaming.internal.work.Effort;

/**
 * Decides what a volume wants of a chunk, and how far the volume may move before that has to be
 * decided again: the claim's slack.
 */
final class Decider {
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double LAG_SHARE = VolumeClaims.LAG_SHARE;
  private static final double AT_ONCE = -1;
  // The share of the hysteresis margin by which a split may come early.
  private static final double LEAD_SHARE = 0.125;

  private final BoundsFinder finder;
  private final Effort effort;
  private final double widening;
  private final int claimLimit;
  private final Vector3d work = new Vector3d();

  Decider(BoundsFinder finder, Effort effort, double widening, int claimLimit) {
    this.finder = finder;
    this.effort = effort;
    this.widening = widening;
    this.claimLimit = claimLimit;
  }

  void decide(Claim claim) {
    WantedChunk chunk = claim.chunk;
    if (!chunk.hasBounds()) {
      finder.find(chunk);
    }
    if (chunk.hasBounds()) {
      decide(claim, claim.volume.viewpoint().distanceAlongPath(chunk.bounds()));
    } else {
      claim.volume.claims.enter(claim, claim.isUnderSplit ? State.UNLOCATED : State.OUTSIDE, NEVER);
    }
  }

  /** Decides a claim whose chunk has bounds, at this distance from the volume's path. */
  void decide(Claim claim, double distance) {
    VolumeClaims volume = claim.volume;
    effort.spend(Effort.DECISION + volume.viewpoint().pathCost());
    volume.claims.notePriority(claim);
    claim.dependsOnView = false;
    double limit = claim.exact ? volume.splitLimit() : NEVER;
    double enterAt = Math.min(volume.reach(), limit);
    double leaveAt = Math.min(volume.reach() * widening, limit);
    // A moving volume takes in what it would reach before its next batch, and rests until then.
    double lead = isMoving(volume) && leaveAt > enterAt ? LAG_SHARE * (leaveAt - enterAt) : 0;
    boolean wasOutside = claim.state == State.OUTSIDE || claim.state == State.UNLOCATED;
    if (!claim.isUnderSplit) {
      decideKept(claim, distance, wasOutside ? AT_ONCE : leaveAt - distance);
    } else if (!(distance <= (wasOutside ? enterAt + lead : leaveAt))) {
      volume.claims.dropChildren(claim);
      volume.claims.enter(claim, State.OUTSIDE, distance - enterAt);
    } else {
      double slack = Math.max(leaveAt - distance, volume.distanceToNextBatch());
      if (claim.chunk.level() >= volume.deepestLevel()) {
        volume.claims.dropChildren(claim);
        volume.claims.enter(claim, State.WHOLE, slack);
      } else if (claim.exact) {
        volume.claims.setSplitDistance(claim, volume.reach());
        split(claim, slack);
      } else {
        decideLevel(claim, distance, slack);
      }
    }
  }

  private static boolean isMoving(VolumeClaims volume) {
    return volume.viewpoint().pace() > 0;
  }

  /** Chunks out of view are kept for as long as a volume that looked all round would keep them. */
  private void decideKept(Claim claim, double distance, double toLeave) {
    VolumeClaims volume = claim.volume;
    double toMerge = NEVER;
    if (claim.children.length > 0) {
      toMerge = mergeDistance(claim, splitDistance(claim, true)) - distance;
    }
    if (!(toLeave >= 0 && toMerge >= 0)) {
      volume.claims.dropChildren(claim);
      toMerge = NEVER;
    }
    if (toLeave >= 0) {
      volume.claims.enter(claim, State.KEPT, Math.min(toLeave, toMerge));
    } else {
      volume.claims.enter(claim, State.OUTSIDE, NEVER);
    }
  }

  private void decideLevel(Claim claim, double distance, double slack) {
    VolumeClaims volume = claim.volume;
    if (Double.isNaN(claim.chunk.error())) {
      finder.find(claim.chunk);
      if (Double.isNaN(claim.chunk.error())) {
        volume.claims.enter(claim, State.PENDING, slack);
        return;
      }
    }
    double tooCoarse = splitDistance(claim, true);
    double splitAt = Math.min(tooCoarse, volume.splitLimit());
    double mergeAt = mergeDistance(claim, tooCoarse);
    // A chunk near a threshold would be decided again at every step. So while the volume moves
    // it may split a little early, and merging may lag.
    double margin = mergeAt > splitAt ? mergeAt - splitAt : 0;
    double lead = isMoving(volume) ? LEAD_SHARE * margin : 0;
    volume.claims.setSplitDistance(claim, tooCoarse);
    if (!(distance <= (claim.children.length > 0 ? mergeAt : splitAt + lead))) {
      volume.claims.dropChildren(claim);
      volume.claims.enter(claim, State.WHOLE, Math.min(slack, distance - splitAt));
      return;
    }
    double untilMerged = Math.min(slack, mergeAt - distance + LAG_SHARE * margin);
    ViewCone view = volume.viewpoint().rule().view();
    if (view == null) {
      split(claim, untilMerged);
    } else {
      decideByView(claim, view, distance, untilMerged);
    }
  }

  /** Decides a chunk that is too coarse if it is in view. */
  private void decideByView(Claim claim, ViewCone view, double distance, double slack) {
    double splitUnseenAt = splitDistance(claim, false);
    double mergeUnseenAt = splitUnseenAt * widening;
    if (distance <= (claim.state == State.SPLIT ? mergeUnseenAt : splitUnseenAt)) {
      split(claim, Math.min(slack, mergeUnseenAt - distance));
      return;
    }
    effort.spend(Effort.SIGHT);
    claim.dependsOnView = true;
    double sight = claim.volume.viewpoint().sight(view, claim.chunk.bounds(), distance, work);
    if (sight > 0) {
      split(claim, Math.min(slack, sight));
    } else {
      double unseenFor = Math.min(-sight, distance - splitUnseenAt);
      claim.volume.claims.enter(claim, State.WHOLE, Math.min(slack, unseenFor));
    }
  }

  /**
   * Splits a claim at once if it can, so that ground which another claim had a moment ago is not
   * let go in between. Otherwise the claim waits: for its children, for room, or for effort.
   */
  private void split(Claim claim, double slack) {
    VolumeClaims volume = claim.volume;
    WantedChunk chunk = claim.chunk;
    boolean hasRoom = claim.children.length > 0 || volume.claims.size() < claimLimit;
    if (claim.state == State.SPLIT) {
      volume.claims.enter(claim, State.SPLIT, slack);
    } else if (chunk.awaitsChildren()) {
      volume.claims.enter(claim, State.PENDING, slack);
    } else if (chunk.childCount() == 0 || !hasRoom) {
      volume.claims.queueForGrowth(claim);
    } else if (effort.isSpent()) {
      volume.claims.enter(claim, State.PENDING, NEVER);
      volume.claims.makeDue(claim);
    } else {
      volume.claims.enter(claim, State.SPLIT, slack);
      volume.claims.claimChildren(claim);
      for (Claim child : claim.children) {
        child.isUnderSplit = true;
        decide(child);
      }
    }
  }

  private static double splitDistance(Claim claim, boolean inView) {
    ChunkBounds bounds = claim.chunk.bounds();
    return claim.volume.viewpoint().rule().splitDistance(bounds, claim.chunk.error(), inView);
  }

  private double mergeDistance(Claim claim, double splitDistance) {
    return Math.min(splitDistance * widening, claim.volume.splitLimit());
  }
}
