package org.orrery.streaming.internal.budget;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.budget.BudgetedChunk.Room;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.want.Claim;
import org.orrery.streaming.internal.want.Selection;
import org.orrery.streaming.internal.want.VolumeClaims;
import org.orrery.streaming.internal.work.Effort;

/**
 * One streamer's share of a budget: what its granted, resident and spare chunks cost. A spare chunk
 * is loaded but out of view, and stays only while nothing else needs its room.
 */
public final class Account {
  // Claims ranked again in one update for a short budget, so that a crowd in step makes no hitch.
  private static final int RANKS_PER_UPDATE = 2048;

  private final ChunkTable chunks;
  private final Selection selection;
  private final Ledger ledger;
  private final Effort effort;
  private final double widening;
  private final Consumer<Claim> rankAgain = this::rankAgain;
  // Oldest first.
  private final Set<BudgetedChunk> spares = new LinkedHashSet<>();
  private long spareBytes;
  private int grantedCount;
  private int deniedCount;
  private int unweighedCount;
  private long grantedBytes;
  private long sampleBytes;
  private long sampleCount;
  private int residentCount;
  private long residentBytes;
  private int rankedNext;

  public Account(
      ChunkTable chunks, Selection selection, Ledger ledger, Effort effort, double widening) {
    this.chunks = chunks;
    this.selection = selection;
    this.ledger = ledger;
    this.effort = effort;
    this.widening = widening;
    ledger.accounts.add(this);
  }

  public int deniedCount() {
    return deniedCount;
  }

  public int residentCount() {
    return residentCount;
  }

  /**
   * Whether bytes count but nothing has been weighed yet. Chunks then take no room, since a guess
   * could evict another streamer's or shut this one out, and only a few are loaded to find out.
   */
  public boolean needsSamples() {
    return ledger.countsBytes() && sampleCount == 0;
  }

  /** Decides which of the wanted chunks have room. */
  public void update() {
    List<Chunk> roots = chunks.dirtyRoots();
    Rationing rationing = ledger.rationing;
    for (int i = 0; i < roots.size(); i++) {
      if (rationing == null) {
        grantAllWanted((BudgetedChunk) roots.get(i));
      } else {
        rationing.review(this, (BudgetedChunk) roots.get(i));
        ledger.unsettle();
      }
    }
    rankMovedVolumes();
    ledger.settle(effort);
  }

  /** Whether an update has chunks to rank again, grant or deny. */
  public boolean isBusy() {
    boolean busy = ledger.isUnsettled();
    for (int i = 0; !busy && isShort() && i < selection.volumeCount(); i++) {
      busy = needsRanking(selection.volume(i));
    }
    return busy;
  }

  /** Whether not all that is wanted has room, so that it matters just where each volume is. */
  public boolean isShort() {
    return ledger.rationing != null && (ledger.isAnyRefused() || ledger.isOverdrawn());
  }

  /** Leaves the budget to the streamers that remain. */
  public void close() {
    ledger.accounts.remove(this);
    ledger.unsettle();
  }

  /**
   * Counts a chunk's new payload. Its weight is remembered for as long as the chunk is known, so
   * one that proves too heavy is not loaded again in the hope that it is light.
   */
  public void addResident(BudgetedChunk chunk, int bytes) {
    residentCount++;
    residentBytes += bytes;
    if (chunk.bytes == BudgetedChunk.UNWEIGHED) {
      sampleBytes += bytes;
      sampleCount++;
    }
    tally(chunk, -1);
    chunk.bytes = bytes;
    tally(chunk, 1);
    if (ledger.countsBytes()) {
      ledger.unsettle();
    }
  }

  public void removeResident(BudgetedChunk chunk) {
    setSpare(chunk, false);
    residentCount--;
    residentBytes -= chunk.bytes;
  }

  /** Says whether a resident chunk is spare. */
  public void setSpare(BudgetedChunk chunk, boolean spare) {
    if (spare ? spares.add(chunk) : !spares.isEmpty() && spares.remove(chunk)) {
      spareBytes += spare ? chunk.bytes : -chunk.bytes;
    }
  }

