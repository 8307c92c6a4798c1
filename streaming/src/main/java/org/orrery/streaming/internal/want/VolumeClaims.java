package org.orrery.streaming.internal.want;

import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import java.util.stream.DoubleStream;
import org.orrery.core.Pose;
import org.orrery.streaming.internal.tree.BoundsFinder.Descent;
import org.orrery.streaming.internal.tree.KeyQueue;
import org.orrery.streaming.internal.tree.RootScan;
import org.orrery.streaming.internal.want.Claim.State;
import org.orrery.streaming.internal.work.Effort;

/** What one volume wants of one streamer's tree, kept up to date as it moves and turns. */
public final class VolumeClaims {
  /*
   * Deadlines: a chunk's distance changes by no more than the volume moves, so a claim that is 30 m
   *   from any threshold stands until the odometer has run 30 m. Claims wait in a heap by that
   *   reading, and a step looks only at those that have come due. When the update's effort runs out
   *   first, the volume is behind, and goes on in the next.
   * Batches: each time a volume has moved a quarter of its unload margin, the claims that would
   *   come due in the next such stride are decided together. Leaving waits for a batch; entering
   *   and splitting never do, but may come with the batch before.
   * Roots: they are listed in a ball somewhat larger than needed, and again when the volume has
   *   used up the difference.
   * Growth: a claim that must split but whose children are unknown waits in a second heap, nearest
   *   first, for its turn to ask for their bounds.
   * Size: a volume that asks for more claims than the limit is cut short. It wants no more roots
   *   beyond rootLimit and no more detail beyond splitLimit.
   */

  /** A deadline that every odometer reading is past. */
  static final double NOW = -1;

  /** The share of the hysteresis margin by which a decision may be late or, to want more, early. */
  static final double LAG_SHARE = 0.25;

  private static final double NEVER = Double.POSITIVE_INFINITY;
  private static final double SCAN_MARGIN = 0.125;
  private static final int MANY_ROOTS = 4096;
  // More than the processor's caches hold.
  private static final int MANY_CLAIMS = 8192;
  // The most effort that one volume asks for, to keep up.
  private static final int MOST_UPKEEP = 2000;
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

  /** Counts up from one volume of a streamer to the next. */
  final int number;

  final ClaimSet claims;
  final Leeway leeway;

  private final Selection selection;
  private final VolumeSettings settings;
  private final Viewpoint viewpoint;
  private final RootClaims roots;
  private Life life = Life.ASLEEP;
  private int ruleChanges;
  private int priority;
  private int deepestLevel;
  private int upkeep;
  private double nextScan = NOW;
  private double nextBatch = NOW;
  private double nextWidening = NEVER;
  private double nextDeadline = NOW;
  private double rootLimit = NEVER;
  private double splitLimit = NEVER;

  VolumeClaims(Selection selection, VolumeSettings settings, int number) {
    this.number = number;
    this.selection = selection;
    this.settings = settings;
    viewpoint = new Viewpoint(selection.chunks.tree(), settings.rule());
    leeway = new Leeway(settings.node());
    claims = new ClaimSet(this, selection, viewpoint);
    roots = new RootClaims(this::claimRoot, this::isStillWanted, claims::drop);
    adopt(settings.rule());
  }

  /** Tells the game of the chunks that enter and leave, beginning with those that are resident. */
  public void watch(ObjLongConsumer<Object> entered, ObjLongConsumer<Object> left) {
    claims.watch(entered, left);
    leeway.revoke();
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
    return claims.leastSplitDistance();
  }

  /** Whether {@link #rankAgain} has stopped part of the way through the claims. */
  public boolean isRanking() {
    return claims.isTouring();
  }

  /** Gives the budget some claims to rank again, and returns how many, up to a limit. */
  public int rankAgain(Consumer<Claim> action, int limit) {
    if (!claims.isTouring()) {
      viewpoint.forgetDrift();
    }
    return claims.tour(action, limit);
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

  boolean isReady() {
    review();
    return !isBehind() && !isCutShort() && claims.isSatisfied();
  }

  /** Whether there are decisions due that the effort did not allow. */
  boolean isBehind() {
    return (life == Life.AWAKE || life == Life.WAKING) && viewpoint.odometer() > nextDeadline;
  }

  /**
   * Works out about how much effort an update needs to keep up with this volume at its present
   * pace, and returns how much more that is than before.
   */
  int reviseUpkeep() {
    int before = upkeep;
    double pace = viewpoint.pace();
    upkeep = 0;
    if (pace > 0 && life != Life.ENDED) {
      double share = pace / Math.max(Math.min(reach(), leastSplitDistance()), pace);
      upkeep = (int) Math.min(MOST_UPKEEP, UPKEEP_PER_CLAIM * claims.size() * share);
    }
    return upkeep - before;
  }

  /** Lets updates pass the volume by until a claim may be due, if only its position matters. */
  void grantLeeway() {
    if (life == Life.AWAKE && settings.lookAhead() == 0 && viewpoint.rule().view() == null) {
      viewpoint.grant(leeway, nextDeadline, selection.range(true));
    }
  }

  boolean isWaking() {
    return life == Life.WAKING;
  }

  boolean hasEnded() {
    return life == Life.ENDED;
  }

  boolean isGrowing() {
    return life != Life.ENDED && claims.isGrowing();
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
    leeway.revoke();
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
      claims.makeAllDue();
    }
    if (viewpoint.turnTo(pose)) {
      roots.forEachClaimInUse(this::makeDueIfViewMatters);
    }
    if (viewpoint.odometer() > nextDeadline && !selection.effort.isSpent()) {
      catchUp();
    }
  }

