package org.orrery.core;

import java.util.function.LongConsumer;
import org.joml.Vector3d;
import org.orrery.core.internal.Checks;

/**
 * A flat world cut into cubes, or into square columns that stand on the XZ plane. With levels, each
 * coarser chunk is twice as wide, which makes an octree or a quadtree.
 *
 * <p>The chunk with index {@code i} on an axis runs from {@code i * size} up to, but not including,
 * {@code (i + 1) * size}, and its origin is its lowest corner. Finest indices run from
 * -2<sup>19</sup> to 2<sup>19</sup> - 1 for cubes (8,388 km each way at 16 m) and from
 * -2<sup>29</sup> to 2<sup>29</sup> - 1 for squares. The world ends there: a point outside is
 * refused, and no key wraps round. A key depends only on the kind of grid, the level and the
 * indices, and is the same in every version. Immutable.
 */
public final class ChunkGrid implements ChunkTree {
  // A key is (level + 1) in its top four bits, then each axis's index in two's complement.
  private static final int INDEX_BITS = 60;
  private static final int MAX_LEVELS = 15;
  private static final double SKY = Double.POSITIVE_INFINITY;
  private static final double REMOTE = 1e100;

  private final boolean cubic;
  private final int bits;
  private final double finestSize;
  private final int finestLevel;
  private final int facesPerEdge;
  private final double floor;
  private final double ceiling;

  private ChunkGrid(
      boolean cubic, double size, int finestLevel, int facesPerEdge, double floor, double ceiling) {
    this.cubic = cubic;
    this.bits = INDEX_BITS / (cubic ? 3 : 2);
    this.finestSize = Checks.within("chunk size", size, 1e-9, 1e30);
    this.finestLevel = finestLevel;
    this.facesPerEdge = facesPerEdge;
    this.floor = floor;
    this.ceiling = ceiling;
  }

  /** One level of cubes with an edge of so many metres. */
  public static ChunkGrid cubes(double size) {
    return new ChunkGrid(true, size, 0, 16, -SKY, SKY);
  }

  /** One level of endlessly tall square columns with an edge of so many metres. */
  public static ChunkGrid squares(double size) {
    return new ChunkGrid(false, size, 0, 16, -SKY, SKY);
  }

  /** This grid with 1 to 15 levels in all. The finest chunks keep their size. */
  public ChunkGrid withLevels(int levels) {
    Checks.wholeWithin("levels", levels, 1, MAX_LEVELS);
    return new ChunkGrid(cubic, finestSize, levels - 1, facesPerEdge, floor, ceiling);
  }

  /**
   * This grid with so many voxels or tiles along a chunk's edge, 16 unless set. It gives the face
   * size, which is also taken as the geometric error of every level but the finest.
   */
  public ChunkGrid withFacesPerEdge(int faces) {
    Checks.wholeWithin("faces per edge", faces, 1, Integer.MAX_VALUE);
    return new ChunkGrid(cubic, finestSize, finestLevel, faces, floor, ceiling);
  }

  /**
   * This grid of squares with all its content between two heights, in metres along Y, so that the
   * height of a point above or below them adds to its distance.
   */
  public ChunkGrid withHeights(double lowest, double highest) {
    if (cubic) {
      throw new IllegalStateException("cubes have heights of their own; start from squares(size)");
    }
    Checks.within("highest", highest, Checks.finite("lowest", lowest), Double.MAX_VALUE);
    return new ChunkGrid(false, finestSize, finestLevel, facesPerEdge, lowest, highest);
  }

  /** The edge of the chunks of a level, in metres. */
  public double size(int level) {
    return finestSize * (1 << (finestLevel - checked(level)));
  }

  /** The key of the chunk with these indices at a level. For squares, y is 0. */
  public long key(long x, long y, long z, int level) {
    long limit = indexLimit(checked(level));
    if (!isWithin(x, limit) || !isWithin(z, limit) || (cubic ? !isWithin(y, limit) : y != 0)) {
      throw Checks.bad(
          "chunk index",
          "(" + x + ", " + y + ", " + z + ")",
          "indices from " + -limit + " to " + (limit - 1) + (cubic ? "" : ", and 0 for y"));
    }
    return pack(x, y, z, level);
  }

