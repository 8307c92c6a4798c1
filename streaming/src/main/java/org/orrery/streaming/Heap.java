package org.orrery.streaming;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * A queue that gives the entry with the least key first. Unlike the JDK's, it moves or removes any
 * entry in logarithmic time, and compares keys without touching the entries.
 */
final class Heap<E extends Heap.Entry> {
  /** Something that is in at most one heap at a time. */
  static class Entry {
    int heapIndex = -1;
  }

  private Entry[] entries = new Entry[8];
  private double[] keys = new double[8];
  private int size;

  int size() {
    return size;
  }

  boolean isEmpty() {
    return size == 0;
  }

  /** The least key, or infinity if the heap is empty. */
  double firstKey() {
    return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
  }

  E first() {
    return at(0);
  }

  E removeFirst() {
    E first = first();
    remove(first);
    return first;
  }

  boolean contains(E entry) {
    return entry.heapIndex >= 0 && entry.heapIndex < size && entries[entry.heapIndex] == entry;
  }

  /** Adds an entry, or gives it a new key. */
  void put(E entry, double key) {
    if (entry.heapIndex >= 0) {
      settle(entry.heapIndex, entry, key);
      return;
    }
    if (size == keys.length) {
      resize(size + size / 2);
    }
    settle(size++, entry, key);
  }

  /** Removes an entry, and tells whether it was here. */
  boolean remove(E entry) {
    if (!contains(entry)) {
      return false;
    }
    int hole = entry.heapIndex;
    entry.heapIndex = -1;
    Entry last = entries[--size];
    Arrays.fill(entries, size, size + 1, null);
    if (hole < size) {
      settle(hole, last, keys[size]);
    }
    if (size < keys.length / 8 && keys.length > 1024) {
      resize(keys.length / 2);
    }
    return true;
  }

  /** Gives every entry a new key. */
  void rekey(ToDoubleFunction<E> keyOf) {
    for (int i = 0; i < size; i++) {
      keys[i] = keyOf.applyAsDouble(at(i));
    }
    for (int i = size / 2 - 1; i >= 0; i--) {
      sink(i, entries[i], keys[i]);
    }
  }

  private void settle(int hole, Entry entry, double key) {
    int at = hole;
    while (at > 0 && keys[(at - 1) / 2] > key) {
      int parent = (at - 1) / 2;
      place(at, entries[parent], keys[parent]);
      at = parent;
    }
    sink(at, entry, key);
  }

  private void sink(int hole, Entry entry, double key) {
    int at = hole;
    for (int child = 2 * at + 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && keys[child + 1] < keys[child]) {
        child++;
      }
      if (keys[child] >= key) {
        break;
      }
      place(at, entries[child], keys[child]);
      at = child;
    }
    place(at, entry, key);
  }

  private void place(int index, Entry entry, double key) {
    entries[index] = entry;
    keys[index] = key;
    entry.heapIndex = index;
  }

  private void resize(int capacity) {
    entries = Arrays.copyOf(entries, capacity);
    keys = Arrays.copyOf(keys, capacity);
  }

  @SuppressWarnings("unchecked") // Only put() adds entries, and it takes an E.
  private E at(int index) {
    return (E) entries[index];
  }
}
