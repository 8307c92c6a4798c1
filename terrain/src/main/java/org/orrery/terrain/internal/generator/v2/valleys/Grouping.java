package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.noise.Points;

/** Sorts the places of a batch into groups, each in one bucket of one tile. For one thread. */
final class Grouping {
  private static final int SLOTS = 1024;

  /** A hash table of groups. A slot is empty unless the group that it names points back at it. */
  private final int[] groupAt = new int[SLOTS];

  private final int[] slots = new int[Points.CAPACITY];
  private final @Nullable Tile[] tiles = new Tile[Points.CAPACITY];
  private final int[] buckets = new int[Points.CAPACITY];
  private final int[] first = new int[Points.CAPACITY];
  private final int[] next = new int[Points.CAPACITY];
  private int count;

  void clear() {
    count = 0;
  }

  void add(int place, Tile tile, int bucket) {
    int slot = (bucket + 331 * tile.area.i() + 577 * tile.area.j()) & (SLOTS - 1);
    int group = groupAt[slot];
    while (group < count && slots[group] == slot) {
      if (tiles[group] == tile && buckets[group] == bucket) {
        next[place] = first[group];
        first[group] = place;
        return;
      }
      slot = (slot + 1) & (SLOTS - 1);
      group = groupAt[slot];
    }
    groupAt[slot] = count;
    slots[count] = slot;
    tiles[count] = tile;
    buckets[count] = bucket;
    first[count++] = place;
    next[place] = -1;
  }

  int count() {
    return count;
  }

  Tile tile(int group) {
    return Objects.requireNonNull(tiles[group]);
  }

  int bucket(int group) {
    return buckets[group];
  }

  int first(int group) {
    return first[group];
  }

  /** The place after one in its group, or -1. */
  int next(int place) {
    return next[place];
  }
}