  /** A chunk's index along X, counted in chunks of its own level. */
  public int x(long key) {
    return field(valid(key), 0);
  }

  /** A chunk's index along Y, counted in chunks of its own level; 0 for squares. */
  public int y(long key) {
    return height(valid(key));
  }

  /** A chunk's index along Z, counted in chunks of its own level. */
  public int z(long key) {
    return field(valid(key), 1);
  }

  @Override
  public void forEachRoot(double x, double y, double z, double radius, LongConsumer action) {
    Checks.finite("centre", x, y, z);
    Checks.within("radius", radius, 0, SKY);
    double up = cubic ? Math.abs(y) : gap(y, floor, ceiling);
    double away = Math.max(Math.max(Math.abs(x), Math.abs(z)), up);
    if (away > REMOTE) {
      // From there the grid is a point, and the squares of distances may overflow.
      if (radius >= away) {
        forEachRoot(0, cubic ? 0 : Math.max(floor, Math.min(0, ceiling)), 0, SKY, action);
      }
      return;
    }
    double size = size(0);
    double edge = size * (double) indexLimit(0);
    // The slack keeps rounding from losing a root that only just touches.
    double slack = 1e-12 * (size + Math.abs(x) + up + Math.abs(z));
    double reach = Math.min(radius, 1e150) * (1 + 1e-12) + slack;
    // Leaving room for the axes still to come means that no row is empty, however large the ball.
    double toRows = square(gap(z, -edge, edge));
    double toLayers = square(cubic ? gap(y, -edge, edge) : gap(y, floor, ceiling));
    double alongX = Math.sqrt(square(reach) - toLayers - toRows);
    for (long i = first(x, alongX); i <= last(x, alongX); i++) {
      double left = square(reach) - square(gap(x, (double) i * size, (double) (i + 1) * size));
      if (cubic) {
        double alongY = Math.sqrt(left - toRows);
        for (long j = first(y, alongY); j <= last(y, alongY); j++) {
          double toLayer = square(gap(y, (double) j * size, (double) (j + 1) * size));
          forEachInRow(i, j, z, Math.sqrt(left - toLayer), action);
        }
      } else {
        forEachInRow(i, 0, z, Math.sqrt(left - toLayers), action);
      }
    }
  }

  @Override
  public void forEachRootAlongGround(
      double x, double y, double z, double radius, double height, LongConsumer action) {
    forEachRoot(x, cubic ? y : Math.max(floor, Math.min(y, ceiling)), z, radius, action);
  }

  @Override
  public int finestLevel() {
    return finestLevel;
  }

  @Override
  public int level(long key) {
    return levelBits(valid(key));
  }

  @Override
  public long parent(long key) {
    int level = level(key);
    return level == 0
        ? NONE
        : pack(field(key, 0) >> 1, height(key) >> 1, field(key, 1) >> 1, level - 1);
  }

  @Override
  public int childCount(long key) {
    if (level(key) == finestLevel) {
      return 0;
    }
    return cubic ? 8 : 4;
  }

  @Override
  public long child(long key, int index) {
    int count = childCount(key);
    if (index < 0 || index >= count) {
      throw Checks.bad("child index", index, "one below childCount(key), which is " + count);
    }
    return pack(
        2L * field(key, 0) + (index & 1),
        2L * height(key) + (index >> 2),
        2L * field(key, 1) + ((index >> 1) & 1),
        levelBits(key) + 1);
  }

  @Override
  public long keyAt(double x, double y, double z, int level) {
    Checks.finite("point", x, y, z);
    double size = size(level);
    double edge = size * (double) indexLimit(level);
    double up = cubic ? y : 0;
    if (Math.min(x, Math.min(up, z)) < -edge || Math.max(x, Math.max(up, z)) >= edge) {
      throw Checks.bad(
          "point",
          Checks.text(x, y, z),
          "one within the grid's " + edge + " m of zero, or use larger chunks");
    }
    return pack(indexAt(x, size), indexAt(up, size), indexAt(z, size), level);
  }

