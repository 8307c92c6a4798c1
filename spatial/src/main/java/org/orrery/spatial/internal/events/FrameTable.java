package org.orrery.spatial.internal.events;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry for each of some frames, filled afresh in each step from a pool, without allocating. */
final class FrameTable<T> {
  // Tables that are in use at one time are of different kinds.
  static final int SPHERES = 0;
  static final int TRIGGERS = 1;
  static final int TRACKERS = 2;
  static final int KINDS = 3;

  private final int kind;
  private final Supplier<T> maker;
  private final List<Link> frames = new ArrayList<>();
  private final List<T> pool = new ArrayList<>();

  FrameTable(int kind, Supplier<T> maker) {
    this.kind = kind;
    this.maker = maker;
  }

  int size() {
    return frames.size();
  }

  T entry(int index) {
    return pool.get(index);
  }

  @Nullable T find(Link frame) {
    int index = frame.entries[kind];
    return index < frames.size() && frames.get(index) == frame ? pool.get(index) : null;
  }

  /** Gives a frame an entry, as its last user left it. */
  T add(Link frame) {
    frame.entries[kind] = frames.size();
    frames.add(frame);
    if (pool.size() < frames.size()) {
      pool.add(maker.get());
    }
    return pool.get(frames.size() - 1);
  }

  void clear() {
    frames.clear();
  }
}
