package org.orrery.streaming.internal.tree;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map from chunks' keys, in two arrays. With the tens of thousands of roots of a voxel world, a
 * {@code HashMap} takes longer than a frame to grow, and cannot be walked a part at a time.
 */
public final class KeyMap<V> {
  private static final int LEAST_SLOTS = 32;

  private long[] keys = new long[LEAST_SLOTS];
  private @Nullable Object[] values = new Object[LEAST_SLOTS];
  private int size;

  public int size() {
    return size;
  }

  public @Nullable V get(long key) {
    return valueAt(slotOf(key));
  }

  /** Adds a value, or replaces the one with that key. */
  public void put(long key, V value) {
    if (size >= keys.length - keys.length / 4) {
      resize(2 * keys.length);
    }
    int slot = slotOf(key);
    size += values[slot] == null ? 1 : 0;
    keys[slot] = key;
    values[slot] = value;
  }

  /** Removes a key's value. Entries from later slots may move back, into its slot or after it. */
  public @Nullable V remove(long key) {
    int hole = slotOf(key);
    V removed = valueAt(hole);
    if (removed == null) {
      return null;
    }
    int mask = keys.length - 1;
    for (int slot = (hole + 1) & mask; values[slot] != null; slot = (slot + 1) & mask) {
      if (((slot - home(keys[slot])) & mask) >= ((slot - hole) & mask)) {
        keys[hole] = keys[slot];
        values[hole] = values[slot];
        hole = slot;
      }
    }
    values[hole] = null;
    size--;
    return removed;
  }

  /** Makes room for so many entries in all, or gives back room if there is far too much. */
  public void reserve(int entries) {
    int slots = Math.max(LEAST_SLOTS, 2 * Integer.highestOneBit(Math.max(entries, size) / 2 * 3));
    if (slots > keys.length || slots < keys.length / 8) {
      resize(slots);
    }
  }

  public int slotCount() {
    return keys.length;
  }

  @SuppressWarnings("unchecked") // Only put() adds values, and it takes a V.
  public @Nullable V valueAt(int slot) {
    return (V) values[slot];
  }

  /** Gives an action each value, in no set order. The action must not change the map. */
  public void forEach(Consumer<? super V> action) {
    for (int slot = 0; slot < keys.length; slot++) {
      V value = valueAt(slot);
      if (value != null) {
        action.accept(value);
      }
    }
  }

  private int home(long key) {
    long mixed = (key ^ (key >>> 32)) * 0x9e3779b97f4a7c15L;
    return (int) (mixed ^ (mixed >>> 32)) & (keys.length - 1);
  }

  private int slotOf(long key) {
    int slot = home(key);
    while (values[slot] != null && keys[slot] != key) {
      slot = (slot + 1) & (keys.length - 1);
    }
    return slot;
  }

  private void resize(int slots) {
    long[] oldKeys = keys;
    @Nullable Object[] oldValues = values;
    keys = new long[slots];
    values = new Object[slots];
    for (int old = 0; old < oldKeys.length; old++) {
      if (oldValues[old] != null) {
        int slot = slotOf(oldKeys[old]);
        keys[slot] = oldKeys[old];
        values[slot] = oldValues[old];
      }
    }
  }
}
