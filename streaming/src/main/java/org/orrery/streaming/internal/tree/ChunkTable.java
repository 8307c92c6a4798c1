package org.orrery.streaming.internal.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.streaming.internal.work.Effort;

/** The part of a tree that any volume has looked at, and which of it has changed. */
public final class ChunkTable {
  // So few are mostly siblings.
  private static final int FEW_NOTED = 6;

  /** Makes a chunk with the state of every stage. */
  public interface ChunkFactory {
    Chunk create(long key, @Nullable Chunk parent);
  }

  private final ChunkTree tree;
  private final ChunkFactory factory;
  private final RootScan rootScan;
  private final Effort effort;
  private final KeyMap<Chunk> roots = new KeyMap<>();
  private final List<Chunk> dirtyRoots = new ArrayList<>();
  private final Chunk[] noted = new Chunk[32];
  private int notedCount;

  public ChunkTable(ChunkTree tree, ChunkFactory factory, Effort effort) {
    this.effort = effort;
    this.tree = tree;
    this.factory = factory;
    rootScan = new RootScan(tree);
  }

  public ChunkTree tree() {
    return tree;
  }

  public RootScan rootScan() {
    return rootScan;
  }

  public KeyMap<Chunk> roots() {
    return roots;
  }

  /** The roots above everything that has changed. The last stage of an update empties the list. */
  public List<Chunk> dirtyRoots() {
    if (notedCount > 0) {
      markNoted();
    }
    return dirtyRoots;
  }

  /** The root with a key. One that is new has no bounds yet. */
  public Chunk root(long key) {
    Chunk root = roots.get(key);
    if (root == null) {
      root = newChunk(key, null);
      roots.put(key, root);
    }
    return root;
  }

  public @Nullable Chunk find(long key) {
    long parentKey = tree.parent(key);
    if (parentKey == ChunkTree.NONE) {
      return roots.get(key);
    }
    Chunk parent = find(parentKey);
    for (Chunk child : parent == null ? Chunk.NO_CHILDREN : parent.children) {
      if (child.key() == key) {
        return child;
      }
    }
    return null;
  }

  /** Has every stage look at a chunk in the next update, or in what is left of this one. */
  public void markDirty(Chunk chunk) {
    for (Chunk at = chunk; at != null && !at.dirty; at = at.parent()) {
      at.dirty = true;
      effort.spend(Effort.VISIT);
      Chunk parent = at.parent();
      if (parent == null) {
        dirtyRoots.add(at);
      } else {
        at.nextDirty = parent.firstDirty;
        parent.firstDirty = at;
      }
    }
  }

  /**
   * Like {@link #markDirty}, but not for use during a pass over the dirty chunks. It marks several
   * chunks together, which is quicker when their ancestors are not in the processor's caches.
   */
  public void noteChange(Chunk chunk) {
    if (!chunk.dirty && (notedCount == 0 || noted[notedCount - 1] != chunk)) {
      noted[notedCount++] = chunk;
      if (notedCount == noted.length) {
        markNoted();
      }
    }
  }

  public void markChildrenDirty(Chunk chunk) {
    for (Chunk child : chunk.children) {
      markDirty(child);
    }
  }

  Chunk newChunk(long key, @Nullable Chunk parent) {
    return factory.create(key, parent);
  }

  void forgetRoot(Chunk root) {
    root.forgotten = true;
    roots.remove(root.key());
  }

  private void markNoted() {
    if (notedCount > FEW_NOTED) {
      fetchAncestors(Arrays.copyOf(noted, notedCount));
    }
    for (int i = 0; i < notedCount; i++) {
      markDirty(noted[i]);
    }
    Arrays.fill(noted, 0, notedCount, null);
    notedCount = 0;
  }

  /** Only reads. It climbs from all the chunks in step, and so waits for many parents at once. */
  private static void fetchAncestors(Chunk[] climbers) {
    for (int count = climbers.length; count > 0; ) {
      int still = 0;
      for (int i = 0; i < count; i++) {
        Chunk parent = climbers[i].parent();
        if (parent != null && !parent.dirty) {
          climbers[still++] = parent;
        }
      }
      count = still;
    }
  }
}
