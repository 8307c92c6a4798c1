package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.function.ToLongFunction;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Body;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.cover.CoverChunk;
import org.orrery.streaming.internal.work.Effort;

/**
 * Keeps the chunks of a {@link ChunkTree} loaded around volumes of interest. A chunk is
 * <i>resident</i> while its payload is in memory, and <i>active</i> while the game should show it.
 *
 * <p>After every {@link #update}, active chunks never overlap. Ground that was covered stays
 * covered while a volume wants it: a parent gives way to its wanted children, or they to it, in one
 * update. Newly wanted ground may be bare until it loads. Every payload that the loader returns is
 * released exactly once.
 *
 * <p>Use a streamer on the thread that writes its hierarchy; only {@link #invalidate} is safe from
 * any. It starts no threads. Listeners run inside {@code update} and {@code close}, and may call
 * anything but {@code update}.
 *
 * @param <T> the payload of a chunk
 */
public final class Streamer<T> implements AutoCloseable {
  private final Pipeline pipeline;
  private final Volumes volumes;
  private final boolean ownsVolumes;
  private boolean updating;
  private volatile boolean closed;

  private Streamer(Builder<T> settings, Spatial node, Executor executor) {
    pipeline = new Pipeline(settings, node, executor);
    ownsVolumes = settings.volumes == null;
    volumes = settings.volumes == null ? new Volumes() : settings.volumes;
    volumes.set.join(pipeline.selection);
  }

  /** Starts a streamer for a tree. It also needs a frame and an executor. */
  public static <T> Builder<T> builder(ChunkTree tree, ChunkLoader<? extends T> loader) {
    return new Builder<>(tree, loader);
  }

  /**
   * Adds a volume that rides on a node connected to the streamer's frame. If the streamer shares a
   * set of {@link Volumes}, it is added for all who share it.
   */
  public Volume addVolume(Spatial node, Detail detail) {
    checkOpen();
    pipeline.frame.checkConnected(node);
    return volumes.add(node, detail);
  }

  /**
   * Reports the chunks of one volume, as a server needs for replication. A chunk enters when the
   * volume needs it and it is resident, whatever other volumes need; where levels are mixed, that
   * includes ancestors. Those already resident enter in the next update. Each leaves before it is
   * released, and when the volume ends; a rebuilt chunk leaves and enters again.
   *
   * @throws IllegalStateException if the volume has ended or this streamer already watches it
   */
  public void watch(
      Volume volume, ChunkConsumer<? super T> entered, ChunkConsumer<? super T> left) {
    checkOpen();
    volume.checkLive();
    pipeline.selection.claimsOf(volume.settings).watch(untyped(entered), untyped(left));
  }

  /**
   * Follows the volumes, takes in finished loads, calls the listeners and starts new loads. Call it
   * once a frame, after things have moved. It never waits for a load, and allocates nothing when
   * there is nothing to do. Its work is limited: what a teleport or a crowd leaves undone is
   * finished by the next few updates.
   *
   * <p>Listeners are called in this order: failed; hidden and left; the distant world's swap; shown
   * and entered; releasers. If one throws, the rest are still called, the update is completed, and
   * then the first exception is thrown.
   */
  public void update() {
    checkOpen();
    if (updating) {
      throw new IllegalStateException("update() was called inside update(); wait until it returns");
    }
    if (!pipeline.skipUpdate()) {
      runStages();
    }
  }

  private void runStages() {
    updating = true;
    try {
      pipeline.advance();
      try {
        pipeline.callListeners();
      } finally {
        if (!closed) {
          pipeline.startJobs();
        }
      }
    } finally {
      updating = false;
      if (closed) {
        shutDown();
      }
    }
  }

  /**
   * Whether further updates would change nothing, with the volumes where they are now. A settled
   * streamer may still lack chunks: see {@link #shortfall} and {@link #failedCount}.
   */
  public boolean isSettled() {
    return closed || pipeline.isSettled();
  }

