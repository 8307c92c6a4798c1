package org.orrery.streaming.internal.tree;

import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Keys, first in and first out. They are kept in small blocks, as one array for a voxel world's
 * roots takes the JVM a large part of a frame to find room for.
 */
public final class KeyQueue {
  private static final int FIRST_BLOCK = 32;
  private static final int LARGEST_BLOCK = 4096;

  private final Deque<long[]> blocks = new ArrayDeque<>(2);
  private long[] last = {};
  private int nextToAdd;
  private int nextToRemove;
  private int size;

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  public long remove() {
    if (nextToRemove == blocks.element().length) {
      blocks.remove();
      nextToRemove = 0;
    }
    size--;
    return blocks.element()[nextToRemove++];
  }

  void add(long key) {
    if (nextToAdd == last.length) {
      last = new long[Math.min(LARGEST_BLOCK, FIRST_BLOCK + size)];
      blocks.add(last);
      nextToAdd = 0;
    }
    last[nextToAdd++] = key;
    size++;
  }
}
