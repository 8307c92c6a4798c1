package org.orrery.spatial;

import org.jspecify.annotations.Nullable;

/** Finds nodes by id: open addressing over the handles themselves, 5 to 11 bytes a node. */
final class NodeIndex {
  private @Nullable Spatial[] table = new Spatial[16];
  private int size;

  int size() {
    return size;
  }

  @Nullable Spatial find(long id) {
    return table[place(id)];
  }

  /** Adds a node whose id is not yet here. */
  void add(Spatial node) {
    if (size >= table.length / 4 * 3) {
      @Nullable Spatial[] old = table;
      table = new Spatial[old.length * 2];
      for (Spatial kept : old) {
        if (kept != null) {
          table[place(kept.id())] = kept;
        }
      }
    }
    table[place(node.id())] = node;
    size++;
  }

  void remove(Spatial node) {
    int mask = table.length - 1;
    int gap = place(node.id());
    // Later entries of the run close the gap, unless that would put them before their home.
    for (int at = (gap + 1) & mask; ; at = (at + 1) & mask) {
      Spatial later = table[at];
      if (later == null) {
        break;
      }
      if (((at - home(later.id())) & mask) >= ((at - gap) & mask)) {
        table[gap] = later;
        gap = at;
      }
    }
    table[gap] = null;
    size--;
  }

  private int place(long id) {
    int at = home(id);
    for (Spatial node = table[at]; node != null && node.id() != id; node = table[at]) {
      at = (at + 1) & (table.length - 1);
    }
    return at;
  }

  private int home(long id) {
    return (int) ((id * 0x9e3779b97f4a7c15L) >>> Long.numberOfLeadingZeros(table.length - 1));
  }
}
