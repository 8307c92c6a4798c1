package org.orrery.streaming.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A map from chunks' keys. With the tens of thousands of roots of a voxel world, a {@code HashMap}
 * takes longer than a frame to grow, and cannot be walked a part at a time. This one is made of
 * small tables, and grows by splitting one of them in turn (linear hashing).
 */
public final class KeyMap<V> {
  /** The cursor after the last entry. The one before the first is 0. */
  public static final long END = -1;

  private static final int MEAN_TABLE_SIZE = 1024;

  private final List<Table> tables = new ArrayList<>(List.of(new Table()));
  private int size;

  public int size() {
    return size;
  }

  @SuppressWarnings("unchecked") // Only put() adds values, and it takes a V.
  public @Nullable V get(long key) {
    Table table = tableOf(key);
    return (V) table.values[table.slotOf(key)];
  }

  /** Adds a value, or replaces the one with that key. */
  public void put(long key, V value) {
    size += tableOf(key).put(key, Objects.requireNonNull(value)) ? 1 : 0;
    if (size > MEAN_TABLE_SIZE * tables.size()) {
      int index = tables.size() - Integer.highestOneBit(tables.size());
      Table old = tables.set(index, new Table(MEAN_TABLE_SIZE));
      tables.add(new Table(MEAN_TABLE_SIZE));
      for (int slot = 0; slot < old.keys.length; slot++) {
        Object moved = old.values[slot];
        if (moved != null) {
          tableOf(old.keys[slot]).put(old.keys[slot], moved);
        }
      }
    }
  }

  /** Removes a key's value. Later entries may move back, to its cursor or after it. */
  public @Nullable V remove(long key) {
    V removed = get(key);
    if (removed != null) {
      tableOf(key).remove(key);
      if (--size == 0) {
        tables.subList(1, tables.size()).clear();
      }
    }
    return removed;
  }

  /** The first cursor from this one on that has an entry, or END. A put may reorder the entries. */
  public long seek(long cursor) {
    int slot = (int) cursor;
    for (long index = cursor >>> 32; index < tables.size(); index++) {
      @Nullable Object[] values = tables.get((int) index).values;
      for (; slot < values.length; slot++) {
        if (values[slot] != null) {
          return index << 32 | slot;
        }
      }
      slot = 0;
    }
    return END;
  }

  /** The value at a cursor that {@link #seek} has just given. */
  @SuppressWarnings("unchecked") // Only put() adds values, and it takes a V.
  public V valueAt(long cursor) {
    return (V) Objects.requireNonNull(tables.get((int) (cursor >>> 32)).values[(int) cursor]);
  }

  /** Gives an action each value, in no set order. The action must not change the map. */
  public void forEach(Consumer<? super V> action) {
    for (long at = seek(0); at != END; at = seek(at + 1)) {
      action.accept(valueAt(at));
    }
  }

  /** A copy of the keys, in no set order. */
  KeyQueue keys() {
    KeyQueue keys = new KeyQueue();
    for (Table table : tables) {
      for (int slot = 0; slot < table.keys.length; slot++) {
        if (table.values[slot] != null) {
          keys.add(table.keys[slot]);
        }
      }
    }
    return keys;
  }

  private Table tableOf(long key) {
    int half = Integer.highestOneBit(tables.size());
    int index = (int) (mix(key) >>> 32) & (2 * half - 1);
    return tables.get(index < tables.size() ? index : index - half);
  }

  private static long mix(long key) {
    long mixed = (key ^ (key >>> 32)) * 0x9e3779b97f4a7c15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9e3779b97f4a7c15L;
    return mixed ^ (mixed >>> 32);
  }

  /** Open addressing, in two arrays. */
  private static final class Table {
    private static final int LEAST_SLOTS = 32;

    long[] keys;
    @Nullable Object[] values;
    private int size;

    Table() {
      this(LEAST_SLOTS / 2);
    }

    Table(int entries) {
      keys = new long[2 * entries];
      values = new Object[2 * entries];
    }

    int slotOf(long key) {
      int slot = home(key);
      while (values[slot] != null && keys[slot] != key) {
        slot = (slot + 1) & (keys.length - 1);
      }
      return slot;
    }

    /** Tells whether the key is new. */
    boolean put(long key, Object value) {
      if (size >= keys.length - keys.length / 4) {
        resize(2 * keys.length);
      }
      int slot = slotOf(key);
      boolean isNew = values[slot] == null;
      size += isNew ? 1 : 0;
      keys[slot] = key;
      values[slot] = value;
      return isNew;
    }

    void remove(long key) {
      int hole = slotOf(key);
      int mask = keys.length - 1;
      for (int slot = (hole + 1) & mask; values[slot] != null; slot = (slot + 1) & mask) {
        if (((slot - home(keys[slot])) & mask) >= ((slot - hole) & mask)) {
          keys[hole] = keys[slot];
          values[hole] = values[slot];
          hole = slot;
        }
      }
      values[hole] = null;
      if (--size == 0 && keys.length > LEAST_SLOTS) {
        resize(LEAST_SLOTS);
      }
    }

    private int home(long key) {
      return (int) mix(key) & (keys.length - 1);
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
}
