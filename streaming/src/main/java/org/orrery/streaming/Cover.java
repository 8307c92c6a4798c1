package org.orrery.streaming;

import java.util.List;

/** Chooses which loaded chunks are shown, and so keeps the cover promise. */
final class Cover {
  /*
   * Three passes over the dirty chunks.
   * Assess, from the leaves up. A chunk is granted if it is wanted and has room in the budget; live
   *   if it or anything beneath it is granted or about to be; complete if loaded chunks can cover
   *   all the live ground in it. It refines if its children should take over from it.
   * Present, from the roots down. A shown chunk gives way only when all its live children are
   *   complete, and they to it only once it is loaded. Until then what is shown stays, even if it is
   *   no longer granted. A chunk that has already given way is not brought back because a further
   *   child is wanted: that ground was bare before, and the rest would lose its detail.
   * Sweep, from the leaves up: tell the game the differences, ask for loads, release the rest.
   */

  private final ChunkTable chunks;
  private final Loads loads;
  private final Events events;
  private final boolean hasDistantWorld;
  private boolean distant;
  private int liveRoots;
  private int incompleteRoots;

  Cover(ChunkTable chunks, Loads loads, Events events, boolean hasDistantWorld) {
    this.chunks = chunks;
    this.loads = loads;
    this.events = events;
    this.hasDistantWorld = hasDistantWorld;
    distant = hasDistantWorld;
    if (distant) {
      events.distant(true);
    }
  }

  void update() {
    List<Chunk> roots = chunks.dirtyRoots();
    if (roots.isEmpty()) {
      return;
    }
    for (int i = 0; i < roots.size(); i++) {
      Chunk root = roots.get(i);
      countRoot(root, -1);
      assess(root);
      countRoot(root, 1);
    }
    boolean returning = distant && liveRoots > 0 && incompleteRoots == 0;
    if (returning) {
      distant = false;
      events.distant(false);
      chunks.roots().forEach(chunks::markDirty);
    }
    for (int i = 0; i < roots.size(); i++) {
      if (!distant) {
        present(roots.get(i), returning);
      }
      sweep(roots.get(i));
    }
    roots.clear();
    if (hasDistantWorld && !distant && liveRoots == 0) {
      distant = true;
      events.distant(true);
    }
  }

  private void countRoot(Chunk root, int sign) {
    if (root.live) {
      liveRoots += sign;
      incompleteRoots += root.complete ? 0 : sign;
    }
  }

  private static void assess(Chunk chunk) {
    for (Chunk child = chunk.firstDirty; child != null; child = child.nextDirty) {
      countChild(chunk, child, -1);
      assess(child);
      countChild(chunk, child, 1);
    }
    chunk.granted = chunk.wanted && !chunk.denied;
    chunk.live = chunk.granted || chunk.liveChildren > 0 || chunk.awaits > 0;
    chunk.complete = chunk.granted ? chunk.payload != null : areChildrenComplete(chunk);
  }

  private static void countChild(Chunk parent, Chunk child, int sign) {
    if (child.live) {
      parent.liveChildren += sign;
      parent.incompleteChildren += child.complete ? 0 : sign;
    }
  }

  /**
   * Presents a chunk none of whose ancestors is shown. If it is {@code uncovered}, it may have been
   * out of reach before, so its children are looked at whether they have changed or not.
   */
  private void present(Chunk chunk, boolean uncovered) {
    boolean wasOpen = chunk.open && !uncovered;
    boolean showable = chunk.granted && chunk.payload != null;
    chunk.open = refines(chunk) && mayGiveWay(chunk);
    if (chunk.open) {
      if (!wasOpen) {
        chunks.markChildrenDirty(chunk);
      }
      for (Chunk child = chunk.firstDirty; child != null; child = child.nextDirty) {
        chunk.coveringChildren -= isCovering(child) ? 1 : 0;
        present(child, !wasOpen);
        chunk.coveringChildren += isCovering(child) ? 1 : 0;
      }
      chunk.shown = showable && chunk.coveringChildren == 0;
      chunk.open = !chunk.shown;
    } else if (showable || !chunk.live) {
      hideBelow(chunk);
      chunk.shown = showable;
    }
  }

  private static boolean refines(Chunk chunk) {
    return chunk.liveChildren > 0 && !(chunk.granted && chunk.deniedChildren > 0);
  }

  private static boolean mayGiveWay(Chunk chunk) {
    boolean standsIn = chunk.coveringChildren == 0 && (chunk.granted || chunk.shown);
    return !standsIn || (chunk.payload != null && areChildrenComplete(chunk));
  }

  private static boolean areChildrenComplete(Chunk chunk) {
    return chunk.incompleteChildren == 0 && chunk.awaits == 0;
  }

  private static boolean isCovering(Chunk chunk) {
    return chunk.shown || chunk.coveringChildren > 0;
  }

  private void hideBelow(Chunk chunk) {
    if (chunk.coveringChildren > 0) {
      chunk.coveringChildren = 0;
      for (Chunk child : chunk.children) {
        chunks.markDirty(child);
        child.shown = false;
        hideBelow(child);
      }
    }
  }

  private void sweep(Chunk chunk) {
    for (Chunk child = chunk.firstDirty; child != null; child = child.nextDirty) {
      sweep(child);
    }
    if (chunk.granted) {
      loads.require(chunk);
    } else {
      loads.cancel(chunk);
      if (!chunk.shown) {
        loads.release(chunk);
      }
    }
    events.announce(chunk);
    chunks.clean(chunk);
  }
}
