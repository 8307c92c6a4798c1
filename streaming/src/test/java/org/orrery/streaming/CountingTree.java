package org.orrery.streaming;

import java.util.function.LongConsumer;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;

/** Counts the distances asked of a tree, which measures work without a clock. */
final class CountingTree implements ChunkTree {
  private final ChunkTree tree;
  private long distancesMeasured;

  CountingTree(ChunkTree tree) {
    this.tree = tree;
  }

  long distancesMeasured() {
    return distancesMeasured;
  }

  @Override
  public void forEachRoot(double x, double y, double z, double radius, LongConsumer action) {
    tree.forEachRoot(x, y, z, radius, action);
  }

  @Override
  public int finestLevel() {
    return tree.finestLevel();
  }

  @Override
  public int level(long key) {
    return tree.level(key);
  }

  @Override
  public long parent(long key) {
    return tree.parent(key);
  }

  @Override
  public int childCount(long key) {
    return tree.childCount(key);
  }

  @Override
  public long child(long key, int index) {
    return tree.child(key, index);
  }

  @Override
  public long keyAt(double x, double y, double z, int level) {
    return tree.keyAt(x, y, z, level);
  }

  @Override
  public ChunkBounds bounds(long key) {
    ChunkBounds bounds = tree.bounds(key);
    return new ChunkBounds() {
      @Override
      public double distanceTo(double x, double y, double z) {
        distancesMeasured++;
        return bounds.distanceTo(x, y, z);
      }

      @Override
      public double size() {
        return bounds.size();
      }

      @Override
      public double faceSize() {
        return bounds.faceSize();
      }

      @Override
      public double geometricError() {
        return bounds.geometricError();
      }

      @Override
      public Vector3d origin(Vector3d dest) {
        return bounds.origin(dest);
      }
    };
  }
}
