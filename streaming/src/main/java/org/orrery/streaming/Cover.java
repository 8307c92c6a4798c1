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
    boolean anyLive = false;
    boolean anyDenied = false;
    boolean allComplete = chunk.awaits == 0;
    for (Chunk child : chunk.children) {
      if (child.dirty) {
        assess(child);
      }
      anyLive |= child.live;
      anyDenied |= child.denied;
      allComplete &= child.complete || !child.live;
    }
    chunk.granted = chunk.wanted && !chunk.denied;
    chunk.refines = anyLive && !(chunk.granted && anyDenied);
    chunk.live = chunk.granted || anyLive || chunk.awaits > 0;
    chunk.childrenComplete = allComplete;
    chunk.complete = chunk.granted ? chunk.payload != null : allComplete;
  }

  /**
   * Presents a chunk none of whose ancestors is shown. If it is {@code uncovered}, it may have been
   * out of reach before, so its children are looked at whether they are dirty or not.
   */
  private static void present(Chunk chunk, boolean uncovered) {
    chunk.dirty = true;
    boolean wasOpen = chunk.open && !uncovered;
    boolean showable = chunk.granted && chunk.payload != null;
    chunk.open = chunk.refines && mayGiveWay(chunk);
    if (chunk.open) {
      chunk.shownBelow = false;
      for (Chunk child : chunk.children) {
        if (child.dirty || !wasOpen) {
          present(child, !wasOpen);
        }
        chunk.shownBelow |= child.shown || child.shownBelow;
      }
      chunk.shown = showable && !chunk.shownBelow;
      chunk.open = !chunk.shown;
    } else if (showable || !chunk.live) {
      hideBelow(chunk);
      chunk.shown = showable;
    }
  }

  private static boolean mayGiveWay(Chunk chunk) {
    boolean standsIn = !chunk.shownBelow && (chunk.granted || chunk.shown);
    return !standsIn || (chunk.payload != null && chunk.childrenComplete);
  }

  private static void hideBelow(Chunk chunk) {
    if (chunk.shownBelow) {
      chunk.shownBelow = false;
      for (Chunk child : chunk.children) {
        child.dirty = true;
        child.shown = false;
        hideBelow(child);
      }
    }
  }

  private void sweep(Chunk chunk) {
    for (Chunk child : chunk.children) {
      if (child.dirty) {
        sweep(child);
      }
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
