package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * The cells whose new valleys were worked out lately, since each lies in the margins of several
 * tiles. The last cell to come to a slot keeps it. Safe from any thread.
 */
final class KnownSprouts {
  private static final int SIDE_BITS = 6;
  private static final int LEVELS = 8;
  private static final int SLOTS = LEVELS << (2 * SIDE_BITS);

  /** Each cell's name, with its lowest bit set if it has a valley. */
  private final AtomicLongArray names = new AtomicLongArray(SLOTS);

  private final AtomicReferenceArray<@Nullable Reach> valleys = new AtomicReferenceArray<>(SLOTS);

  /** Neighbouring cells get neighbouring slots, which spares the processor's cache. */
  static int slot(int level, int i, int j) {
    int mask = (1 << SIDE_BITS) - 1;
    return (level % LEVELS << SIDE_BITS | (i & mask)) << SIDE_BITS | (j & mask);
  }

  boolean isEmpty(int slot, long cell) {
    return names.get(slot) == (cell & ~1);
  }

  /** The cell's valley, if it is known to have one. */
  @Nullable Reach valley(int slot, long cell) {
    Reach valley = names.get(slot) == (cell | 1) ? valleys.get(slot) : null;
    // Another thread may be halfway through taking the slot.
    return valley != null && valley.from().id() == cell ? valley : null;
  }

  void put(int slot, long cell, @Nullable Reach valley) {
    valleys.lazySet(slot, valley);
    names.lazySet(slot, valley == null ? cell & ~1 : cell | 1);
  }
}
