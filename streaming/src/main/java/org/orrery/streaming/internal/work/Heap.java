package org.orrery.streaming.internal.work;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A queue that gives the entry with the least key first. Unlike the JDK's, it moves or removes any
 * entry in logarithmic time. Each entry keeps one slot, and only slot numbers are sifted, so that
 * sifting touches no entry: a server has too many of them for the processor's caches.
 */
public final class Heap<E extends Heap.Entry> {
  private static final int NO_SLOT = -1;
  private static final int FIRST_CAPACITY = 8;
  private static final int KEPT_CAPACITY = 1024;
  private static final int BRANCHES = 4;

  /** Something that is in at most one heap at a time. */
  public static class Entry {
    int slot = NO_SLOT;
  }

  // By place in the heap. The slots that come after the last place are the free ones.
  private double[] keys = {};
  private int[] slots = {};
  // By slot.
  private Entry[] entries = {};
  private int[] places = {};
  private int size;

  /** A whole number below 2^31 that grows with a distance, so that it can be part of a key. */
  public static int ordinal(double metres) {
    // The bits of a float that is not negative are in the same order as its values.
    return Float.floatToRawIntBits((float) metres);
  }

  public int size() {
    return size;
  }

  public boolean isEmpty() {
    return size == 0;
  }

  /** The least key, or infinity if the heap is empty. */
  public double firstKey() {
    return size == 0 ? Double.POSITIVE_INFINITY : keys[0];
  }

  public E first() {
    return at(0);
  }

  public E removeFirst() {
    E first = first();
    remove(first);
    return first;
  }

  public boolean contains(E entry) {
    return entry.slot != NO_SLOT && entry.slot < entries.length && entries[entry.slot] == entry;
  }

  /** Adds an entry, or gives it a new key. */
  public void put(E entry, double key) {
    if (entry.slot != NO_SLOT) {
      settle(places[entry.slot], entry.slot, key);
      return;
    }
    if (size == keys.length) {
      resize(Math.max(FIRST_CAPACITY, size + size / 2));
    }
    entry.slot = slots[size];
    entries[entry.slot] = entry;
    settle(size++, entry.slot, key);
  }

  /** Removes an entry, and tells whether it was here. */
  public boolean remove(E entry) {
    if (!contains(entry)) {
      return false;
    }
    int slot = entry.slot;
    entry.slot = NO_SLOT;
    Arrays.fill(entries, slot, slot + 1, null);
    if (places[slot] < --size) {
      settle(places[slot], slots[size], keys[size]);
    }
    slots[size] = slot;
    if (size == 0 && keys.length > KEPT_CAPACITY) {
      resize(0);
    }
    return true;
  }

  /**
   * Copies entries whose keys are below a limit, as many as fit, and returns how many.
   *
   * @param found room to work in, as long as {@code dest}
   */
  public int copyBelow(double limit, E[] dest, int[] found) {
    int count = 0;
    if (firstKey() < limit) {
      found[count++] = 0;
    }
    for (int i = 0; i < count; i++) {
      int first = BRANCHES * found[i] + 1;
      for (int place = first; place < Math.min(first + BRANCHES, size); place++) {
        if (keys[place] < limit && count < dest.length) {
          found[count++] = place;
        }
      }
    }
    for (int i = 0; i < count; i++) {
      dest[i] = at(found[i]);
    }
    return count;
  }

  /** How many slots there are, used or not. An entry stays in its slot while it is in the heap. */
  public int slotCount() {
    return entries.length;
  }

  @SuppressWarnings("unchecked") // Only put() adds entries, and it takes an E.
  public @Nullable E inSlot(int slot) {
    return slot < entries.length ? (E) entries[slot] : null;
  }

  public void setAllKeys(double key) {
    Arrays.fill(keys, 0, size, key);
  }

  /** Gives the entry in a slot a new key, and tells whether there was one. */
  boolean rekey(int slot, ToDoubleFunction<E> keyOf) {
    if (entries[slot] == null) {
      return false;
    }
    settle(places[slot], slot, keyOf.applyAsDouble(at(places[slot])));
    return true;
  }

  private void settle(int hole, int slot, double key) {
    int place = hole;
    while (place > 0 && keys[(place - 1) / BRANCHES] > key) {
      int parent = (place - 1) / BRANCHES;
      fill(place, slots[parent], keys[parent]);
      place = parent;
    }
    sink(place, slot, key);
  }

  private void sink(int hole, int slot, double key) {
    int place = hole;
    for (int first = BRANCHES * place + 1; first < size; first = BRANCHES * place + 1) {
      int least = first;
      for (int child = first + 1; child < Math.min(first + BRANCHES, size); child++) {
        least = keys[child] < keys[least] ? child : least;
      }
      if (keys[least] >= key) {
        break;
      }
      fill(place, slots[least], keys[least]);
      place = least;
    }
    fill(place, slot, key);
  }

  private void fill(int place, int slot, double key) {
    keys[place] = key;
    slots[place] = slot;
    places[slot] = place;
  }

  private void resize(int capacity) {
    keys = Arrays.copyOf(keys, capacity);
    slots = Arrays.copyOf(slots, capacity);
    entries = Arrays.copyOf(entries, capacity);
    places = Arrays.copyOf(places, capacity);
    for (int slot = size; slot < capacity; slot++) {
      slots[slot] = slot;
    }
  }

  @SuppressWarnings("unchecked") // Only put() adds entries, and it takes an E.
  private E at(int place) {
    return (E) entries[slots[place]];
  }
}