  /**
   * Reloads every chunk that a change in a region may have altered. Call it after making the
   * change. An active chunk stays until its new payload is ready, and is then hidden and shown
   * again in one update; an older payload never replaces a newer one. A chunk is rebuilt once for
   * all the regions, up to 32,768, that are given between two updates. Thousands of regions or
   * chunks take several updates. Safe from any thread.
   */
  public void invalidate(Region region) {
    Objects.requireNonNull(region, "region");
    if (!closed) {
      pipeline.invalidations.add(region);
    }
  }

  /** Starts afresh on every chunk whose load has failed, as after a lost connection is back. */
  public void retryFailed() {
    pipeline.retryFailed();
  }

  /** Gives an action each active chunk, in no set order. Allocates nothing. */
  public void forEachActive(ChunkConsumer<? super T> action) {
    for (int i = 0; i < pipeline.active.count(); i++) {
      CoverChunk chunk = pipeline.active.get(i);
      action.accept(chunk.key(), typed(Objects.requireNonNull(chunk.payload())));
    }
  }

  /** Whether a chunk is active. */
  public boolean isActive(long key) {
    return pipeline.chunks.find(key) instanceof CoverChunk chunk && chunk.isShown();
  }

  /** The payload of a chunk, active or not, or null if it is not resident. */
  public @Nullable T payload(long key) {
    Object payload = pipeline.chunks.find(key) instanceof CoverChunk chunk ? chunk.payload() : null;
    return payload == null ? null : typed(payload);
  }

  /**
   * The node of an active chunk, or null if the chunk is not active. It is there from before the
   * chunk's shown call until after its hidden call.
   *
   * @throws IllegalStateException unless the streamer was built with {@link Builder#chunkFrames}
   */
  public @Nullable Spatial chunkFrame(long key) {
    if (pipeline.chunkFrames == null) {
      throw new IllegalStateException("chunks have no frames; build with chunkFrames(true)");
    }
    return pipeline.chunkFrames.of(key);
  }

  /** How many chunks are active. */
  public int activeCount() {
    return pipeline.active.count();
  }

  /**
   * How many chunks are resident: the active, their ancestors, those waiting for siblings, and
   * those kept out of view.
   */
  public int residentCount() {
    return pipeline.account.residentCount();
  }

  /**
   * How many loads are waiting, running, finished but not yet taken in, or due for a retry. Bounds
   * that are being found on the executor count too.
   */
  public int loadingCount() {
    return pipeline.scheduler.unfinishedCount();
  }

  /** How many wanted chunks have used up their attempts, at a payload or at bounds. */
  public int failedCount() {
    return pipeline.scheduler.givenUpCount();
  }

  /**
   * How many wanted chunks have no room in the budget, plus one for each volume that asks for more
   * than {@link Builder#maxChunksPerVolume}. It is 0 when everything fits.
   */
  public int shortfall() {
    return pipeline.account.deniedCount() + pipeline.selection.cutShortCount();
  }

  /**
   * Hides and releases every chunk, and ends the volumes unless they are shared. It does not wait
   * for running loads: each releases its payload on its own thread. No listener runs after it
   * returns, except that when a listener calls it, it takes effect at the end of that update. The
   * executor is left running. Does nothing the second time.
   */
  @Override
  public void close() {
    if (!closed) {
      closed = true;
      if (!updating) {
        shutDown();
      }
    }
  }

  private void shutDown() {
    volumes.set.leave(pipeline.selection);
    if (ownsVolumes) {
      volumes.set.removeAll();
    }
    pipeline.close();
  }

  private void checkOpen() {
    if (closed) {
      throw new IllegalStateException("this streamer is closed; build a new one");
    }
  }

  @SuppressWarnings("unchecked") // Every payload comes from the loader, which gives a T.
  private T typed(Object payload) {
    return (T) payload;
  }

  @SuppressWarnings("unchecked") // It is only ever given what the loader gave.
  private static ObjLongConsumer<Object> untyped(ChunkConsumer<?> listener) {
    Objects.requireNonNull(listener, "listener");
    return (payload, key) -> ((ChunkConsumer<Object>) listener).accept(key, payload);
  }

