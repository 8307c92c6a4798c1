package org.orrery.spatial.internal.frames;

/** Finds slots by id: open addressing over the slots themselves, 5 to 11 bytes a node. */
final class NodeIndex {
  private int[] table = new int[16];
  private int size;

  int size() {
    return size;
  }

  void copyFrom(NodeIndex other) {
    if (table.length != other.table.length) {
      table = new int[other.table.length];
    }
    System.arraycopy(other.table, 0, table, 0, table.length);
    size = other.size;
  }

  int find(long id, long[] ids) {
    return table[place(id, ids)];
  }

  /** Adds a slot whose id is not yet here. */
  void add(int slot, long[] ids) {
    if (size >= table.length / 4 * 3) {
      int[] old = table;
      table = new int[old.length * 2];
      for (int kept : old) {
        if (kept != NodeTree.NONE) {
          table[place(ids[kept], ids)] = kept;
        }
      }
    }
    table[place(ids[slot], ids)] = slot;
    size++;
  }

  void remove(int slot, long[] ids) {
    int mask = table.length - 1;
    int gap = place(ids[slot], ids);
    // Later entries of the run close the gap, unless that would put them before their home.
    for (int at = (gap + 1) & mask; table[at] != NodeTree.NONE; at = (at + 1) & mask) {
      if (((at - home(ids[table[at]])) & mask) >= ((at - gap) & mask)) {
        table[gap] = table[at];
        gap = at;
      }
    }
    table[gap] = NodeTree.NONE;
    size--;
  }

  private int place(long id, long[] ids) {
    int at = home(id);
    while (table[at] != NodeTree.NONE && ids[table[at]] != id) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }

  private int home(long id) {
    return (int) ((id * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(table.length - 1));
  }
}
