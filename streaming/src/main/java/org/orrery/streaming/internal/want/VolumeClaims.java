package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.streaming.internal.tree.BoundsFinder.Descent;
import org.orrery.streaming.internal.tree.RootScan;
import org.orrery.streaming.internal.want.Claim.State;
import org.orrery.streaming.internal.work.Effort;
import org.orrery.streaming.internal.work.Heap;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;

/** What one volume wants of one streamer's tree, kept up to date as it moves and turns. */
public final class VolumeClaims {
  /*
   * Deadlines: a chunk's distance changes by no more than the volume moves, so a claim that is 30 m
   *   from any threshold stands until the odometer has run 30 m. Claims wait in a heap by that
   *   reading, and a step looks only at those that have come due. When the update's effort runs out
   *   first, the volume is behind, and goes on in the next.
   * Batches: each time a volume has moved a quarter of its unload margin, the claims that would
   *   come due in the next such stride are decided together. Leaving waits for a batch; entering
   *   and splitting never do.
   * Roots: they are listed in a ball somewhat larger than needed, and again when the volume has
   *   used up the difference.
   * Growth: a claim that must split but whose children are unknown waits in a second heap, nearest
   *   first, for its turn to ask for their bounds.
   * Size: a volume that asks for more claims than the limit is cut short. It wants no more roots
   *   beyond rootLimit and no more detail beyond splitLimit.
   */

  /** The most {@link #upkeep} that one volume asks for. */
  static final int MOST_UPKEEP = 2000;

  private static final double NOW = -1;
  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double SCAN_MARGIN = 0.125;
  private static final double BATCH_STRIDE = 0.25;
  private static final int MANY_ROOTS = 4096;
  // The effort for each claim when a volume moves by its own radius.
  private static final double UPKEEP_PER_CLAIM = 300;

  private enum Life {
    /** Out of range, not connected, or not yet looked at. It has no claims. */
    ASLEEP,
    /** Claiming its first roots. */
    WAKING,
    AWAKE,
    /** Removed, and giving up its claims. */
    ENDED
  }

  private record Watcher(ObjLongConsumer<Object> entered, ObjLongConsumer<Object> left) {}

  /** Counts up from one volume of a streamer to the next. */
  final int number;

  private final Selection selection;
  private final VolumeSettings settings;
  private final Viewpoint viewpoint;
  private final Heap<Claim> deadlines = new Heap<>();
  private final Heap<Claim> growing = new Heap<>();
  private final List<Claim> unlocated = new ArrayList<>();
  private final RootClaims roots = new RootClaims(this::claimRoot, this::isStillWanted, this::drop);
  private Life life = Life.ASLEEP;
  private int ruleChanges;
  private int priority;
  private int deepestLevel;
  private @Nullable Watcher watcher;
  private double nextScan = NOW;
  private double nextBatch = NOW;
  private double nextWidening = NEVER;
  private double nextDeadline = NOW;
  private double rootLimit = NEVER;
  private double splitLimit = NEVER;
  private double leastSplitDistance = NEVER;
  private int claimCount;
  private int keptCount;
  private int pendingCount;
  private int payloadCount;
  private int loadedCount;

  VolumeClaims(Selection selection, VolumeSettings settings, int number) {
    this.number = number;
    this.selection = selection;
    this.settings = settings;
    viewpoint = new Viewpoint(selection.chunks.tree(), settings.rule());
    adopt(settings.rule());
  }

  /** Tells the game of the chunks that enter and leave, beginning with those that are resident. */
  public void watch(ObjLongConsumer<Object> entered, ObjLongConsumer<Object> left) {
    if (watcher != null) {
      throw new IllegalStateException("this volume is already watched; call watch once for each");
    }
    watcher = new Watcher(entered, left);
    roots.forEachClaim(
        claim -> {
          claim.chunk.hasNewWatchers = true;
          selection.chunks.markDirty(claim.chunk);
        });
  }

  /** How far the volume has moved since {@link #rankAgain}, in metres. */
  public double drift() {
    return viewpoint.drift();
  }

