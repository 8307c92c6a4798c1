package org.orrery.streaming.internal.tree;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Queue;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.streaming.internal.work.Effort;

/**
 * One visit to each chunk that any of some regions affects, which may take several updates. A chunk
 * that becomes known meanwhile is either new enough, or under one that is still to be visited.
 */
final class InvalidationPass {
  // With no more roots than this, as on a planet, asking each of them is as quick as a search.
  private static final int FEW_ROOTS = 32;
  // Regions are nested in groups, each small enough to sort in a moment.
  private static final int GROUP_SIZE = 512;
  // This also keeps a thread that edits without pause from holding a pass up.
  private static final int MOST_GROUPS = 64;

  private final Queue<Region> queued;
  private final List<Region> regions = new ArrayList<>();
  private final List<RegionTree> groups = new ArrayList<>();
  private final ChunkTable chunks;
  private final ChunkTree tree;
  private final BoundsFinder finder;
  private final Effort effort;
  private final Invalidations.Listener listener;
  private final int testCost;
  private final Deque<Chunk> toVisit = new ArrayDeque<>();
  private final KeyMap<Chunk> rootsSeen = new KeyMap<>();
  private KeyQueue rootKeys = new KeyQueue();
  private boolean gathering = true;
  private int nextRegion;
  private int rootsListed;
  private @Nullable Region lastFound;

  // How far the questions about the next chunk have come.
  private @Nullable Region affecting;
  private int nextGroup;

  InvalidationPass(
      Queue<Region> queued,
      ChunkTable chunks,
      BoundsFinder finder,
      Effort effort,
      Invalidations.Listener listener) {
    this.queued = queued;
    this.chunks = chunks;
    this.finder = finder;
    this.effort = effort;
    this.listener = listener;
    tree = chunks.tree();
    testCost = finder.usesWorkers() ? Effort.COSTLY_REGION_TEST : Effort.REGION_TEST;
  }

  /** Whether it is still taking regions from the queue. */
  boolean isGathering() {
    return gathering;
  }

  /** Goes on until no more than {@code reserve} effort is left, and tells whether it is done. */
  boolean advance(int reserve) {
    do {
      if (gathering) {
        gatherGroup();
      } else if (!toVisit.isEmpty()) {
        askAbout(toVisit.getLast());
      } else if (!rootKeys.isEmpty()) {
        takeRoot(rootKeys.remove());
      } else if (nextRegion < regions.size()) {
        listRoots(regions.get(nextRegion++));
      } else {
        return true;
      }
    } while (effort.left() > reserve);
    return false;
  }

  private void gatherGroup() {
    int start = regions.size();
    while (regions.size() - start < GROUP_SIZE && !queued.isEmpty()) {
      regions.add(queued.remove());
    }
    groups.add(new RegionTree(regions.subList(start, regions.size()), effort));
    effort.spend((regions.size() - start) * Effort.LOOKUP);
    gathering = groups.size() < MOST_GROUPS && !queued.isEmpty();
  }

  /** Lists the roots near a region, or all of them if that is quicker than going on. */
  private void listRoots(Region region) {
    Vector3d at = region.centre(new Vector3d());
    int limit = chunks.roots().size() - rootsListed;
    if (limit > FEW_ROOTS && chunks.rootScan().scan(at.x, at.y, at.z, region.radius(), 0, limit)) {
      rootKeys = chunks.rootScan().keys();
    } else {
      rootKeys = chunks.roots().keys();
      nextRegion = regions.size();
    }
    rootsListed += rootKeys.size();
    effort.spend(Effort.REGION_TEST + rootKeys.size() / 2);
  }

  private void takeRoot(long key) {
    effort.spend(2 * Effort.LOOKUP);
    Chunk root = chunks.roots().get(key);
    if (root != null && rootsSeen.get(key) == null) {
      rootsSeen.put(key, root);
      toVisit.add(root);
    }
  }

  /** Asks one more group about the next chunk: first whether it is affected, then its content. */
  private void askAbout(Chunk chunk) {
    long key = chunk.key();
    Region known = affecting;
    Region found =
        known == null
            ? search(region -> isAffected(key, region))
            : search(
                region ->
                    changesContent(key, region)
                        && (region.equals(known) || isAffected(key, region)));
    if (found == null && nextGroup < groups.size()) {
      return;
    }
    nextGroup = 0;
    affecting = known == null ? found : null;
    if (affecting == null) {
      toVisit.removeLast();
    }
    if (known != null && !chunk.forgotten) {
      listener.affected(chunk, found != null);
      finder.refresh(chunk);
      effort.spend(Effort.RENEWAL);
      for (int i = chunk.children.length - 1; i >= 0; i--) {
        toVisit.add(chunk.children[i]);
      }
    }
  }

  private boolean isAffected(long key, Region region) {
    effort.spend(testCost);
    return tree.isAffectedBy(key, region);
  }

  private boolean changesContent(long key, Region region) {
    effort.spend(testCost);
    return tree.changesContent(key, region);
  }

  /** Tries first the region that passed last, as a chunk's children mostly share its regions. */
  private @Nullable Region search(Predicate<Region> test) {
    try {
      Region found =
          nextGroup == 0 && lastFound != null && test.test(lastFound)
              ? lastFound
              : groups.get(nextGroup++).find(test);
      lastFound = found == null ? lastFound : found;
      return found;
    } catch (RuntimeException failure) {
      // The tree could not work out the chunk's bounds. Renewing them reports that to the game.
      return regions.get(0);
    }
  }
}
