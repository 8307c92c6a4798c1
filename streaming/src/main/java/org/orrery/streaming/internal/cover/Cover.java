package org.orrery.streaming.internal.cover;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.orrery.streaming.internal.cover.CoverChunk.Coverage;
import org.orrery.streaming.internal.cover.CoverChunk.Role;
import org.orrery.streaming.internal.load.Payloads;
import org.orrery.streaming.internal.tree.BoundsFinder;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.want.Selection;

/** Chooses which loaded chunks are shown, and so keeps the cover promise. */
public final class Cover {
  /*
   * Three passes over the dirty chunks.
   * Assess, from the leaves up. A chunk is needed if it or anything beneath it has room or is about
   *   to ask for it, and complete if loaded chunks can cover all the needed ground in it.
   * Present, from the roots down. A shown chunk gives way only when all its needed children are
   *   complete, and they to it only once it is loaded. Until then what is shown stays, even if it
   *   has lost its room. A chunk that has already given way is not brought back because a further
   *   child is wanted: that ground was bare before, and the rest would lose its detail.
   * Sweep, from the leaves up: ask for loads, release the rest, tell the game the differences.
   *
   * A volume that is behind has not yet claimed all that it wants. Ground within its reach is not
   * laid bare: the chunk is held over, and presented again in a later update.
   */

  private static final int HELD_OVER_PER_UPDATE = 1024;

  private final ChunkTable chunks;
  private final BoundsFinder finder;
  private final Selection selection;
  private final Payloads payloads;
  private final ActiveChunks active;
  private final DistantWorld distantWorld;
  private final Queue<CoverChunk> heldOver = new ArrayDeque<>();
  private int neededRoots;
  private int incompleteRoots;

  public Cover(
      ChunkTable chunks,
      BoundsFinder finder,
      Selection selection,
      Payloads payloads,
      ActiveChunks active,
      DistantWorld distantWorld) {
    this.chunks = chunks;
    this.finder = finder;
    this.selection = selection;
    this.payloads = payloads;
    this.active = active;
    this.distantWorld = distantWorld;
  }

  /** Whether the next update has anything to do. */
  public boolean isBusy() {
    return !chunks.dirtyRoots().isEmpty()
        || !heldOver.isEmpty()
        || isReadyToReturn()
        || payloads.hasSparesToRelease();
  }

  /** Shows, hides, loads and releases the dirty chunks, and leaves none dirty. */
  public void update() {
    recallHeldOver(HELD_OVER_PER_UPDATE);
    List<Chunk> roots = chunks.dirtyRoots();
    for (int i = 0; i < roots.size(); i++) {
      CoverChunk root = (CoverChunk) roots.get(i);
      countRoot(root, -1);
      assess(root);
      countRoot(root, 1);
    }
    boolean returning = isReadyToReturn();
    if (returning) {
      distantWorld.setShown(false);
      chunks.roots().forEach(chunks::markDirty);
    }
    for (int i = 0; i < roots.size(); i++) {
      if (!distantWorld.isShown()) {
        present((CoverChunk) roots.get(i), returning);
      }
      sweep((CoverChunk) roots.get(i));
    }
    roots.clear();
    payloads.releaseSpares();
    if (neededRoots == 0 && active.count() == 0) {
      distantWorld.setShown(true);
    }
  }

  /** Hides and releases everything, once nothing is wanted. */
  public void close() {
    recallHeldOver(Integer.MAX_VALUE);
    update();
  }

  /** Whether chunks can take over from the distant world. */
  private boolean isReadyToReturn() {
    return distantWorld.isShown()
        && neededRoots > 0
        && incompleteRoots == 0
        && !selection.isAnyWaking();
  }

  private void recallHeldOver(int limit) {
    for (int left = Math.min(limit, heldOver.size()); left > 0; left--) {
      CoverChunk chunk = heldOver.remove();
      // Any other may have been forgotten since.
      if (chunk.isCovering() || chunk.isGranted()) {
        chunks.markDirty(chunk);
      }
    }
  }

  private void countRoot(CoverChunk root, int sign) {
    neededRoots += root.isNeeded() ? sign : 0;
    incompleteRoots += root.coverage == Coverage.INCOMPLETE ? sign : 0;
  }

