package org.orrery.streaming;

import java.util.List;

/** One streamer's account with its budget: the chunks that its volumes want, and their cost. */
final class Demand {
  private final ChunkTable chunks;
  private final Budget budget;
  private final double widening;
  private int grantedCount;
  private int deniedCount;
  private int unweighedCount;
  private long grantedBytes;
  private long sampleBytes;
  private long sampleCount;
  private int residentCount;
  private long residentBytes;

  Demand(ChunkTable chunks, Budget budget, double widening) {
    this.chunks = chunks;
    this.budget = budget;
    this.widening = widening;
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

  /** What the wanted chunks that are not denied cost, in the budget's unit. */
  double granted() {
    return budget.countsBytes()
        ? (double) grantedBytes + (double) unweighedCount * (double) guessedBytes()
        : grantedCount;
  }

  /**
   * Whether bytes count but nothing has been weighed yet. Chunks then take no room, since a guess
   * could evict another streamer's or shut this one out, and only a few are loaded to find out.
   */
  boolean isProbing() {
    return budget.countsBytes() && sampleCount == 0;
  }

  double cost(Chunk chunk) {
    if (!budget.countsBytes()) {
      return 1;
    }
    return (double) (chunk.bytes == Chunk.UNWEIGHED ? guessedBytes() : chunk.bytes);
  }

  /** Works out which of the dirty chunks are wanted. */
  void update() {
    List<Chunk> roots = chunks.dirtyRoots();
    Rationing rationing = budget.rationing();
    for (int i = 0; i < roots.size(); i++) {
      update(roots.get(i), false);
      if (rationing != null) {
        rationing.review(this, roots.get(i));
        budget.unsettle();
      }
    }
  }

  /** How far a volume may move before what is nearest has to be measured again, in metres. */
  double stride() {
    Rationing rationing = budget.rationing();
    if (rationing == null) {
      return Double.POSITIVE_INFINITY;
    }
    return budget.room() < 0 ? 0 : rationing.reach() * Math.max(widening - 1, 0.02) / 2;
  }

  /** Notes that a volume has moved, and so may be nearer to a claim's chunk or farther. */
  void measureAgain(Claim claim) {
    Rationing rationing = budget.rationing();
    if (rationing != null && claim.chunk.rankDependsOn(claim)) {
      rationing.measure(claim.chunk);
      budget.unsettle();
    }
  }

  void setDenied(Chunk chunk, boolean denied) {
    if (chunk.denied != denied) {
      tally(chunk, -1);
      chunk.denied = denied;
      tally(chunk, 1);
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
    if (!chunk.wanted || chunk.denied) {
      return;
    }
    grantedCount += sign;
    if (chunk.bytes == Chunk.UNWEIGHED) {
      unweighedCount += sign;
    } else {
      grantedBytes += (long) sign * chunk.bytes;
    }
  }

  private long guessedBytes() {
    return sampleCount == 0 ? 0 : (sampleBytes + sampleCount - 1) / sampleCount;
  }
}
