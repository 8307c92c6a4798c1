package org.orrery.streaming;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.Claim.State;

/** What one volume wants of one streamer's tree, kept up to date as it moves. */
final class Interest {
  /*
   * Deadlines: a chunk's distance changes by no more than the volume moves, so a claim that is 30 m
   *   from any threshold stands until the odometer has run 30 m. Claims wait in a heap by that
   *   reading, and a step looks only at those that have come due.
   * Batches: each time a volume has moved a quarter of its unload margin, the claims that would
   *   come due in the next such stride are decided together. Leaving waits for a batch; entering
   *   and splitting never do.
   * Roots: they are listed in a ball somewhat larger than needed, and again when the volume has
   *   used up the difference.
   * Growth: bounds are costly, so a claim that must split waits as PENDING, nearest first, for a
   *   share of the update's allowance. Where the children are already known it splits at once, so
   *   ground that another claim had a moment ago is never let go in between.
   * Size: a volume that asks for more claims than the limit gets a horizon, beyond which it wants
   *   no more detail (or no more roots), and counts as falling short.
   */

  private static final double NOW = -1;
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double SCAN_MARGIN = 0.125;
  private static final double BATCH_STRIDE = 0.25;

  private final Selection selection;
  private final ChunkTable chunks;
  private final Volume volume;
  private final Viewpoint viewpoint;
  private final Heap<Claim> deadlines = new Heap<>();
  private final Heap<Claim> pending = new Heap<>();
  private final RootClaims roots = new RootClaims(this::claimRoot, this::drop);
  private Detail detail;
  private int deepestLevel;
  private @Nullable Watcher watcher;
  private boolean awake;
  private double nextScan = NOW;
  private double nextBatch = NOW;
  private double nextDeadline = NOW;
  private double rootHorizon = NEVER;
  private double splitHorizon = NEVER;
  private double nextWidening = NEVER;
  private int claimCount;
  private int pendingCount;
  private int heldCount;
  private int loadedCount;

  /** Where a volume's enter and leave events go. */
  record Watcher(ChunkConsumer<Object> entered, ChunkConsumer<Object> left) {}

  Interest(Selection selection, Volume volume, Viewpoint viewpoint) {
    this.selection = selection;
    this.chunks = selection.chunks();
    this.volume = volume;
    this.viewpoint = viewpoint;
    detail = volume.detail();
    deepestLevel = detail.deepestLevel(chunks.tree().finestLevel());
  }

  Volume volume() {
    return volume;
  }

  Viewpoint viewpoint() {
    return viewpoint;
  }

  boolean belongsTo(Selection other) {
    return selection == other;
  }

  @Nullable Watcher watcher() {
    return watcher;
  }

  void watch(Watcher newWatcher) {
    watcher = newWatcher;
    roots.forEachClaim(
        claim -> {
          claim.chunk.entering = true;
          chunks.markDirty(claim.chunk);
        });
  }

  void forEachClaim(Consumer<Claim> action) {
    roots.forEachClaim(action);
  }

  boolean isReady() {
    review();
    return !isGrowing() && !isCutShort() && loadedCount == heldCount;
  }

  boolean isGrowing() {
    return pendingCount > 0;
  }

  boolean isCutShort() {
    return rootHorizon < NEVER || splitHorizon < NEVER;
  }

  int loadedCount() {
    return loadedCount;
  }

  int neededCount() {
    return heldCount + pendingCount;
  }

  /** Counts the payload of a chunk that this volume holds as come (1) or gone (-1). */
  void countLoaded(int change) {
    loadedCount += change;
  }

  /** Follows the volume, and decides again whatever has come due. Tells the game nothing. */
  void review() {
    if (volume.isRemoved() || !viewpoint.follow(volume, selection.range(awake))) {
      sleep();
      return;
    }
    awake = true;
    if (volume.detail() != detail) {
      adopt(volume.detail());
    }
    if (viewpoint.odometer() > nextDeadline) {
      catchUp();
    }
  }

  /** Splits pending claims until so many bounds have been worked out, and returns the number. */
  int grow(int allowance) {
    int spent = 0;
    while (isGrowing() && spent < allowance) {
      if (claimCount >= selection.claimLimit()) {
        narrow();
        break;
      }
      Claim claim = pending.first();
      spent += chunks.growChildren(claim.chunk);
      decide(claim);
    }
    return spent;
  }

