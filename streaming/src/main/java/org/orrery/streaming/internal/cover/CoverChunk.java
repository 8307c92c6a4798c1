package org.orrery.streaming.internal.cover;

import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.load.LoadedChunk;
import org.orrery.streaming.internal.tree.Chunk;

/** The last part of a chunk's state: how it takes part in covering the ground. */
public final class CoverChunk extends LoadedChunk {
  static final int INACTIVE = -1;

  /** Whether the ground that is needed in a chunk can be covered, by it or by its descendants. */
  enum Coverage {
    NOT_NEEDED,
    INCOMPLETE,
    COMPLETE
  }

  enum Role {
    HIDDEN,
    SHOWN,
    /** It has given way to its children. */
    REFINED
  }

  Coverage coverage = Coverage.NOT_NEEDED;
  Role role = Role.HIDDEN;
  int neededChildren;
  int incompleteChildren;

  /** The children that are shown or have something shown beneath them. */
  int coveringChildren;

  /** Its place among the chunks that the game has been told to show. */
  int activeIndex = INACTIVE;

  public CoverChunk(long key, @Nullable Chunk parent) {
    super(key, parent);
  }

  @Override
  public boolean isShown() {
    return role == Role.SHOWN;
  }

  boolean isNeeded() {
    return coverage != Coverage.NOT_NEEDED;
  }

  /** Whether it or anything beneath it is shown. */
  boolean isCovering() {
    return role == Role.SHOWN || coveringChildren > 0;
  }

  boolean areChildrenComplete() {
    return incompleteChildren == 0 && !isUndecided();
  }
}