  /**
   * The settings of a streamer. Listeners and releasers may be given more than once, and are called
   * in that order.
   *
   * @param <T> the payload of a chunk
   */
  public static final class Builder<T> {
    final ChunkTree tree;
    final ChunkLoader<?> loader;
    final List<ObjLongConsumer<Object>> onShown = new ArrayList<>();
    final List<ObjLongConsumer<Object>> onHidden = new ArrayList<>();
    final List<ObjLongConsumer<Object>> releasers = new ArrayList<>();
    final List<ObjLongConsumer<Throwable>> onFailed = new ArrayList<>();
    @Nullable Consumer<Boolean> onDistant;
    ToLongFunction<Object> weigher = payload -> 0;
    double distantBeyond = Double.POSITIVE_INFINITY;
    double hysteresis = 0.1;
    int maxInFlight = 64;
    int maxResultsPerUpdate = Integer.MAX_VALUE;
    int maxAttempts = 5;
    int maxChunksPerVolume = 100_000;
    int effort = Effort.PER_UPDATE;
    @Nullable Budget budget;
    boolean chunkFrames;
    private @Nullable Spatial frame;
    private @Nullable Executor executor;
    private @Nullable Volumes volumes;
    private boolean hasWeigher;

    private Builder(ChunkTree tree, ChunkLoader<?> loader) {
      this.tree = Objects.requireNonNull(tree, "tree");
      this.loader = Objects.requireNonNull(loader, "loader");
    }

    /**
     * The node whose frame the tree is in: for a planet that spins, the one that turns with the
     * ground. Required. If that node is removed, every chunk is released.
     */
    public Builder<T> frame(Spatial frame) {
      this.frame = Objects.requireNonNull(frame, "frame");
      return this;
    }

    /**
     * Where loads run, and the bounds of a tree that {@linkplain ChunkTree#hasCostlyBounds says
     * they are costly}; {@code Runnable::run} runs them inside {@code update}. Required. It may
     * refuse a task by throwing, but must not drop one silently. While there is a backlog, a task
     * goes on from one load to the next, so give streamers a pool of their own.
     */
    public Builder<T> executor(Executor executor) {
      this.executor = Objects.requireNonNull(executor, "executor");
      return this;
    }

    /** Called when a chunk becomes active. */
    public Builder<T> onShown(ChunkConsumer<? super T> listener) {
      onShown.add(untyped(listener));
      return this;
    }

    /** Called when a chunk stops being active. It may be shown again with the same payload. */
    public Builder<T> onHidden(ChunkConsumer<? super T> listener) {
      onHidden.add(untyped(listener));
      return this;
    }

    /**
     * Called with the cause of each failed attempt at a chunk's payload or bounds. With none,
     * failures are logged as warnings.
     */
    public Builder<T> onFailed(ChunkConsumer<Throwable> listener) {
      Objects.requireNonNull(listener, "listener");
      onFailed.add((cause, key) -> listener.accept(key, cause));
      return this;
    }

    /**
     * Called exactly once for each payload, shown or not, when the streamer has finished with it.
     * It runs inside {@code update} or {@code close}, or on the loading thread for a load that
     * finishes after {@code close}.
     */
    public Builder<T> releaser(ChunkConsumer<? super T> releaser) {
      releasers.add(untyped(releaser));
      return this;
    }

    /**
     * Makes volumes more than so many metres from the frame's origin want nothing. The listener is
     * given true when the game should show its distant world instead of chunks: in the first
     * update, and whenever no chunk is wanted. It is given false in the update that first shows
     * chunks again, which waits until they cover all the wanted ground.
     */
    public Builder<T> distantBeyond(double distance, Consumer<Boolean> showDistantWorld) {
      Checks.positive("distance", distance);
      onDistant = Objects.requireNonNull(showDistantWorld, "showDistantWorld");
      distantBeyond = distance;
      return this;
    }

    /**
     * Whether each active chunk has a {@linkplain Spatial#markTransient transient} node at its
     * origin, under the streamer's frame; not unless set. A tracker that {@linkplain
     * org.orrery.spatial.Tracker#setUsesChunkFrames asks} then keeps its object under the chunk
     * that it stands on. Set it for one streamer of a frame only.
     */
    public Builder<T> chunkFrames(boolean wanted) {
      chunkFrames = wanted;
      return this;
    }

