package org.orrery.streaming.internal.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.orrery.core.Region;
import org.orrery.streaming.internal.work.Effort;

/** Regions that the game has changed. Those that have queued up are dealt with in one pass. */
public final class Invalidations {
  // A second pass lets a small edit overtake a huge one. More would pile up without end.
  private static final int MOST_PASSES = 2;

  /** Hears of each affected chunk. */
  public interface Listener {
    void affected(Chunk chunk, boolean contentChanged);
  }

  private final Queue<Region> queued = new ConcurrentLinkedQueue<>();
  private final List<InvalidationPass> passes = new ArrayList<>();
  private final ChunkTable chunks;
  private final BoundsFinder finder;
  private final Effort effort;
  private final Listener listener;

  public Invalidations(ChunkTable chunks, BoundsFinder finder, Effort effort, Listener listener) {
    this.chunks = chunks;
    this.finder = finder;
    this.effort = effort;
    this.listener = listener;
  }

  /** Safe from any thread. */
  public void add(Region region) {
    queued.add(region);
  }

  public boolean isEmpty() {
    return queued.isEmpty() && passes.isEmpty();
  }

  public void clear() {
    queued.clear();
    passes.clear();
  }

  /**
   * Renews the bounds of the chunks that the regions affect, and tells the listener. It leaves half
   * of the effort, and goes on in the next update.
   */
  public void apply() {
    if (isEmpty()) {
      return;
    }
    effort.topUp();
    int reserve = effort.left() / 2;
    if (passes.size() < MOST_PASSES
        && !queued.isEmpty()
        && passes.stream().noneMatch(InvalidationPass::isGathering)) {
      passes.add(new InvalidationPass(queued, chunks, finder, effort, listener));
    }
    // The newest goes first, and leaves the older its share.
    for (int i = passes.size() - 1; i >= 0; i--) {
      if (passes.get(i).advance(reserve + (effort.left() - reserve) * i / (i + 1))) {
        passes.remove(i);
      }
    }
  }
}