  /** No more than the least distance at which one of the volume's split chunks would merge. */
  public double leastSplitDistance() {
    return leastSplitDistance;
  }

  /** Gives the budget the claims in use to rank again, and returns about how many there are. */
  public int rankAgain(Consumer<Claim> action) {
    viewpoint.forgetDrift();
    leastSplitDistance = NEVER;
    roots.forEachClaimInUse(
        claim -> {
          noteSplitDistance(claim);
          action.accept(claim);
        });
    return claimCount - keptCount;
  }

  VolumeSettings settings() {
    return settings;
  }

  Viewpoint viewpoint() {
    return viewpoint;
  }

  boolean belongsTo(Selection other) {
    return selection == other;
  }

  int priority() {
    return priority;
  }

  int deepestLevel() {
    return deepestLevel;
  }

  /** The radius, or less if there would be too many roots. */
  double reach() {
    return Math.min(viewpoint.rule().radius(), rootLimit);
  }

  double splitLimit() {
    return splitLimit;
  }

  /**
   * A hair past the next batch, so that rounding cannot make a claim due on its own just before.
   */
  double distanceToNextBatch() {
    return 1.001 * (nextBatch - viewpoint.odometer());
  }

  int claimCount() {
    return claimCount;
  }

  int loadedCount() {
    return loadedCount;
  }

  int neededCount() {
    return payloadCount + pendingCount + unlocated.size();
  }

  boolean isReady() {
    review();
    boolean ready = !isBehind() && !isCutShort() && pendingCount == 0;
    for (int i = 0; ready && i < unlocated.size(); i++) {
      // Bad ground on the far side of a planet does not hold up a collider on this one.
      WantedChunk chunk = unlocated.get(i).chunk;
      ready = chunk.haveBoundsFailed() && !viewpoint.mayReach(chunk);
    }
    return ready && loadedCount == payloadCount;
  }

  /** Whether there are decisions due that the effort did not allow. */
  boolean isBehind() {
    return (life == Life.AWAKE || life == Life.WAKING) && viewpoint.odometer() > nextDeadline;
  }

  /** About how much effort an update needs to keep up with this volume at its present pace. */
  int upkeep() {
    double pace = viewpoint.pace();
    if (pace == 0 || claimCount == 0) {
      return 0;
    }
    double radius = Math.min(reach(), leastSplitDistance);
    return (int)
        Math.min(MOST_UPKEEP, UPKEEP_PER_CLAIM * claimCount * pace / Math.max(radius, pace));
  }

  boolean isWaking() {
    return life == Life.WAKING;
  }

  boolean hasEnded() {
    return life == Life.ENDED;
  }

  boolean isGrowing() {
    return pendingCount > 0 && life != Life.ENDED && !growing.isEmpty();
  }

  boolean isCutShort() {
    return rootLimit < NEVER || splitLimit < NEVER;
  }

  /** Whether a chunk is within the volume's reach, whatever has been decided of it so far. */
  boolean reaches(WantedChunk chunk) {
    return !chunk.hasBounds() || viewpoint.distanceAlongPath(chunk.bounds()) <= reach();
  }

  /** Follows the volume, and decides again whatever has come due. Tells the game nothing. */
  void review() {
    if (settings.isRemoved()) {
      life = Life.ENDED;
      return;
    }
    Pose pose = selection.frame.poseOf(settings.node());
    if (pose != null) {
      viewpoint.moveTo(pose, selection.frame, settings);
    }
    if (pose == null || !viewpoint.isWithin(selection.range(life != Life.ASLEEP))) {
      sleep();
      return;
    }
    if (life == Life.ASLEEP) {
      life = Life.WAKING;
    }
    if (settings.ruleChanges != ruleChanges) {
      adopt(settings.rule());
    }
    if (settings.priority() != priority) {
      priority = settings.priority();
      selection.ranksChanged();
      roots.forEachClaimInUse(this::changed);
    }
    if (viewpoint.turnTo(pose, selection.frame)) {
      roots.forEachClaimInUse(this::makeDueIfViewMatters);
    }
    if (viewpoint.odometer() > nextDeadline && !selection.effort.isSpent()) {
      catchUp();
    }
  }

