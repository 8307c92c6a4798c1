package org.orrery.spatial.internal.frames;

import java.util.Arrays;

/** Which node hangs under which, by slot. It checks nothing, and never recurses. */
public final class NodeTree {
  /*
   * Slot 0 is no node. It stands above the roots as their parent, so that every climb ends there
   * and the roots are listed like any other children. Siblings keep the order of their arrival; the
   * first one's "previous" is the last. Free slots are chained through "next".
   */
  public static final int NONE = 0;

  // Read directly by the walkers' inner loops; replaced when the tree grows.
  public int[] parents = {NONE};
  public int[] depths = {-1};
  public int[] firstChildren = {NONE};

  private int[] next = {NONE};
  private int[] previous = {NONE};
  private int firstFree = NONE;
  private int slotLimit = 1;

  /** One more than the highest slot ever used. */
  public int slotLimit() {
    return slotLimit;
  }

  public boolean isFull() {
    return firstFree == NONE && slotLimit == parents.length;
  }

  public void grow(int capacity) {
    parents = Arrays.copyOf(parents, capacity);
    depths = Arrays.copyOf(depths, capacity);
    firstChildren = Arrays.copyOf(firstChildren, capacity);
    next = Arrays.copyOf(next, capacity);
    previous = Arrays.copyOf(previous, capacity);
  }

  void copyFrom(NodeTree other, int slots) {
    System.arraycopy(other.parents, 0, parents, 0, slots);
    System.arraycopy(other.depths, 0, depths, 0, slots);
    System.arraycopy(other.firstChildren, 0, firstChildren, 0, slots);
    System.arraycopy(other.next, 0, next, 0, slots);
    System.arraycopy(other.previous, 0, previous, 0, slots);
    firstFree = other.firstFree;
    slotLimit = other.slotLimit;
  }

  public int nextSibling(int slot) {
    return next[slot];
  }

  /** Takes a slot for a new last child. The tree must not be full. */
  public int add(int parent) {
    int slot = firstFree;
    if (slot == NONE) {
      slot = slotLimit++;
    } else {
      firstFree = next[slot];
    }
    link(slot, parent);
    depths[slot] = depths[parent] + 1;
    return slot;
  }

  /** Frees the slot of a node with no children. */
  public void removeLeaf(int slot) {
    unlink(slot);
    parents[slot] = NONE;
    next[slot] = firstFree;
    firstFree = slot;
  }

  /** Makes a node the last child of another, which must not be in its subtree. */
  public void move(int slot, int parent) {
    unlink(slot);
    link(slot, parent);
    int change = depths[parent] + 1 - depths[slot];
    if (change != 0) {
      for (int below = slot; below != NONE; below = nextInSubtree(below, slot)) {
        depths[below] += change;
      }
    }
  }

  /**
   * The node after this one in {@code top}'s subtree, parents before children, or NONE at the end.
   * Starting from NONE with NONE as the top visits every node.
   */
  public int nextInSubtree(int slot, int top) {
    return firstChildren[slot] != NONE ? firstChildren[slot] : nextAfterSubtree(slot, top);
  }

  /** As {@link #nextInSubtree}, but passing over this node's descendants. */
  public int nextAfterSubtree(int slot, int top) {
    for (int above = slot; above != top; above = parents[above]) {
      if (next[above] != NONE) {
        return next[above];
      }
    }
    return NONE;
  }

  /** Whether a node is {@code top} or lies under it. */
  public boolean isWithin(int slot, int top) {
    return climb(slot, depths[slot] - depths[top]) == top;
  }

  public int root(int slot) {
    return climb(slot, depths[slot]);
  }

  /** The deepest node that both are within, or NONE if they are in separate trees. */
  public int commonAncestor(int a, int b) {
    int[] up = parents;
    int difference = depths[a] - depths[b];
    int left = climb(a, difference);
    int right = climb(b, -difference);
    while (left != right) {
      left = up[left];
      right = up[right];
    }
    return left;
  }

  private int climb(int slot, int steps) {
    int above = slot;
    for (int left = steps; left > 0; left--) {
      above = parents[above];
    }
    return above;
  }

  private void link(int slot, int parent) {
    int first = firstChildren[parent];
    parents[slot] = parent;
    next[slot] = NONE;
    if (first == NONE) {
      firstChildren[parent] = slot;
      previous[slot] = slot;
    } else {
      next[previous[first]] = slot;
      previous[slot] = previous[first];
      previous[first] = slot;
    }
  }

  private void unlink(int slot) {
    int first = firstChildren[parents[slot]];
    previous[next[slot] == NONE ? first : next[slot]] = previous[slot];
    if (slot == first) {
      firstChildren[parents[slot]] = next[slot];
    } else {
      next[previous[slot]] = next[slot];
    }
  }
}
