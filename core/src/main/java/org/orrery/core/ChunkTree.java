package org.orrery.core;

import java.util.function.LongConsumer;

/**
 * Space cut into chunks named by {@code long} keys: a planet, a flat grid, or a game's own shape.
 * Roots are level 0, and a chunk's children divide it without overlap. Points are in metres, in the
 * tree's own frame. Implementations are safe from any thread, and refuse a key that is not theirs
 * with an {@link IllegalArgumentException}.
 */
public interface ChunkTree {
  /** The key of no chunk. No tree may use it for one. */
  long NONE = 0;

  /** Gives {@code action} each root that may touch a ball. It may give more, but none twice. */
  void forEachRoot(double x, double y, double z, double radius, LongConsumer action);

  /** The deepest level; 0 if there are only roots. Every chunk above it has children. */
  int finestLevel();

  /** The level of a chunk; 0 for a root. */
  int level(long key);

  /** The parent of a chunk, or {@link #NONE} for a root. */
  long parent(long key);

  /** How many children a chunk has; 0 at the finest level. */
  int childCount(long key);

  /** One of a chunk's children, counted from 0. */
  long child(long key, int index);

  /** The chunk of a level that holds a point, or on a surface the one straight under or over it. */
  long keyAt(double x, double y, double z, int level);

  /** Works out a chunk's bounds and error. This may take a while, so keep the result. */
  ChunkBounds bounds(long key);

  /**
   * Whether a streamer should call {@link #bounds} and {@link ChunkBounds#geometricError} on its
   * executor, and never on the thread that updates it. Every other method must still be quick, so
   * such a tree overrides {@link #isAffectedBy}. False by default.
   */
  default boolean hasCostlyBounds() {
    return false;
  }

  /**
   * Gives {@code action} each root that may be within {@code radius} of a point {@linkplain
   * ChunkBounds#distanceAlongGround along the ground}, and within {@code radius + height} in a
   * straight line. It may give more, but none twice.
   */
  default void forEachRootAlongGround(
      double x, double y, double z, double radius, double height, LongConsumer action) {
    forEachRoot(x, y, z, radius + height, action);
  }

  /**
   * Whether a change within a region may alter a chunk or any of its descendants. By default, that
   * is whether the region touches its bounds. What holds for a region must hold for any that
   * contains it.
   */
  default boolean isAffectedBy(long key, Region region) {
    return region.touches(bounds(key));
  }

  /**
   * Whether a change that {@linkplain #isAffectedBy affects} a chunk may alter the chunk's own
   * content, and not just its bounds and descendants. A coarse mesh, for one, is not altered by a
   * {@linkplain Region#surfaceOnly change of the surface} that falls between its vertices. What
   * holds for a region must hold for any that contains it. True by default.
   */
  default boolean changesContent(long key, Region region) {
    return true;
  }
}