  /** Asks for the children of waiting claims, until no more than {@code reserve} effort is left. */
  void grow(int reserve) {
    Effort effort = selection.effort;
    while (!growing.isEmpty() && effort.left() > reserve) {
      if (claimCount >= selection.claimLimit) {
        makeRoom();
        return;
      }
      Claim claim = growing.first();
      if (claim.chunk.childCount() == 0 && !claim.chunk.awaitsChildren()) {
        boolean byWorkers = selection.finder.usesWorkers();
        boolean descends = byWorkers && viewpoint.isOver(claim.chunk);
        selection.finder.findChildren(
            claim.chunk, descends ? viewpoint.descent(deepestLevel) : Descent.NONE);
        effort.spend(byWorkers ? Effort.BOUNDS_JOB : Effort.INLINE_BOUNDS);
      }
      selection.decider.decide(claim);
    }
  }

  /** Gives up an ended volume's claims while the effort lasts, and tells whether all are gone. */
  boolean retreat() {
    roots.dropSome(selection.effort);
    return claimCount == 0;
  }

  /** Gives up every claim at once. */
  void sleep() {
    if (life != Life.ASLEEP) {
      life = Life.ASLEEP;
      roots.dropAll();
      forgetLimits();
    }
  }

  /** Makes a claim due, because its chunk's bounds or this volume's thresholds have changed. */
  void makeDue(Claim claim) {
    growing.remove(claim);
    schedule(claim, NOW);
  }

  /** Makes a claim due if it was waiting for a job that has now found its chunk's children. */
  void childrenFound(Claim claim) {
    if (claim.state == State.PENDING && !growing.contains(claim)) {
      schedule(claim, NOW);
    }
  }

  /** Puts a claim in a state that stands until the volume has moved by {@code slack}. */
  void enter(Claim claim, State state, double slack) {
    growing.remove(claim);
    setState(claim, state);
    // A little early, since the distances that the slack comes from were rounded.
    schedule(claim, viewpoint.odometer() + slack * (1 - 1e-9));
  }

  void queueForGrowth(Claim claim, double distance) {
    setState(claim, State.PENDING);
    deadlines.remove(claim);
    boolean underfoot = distance < claim.chunk.bounds().size() && viewpoint.isOver(claim.chunk);
    growing.put(claim, underfoot ? NOW : distance);
  }

  void setSplitDistance(Claim claim, double distance) {
    if (claim.splitDistance != (float) distance) {
      claim.splitDistance = (float) distance;
      if (claim.state == State.SPLIT) {
        changed(claim);
      }
    }
  }

  /** Gives each child of a claim's chunk a claim, unless they have them from before. */
  void claimChildren(Claim claim) {
    if (claim.children.length == 0) {
      Claim[] children = new Claim[claim.chunk.childCount()];
      for (int i = 0; i < children.length; i++) {
        children[i] = newClaim((WantedChunk) claim.chunk.child(i), claim);
      }
      claim.children = children;
    }
  }

  void dropChildren(Claim claim) {
    if (claim.children.length > 0) {
      for (Claim child : claim.children) {
        drop(child);
      }
      claim.children = Claim.NO_CHILDREN;
      selection.chunks.markDirty(claim.chunk);
    }
  }

  /** Counts the payload of a chunk that this volume needs as come (1) or gone (-1). */
  void countLoaded(int change) {
    loadedCount += change;
  }

  void announceEntered(Claim claim, Object payload) {
    Watcher told = watcher;
    if (told != null && claim.needsPayload() && !claim.entered && life != Life.ENDED) {
      claim.entered = true;
      selection.calls.add(Phase.SHOW, () -> told.entered.accept(payload, claim.chunk.key()));
    }
  }

  void announceLeft(Claim claim) {
    Watcher told = watcher;
    Object payload = claim.chunk.payload();
    if (claim.entered && told != null && payload != null) {
      claim.entered = false;
      selection.calls.add(Phase.HIDE, () -> told.left.accept(payload, claim.chunk.key()));
    }
  }