  /** Makes a claim due, because its chunk's bounds or this volume's thresholds have changed. */
  void doubt(Claim claim) {
    pending.remove(claim);
    schedule(claim, NOW);
  }

  /** Gives up every claim. */
  void sleep() {
    if (awake) {
      awake = false;
      roots.dropAll();
      forgetHorizons();
    }
  }

  private void adopt(Detail newDetail) {
    if (newDetail.isExact() != detail.isExact()) {
      roots.dropAll();
    }
    detail = newDetail;
    deepestLevel = detail.deepestLevel(chunks.tree().finestLevel());
    forgetHorizons();
    roots.forEachClaim(this::doubt);
  }

  private void forgetHorizons() {
    rootHorizon = NEVER;
    splitHorizon = NEVER;
    nextWidening = NEVER;
    nextScan = NOW;
    nextBatch = NOW;
    nextDeadline = NOW;
  }

  private void catchUp() {
    if (viewpoint.restartOdometerIfLarge()) {
      nextScan = NOW;
      nextBatch = NOW;
      nextWidening = splitHorizon < NEVER ? NOW : NEVER;
      roots.forEachClaim(this::doubt);
    }
    double odometer = viewpoint.odometer();
    if (odometer > nextBatch) {
      decideBatch();
    }
    decideDue();
    if (odometer > nextWidening && claimCount < selection.claimLimit() / 4) {
      splitHorizon = NEVER;
      nextWidening = NEVER;
      roots.forEachClaim(this::doubt);
    }
    if (odometer > nextScan) {
      scanRoots();
    }
    decideDue();
    nextDeadline = Math.min(deadlines.firstKey(), Math.min(nextScan, nextWidening));
  }

  private void decideBatch() {
    double stride = reach() < NEVER ? reach() * (selection.widening() - 1) * BATCH_STRIDE : 0;
    nextBatch = viewpoint.odometer() + stride;
    if (stride == 0) {
      return;
    }
    Batch batch = selection.batch();
    try {
      deadlines.forEachBelow(nextBatch, batch);
      batch.measure(viewpoint);
      for (int i = 0; i < batch.size(); i++) {
        // A claim that has gone with its parent has no deadline any more.
        if (deadlines.contains(batch.claim(i))) {
          decide(batch.claim(i), batch.distance(i));
        }
      }
    } finally {
      batch.clear();
    }
  }

  private double reach() {
    return Math.min(detail.radius(), rootHorizon);
  }

  private void decideDue() {
    while (deadlines.firstKey() < viewpoint.odometer()) {
      decide(deadlines.first());
    }
  }

  private void decide(Claim claim) {
    decide(claim, viewpoint.distanceAlongPath(claim.chunk.bounds));
  }

  private void decide(Claim claim, double distance) {
    Chunk chunk = claim.chunk;
    double reach = reach();
    double widen = selection.widening();
    double horizon = claim.exact ? splitHorizon : NEVER;
    double enterAt = Math.min(reach, horizon);
    double leaveAt = Math.min(reach * widen, horizon);
    if (!(distance <= (claim.state == State.OUTSIDE ? enterAt : leaveAt))) {
      enter(claim, State.OUTSIDE, distance - enterAt);
      return;
    }
    // A hair past the next batch, so that rounding cannot make it due on its own just before.
    double slack = Math.max(leaveAt - distance, 1.001 * (nextBatch - viewpoint.odometer()));
    if (chunk.level >= deepestLevel) {
      enter(claim, State.END, slack);
      return;
    }
    if (!claim.exact) {
      double tooCoarse = detail.splitDistance(chunk.bounds);
      double splitAt = Math.min(tooCoarse, splitHorizon);
      double mergeAt = Math.min(tooCoarse * widen, splitHorizon);
      if (!(distance <= (claim.state == State.SPLIT ? mergeAt : splitAt))) {
        enter(claim, State.END, Math.min(slack, distance - splitAt));
        return;
      }
      slack = Math.min(slack, mergeAt - distance);
    }
    if (claim.state == State.SPLIT) {
      enter(claim, State.SPLIT, slack);
    } else if (chunk.children.length > 0 && claimCount < selection.claimLimit()) {
      enter(claim, State.SPLIT, slack);
      claimChildren(claim);
    } else {
      setState(claim, State.PENDING);
      deadlines.remove(claim);
      pending.put(claim, distance);
    }
  }