    /** Serves a set of volumes that other streamers may share. */
    public Builder<T> volumes(Volumes volumes) {
      this.volumes = Objects.requireNonNull(volumes, "volumes");
      return this;
    }

    /** Keeps within a budget, which other streamers may share. There is none unless set. */
    public Builder<T> budget(Budget budget) {
      this.budget = Objects.requireNonNull(budget, "budget");
      return this;
    }

    /**
     * Counts a payload's bytes for {@link Budget#ofBytes}, once, on the thread that loaded it. A
     * chunk that is not yet loaded is taken to weigh this streamer's mean.
     */
    @SuppressWarnings("unchecked") // It is only ever given what the loader gave.
    public Builder<T> weigher(ToLongFunction<? super T> weigher) {
      this.weigher = (ToLongFunction<Object>) Objects.requireNonNull(weigher, "weigher");
      hasWeigher = true;
      return this;
    }

    /**
     * How much farther away than where it was wanted a chunk is given up or merged, as a share of
     * that distance, from 0 to 1; 0.1 unless set. With 0.2, what loads at 20 m unloads at 24 m.
     * Either may lag by a quarter of the margin, and while a volume moves it may want a chunk up to
     * that much early.
     */
    public Builder<T> hysteresis(double share) {
      hysteresis = Checks.within("hysteresis", share, 0, 1);
      return this;
    }

    /**
     * The most tasks that the executor has at once, and so the most loads that run at once; 64
     * unless set. With an inline executor it is the most loads in one update.
     */
    public Builder<T> maxInFlight(int loads) {
      maxInFlight = Checks.wholeWithin("maxInFlight", loads, 1, Integer.MAX_VALUE);
      return this;
    }

    /**
     * The most finished loads that one update takes in. Unless set, only the limit on an update's
     * work holds them back, at a thousand or two.
     */
    public Builder<T> maxResultsPerUpdate(int results) {
      maxResultsPerUpdate =
          Checks.wholeWithin("maxResultsPerUpdate", results, 1, Integer.MAX_VALUE);
      return this;
    }

    /**
     * How often a failing load is tried; 5 unless set. Between attempts it waits 4, 16, 64 updates
     * and so on, up to 4,096.
     */
    public Builder<T> maxAttempts(int attempts) {
      maxAttempts = Checks.wholeWithin("maxAttempts", attempts, 1, Integer.MAX_VALUE);
      return this;
    }

    /**
     * About how many chunks the streamer keeps track of for one volume, counting ancestors and
     * those just outside it; 100,000 unless set, and at least 64. A volume that asks for more gets
     * the nearest, is never ready, and shows in {@link Streamer#shortfall}.
     */
    public Builder<T> maxChunksPerVolume(int chunks) {
      maxChunksPerVolume = Checks.wholeWithin("maxChunksPerVolume", chunks, 64, 1 << 28);
      return this;
    }

    /** Makes the streamer. Nothing loads before its first update. */
    public Streamer<T> build() {
      if (frame == null || frame.isRemoved()) {
        throw new IllegalStateException(
            (frame == null ? "no frame is set" : "the frame was removed")
                + "; call frame(node) with the node that the tree is fixed to");
      }
      if (executor == null) {
        throw new IllegalStateException(
            "no executor is set; call executor(pool), or executor(Runnable::run) to load inline");
      }
      if (budget != null && budget.ledger.countsBytes() && !hasWeigher) {
        throw new IllegalStateException(
            "the budget is in bytes but no weigher is set; call weigher(payload -> bytes)");
      }
      warnIfGroundTurnsUnder(frame);
      return new Streamer<>(this, frame, executor);
    }

    private static void warnIfGroundTurnsUnder(Spatial frame) {
      Body body = frame.body();
      if (body != null
          && frame.equals(body.frame())
          && body.ground().angularVelocityRelativeTo(frame, new Vector3d()).lengthSquared() > 0) {
        Logger.getLogger(Streamer.class.getName())
            .warning(
                "A streamer's frame is the frame() of "
                    + frame.name()
                    + ", which does not spin, so its ground will turn away from the chunks;"
                    + " call frame(body.ground())");
      }
    }
  }
}
