package org.orrery.spatial.internal.near;

import java.util.Arrays;

/** A growing list of ints that keeps its room when it is cut back. */
public final class IntList {
  // Written directly by the searches' inner loops.
  int[] values = new int[64];
  int size;

  public int size() {
    return size;
  }

  public int get(int index) {
    return values[index];
  }

  public void add(int value) {
    withRoomFor(1)[size++] = value;
  }

  /** Keeps only the first so many. */
  public void truncate(int count) {
    size = count;
  }

  /** The array, grown if need be so that so many more fit. */
  int[] withRoomFor(int more) {
    if (values.length - size < more) {
      values = Arrays.copyOf(values, Math.max(2 * values.length, size + more));
    }
    return values;
  }
}