  /** Asks for the children of waiting claims, until no more than {@code reserve} effort is left. */
  void grow(int reserve) {
    Effort effort = selection.effort;
    while (!claims.growing.isEmpty() && effort.left() > reserve) {
      if (claims.size() >= selection.claimLimit) {
        makeRoom();
        return;
      }
      Claim claim = claims.growing.first();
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
    return claims.size() == 0;
  }

  /** Gives up every claim at once. */
  void sleep() {
    if (life != Life.ASLEEP) {
      life = Life.ASLEEP;
      roots.dropAll();
      forgetLimits();
    }
  }

  /** Hears of a claim's new deadline. */
  void noteDeadline(double deadline) {
    if (deadline < nextDeadline) {
      nextDeadline = deadline;
      leeway.revoke();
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
    claims.makeAllDue();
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
      claims.makeDue(claim);
    }
  }

  private void catchUp() {
    if (viewpoint.restartOdometerIfLarge()) {
      nextScan = NOW;
      nextBatch = NOW;
      nextWidening = splitLimit < NEVER ? NOW : NEVER;
      claims.makeAllDue();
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
    if (odometer > nextWidening && claims.size() < selection.claimLimit / 4) {
      splitLimit = NEVER;
      nextWidening = NEVER;
      claims.makeAllDue();
    }
    nextDeadline = Math.min(claims.deadlines.firstKey(), roots.isMatching() ? NOW : nextScan);
    // A widening that is overdue waits for the claims to thin out, which only happens here.
    if (odometer <= nextWidening) {
      nextDeadline = Math.min(nextDeadline, nextWidening);
    }
  }

  private void decideBatch() {
    double scale = reach() < NEVER ? reach() : leastSplitDistance();
    double stride = scale < NEVER ? scale * (selection.widening - 1) * LAG_SHARE : 0;
    nextBatch = viewpoint.odometer() + stride;
    if (stride > 0) {
      decideSome(nextBatch, Integer.MIN_VALUE);
    }
  }

  /** Decides a batch of the claims due before a reading, while more than a reserve is left. */
  private void decideSome(double reading, int reserve) {
    ClaimBatch batch = selection.batch;
    try {
      batch.fill(claims.deadlines, reading, viewpoint);
      for (int i = 0; i < batch.size() && selection.effort.left() > reserve; i++) {
        // A claim that has gone with its parent has no deadline any more.
        if (claims.deadlines.contains(batch.claim(i))) {
          selection.decider.decide(batch.claim(i), batch.distance(i));
        }
      }
    } finally {
      batch.clear();
    }
  }

  private void decideDue(int reserve) {
    while (claims.deadlines.firstKey() < viewpoint.odometer()
        && selection.effort.left() > reserve) {
      selection.decider.decide(claims.deadlines.first());
      if (claims.size() > MANY_CLAIMS) {
        decideSome(viewpoint.odometer(), reserve);
      }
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
    KeyQueue keys = scan.keys();
    selection.effort.spend(keys.size() / 2);
    roots.startMatching(keys);
    // Claiming so many takes several updates, so the nearest are listed once more, to come first.
    for (double inner = reach / 4; keys.size() > MANY_ROOTS && inner > reach / 4096; inner /= 4) {
      viewpoint.scanHere(scan, inner, limit);
      keys = scan.keys();
      roots.putFirst(keys);
    }
    if (newLimit != rootLimit) {
      rootLimit = newLimit;
      nextBatch = NOW;
      claims.makeAllDue();
    }
    nextScan = viewpoint.odometer() + reach * SCAN_MARGIN;
  }

  /** Frees claims when there are too many: first those out of view, then the farthest splits. */
  private void makeRoom() {
    if (claims.keptCount() > 0) {
      roots.forEachClaim(
          claim -> {
            if (claim.state != State.SPLIT && !selection.effort.isSpent()) {
              claims.dropChildren(claim);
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
      claims.makeAllDue();
      catchUp();
    }
  }

  private Claim claimRoot(long key) {
    Claim root = claims.newClaim((WantedChunk) selection.chunks.root(key));
    selection.decider.decide(root);
    return root;
  }

  private boolean isStillWanted(Claim root) {
    if (root.wantsGround() && root.state != State.PENDING) {
      selection.decider.decide(root);
    }
    return root.wantsGround();
  }
}
