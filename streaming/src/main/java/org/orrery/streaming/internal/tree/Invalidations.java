package org.orrery.streaming.internal.tree;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;

/** Regions that the game has changed. An update visits each affected chunk once for all of them. */
public final class Invalidations {
  // With no more roots than this, as on a planet, asking each of them is as quick as a search.
  private static final int FEW_ROOTS = 32;

  /** Hears of each affected chunk. */
  public interface Listener {
    void affected(Chunk chunk, boolean contentChanged);
  }

  private final Queue<Region> queued = new ConcurrentLinkedQueue<>();
  private final ChunkTable chunks;
  private final ChunkTree tree;
  private final BoundsFinder finder;
  private final Listener listener;
  private @Nullable Region lastFound;

  public Invalidations(ChunkTable chunks, BoundsFinder finder, Listener listener) {
    this.chunks = chunks;
    this.finder = finder;
    this.listener = listener;
    tree = chunks.tree();
  }

  /** Safe from any thread. */
  public void add(Region region) {
    queued.add(region);
  }

  public boolean isEmpty() {
    return queued.isEmpty();
  }

  public void clear() {
    queued.clear();
  }

  /** Renews the bounds of every chunk that the queued regions affect, and tells the listener. */
  public void apply() {
    if (queued.isEmpty()) {
      return;
    }
    // Counted first, so that a thread that edits without pause cannot keep the update from ending.
    List<Region> regions = new ArrayList<>();
    for (int left = queued.size(); left > 0; left--) {
      regions.add(queued.remove());
    }
    RegionTree nested = new RegionTree(regions);
    lastFound = null;
    Set<Chunk> near = rootsNear(regions);
    if (near == null) {
      chunks.roots().forEach(root -> visit(root, nested));
    } else {
      near.forEach(root -> visit(root, nested));
    }
  }

  /** The known roots that the regions may touch, or null if asking every root is quicker. */
  private @Nullable Set<Chunk> rootsNear(List<Region> regions) {
    if (chunks.roots().size() <= FEW_ROOTS) {
      return null;
    }
    Set<Chunk> near = new LinkedHashSet<>();
    Vector3d at = new Vector3d();
    for (Region region : regions) {
      region.centre(at);
      if (!chunks.rootScan().scan(at.x, at.y, at.z, region.radius(), 0, chunks.roots().size())) {
        return null;
      }
      for (long key : chunks.rootScan().keys()) {
        Chunk root = chunks.roots().get(key);
        if (root != null) {
          near.add(root);
        }
      }
      if (near.size() > chunks.roots().size() / 2) {
        return null;
      }
    }
    return near;
  }

  private void visit(Chunk chunk, RegionTree regions) {
    long key = chunk.key();
    if (anyPasses(regions, region -> tree.isAffectedBy(key, region))) {
      Region known = lastFound;
      listener.affected(
          chunk,
          anyPasses(
              regions,
              region ->
                  tree.changesContent(key, region)
                      && (region.equals(known) || tree.isAffectedBy(key, region))));
      finder.refresh(chunk);
      for (Chunk child : chunk.children) {
        visit(child, regions);
      }
    }
  }

  /** Tries first the region that passed last, as a chunk's children mostly share its regions. */
  private boolean anyPasses(RegionTree regions, Predicate<Region> test) {
    try {
      Region found = lastFound != null && test.test(lastFound) ? lastFound : regions.find(test);
      lastFound = found == null ? lastFound : found;
      return found != null;
    } catch (RuntimeException failure) {
      // The tree could not work out the chunk's bounds. Renewing them reports that to the game.
      return true;
    }
  }
}