  private void claimChildren(Claim claim) {
    Chunk[] children = claim.chunk.children;
    claim.children = new Claim[children.length];
    for (int i = 0; i < children.length; i++) {
      claim.children[i] = newClaim(children[i]);
    }
    for (Claim child : claim.children) {
      decide(child);
    }
  }

  /** Puts a claim in a state that stands until the volume has moved by {@code slack}. */
  private void enter(Claim claim, State state, double slack) {
    setState(claim, state);
    // A little early, since the distances that the slack comes from were rounded.
    schedule(claim, viewpoint.odometer() + slack * (1 - 1e-9));
  }

  private void schedule(Claim claim, double deadline) {
    if (deadline < NEVER) {
      deadlines.put(claim, deadline);
      nextDeadline = Math.min(nextDeadline, deadline);
    } else {
      deadlines.remove(claim);
    }
  }

  private void setState(Claim claim, State state) {
    if (claim.state == state) {
      return;
    }
    for (Claim child : claim.children) {
      drop(child);
    }
    claim.children = Claim.NO_CHILDREN;
    if (claim.state == State.PENDING) {
      pending.remove(claim);
      pendingCount--;
    } else if (state == State.PENDING) {
      pendingCount++;
    }
    Chunk chunk = claim.chunk;
    boolean held = claim.holds();
    claim.setState(state);
    chunk.distanceChanged |= chunk.rankDependsOn(claim);
    if (held != claim.holds()) {
      int change = held ? -1 : 1;
      heldCount += change;
      loadedCount += chunk.payload == null ? 0 : change;
      chunk.entering |= !held && watcher != null;
      selection.events().leave(claim);
    }
    chunks.markDirty(chunk);
  }

  private Claim newClaim(Chunk chunk) {
    claimCount++;
    return new Claim(this, chunk, detail.isExact());
  }

  private Claim claimRoot(long key) {
    Claim root = newClaim(chunks.root(key));
    schedule(root, NOW);
    return root;
  }

  private void drop(Claim claim) {
    setState(claim, State.OUTSIDE);
    deadlines.remove(claim);
    claim.unlink();
    claimCount--;
    if (claim.chunk.parent == null) {
      chunks.markDirty(claim.chunk);
    }
  }

  private void scanRoots() {
    RootScan scan = chunks.rootScan();
    // Half of the limit is kept for the roots' descendants.
    int limit = deepestLevel == 0 ? selection.claimLimit() : selection.claimLimit() / 2;
    double horizon = roots.size() < limit / 4 ? NEVER : rootHorizon;
    double reach = Math.min(detail.radius(), horizon);
    double fitted = viewpoint.scan(scan, reach * (1 + SCAN_MARGIN), limit);
    if (fitted < reach * (1 + SCAN_MARGIN)) {
      reach = fitted / (1 + SCAN_MARGIN);
      horizon = reach;
    }
    if (horizon != rootHorizon) {
      rootHorizon = horizon;
      nextBatch = NOW;
      roots.forEachClaim(this::doubt);
      decideDue();
    }
    roots.match(scan);
    nextScan = viewpoint.odometer() + reach * SCAN_MARGIN;
  }

  /** Draws the horizon in, so that the farthest quarter of the split claims merge again. */
  private void narrow() {
    List<Double> distances = new ArrayList<>();
    roots.forEachClaim(
        claim -> {
          if (claim.state == State.SPLIT) {
            distances.add(viewpoint.distanceAlongPath(claim.chunk.bounds));
          }
        });
    distances.sort(null);
    splitHorizon = Math.nextDown(distances.isEmpty() ? 0 : distances.get(distances.size() * 3 / 4));
    nextWidening = viewpoint.odometer() + Math.max(splitHorizon, 0) / 2;
    roots.forEachClaim(this::doubt);
    catchUp();
  }
}