  @Override
  public ChunkBounds bounds(long key) {
    return new Box(this, valid(key));
  }

  private void forEachInRow(long i, long j, double z, double reach, LongConsumer action) {
    long last = last(z, reach);
    for (long k = first(z, reach); k <= last; k++) {
      action.accept(pack(i, j, k, 0));
    }
  }

  // A reach of NaN, the root of a negative number, is a ball that misses: first comes after last.
  private long first(double centre, double reach) {
    return reach >= 0 ? Math.max((long) Math.floor((centre - reach) / size(0)), -indexLimit(0)) : 1;
  }

  private long last(double centre, double reach) {
    return reach >= 0
        ? Math.min((long) Math.floor((centre + reach) / size(0)), indexLimit(0) - 1)
        : 0;
  }

  // The quotient may round across a border; the products are the borders that bounds report.
  private static long indexAt(double coordinate, double size) {
    double index = Math.floor(coordinate / size);
    if (index * size > coordinate) {
      return (long) index - 1;
    }
    return (long) index + ((index + 1) * size <= coordinate ? 1 : 0);
  }

  private long indexLimit(int level) {
    return 1L << (bits - 1 - (finestLevel - level));
  }

  private long pack(long x, long y, long z, int level) {
    long mask = (1L << bits) - 1;
    return (level + 1L) << INDEX_BITS | (y & mask) << (2 * bits) | (z & mask) << bits | (x & mask);
  }

  private int field(long key, int position) {
    return (int) (key << (Long.SIZE - bits * (position + 1)) >> (Long.SIZE - bits));
  }

  private int height(long key) {
    return cubic ? field(key, 2) : 0;
  }

  private long valid(long key) {
    int level = levelBits(key);
    long limit = level < 0 || level > finestLevel ? 0 : indexLimit(level);
    if (!isWithin(field(key, 0), limit)
        || !isWithin(field(key, 1), limit)
        || !isWithin(height(key), limit)) {
      throw Checks.bad("key", "0x" + Long.toHexString(key), "one from this grid's key or keyAt");
    }
    return key;
  }

  private int checked(int level) {
    return Checks.wholeWithin("level", level, 0, finestLevel);
  }

  private static int levelBits(long key) {
    return (int) (key >>> INDEX_BITS) - 1;
  }

  private static boolean isWithin(long index, long limit) {
    return index >= -limit && index < limit;
  }

  private static double gap(double at, double from, double to) {
    if (at < from) {
      return from - at;
    }
    return at > to ? at - to : 0;
  }

  private static double square(double value) {
    return value * value;
  }

  private static final class Box implements ChunkBounds {
    private final ChunkGrid grid;
    private final double size;
    private final int i;
    private final int j;
    private final int k;

    Box(ChunkGrid grid, long key) {
      this.grid = grid;
      size = grid.size(levelBits(key));
      i = grid.field(key, 0);
      j = grid.height(key);
      k = grid.field(key, 1);
    }

    @Override
    public double distanceTo(double x, double y, double z) {
      double up = grid.cubic ? across(y, j) : gap(y, grid.floor, grid.ceiling);
      return Math.sqrt(square(across(x, i)) + square(up) + square(across(z, k)));
    }

    @Override
    public double distanceAlongGround(double x, double y, double z) {
      return grid.cubic
          ? distanceTo(x, y, z)
          : Math.sqrt(square(across(x, i)) + square(across(z, k)));
    }

    @Override
    public double geometricError() {
      return size > grid.finestSize ? faceSize() : 0;
    }

    @Override
    public double size() {
      return size;
    }

    @Override
    public double faceSize() {
      return size / grid.facesPerEdge;
    }

    @Override
    public Vector3d origin(Vector3d dest) {
      return dest.set(i * size, j * size, k * size);
    }

    private double across(double at, int index) {
      return gap(at, index * size, (index + 1) * size);
    }
  }
}
