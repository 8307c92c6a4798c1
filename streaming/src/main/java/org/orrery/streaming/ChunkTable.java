package org.orrery.streaming;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;

/** The part of a tree that any volume has looked at, and which of it has changed. */
final class ChunkTable {
  // With no more roots than this, as on a planet, asking each of them is as quick as a search.
  private static final int FEW_ROOTS = 32;

  private final ChunkTree tree;
  private final RootScan rootScan;
  private final Map<Long, Chunk> roots = new LinkedHashMap<>();
  private final List<Chunk> dirtyRoots = new ArrayList<>();

  ChunkTable(ChunkTree tree) {
    this.tree = tree;
    rootScan = new RootScan(tree);
  }

  /** A one-to-one scramble of a key for hash maps, where a grid's own keys would collide. */
  static Long spread(long key) {
    return key * 0x9e3779b97f4a7c15L;
  }

  ChunkTree tree() {
    return tree;
  }

  RootScan rootScan() {
    return rootScan;
  }

  Collection<Chunk> roots() {
    return roots.values();
  }

  List<Chunk> dirtyRoots() {
    return dirtyRoots;
  }

  Chunk root(long key) {
    Long slot = spread(key);
    Chunk root = roots.get(slot);
    if (root == null) {
      root = new Chunk(key, null, tree.bounds(key));
      roots.put(slot, root);
    }
    return root;
  }

  @Nullable Chunk find(long key) {
    long parentKey = tree.parent(key);
    if (parentKey == ChunkTree.NONE) {
      return roots.get(spread(key));
    }
    Chunk parent = find(parentKey);
    for (Chunk child : parent == null ? Chunk.NO_CHILDREN : parent.children) {
      if (child.key == key) {
        return child;
      }
    }
    return null;
  }

  /** Works out the bounds of a chunk's children, if not yet known, and returns how many it did. */
  int growChildren(Chunk chunk) {
    if (chunk.children.length > 0) {
      return 0;
    }
    Chunk[] children = new Chunk[tree.childCount(chunk.key)];
    for (int i = 0; i < children.length; i++) {
      long key = tree.child(chunk.key, i);
      children[i] = new Chunk(key, chunk, tree.bounds(key));
    }
    chunk.children = children;
    markDirty(chunk);
    return children.length;
  }

  void markDirty(Chunk chunk) {
    for (Chunk at = chunk; at != null && !at.dirty; at = at.parent) {
      at.dirty = true;
      if (at.parent == null) {
        dirtyRoots.add(at);
      } else {
        at.nextDirty = at.parent.firstDirty;
        at.parent.firstDirty = at;
      }
    }
  }

  void markChildrenDirty(Chunk chunk) {
    for (Chunk child : chunk.children) {
      markDirty(child);
    }
  }

  /** Ends a chunk's part in this update, and forgets whatever nothing refers to any more. */
  void clean(Chunk chunk) {
    chunk.dirty = false;
    chunk.firstDirty = null;
    if (chunk.splits > 0) {
      return;
    }
    for (Chunk child : chunk.children) {
      if (!child.isEmpty()) {
        return;
      }
    }
    chunk.children = Chunk.NO_CHILDREN;
    if (chunk.parent == null && chunk.isEmpty()) {
      roots.remove(spread(chunk.key));
    }
  }

  /** Renews the bounds of each chunk that a change in a region may alter, and hands it on. */
  void refresh(Region region, Consumer<Chunk> action) {
    Vector3d at = region.centre(new Vector3d());
    if (roots.size() > FEW_ROOTS
        && rootScan.scan(at.x, at.y, at.z, region.radius(), roots.size())) {
      for (int i = 0; i < rootScan.count(); i++) {
        Chunk root = roots.get(spread(rootScan.key(i)));
        if (root != null) {
          refresh(root, region, action);
        }
      }
    } else {
      for (Chunk root : roots.values()) {
        refresh(root, region, action);
      }
    }
  }

  private void refresh(Chunk chunk, Region region, Consumer<Chunk> action) {
    if (tree.isAffectedBy(chunk.key, region)) {
      chunk.bounds = tree.bounds(chunk.key);
      chunk.distanceChanged = true;
      markDirty(chunk);
      action.accept(chunk);
      for (Chunk child : chunk.children) {
        refresh(child, region, action);
      }
    }
  }
}
