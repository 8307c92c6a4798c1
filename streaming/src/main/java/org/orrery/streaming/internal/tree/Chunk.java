package org.orrery.streaming.internal.tree;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;

/**
 * A key's place in the tree, and its bounds.
 *
 * <p>Each later stage of the streamer adds its part of a chunk's state in a subclass, whose fields
 * only that stage's package can write: {@code WantedChunk}, {@code BudgetedChunk}, {@code
 * LoadedChunk} and {@code CoverChunk}. Every chunk is an instance of the last, so a stage may cast
 * a chunk's parent and children to its own class. One object holds all the parts because a server
 * has too many chunks for the processor's caches.
 */
public abstract class Chunk {
  static final Chunk[] NO_CHILDREN = {};

  private final long key;
  private final @Nullable Chunk parent;
  private final int level;

  // Null until found. The error is NaN until it has been asked for.
  @Nullable ChunkBounds bounds;
  double error = Double.NaN;
  Chunk[] children = NO_CHILDREN;
  @Nullable BoundsJob ownJob;
  @Nullable BoundsJob childrenJob;

  /** Whether it has left the table. Its key may have a new chunk by now. */
  boolean forgotten;

  // The ancestors of a dirty chunk are dirty. An update visits only dirty chunks, through a list of
  // them in each parent, and so never touches their siblings.
  boolean dirty;
  @Nullable Chunk firstDirty;
  @Nullable Chunk nextDirty;

  protected Chunk(long key, @Nullable Chunk parent) {
    this.key = key;
    this.parent = parent;
    this.level = parent == null ? 0 : parent.level + 1;
  }

  public final long key() {
    return key;
  }

  public final @Nullable Chunk parent() {
    return parent;
  }

  public final int level() {
    return level;
  }

  /** False for a root whose bounds are being found, and for any chunk whose bounds have failed. */
  public final boolean hasBounds() {
    return bounds != null;
  }

  public final ChunkBounds bounds() {
    return Objects.requireNonNull(bounds);
  }

  /** The geometric error in metres, or NaN if it has not been measured. */
  public final double error() {
    return error;
  }

  /** How many children are known: all or none. */
  public final int childCount() {
    return children.length;
  }

  public final Chunk child(int index) {
    return children[index];
  }

  public final @Nullable Chunk firstDirty() {
    return firstDirty;
  }

  public final @Nullable Chunk nextDirty() {
    return nextDirty;
  }

  /** Whether the children's bounds have been asked for and have not come yet. */
  public final boolean awaitsChildren() {
    return childrenJob != null;
  }

  /** Whether the last attempt to find this chunk's own bounds failed. */
  public final boolean haveBoundsFailed() {
    return ownJob != null && ownJob.hasFailed();
  }

  /** Whether a later stage has any state in this chunk, which must then not be forgotten. */
  protected abstract boolean isInUse();

  /** Whether a volume is waiting for this chunk's children. */
  protected abstract boolean needsChildren();

  /** The place in the queue of a job that finds this chunk's bounds, or its children's. */
  protected abstract double boundsRank();
}
