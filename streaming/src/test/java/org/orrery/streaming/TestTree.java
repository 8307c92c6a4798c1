package org.orrery.streaming;

import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiPredicate;
import java.util.function.LongConsumer;
import java.util.function.LongToDoubleFunction;
import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.core.Seeds;

/** A tree that a test can bend and break, which counts calls to measure work without a clock. */
final class TestTree implements ChunkTree {
  final AtomicLong boundsFound = new AtomicLong();
  final AtomicLong errorsMeasured = new AtomicLong();
  long affectedTests;
  boolean costly;
  BiPredicate<Long, Region> changesContent = (key, region) -> true;

  /** Runs when a chunk's bounds are found, and gives a factor for its error. It may throw. */
  volatile LongToDoubleFunction roughness = key -> 1;

  private final ChunkTree tree;
  private final double looseness;
  private long distancesMeasured;

  /** Each chunk's bounds grow by up to a share of its size, so they need not nest. */
  TestTree(ChunkTree tree, double looseness) {
    this.looseness = looseness;
    this.tree = tree;
  }

  long distancesMeasured() {
    return distancesMeasured;
  }

  @Override
  public boolean hasCostlyBounds() {
    return costly;
  }

  @Override
  public boolean isAffectedBy(long key, Region region) {
    affectedTests++;
    return tree.isAffectedBy(key, region);
  }

  @Override
  public boolean changesContent(long key, Region region) {
    return changesContent.test(key, region);
  }

  @Override
  public void forEachRootAlongGround(
      double x, double y, double z, double radius, double height, LongConsumer action) {
    tree.forEachRootAlongGround(x, y, z, radius, height, action);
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
    boundsFound.incrementAndGet();
    double errorFactor = roughness.applyAsDouble(key);
    ChunkBounds bounds = tree.bounds(key);
    double padding = looseness * bounds.size() * Seeds.fraction(key, 0);
    return new ChunkBounds() {
      @Override
      public double distanceTo(double x, double y, double z) {
        distancesMeasured++;
        return Math.max(0, bounds.distanceTo(x, y, z) - padding);
      }

      @Override
      public double distanceAlongGround(double x, double y, double z) {
        return Math.max(0, bounds.distanceAlongGround(x, y, z) - padding);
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
        errorsMeasured.incrementAndGet();
        return errorFactor * bounds.geometricError();
      }

      @Override
      public Vector3d origin(Vector3d dest) {
        return bounds.origin(dest);
      }
    };
  }
}
