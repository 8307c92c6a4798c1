package org.orrery.streaming;

import java.util.List;
import java.util.concurrent.Executor;
import java.util.function.ObjLongConsumer;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.budget.Account;
import org.orrery.streaming.internal.budget.Ledger;
import org.orrery.streaming.internal.cover.ActiveChunks;
import org.orrery.streaming.internal.cover.ActiveFrames;
import org.orrery.streaming.internal.cover.Cover;
import org.orrery.streaming.internal.cover.CoverChunk;
import org.orrery.streaming.internal.cover.DistantWorld;
import org.orrery.streaming.internal.load.PayloadSource;
import org.orrery.streaming.internal.load.Payloads;
import org.orrery.streaming.internal.tree.BoundsFinder;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.tree.ChunkTable;
import org.orrery.streaming.internal.tree.Invalidations;
import org.orrery.streaming.internal.want.Selection;
import org.orrery.streaming.internal.want.TreeFrame;
import org.orrery.streaming.internal.work.Effort;
import org.orrery.streaming.internal.work.ListenerCalls;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;
import org.orrery.streaming.internal.work.Scheduler;

/** The stages of one streamer, joined up and run in order: want, budget, load, cover. */
final class Pipeline {
  private static final long NOT_CALM = -1;

  final TreeFrame frame;
  final ChunkTable chunks;
  final Scheduler scheduler;
  final Invalidations invalidations;
  final Selection selection;
  final Account account;
  final ActiveChunks active;
  final @Nullable ActiveFrames chunkFrames;

  private final ListenerCalls calls = new ListenerCalls();
  private final Effort effort;
  private final Ledger ledger;
  private final Payloads payloads;
  private final Cover cover;
  private final int maxResults;
  private double travel;

  // The budget's revision when the last update ended, if that left nothing to do.
  private long calmAt = NOT_CALM;

  Pipeline(Streamer.Builder<?> settings, Spatial node, Executor executor) {
    frame = new TreeFrame(node);
    effort = new Effort(settings.effort);
    chunks = new ChunkTable(settings.tree, CoverChunk::new, effort);
    List<ObjLongConsumer<Throwable>> onFailed =
        settings.onFailed.isEmpty() ? List.of(Pipeline::log) : List.copyOf(settings.onFailed);
    scheduler =
        new Scheduler(
            executor,
            settings.maxInFlight,
            settings.maxAttempts,
            (cause, key) -> calls.add(Phase.FAIL, onFailed, key, cause));
    BoundsFinder finder =
        new BoundsFinder(
            chunks,
            scheduler,
            new BoundsFinder.Listener(this::boundsChanged, Selection::childrenFound));
    invalidations = new Invalidations(chunks, finder, effort, this::groundChanged);

    double widening = 1 + settings.hysteresis;
    Selection.Limits limits =
        new Selection.Limits(widening, settings.distantBeyond, settings.maxChunksPerVolume);
    selection = new Selection(chunks, finder, frame, calls, effort, limits);
    ledger = settings.budget == null ? Ledger.unlimited() : settings.budget.ledger;
    account = new Account(chunks, selection, ledger, effort, widening);
    chunkFrames = settings.chunkFrames ? new ActiveFrames(settings.tree, node) : null;
    active =
        new ActiveChunks(
            calls, List.copyOf(settings.onShown), List.copyOf(settings.onHidden), chunkFrames);
    PayloadSource source =
        new PayloadSource(settings.loader::load, settings.weigher, List.copyOf(settings.releasers));
    payloads = new Payloads(chunks, account, scheduler, calls, source, active::hide);
    DistantWorld distantWorld = new DistantWorld(calls, settings.onDistant);
    cover = new Cover(chunks, finder, selection, payloads, active, distantWorld);
    maxResults = settings.maxResultsPerUpdate;
  }

  /** Stands in for a whole update if that would find nothing to do, and tells whether it has. */
  boolean skipUpdate() {
    return calmAt == ledger.revision() && invalidations.isEmpty() && selection.skipUpdate();
  }

  /** The first part of an update, which changes state and calls no listener. */
  void advance() {
    calmAt = NOT_CALM;
    invalidations.apply();
    scheduler.collect(maxResults, effort);
    travel = selection.update(account.isShort() ? 0 : scheduler.tolerance());
    account.update();
    if (cover.isBusy()) {
      cover.update();
    }
    effort.renew(selection.upkeep());
  }

  void callListeners() {
    calls.deliver();
  }

  /** The last part of an update, which hands its jobs to the executor. */
  void startJobs() {
    scheduler.dispatch(travel, account.needsSamples());
    if (!hasWork() && !account.isShort()) {
      calmAt = ledger.revision();
    }
  }

  void retryFailed() {
    calmAt = NOT_CALM;
    scheduler.retryGivenUp();
  }

  boolean isSettled() {
    // Reviewing the volumes may make work for the other stages.
    return !hasWork() && !selection.isBusy() && !hasWork();
  }

  /** Hides and releases everything. */
  void close() {
    invalidations.clear();
    selection.close();
    account.update();
    cover.close();
    scheduler.close();
    account.close();
    if (chunkFrames != null) {
      chunkFrames.close();
    }
    // A closed streamer has no distant world to show.
    calls.drop(Phase.SWAP_WORLD);
    calls.deliver();
  }

  /** Whether an update would have something to do even if no volume had changed. */
  private boolean hasWork() {
    return scheduler.unfinishedCount() > 0
        || !invalidations.isEmpty()
        || account.isBusy()
        || cover.isBusy()
        || !calls.isEmpty();
  }

  private void boundsChanged(Chunk changed) {
    CoverChunk chunk = (CoverChunk) changed;
    Selection.boundsChanged(chunk);
    chunk.boundsChanged();
    active.boundsChanged(chunk);
  }

  /**
   * An exact level may hold more than a mesh, such as what stands on the ground between vertices.
   */
  private void groundChanged(Chunk changed, boolean contentChanged) {
    CoverChunk chunk = (CoverChunk) changed;
    if (contentChanged || chunk.isWantedExactly()) {
      payloads.outdate(chunk);
    }
  }

  private static void log(Throwable cause, long key) {
    Logger.getLogger(Streamer.class.getName())
        .log(Level.WARNING, "Chunk " + key + " failed to load", cause);
  }
}