  private void adopt(DetailRule rule) {
    if (rule.isExact() != viewpoint.rule().isExact()) {
      roots.dropAll();
    }
    if (!rule.isExact()) {
      selection.finder.measureErrors();
    }
    ruleChanges = settings.ruleChanges;
    viewpoint.setRule(rule);
    deepestLevel = rule.deepestLevel(selection.chunks.tree().finestLevel());
    forgetLimits();
    roots.forEachClaim(this::makeDue);
  }

  private void forgetLimits() {
    rootLimit = NEVER;
    splitLimit = NEVER;
    nextWidening = NEVER;
    nextScan = NOW;
    nextBatch = NOW;
    nextDeadline = NOW;
  }

  private void makeDueIfViewMatters(Claim claim) {
    if (claim.dependsOnView) {
      makeDue(claim);
    }
  }

  private void catchUp() {
    if (viewpoint.restartOdometerIfLarge()) {
      nextScan = NOW;
      nextBatch = NOW;
      nextWidening = splitLimit < NEVER ? NOW : NEVER;
      roots.forEachClaim(this::makeDue);
    }
    double odometer = viewpoint.odometer();
    if (odometer > nextBatch) {
      decideBatch();
    }
    // Deadlines and roots take turns, so that neither waits for ever on the other.
    Effort effort = selection.effort;
    decideDue(effort.left() / 2);
    followRoots();
    decideDue(0);
    if (odometer > nextWidening && claimCount < selection.claimLimit / 4) {
      splitLimit = NEVER;
      nextWidening = NEVER;
      roots.forEachClaim(this::makeDue);
    }
    nextDeadline = Math.min(deadlines.firstKey(), roots.isMatching() ? NOW : nextScan);
    // A widening that is overdue waits for the claims to thin out, which only happens here.
    if (odometer <= nextWidening) {
      nextDeadline = Math.min(nextDeadline, nextWidening);
    }
  }

  private void decideBatch() {
    double stride = reach() < NEVER ? reach() * (selection.widening - 1) * BATCH_STRIDE : 0;
    nextBatch = viewpoint.odometer() + stride;
    if (stride == 0) {
      return;
    }
    ClaimBatch batch = selection.batch;
    try {
      batch.fill(deadlines, nextBatch, viewpoint);
      for (int i = 0; i < batch.size(); i++) {
        // A claim that has gone with its parent has no deadline any more.
        if (deadlines.contains(batch.claim(i))) {
          selection.decider.decide(batch.claim(i), batch.distance(i));
        }
      }
    } finally {
      batch.clear();
    }
  }

  private void decideDue(int reserve) {
    while (deadlines.firstKey() < viewpoint.odometer() && selection.effort.left() > reserve) {
      selection.decider.decide(deadlines.first());
    }
  }

  private void followRoots() {
    double overdue = viewpoint.odometer() - nextScan;
    if (roots.isMatching()) {
      if (nextScan == NOW || overdue > reach()) {
        roots.skipListed();
      }
      roots.match(selection.effort);
    }
    if (!roots.isMatching() && overdue > 0) {
      scanRoots();
      roots.match(selection.effort);
    }
    if (!roots.isMatching()) {
      life = Life.AWAKE;
    }
  }

  private void scanRoots() {
    RootScan scan = selection.chunks.rootScan();
    // Half of the limit is kept for the roots' descendants.
    int limit = deepestLevel == 0 ? selection.claimLimit : selection.claimLimit / 2;
    double newLimit = roots.size() < limit / 4 ? NEVER : rootLimit;
    double reach = Math.min(viewpoint.rule().radius(), newLimit);
    double fitted = viewpoint.scanPath(scan, reach * (1 + SCAN_MARGIN), limit);
    if (fitted < reach * (1 + SCAN_MARGIN)) {
      reach = fitted / (1 + SCAN_MARGIN);
      newLimit = reach;
    }
    long[] keys = scan.keys();
    selection.effort.spend(keys.length / 2);
    selection.chunks.roots().reserve(keys.length);
    roots.startMatching(keys);
    // Claiming so many takes several updates, so the nearest are listed once more, to come first.
    for (double inner = reach / 4; keys.length > MANY_ROOTS && inner > reach / 4096; inner /= 4) {
      viewpoint.scanHere(scan, inner, limit);
      keys = scan.keys();
      roots.putFirst(keys);
    }
    if (newLimit != rootLimit) {
      rootLimit = newLimit;
      nextBatch = NOW;
      roots.forEachClaim(this::makeDue);
    }
    nextScan = viewpoint.odometer() + reach * SCAN_MARGIN;
  }

