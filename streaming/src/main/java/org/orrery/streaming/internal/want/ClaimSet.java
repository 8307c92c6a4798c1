package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;
import org.orrery.streaming.internal.want.Claim.State;
import org.orrery.streaming.internal.work.Effort;
import org.orrery.streaming.internal.work.Heap;
import org.orrery.streaming.internal.work.ListenerCalls.Phase;

/**
 * The books of one volume's claims. Every change to a claim goes through here, which keeps the
 * counts, the two heaps and the volume's watcher in step with it.
 */
final class ClaimSet {
  private static final double NOW = VolumeClaims.NOW;
  private static final double NEVER = Double.POSITIVE_INFINITY;

  private record Watcher(ObjLongConsumer<Object> entered, ObjLongConsumer<Object> left) {}

  /** Every claim that is not growing, by the odometer reading at which it comes due. */
  final Heap<Claim> deadlines = new Heap<>();

  /** Claims that wait their turn to ask for their chunks' children, nearest first. */
  final Heap<Claim> growing = new Heap<>();

  private final VolumeClaims volume;
  private final Selection selection;
  private final Viewpoint viewpoint;
  private final List<Claim> unlocated = new ArrayList<>();
  private @Nullable Watcher watcher;
  private double leastSplitDistance = NEVER;
  private double leastOnTour = NEVER;
  private int tourSlot;
  private int size;
  private int keptCount;
  private int pendingCount;
  private int payloadCount;
  private int loadedCount;

  ClaimSet(VolumeClaims volume, Selection selection, Viewpoint viewpoint) {
    this.volume = volume;
    this.selection = selection;
    this.viewpoint = viewpoint;
  }

  int size() {
    return size;
  }

  int keptCount() {
    return keptCount;
  }

  int loadedCount() {
    return loadedCount;
  }

  int neededCount() {
    return payloadCount + pendingCount + unlocated.size();
  }

  boolean isGrowing() {
    return pendingCount > 0 && !growing.isEmpty();
  }

  /** Whether every claim is decided, and every payload that they need is loaded. */
  boolean isSatisfied() {
    boolean satisfied = pendingCount == 0 && loadedCount == payloadCount;
    for (int i = 0; satisfied && i < unlocated.size(); i++) {
      // Bad ground on the far side of a planet does not hold up a collider on this one.
      WantedChunk chunk = unlocated.get(i).chunk;
      satisfied = chunk.haveBoundsFailed() && !viewpoint.mayReach(chunk);
    }
    return satisfied;
  }

  /** No more than the least split distance of the split claims. A tour makes it exact. */
  double leastSplitDistance() {
    return leastSplitDistance;
  }

  boolean isTouring() {
    return tourSlot > 0;
  }

  /**
   * Goes on giving an action the claims that want ground, and returns how many it has looked at.
   */
  int tour(Consumer<Claim> action, int limit) {
    if (!isTouring()) {
      leastOnTour = NEVER;
    }
    int end = Math.max(deadlines.slotCount(), growing.slotCount());
    int count = 0;
    for (; tourSlot < end && count < limit; tourSlot++) {
      count += visit(deadlines.inSlot(tourSlot), action) + visit(growing.inSlot(tourSlot), action);
    }
    if (tourSlot >= end) {
      tourSlot = 0;
      leastSplitDistance = leastOnTour;
    }
    return count;
  }

  void watch(ObjLongConsumer<Object> entered, ObjLongConsumer<Object> left) {
    if (watcher != null) {
      throw new IllegalStateException("this volume is already watched; call watch once for each");
    }
    watcher = new Watcher(entered, left);
  }

  /** Makes a claim due, because its chunk's bounds or this volume's thresholds have changed. */
  void makeDue(Claim claim) {
    growing.remove(claim);
    schedule(claim, NOW);
  }

  /** Makes every claim due, without touching those that have deadlines. */
  void makeAllDue() {
    deadlines.setAllKeys(NOW);
    while (!growing.isEmpty()) {
      makeDue(growing.first());
    }
    volume.noteDeadline(NOW);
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

  void queueForGrowth(Claim claim) {
    setState(claim, State.PENDING);
    deadlines.remove(claim);
    double distance = claim.distance();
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
        children[i] = newClaim((WantedChunk) claim.chunk.child(i));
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
      selection.chunks.noteChange(claim.chunk);
    }
  }

  /** Counts the payload of a chunk that this volume needs as come (1) or gone (-1). */
  void countLoaded(int change) {
    loadedCount += change;
  }

  void announceEntered(Claim claim, Object payload) {
    Watcher told = watcher;
    if (told != null && claim.needsPayload() && !claim.entered && !volume.hasEnded()) {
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

  /** Tells the later stages that something about a claim has changed. */
  void changed(Claim claim) {
    noteSplitDistance(claim);
    claim.chunk.claimChanged(claim);
    selection.chunks.noteChange(claim.chunk);
  }

  /** Has the budget rank a claim again if its volume's priority has changed. */
  void notePriority(Claim claim) {
    if (claim.priorityHeard != volume.priority()) {
      claim.priorityHeard = (short) volume.priority();
      changed(claim);
      selection.effort.spend(Effort.ROOM / 2);
    }
  }

  Claim newClaim(WantedChunk chunk) {
    size++;
    selection.effort.spend(Effort.CLAIM);
    return new Claim(volume, chunk, viewpoint.rule().isExact());
  }

  void drop(Claim claim) {
    dropChildren(claim);
    growing.remove(claim);
    deadlines.remove(claim);
    setState(claim, State.OUTSIDE);
    claim.unlink();
    size--;
    selection.effort.spend(Effort.CLAIM);
    if (claim.chunk.parent() == null) {
      selection.chunks.noteChange(claim.chunk);
    }
  }

  private void schedule(Claim claim, double deadline) {
    deadlines.put(claim, deadline < NEVER ? deadline : NEVER);
    volume.noteDeadline(deadline);
  }

  private int visit(@Nullable Claim claim, Consumer<Claim> action) {
    if (claim != null && claim.wantsGround()) {
      noteSplitDistance(claim);
      action.accept(claim);
    }
    return claim == null ? 0 : 1;
  }

  private void noteSplitDistance(Claim claim) {
    if (claim.state == State.SPLIT) {
      leastSplitDistance = Math.min(leastSplitDistance, claim.splitDistance);
      leastOnTour = Math.min(leastOnTour, claim.splitDistance);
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
    // To the later stages, a chunk that waits to be split is as good as whole.
    boolean matters = claim.exact || claim.state != State.WHOLE || state != State.PENDING;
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
    if (matters) {
      changed(claim);
    }
    selection.effort.spend(Effort.CHANGE);
  }

  private void keepChildren(Claim claim) {
    for (Claim child : claim.children) {
      child.isUnderSplit = false;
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
}
