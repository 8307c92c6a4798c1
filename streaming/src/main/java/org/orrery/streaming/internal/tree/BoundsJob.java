package org.orrery.streaming.internal.tree;

import org.orrery.streaming.internal.tree.BoundsFinder.Descent;
import org.orrery.streaming.internal.work.Job;

/** Finds the bounds of one chunk, or of all its children. */
final class BoundsJob extends Job {
  enum Target {
    CHUNK,
    CHILDREN
  }

  final Chunk chunk;
  final Target target;

  /** Whether the ground changed after the job had started, so that its result is already old. */
  boolean overtaken;

  private final BoundsFinder finder;
  private final Descent descent;
  private FoundBounds[] found = FoundBounds.NONE;
  private boolean hasFailed;

  BoundsJob(Kind kind, BoundsFinder finder, Chunk chunk, Target target, Descent descent) {
    super(kind);
    this.finder = finder;
    this.chunk = chunk;
    this.target = target;
    this.descent = descent;
  }

  boolean hasFailed() {
    return hasFailed;
  }

  @Override
  protected long key() {
    return chunk.key();
  }

  @Override
  protected double rank() {
    return chunk.boundsRank();
  }

  @Override
  protected double size() {
    return chunk.hasBounds() ? chunk.bounds().size() : Double.POSITIVE_INFINITY;
  }

  @Override
  protected void run() {
    found =
        target == Target.CHUNK
            ? new FoundBounds[] {finder.measure(chunk.key(), chunk.level(), Descent.NONE)}
            : finder.measureChildren(chunk.key(), chunk.level(), descent);
  }

  @Override
  protected boolean takeIn(boolean cancelled) {
    if (!cancelled) {
      finder.takeIn(this, found);
    }
    return !cancelled;
  }

  @Override
  protected void failed(boolean cancelled) {
    hasFailed = true;
    overtaken = false;
  }
}
