package org.orrery.streaming;

import java.util.List;

/** One streamer's account with its budget: the chunks that its volumes want, and their cost. */
final class Demand {
  // Until one payload has been weighed, so many chunks are let through to find out.
  private static final int FIRST_LOADS = 8;

  private final ChunkTable chunks;
  private final Budget budget;
  private final double widening;
  private int wantedCount;
  private int deniedCount;
  private int unweighedCount;
  private long wantedBytes;
  private long sampleBytes;
  private long sampleCount;
  private int residentCount;
  private long residentBytes;
  private double travel;

  Demand(ChunkTable chunks, Budget budget, double widening) {
    this.chunks = chunks;
    this.budget = budget;
    this.widening = widening;
  }

  ChunkTable chunks() {
    return chunks;
  }

  double widening() {
    return widening;
  }

  int deniedCount() {
    return deniedCount;
  }

  int residentCount() {
    return residentCount;
  }

  /** What is resident, in the budget's unit. */
  long used() {
    return budget.countsBytes() ? residentBytes : residentCount;
  }

  /** What all the wanted chunks would cost, in the budget's unit. */
  double total() {
    return budget.countsBytes()
        ? (double) wantedBytes + (double) unweighedCount * (double) guessedBytes()
        : wantedCount;
  }

  long cost(Chunk chunk) {
    if (!budget.countsBytes()) {
      return 1;
    }
    return chunk.bytes == Chunk.UNWEIGHED ? guessedBytes() : chunk.bytes;
  }

  /** Works out which of the dirty chunks are wanted. */
  void update() {
    List<Chunk> roots = chunks.dirtyRoots();
    for (int i = 0; i < roots.size(); i++) {
      update(roots.get(i), false);
      // Even a chunk that stays wanted may have changed hands, and so its place in the plan.
      budget.unsettle();
    }
  }

  /** Asks for a new plan once the volumes have moved enough to change what is nearest. */
  void travel(double metres) {
    travel += metres;
    if (travel > budget.plannedReach() * Math.max(widening - 1, 0.02) / 2) {
      travel = 0;
      budget.unsettle();
    }
  }

  void setDenied(Chunk chunk, boolean denied) {
    if (chunk.denied != denied) {
      chunk.denied = denied;
      deniedCount += denied ? 1 : -1;
      if (chunk.parent != null) {
        chunk.parent.deniedChildren += denied ? 1 : -1;
      }
      chunks.markDirty(chunk);
    }
  }

  /**
   * Counts a chunk's new payload. Its weight is remembered for as long as the chunk is wanted, so
   * one that proves too heavy is not loaded again in the hope that it is light.
   */
  void addResident(Chunk chunk, int bytes) {
    residentCount++;
    residentBytes += bytes;
    if (chunk.bytes == Chunk.UNWEIGHED) {
      sampleBytes += bytes;
      sampleCount++;
    }
    tally(chunk, -1);
    chunk.bytes = bytes;
    tally(chunk, 1);
    if (budget.countsBytes()) {
      budget.unsettle();
    }
  }

  void removeResident(Chunk chunk) {
    residentCount--;
    residentBytes -= chunk.bytes;
  }

  private void update(Chunk chunk, boolean inherited) {
    boolean wanted = inherited || chunk.holds > 0;
    if (wanted != chunk.wanted) {
      setDenied(chunk, false);
      tally(chunk, -1);
      chunk.wanted = wanted;
      tally(chunk, 1);
    }
    boolean all = chunk.splits > 0 && (inherited || chunk.ends > 0);
    if (all != chunk.wantsAllChildren) {
      chunk.wantsAllChildren = all;
      chunks.markChildrenDirty(chunk);
    }
    for (Chunk child = chunk.firstDirty; child != null; child = child.nextDirty) {
      update(child, all);
    }
  }

  private void tally(Chunk chunk, int sign) {
    if (!chunk.wanted) {
      return;
    }
    wantedCount += sign;
    if (chunk.bytes == Chunk.UNWEIGHED) {
      unweighedCount += sign;
    } else {
      wantedBytes += (long) sign * chunk.bytes;
    }
  }

  private long guessedBytes() {
    return sampleCount == 0
        ? budget.limit() / FIRST_LOADS
        : (sampleBytes + sampleCount - 1) / sampleCount;
  }
}
