package org.orrery.streaming.internal.tree;

import java.util.function.LongConsumer;
import org.orrery.core.ChunkTree;

/** Lists the roots in a ball, and gives up early on a ball that holds too many. */
public final class RootScan implements LongConsumer {
  /** Larger than any world, and small enough for a tree to square. */
  private static final double EVERYWHERE = 1e30;

  private final ChunkTree tree;
  private final TooMany tooMany = new TooMany();
  private KeyQueue keys = new KeyQueue();
  private int limit;

  RootScan(ChunkTree tree) {
    this.tree = tree;
  }

  /**
   * Lists the roots, and tells whether there were no more than the limit.
   *
   * @param height if above 0, the radius is along the ground, from up to so far above it
   */
  public boolean scan(double x, double y, double z, double radius, double height, int limit) {
    this.limit = limit;
    keys = new KeyQueue();
    try {
      double reach = Math.min(radius, EVERYWHERE);
      if (height > 0) {
        tree.forEachRootAlongGround(x, y, z, reach, Math.min(height, EVERYWHERE), this);
      } else {
        tree.forEachRoot(x, y, z, reach, this);
      }
      return true;
    } catch (TooMany stopped) {
      return false;
    }
  }

  /**
   * Lists the roots in about the largest ball that holds no more than the limit, given a radius
   * that holds too many. Returns its radius.
   */
  public double scanNearest(double x, double y, double z, double radius, double height, int limit) {
    double fits = 1e-9;
    double tooLarge = Math.min(radius, EVERYWHERE);
    while (tooLarge > 1.02 * fits) {
      double middle = Math.sqrt(fits * tooLarge);
      if (scan(x, y, z, middle, height, limit)) {
        fits = middle;
      } else {
        tooLarge = middle;
      }
    }
    return scan(x, y, z, fits, height, limit) ? fits : Math.min(radius, EVERYWHERE);
  }

  /** The keys that the last scan listed, for the caller to use up. */
  public KeyQueue keys() {
    return keys;
  }

  @Override
  public void accept(long key) {
    if (keys.size() == limit) {
      throw tooMany;
    }
    keys.add(key);
  }

  private static final class TooMany extends RuntimeException {
    private static final long serialVersionUID = 1;

    TooMany() {
      super("a streamer has enough roots; let this pass through forEachRoot", null, false, false);
    }
  }
}