  private static void assess(CoverChunk chunk) {
    for (Chunk dirty = chunk.firstDirty(); dirty != null; dirty = dirty.nextDirty()) {
      CoverChunk child = (CoverChunk) dirty;
      countChild(chunk, child, -1);
      assess(child);
      countChild(chunk, child, 1);
    }
    if (chunk.isGranted()) {
      chunk.coverage = chunk.payload() != null ? Coverage.COMPLETE : Coverage.INCOMPLETE;
    } else if (chunk.neededChildren > 0 || chunk.isUndecided()) {
      chunk.coverage = chunk.areChildrenComplete() ? Coverage.COMPLETE : Coverage.INCOMPLETE;
    } else {
      chunk.coverage = Coverage.NOT_NEEDED;
    }
  }

  private static void countChild(CoverChunk parent, CoverChunk child, int sign) {
    parent.neededChildren += child.isNeeded() ? sign : 0;
    parent.incompleteChildren += child.coverage == Coverage.INCOMPLETE ? sign : 0;
  }

  /**
   * Presents a chunk none of whose ancestors is shown. If it is {@code uncovered}, it may have been
   * under a shown one before, so its children are looked at whether they have changed or not.
   */
  private void present(CoverChunk chunk, boolean uncovered) {
    boolean wasRefined = chunk.role == Role.REFINED && !uncovered;
    boolean showable = chunk.isGranted() && chunk.payload() != null;
    if (prefersChildren(chunk) && mayGiveWay(chunk)) {
      if (!wasRefined) {
        chunks.markChildrenDirty(chunk);
      }
      for (Chunk dirty = chunk.firstDirty(); dirty != null; dirty = dirty.nextDirty()) {
        CoverChunk child = (CoverChunk) dirty;
        chunk.coveringChildren -= child.isCovering() ? 1 : 0;
        present(child, !wasRefined);
        chunk.coveringChildren += child.isCovering() ? 1 : 0;
      }
      chunk.role = showable && chunk.coveringChildren == 0 ? Role.SHOWN : Role.REFINED;
    } else if (showable || (!chunk.isNeeded() && mayGoBare(chunk))) {
      hideBelow(chunk);
      chunk.role = showable ? Role.SHOWN : Role.HIDDEN;
    } else if (chunk.role == Role.REFINED) {
      chunk.role = Role.HIDDEN;
    }
  }

  private static boolean prefersChildren(CoverChunk chunk) {
    return chunk.neededChildren > 0 && !(chunk.isGranted() && chunk.hasDeniedChildren());
  }

  private boolean mayGiveWay(CoverChunk chunk) {
    boolean standsIn = chunk.coveringChildren == 0 && (chunk.isGranted() || chunk.isShown());
    if (!standsIn) {
      return true;
    }
    if (chunk.payload() == null || !chunk.areChildrenComplete()) {
      return false;
    }
    return !holdOverIf(chunk, selection.isAnyBehind() && childrenLeaveOutWantedGround(chunk));
  }

  private boolean childrenLeaveOutWantedGround(CoverChunk chunk) {
    boolean leftOut = false;
    for (int i = 0; !leftOut && i < chunk.childCount(); i++) {
      CoverChunk child = (CoverChunk) chunk.child(i);
      if (!child.isGranted()) {
        leftOut = child.isNeeded() ? childrenLeaveOutWantedGround(child) : mayYetBeWanted(child);
      }
    }
    return leftOut;
  }

  private boolean mayGoBare(CoverChunk chunk) {
    return !holdOverIf(chunk, chunk.isCovering() && mayYetBeWanted(chunk));
  }

  /** A chunk that is wanted and not needed has been denied room, which waiting will not change. */
  private boolean mayYetBeWanted(CoverChunk chunk) {
    return !chunk.isWanted() && selection.mayYetWant(chunk);
  }

  private boolean holdOverIf(CoverChunk chunk, boolean condition) {
    if (condition) {
      heldOver.add(chunk);
    }
    return condition;
  }

  private void hideBelow(CoverChunk chunk) {
    if (chunk.coveringChildren > 0) {
      chunk.coveringChildren = 0;
      for (int i = 0; i < chunk.childCount(); i++) {
        CoverChunk child = (CoverChunk) chunk.child(i);
        chunks.markDirty(child);
        child.role = Role.HIDDEN;
        hideBelow(child);
      }
    }
  }

  private void sweep(CoverChunk chunk) {
    for (Chunk child = chunk.firstDirty(); child != null; child = child.nextDirty()) {
      sweep((CoverChunk) child);
    }
    payloads.review(chunk);
    active.announce(chunk);
    finder.finishUpdate(chunk);
  }
}
