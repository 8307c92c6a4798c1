package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.events.Step.NEVER;
import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.scene.RestingTriggers;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;
import org.orrery.spatial.internal.scene.TriggerCluster;
import org.orrery.spatial.internal.scene.TriggerState;

/** Foresees the next passage of each tracked node through each trigger near it, in a step. */
final class TriggerPass {
  /*
   * A pair is searched only until either node's next hand-over. When that is made, the passages
   * foreseen for those nodes are cancelled and their pairs alone are searched again.
   */

  /** How far beyond its radius, as a share of it, a node must be to leave a trigger. */
  private static final double MARGIN = 1e-6;

  private record Foreseen(
      double offset,
      TrackerState tracker,
      TriggerState trigger,
      Link node,
      Link centre,
      long versions) {}

  private final Scene scene;
  private final Step step;
  private final Links links;
  private final CrossingFinder finder;
  private final Crowd<TriggerState> triggers;
  private final Crowd<TrackerState> trackers;
  private final List<TriggerState> nearTriggers = new ArrayList<>();
  private final List<TrackerState> nearTrackers = new ArrayList<>();
  private final PriorityQueue<Foreseen> passages =
      new PriorityQueue<>(
          Comparator.comparingDouble(Foreseen::offset)
              .thenComparingLong(passage -> passage.node.id)
              .thenComparingLong(passage -> passage.centre.id)
              .thenComparingDouble(passage -> passage.trigger.radius));
  private boolean hasListedTrackers;
  private long mark;

  TriggerPass(Scene scene, Step step, Links links, CrossingFinder finder) {
    this.scene = scene;
    this.step = step;
    this.links = links;
    this.finder = finder;
    triggers = new Crowd<>(scene, step, links, FrameTable.TRIGGERS);
    trackers = new Crowd<>(scene, step, links, FrameTable.TRACKERS);
  }

  /** Foresees every pair's first passage from an offset on. Hand-overs must have been planned. */
  void planAll(double from, StepObserver observer) {
    RestingTriggers all = scene.participants.triggers;
    if (all.isEmpty()) {
      return;
    }
    List<TriggerState> loose = all.loose();
    for (int i = 0; i < loose.size(); i++) {
      triggers.list(loose.get(i), loose.get(i).slot, loose.get(i).radius);
    }
    for (int i = 0; i < all.clusters().size(); i++) {
      TriggerCluster cluster = all.clusters().get(i);
      triggers.listResting(cluster.balls, cluster.carrier, cluster.spread);
    }
    triggers.build(from);
    List<TrackerState> tracked = scene.participants.trackers.live();
    for (int i = 0; i < tracked.size(); i++) {
      plan(tracked.get(i), from, observer);
    }
  }

  /** Searches again every pair that has a node at or under one that was just handed over. */
  void replanUnder(int top, double from, StepObserver observer) {
    if (scene.participants.triggers.isEmpty()) {
      return;
    }
    NodeTree tree = scene.tree;
    boolean carriesTriggers = false;
    for (int at = top; at != NONE; at = tree.nextInSubtree(at, top)) {
      for (TriggerState trigger : scene.triggers(at)) {
        triggers.list(trigger, at, trigger.radius);
        carriesTriggers = true;
      }
      TrackerState tracker = scene.tracker(at);
      if (tracker != null && hasListedTrackers) {
        trackers.list(tracker, at, 0);
      }
    }
    if (carriesTriggers) {
      triggers.build(from);
      if (!hasListedTrackers) {
        scene.participants.trackers.live().forEach(each -> trackers.list(each, each.slot, 0));
        hasListedTrackers = true;
      }
    }
    if (hasListedTrackers) {
      trackers.build(from);
    }
    for (int at = top; at != NONE; at = tree.nextInSubtree(at, top)) {
      for (TriggerState trigger : scene.triggers(at)) {
        plan(trigger, top, from, observer);
      }
      TrackerState tracker = scene.tracker(at);
      if (tracker != null) {
        plan(tracker, from, observer);
      }
    }
  }

  /** The offset of the earliest passage, or {@link Step#NEVER}. */
  double nextOffset() {
    for (Foreseen next = passages.peek(); next != null; next = passages.peek()) {
      if (next.versions == versions(next.node, next.centre)) {
        return next.offset;
      }
      passages.remove();
    }
    return NEVER;
  }

  /** Makes the earliest passage, and says whether the step should stop there. */
  boolean passNext(StepObserver observer) {
    Foreseen next = passages.remove();
    boolean enters = !next.trigger.inside.contains(next.tracker);
    next.trigger.setHolds(next.tracker, enters);
    if (observer.passed(
        next.tracker, next.trigger, enters, next.offset, step.timeAt(next.offset))) {
      return true;
    }
    planPair(next.tracker, next.trigger, next.offset, observer);
    return false;
  }

  void clear() {
    passages.clear();
    triggers.clear();
    trackers.clear();
    hasListedTrackers = false;
  }

  private void plan(TrackerState tracker, double from, StepObserver observer) {
    triggers.collect(links.of(tracker.slot), 0, from, nearTriggers);
    for (int i = 0; i < tracker.inside.size(); i++) {
      nearTriggers.add(tracker.inside.get(i));
    }
    tracker.forTriggers.addFor(nearTriggers.size());
    mark++;
    for (int i = 0; i < nearTriggers.size(); i++) {
      TriggerState trigger = nearTriggers.get(i);
      if (trigger.mark != mark && !trigger.hasEnded) {
        trigger.mark = mark;
        planPair(tracker, trigger, from, observer);
      }
    }
    nearTriggers.clear();
  }

  // Trackers under "top" plan their own pairs.
  private void plan(TriggerState trigger, int top, double from, StepObserver observer) {
    trackers.collect(links.of(trigger.slot), trigger.radius, from, nearTrackers);
    nearTrackers.addAll(trigger.inside);
    mark++;
    for (TrackerState tracker : nearTrackers) {
      if (tracker.mark != mark && !scene.tree.isWithin(tracker.slot, top)) {
        tracker.mark = mark;
        planPair(tracker, trigger, from, observer);
      }
    }
    nearTrackers.clear();
  }

  private void planPair(
      TrackerState tracker, TriggerState trigger, double from, StepObserver observer) {
    boolean inside = !tracker.inside.isEmpty() && trigger.inside.contains(tracker);
    // A node is never in a trigger that it carries, though it may have been until it took it up.
    boolean counts =
        !scene.tree.isWithin(trigger.slot, tracker.slot) && observer.admits(trigger, tracker);
    if ((!counts && !inside) || tracker.forTriggers.isOverdrawn()) {
      return;
    }
    Link node = links.of(tracker.slot);
    Link centre = links.of(trigger.slot);
    double offset = from;
    if (counts) {
      // The margin outgrows the precision promise, so that no one moment is both in and out.
      double margin = MARGIN * trigger.radius + 4 * PoseWalker.ABSOLUTE_PROMISE;
      double to = Math.min(node.holdsUntil(step), centre.holdsUntil(step));
      finder.between(node, centre, tracker.forTriggers);
      offset = finder.first(trigger.radius + (inside ? margin : 0), !inside, from, to);
    } else {
      tracker.forTriggers.spend(1);
    }
    if (offset != NEVER) {
      passages.add(new Foreseen(offset, tracker, trigger, node, centre, versions(node, centre)));
    }
  }

  private static long versions(Link node, Link centre) {
    return (long) node.version + centre.version;
  }
}
