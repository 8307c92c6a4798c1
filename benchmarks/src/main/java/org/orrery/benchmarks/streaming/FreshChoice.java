package org.orrery.benchmarks.streaming;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;

/**
 * The usual way to choose chunks: walk down from the roots. It keeps each chunk's bounds and split
 * distance between walks, and allocates only for new chunks. It does nothing about loading, cover
 * or events.
 */
final class FreshChoice {
  private static final Node[] NO_CHILDREN = {};

  private final ChunkTree tree;
  private final double metresPerError;
  private final List<Node> roots = new ArrayList<>();
  private long[] chosen = new long[1024];
  private int count;

  private static final class Node {
    final long key;
    final ChunkBounds bounds;
    final double splitDistance;
    Node[] children = NO_CHILDREN;

    Node(long key, ChunkBounds bounds, double splitDistance) {
      this.key = key;
      this.bounds = bounds;
      this.splitDistance = splitDistance;
    }
  }

  FreshChoice(ChunkTree tree, double pixels, int lines, double fieldOfView) {
    this.tree = tree;
    metresPerError = lines / (2 * Math.tan(fieldOfView / 2) * pixels);
    tree.forEachRoot(0, 0, 0, 1e30, key -> roots.add(node(key)));
  }

  /** Chooses the chunks for an eye, and returns how many there are. */
  int choose(double x, double y, double z) {
    count = 0;
    for (int i = 0; i < roots.size(); i++) {
      visit(roots.get(i), x, y, z);
    }
    return count;
  }

  long chosen(int index) {
    return chosen[index];
  }

  private void visit(Node node, double x, double y, double z) {
    if (node.splitDistance > 0 && node.bounds.distanceTo(x, y, z) <= node.splitDistance) {
      if (node.children.length == 0) {
        node.children = new Node[tree.childCount(node.key)];
        Arrays.setAll(node.children, i -> node(tree.child(node.key, i)));
      }
      for (Node child : node.children) {
        visit(child, x, y, z);
      }
      return;
    }
    if (node.children.length > 0) {
      node.children = NO_CHILDREN;
    }
    if (count == chosen.length) {
      chosen = Arrays.copyOf(chosen, 2 * count);
    }
    chosen[count++] = node.key;
  }

  private Node node(long key) {
    ChunkBounds bounds = tree.bounds(key);
    double error = tree.childCount(key) == 0 ? 0 : bounds.geometricError();
    return new Node(key, bounds, metresPerError * error);
  }
}
