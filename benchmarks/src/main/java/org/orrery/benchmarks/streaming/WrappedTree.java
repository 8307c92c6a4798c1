package org.orrery.benchmarks.streaming;

import java.util.function.LongConsumer;
import java.util.function.LongFunction;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;

/** A tree whose bounds come through a function, which may count or remember them. */
record WrappedTree(ChunkTree tree, LongFunction<ChunkBounds> source) implements ChunkTree {
  @Override
  public ChunkBounds bounds(long key) {
    return source.apply(key);
  }

  @Override
  public boolean hasCostlyBounds() {
    return tree.hasCostlyBounds();
  }

  @Override
  public void forEachRoot(double x, double y, double z, double radius, LongConsumer action) {
    tree.forEachRoot(x, y, z, radius, action);
  }

  @Override
  public void forEachRootAlongGround(
      double x, double y, double z, double radius, double height, LongConsumer action) {
    tree.forEachRootAlongGround(x, y, z, radius, height, action);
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
  public boolean isAffectedBy(long key, Region region) {
    return tree.isAffectedBy(key, region);
  }

  @Override
  public boolean changesContent(long key, Region region) {
    return tree.changesContent(key, region);
  }
}
