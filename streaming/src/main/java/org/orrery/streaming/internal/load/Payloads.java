package org.orrery.streaming.internal.load;

import java.util.function.Consumer;
import org.orrery.streaming.internal.budget.Account;
import org.orrery.streaming.internal.budget.BudgetedChunk;
import org.orrery.streaming.internal.load.LoadedChunk.Loading;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.work.ListenerCalls;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;
import org.orrery.streaming.internal.work.Scheduler;

/** The life of payloads on the updating thread: asked for, taken in, outdated and released. */
public final class Payloads {
  final PayloadSource source;

  private final ChunkTable chunks;
  private final Account account;
  private final Scheduler scheduler;
  private final ListenerCalls calls;
  private final Consumer<LoadedChunk> beforeRelease;
  private long serial;

  /** Makes the stage. It gives {@code beforeRelease} each chunk that is about to lose a payload. */
  public Payloads(
      ChunkTable chunks,
      Account account,
      Scheduler scheduler,
      ListenerCalls calls,
      PayloadSource source,
      Consumer<LoadedChunk> beforeRelease) {
    this.chunks = chunks;
    this.account = account;
    this.scheduler = scheduler;
    this.calls = calls;
    this.source = source;
    this.beforeRelease = beforeRelease;
  }

  /**
   * Loads a chunk that has room. One that has none is released, unless it is still on show or is
   * worth keeping as a spare.
   */
  public void review(LoadedChunk chunk) {
    if (chunk.isGranted()) {
      if (chunk.loading == Loading.NEEDED && chunk.hasBounds()) {
        chunk.loading = Loading.REQUESTED;
        chunk.job = new LoadJob(this, chunk, ++serial);
        scheduler.submit(chunk.job);
      }
      return;
    }
    // A load that has started for a chunk that has just gone out of view is not thrown away.
    if (!(chunk.isKept() && chunk.job != null && scheduler.isUnderWay(chunk.job))) {
      chunk.serial = serial;
      cancelJob(chunk);
    }
    if (chunk.payload != null && !chunk.isShown()) {
      if (chunk.isKept() && chunk.isUpToDate()) {
        account.setSpare(chunk, true);
      } else {
        release(chunk);
      }
    }
  }

  public boolean hasSparesToRelease() {
    return account.spareToRelease() != null;
  }

  /** Releases spare chunks for as long as the budget needs their room. */
  public void releaseSpares() {
    for (BudgetedChunk spare = account.spareToRelease();
        spare != null;
        spare = account.spareToRelease()) {
      release((LoadedChunk) spare);
    }
  }

  /**
   * Marks a chunk's payload as out of date. A load that is already running may still be taken in,
   * so that ground which is edited in every frame does not wait for the editing to stop.
   */
  public void outdate(LoadedChunk chunk) {
    if (chunk.job == null || !scheduler.isWaiting(chunk.job)) {
      cancelJob(chunk);
      chunk.loading = Loading.NEEDED;
      chunks.markDirty(chunk);
    }
  }

  /**
   * Uses a job's payload unless it is no longer wanted or a newer one has come, and tells which.
   */
  boolean takeIn(LoadJob job) {
    LoadedChunk chunk = job.chunk;
    if (job.serial <= chunk.serial) {
      job.discard();
      return false;
    }
    release(chunk);
    chunk.payload = job.payload;
    chunk.serial = job.serial;
    if (job == chunk.job) {
      chunk.job = null;
      chunk.loading = Loading.DONE;
    }
    account.addResident(chunk, job.bytes);
    chunk.payloadCame();
    chunks.noteChange(chunk);
    return true;
  }

  /** Has a chunk whose load failed reviewed, since one that is out of view is not tried again. */
  void failed(LoadedChunk chunk) {
    chunks.markDirty(chunk);
  }

  void discard(long key, Object payload) {
    calls.add(Phase.RELEASE, source.releasers(), key, payload);
  }

  /** Safe from any thread. */
  void releaseNow(long key, Object payload) {
    ListenerCalls.callNow(source.releasers(), key, payload);
  }

  private void cancelJob(LoadedChunk chunk) {
    if (chunk.job != null) {
      scheduler.cancel(chunk.job);
      chunk.job = null;
      chunk.loading = Loading.NEEDED;
    }
  }

  private void release(LoadedChunk chunk) {
    Object payload = chunk.payload;
    if (payload != null) {
      beforeRelease.accept(chunk);
      chunk.payloadGoes();
      discard(chunk.key(), payload);
      account.removeResident(chunk);
      chunk.payload = null;
      if (chunk.loading == Loading.DONE) {
        chunk.loading = Loading.NEEDED;
      }
    }
  }
}