  /** The spare chunk that has been out of view longest, if its room is needed. */
  public @Nullable BudgetedChunk spareToRelease() {
    return !spares.isEmpty() && ledger.hasTooManySpares() ? spares.iterator().next() : null;
  }

  double widening() {
    return widening;
  }

  /** What is resident, in the budget's unit. */
  long used() {
    return ledger.countsBytes() ? residentBytes : residentCount;
  }

  /** What the granted chunks cost, in the budget's unit. */
  double granted() {
    return ledger.countsBytes()
        ? (double) grantedBytes + (double) unweighedCount * (double) guessedBytes()
        : grantedCount;
  }

  /** What the spare chunks cost, in the budget's unit. */
  long spare() {
    return ledger.countsBytes() ? spareBytes : spares.size();
  }

  /** What a chunk costs on the whole, in the budget's unit. */
  long usualCost() {
    return ledger.countsBytes() ? guessedBytes() : 1;
  }

  double cost(BudgetedChunk chunk) {
    if (!ledger.countsBytes()) {
      return 1;
    }
    return (double) (chunk.bytes == BudgetedChunk.UNWEIGHED ? guessedBytes() : chunk.bytes);
  }

  void setRoom(BudgetedChunk chunk, Room room) {
    if (chunk.room != room) {
      tally(chunk, -1);
      chunk.room = room;
      tally(chunk, 1);
      if (room == Room.GRANTED) {
        setSpare(chunk, false);
      }
      chunks.markDirty(chunk);
    }
  }

  private void grantAllWanted(BudgetedChunk chunk) {
    setRoom(chunk, chunk.isWanted() ? Room.GRANTED : Room.NOT_WANTED);
    for (Chunk child = chunk.firstDirty(); child != null; child = child.nextDirty()) {
      grantAllWanted((BudgetedChunk) child);
    }
  }

  /** While the budget is short, has the chunks of volumes that have moved ranked again, in turn. */
  private void rankMovedVolumes() {
    int left = isShort() ? RANKS_PER_UPDATE : 0;
    for (int tried = 0; left > 0 && tried < selection.volumeCount(); tried++) {
      rankedNext %= selection.volumeCount();
      VolumeClaims volume = selection.volume(rankedNext);
      if (needsRanking(volume)) {
        left -= volume.rankAgain(rankAgain, left);
      }
      rankedNext += volume.isRanking() ? 0 : 1;
    }
  }

  private boolean needsRanking(VolumeClaims volume) {
    return volume.isRanking() || hasMovedFar(volume);
  }

  /**
   * Whether a volume has moved by half the margin that keeps requests at the cut-off in place, or
   * at all if a new cut-off is about to be chosen.
   */
  private boolean hasMovedFar(VolumeClaims volume) {
    if (volume.drift() == 0) {
      return false;
    }
    RoomRequest cutOff = ledger.rationing == null ? null : ledger.rationing.firstRefused();
    if (cutOff == null || ledger.isOverdrawn()) {
      return true;
    }
    double metres = cutOff.distance();
    if (cutOff.kind == RoomRequest.Kind.SPLIT) {
      metres *= volume.leastSplitDistance();
    }
    return volume.drift() > metres * Math.max(widening - 1, 0.02) / 2;
  }

  private void rankAgain(Claim claim) {
    BudgetedChunk chunk = (BudgetedChunk) claim.chunk();
    if (ledger.rationing != null && chunk.rankDependsOn(claim)) {
      ledger.rationing.measure(chunk);
      ledger.unsettle();
    }
  }

  private void tally(BudgetedChunk chunk, int sign) {
    if (chunk.room == Room.DENIED) {
      deniedCount += sign;
      if (chunk.parent() instanceof BudgetedChunk parent) {
        parent.deniedChildren += sign;
      }
    } else if (chunk.room == Room.GRANTED) {
      grantedCount += sign;
      if (chunk.bytes == BudgetedChunk.UNWEIGHED) {
        unweighedCount += sign;
      } else {
        grantedBytes += (long) sign * chunk.bytes;
      }
    }
  }

  private long guessedBytes() {
    return sampleCount == 0 ? 0 : (sampleBytes + sampleCount - 1) / sampleCount;
  }
}