  /** Frees claims when there are too many: first those out of view, then the farthest splits. */
  private void makeRoom() {
    if (keptCount > 0) {
      roots.forEachClaim(
          claim -> {
            if (claim.state != State.SPLIT && !selection.effort.isSpent()) {
              dropChildren(claim);
            }
          });
    } else if (!isBehind()) {
      DoubleStream.Builder splits = DoubleStream.builder();
      roots.forEachClaim(
          claim -> {
            if (claim.state == State.SPLIT) {
              splits.add(viewpoint.distanceAlongPath(claim.chunk.bounds()));
            }
          });
      double[] distances = splits.build().sorted().toArray();
      splitLimit = Math.nextDown(distances.length == 0 ? 0 : distances[distances.length * 3 / 4]);
      nextWidening = viewpoint.odometer() + Math.max(splitLimit, 0) / 2;
      roots.forEachClaim(this::makeDue);
      catchUp();
    }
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
    if (claim.state == State.SPLIT) {
      keepChildren(claim);
    }
    boolean needed = claim.needsPayload();
    count(claim, -1);
    claim.setState(state);
    count(claim, 1);
    if (needed) {
      if (!claim.needsPayload()) {
        announceLeft(claim);
      }
    } else if (watcher != null) {
      claim.chunk.hasNewWatchers = true;
    }
    changed(claim);
    selection.effort.spend(Effort.CHANGE);
  }

  private void keepChildren(Claim claim) {
    for (Claim child : claim.children) {
      child.dependsOnView = false;
      if (child.isWaiting()) {
        makeDue(child);
      }
      setState(child, child.wantsGround() ? State.KEPT : State.OUTSIDE);
    }
  }

  private void count(Claim claim, int change) {
    if (claim.needsPayload()) {
      payloadCount += change;
      loadedCount += claim.chunk.payload() == null ? 0 : change;
    }
    pendingCount += claim.state == State.PENDING ? change : 0;
    keptCount += claim.state == State.KEPT ? change : 0;
    if (claim.state == State.UNLOCATED) {
      if (change > 0) {
        unlocated.add(claim);
      } else {
        unlocated.remove(claim);
      }
    }
  }

  private void changed(Claim claim) {
    noteSplitDistance(claim);
    claim.chunk.claimChanged(claim);
    selection.chunks.markDirty(claim.chunk);
  }

  private void noteSplitDistance(Claim claim) {
    if (claim.state == State.SPLIT) {
      leastSplitDistance = Math.min(leastSplitDistance, claim.splitDistance);
    }
  }

  private Claim newClaim(WantedChunk chunk, @Nullable Claim parent) {
    claimCount++;
    selection.effort.spend(Effort.CLAIM);
    return new Claim(this, chunk, parent, viewpoint.rule().isExact());
  }

  private Claim claimRoot(long key) {
    Claim root = newClaim((WantedChunk) selection.chunks.root(key), null);
    selection.decider.decide(root);
    return root;
  }

  private boolean isStillWanted(Claim root) {
    if (root.wantsGround() && root.state != State.PENDING) {
      selection.decider.decide(root);
    }
    return root.wantsGround();
  }

  private void drop(Claim claim) {
    dropChildren(claim);
    growing.remove(claim);
    deadlines.remove(claim);
    setState(claim, State.OUTSIDE);
    claim.unlink();
    claimCount--;
    selection.effort.spend(Effort.CLAIM);
    if (claim.parent == null) {
      selection.chunks.markDirty(claim.chunk);
    }
  }
}
