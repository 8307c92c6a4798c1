package org.orrery.streaming;

import java.util.Arrays;
import java.util.function.LongConsumer;
import org.orrery.core.ChunkTree;

/** Lists the roots in a ball, and gives up early on a ball that holds too many. */
final class RootScan implements LongConsumer {
  /** Larger than any world, and small enough for a tree to square. */
  static final double EVERYWHERE = 1e30;

  private final ChunkTree tree;
  private final TooMany tooMany = new TooMany();
  private long[] keys = new long[32];
  private int count;
  private int limit;

  RootScan(ChunkTree tree) {
    this.tree = tree;
  }

  /** Lists the roots, and tells whether there were no more than the limit. */
  boolean scan(double x, double y, double z, double radius, int limit) {
    this.limit = limit;
    count = 0;
    try {
      tree.forEachRoot(x, y, z, Math.min(radius, EVERYWHERE), this);
      return true;
    } catch (TooMany stopped) {
      return false;
    }
  }

  /**
   * Lists the roots in about the largest ball that holds no more than the limit, given a radius
   * that holds too many. Returns its radius.
   */
  double scanNearest(double x, double y, double z, double radius, int limit) {
    double fits = 1e-9;
    double tooLarge = Math.min(radius, EVERYWHERE);
    while (tooLarge > 1.02 * fits) {
      double middle = Math.sqrt(fits * tooLarge);
      if (scan(x, y, z, middle, limit)) {
        fits = middle;
      } else {
        tooLarge = middle;
      }
    }
    return scan(x, y, z, fits, limit) ? fits : Math.min(radius, EVERYWHERE);
  }

  int count() {
    return count;
  }

  long key(int index) {
    return keys[index];
  }

  @Override
  public void accept(long key) {
    if (count == limit) {
      throw tooMany;
    }
    if (count == keys.length) {
      keys = Arrays.copyOf(keys, 2 * count);
    }
    keys[count++] = key;
  }

  private static final class TooMany extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooMany() {
      super("a streamer has enough roots; let this pass through forEachRoot", null, false, false);
    }
  }
}
