package org.orrery.terrain.internal.ground;

import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Remembers unedited heights by the exact bits of their direction and detail. Safe from any thread.
 */
final class HeightCache {
  /*
   * Each direction has one place in the table, and a newcomer takes it over. An entry's stamp is odd
   * while it is being written; a reader that sees it odd or changed counts a miss, and a writer that
   * finds it odd gives up. So nobody waits, and a hit is always exactly what was computed.
   * Edits are applied afterwards, so nothing here ever goes stale.
   */
  private static final int X = 1;
  private static final int Y = 2;
  private static final int Z = 3;
  private static final int DETAIL = 4;
  private static final int HEIGHT = 5;
  private static final int STRIDE = 6;

  private final int capacity;
  private volatile @Nullable AtomicLongArray table;

  HeightCache(int capacity) {
    this.capacity = capacity;
  }

  /** The remembered height, or NaN. */
  double find(double x, double y, double z, double detail) {
    AtomicLongArray entries = table;
    if (entries == null) {
      return Double.NaN;
    }
    int at = place(x, y, z, detail);
    long stamp = entries.get(at);
    if (entries.get(at + X) != bits(x)
        || entries.get(at + Y) != bits(y)
        || entries.get(at + Z) != bits(z)
        || entries.get(at + DETAIL) != bits(detail)) {
      return Double.NaN;
    }
    long height = entries.get(at + HEIGHT);
    return (stamp & 1) == 0 && entries.get(at) == stamp
        ? Double.longBitsToDouble(height)
        : Double.NaN;
  }

  void put(double x, double y, double z, double detail, double height) {
    if (capacity == 0) {
      return;
    }
    AtomicLongArray entries = table;
    if (entries == null) {
      // Made late, since most planets of a galaxy are never stood on. A race only loses entries.
      entries = new AtomicLongArray(STRIDE * capacity);
      table = entries;
    }
    int at = place(x, y, z, detail);
    long stamp = entries.get(at);
    if ((stamp & 1) == 0 && entries.compareAndSet(at, stamp, stamp + 1)) {
      entries.lazySet(at + X, bits(x));
      entries.lazySet(at + Y, bits(y));
      entries.lazySet(at + Z, bits(z));
      entries.lazySet(at + DETAIL, bits(detail));
      entries.lazySet(at + HEIGHT, bits(height));
      entries.lazySet(at, stamp + 2);
    }
  }

  private int place(double x, double y, double z, double detail) {
    long hash =
        bits(x) * 0x9e3779b97f4a7c15L + bits(y) * 0xbf58476d1ce4e5b9L + bits(z) + bits(detail);
    hash = (hash ^ (hash >>> 32)) * 0x94d049bb133111ebL;
    return STRIDE * (int) (((hash >>> 32) * capacity) >>> 32);
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
