package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;

/** Finds every passage of a tracked node through a trigger, over part of a step. */
final class TriggerPass {
  /** How far beyond its radius, as a share of it, a node must be to leave a trigger. */
  private static final double MARGIN = 1e-6;

  /** With more groups than this, placing every trigger in each group's frame costs too much. */
  private static final int FEW_GROUPS = 3;

  private final SpatialHierarchy world;
  private final Step step;
  private final CrossingFinder finder;
  private final TrackerGroups groups = new TrackerGroups();
  private final BallSet<Trigger> spheres = new BallSet<>();
  private final BallSet<Trigger> everywhere = new BallSet<>();
  private final List<Trigger> sifted = new ArrayList<>();
  private final List<Trigger> candidates = new ArrayList<>();

  TriggerPass(SpatialHierarchy world, Step step, CrossingFinder finder) {
    this.world = world;
    this.step = step;
    this.finder = finder;
  }

  /** Follows every tracker between two offsets, between which no node changes its parent. */
  void sweep(double from, double to) {
    List<Trigger> triggers = world.participants.triggers.live();
    if (triggers.isEmpty()) {
      return;
    }
    List<Spatial> frames = groups.gather(world.participants.trackers.live());
    boolean sifts = frames.size() > FEW_GROUPS;
    for (int i = 0; sifts && i < triggers.size(); i++) {
      Trigger trigger = triggers.get(i);
      enclose(trigger, trigger.node().root(), from, to, everywhere);
    }
    for (int group = 0; group < frames.size(); group++) {
      Spatial frame = frames.get(group);
      List<Trigger> near = sifts ? sift(frame, from, to) : triggers;
      for (int i = 0; i < near.size(); i++) {
        if (world.areConnected(near.get(i).node(), frame)) {
          enclose(near.get(i), frame, from, to, spheres);
        }
      }
      for (Tracker next = TrackerGroups.first(frame); next != null; next = next.nextInGroup) {
        follow(next, frame, from, to);
      }
      spheres.clear();
      sifted.clear();
    }
    everywhere.clear();
    groups.clear();
  }

  private void enclose(
      Trigger trigger, Spatial frame, double from, double to, BallSet<Trigger> dest) {
    double reach = finder.enclose(trigger.node(), frame, from, to);
    dest.add(trigger, finder.centre, reach + trigger.radius());
  }

  // The triggers that come near any of a group, judged coarsely from the root.
  private List<Trigger> sift(Spatial frame, double from, double to) {
    double spread = 0;
    for (Tracker next = TrackerGroups.first(frame); next != null; next = next.nextInGroup) {
      double reach = finder.enclose(next.node(), frame, from, to);
      spread = Math.max(spread, Vectors.length(finder.centre) + reach);
    }
    double reach = finder.enclose(frame, frame.root(), from, to);
    everywhere.collect(finder.centre, reach + spread, sifted);
    return sifted;
  }

  private void follow(Tracker tracker, Spatial frame, double from, double to) {
    double reach = finder.enclose(tracker.node(), frame, from, to);
    spheres.collect(finder.centre, reach, candidates);
    for (int i = 0; i < tracker.inside.size(); i++) {
      if (!candidates.contains(tracker.inside.get(i))) {
        candidates.add(tracker.inside.get(i));
      }
    }
    for (int i = 0; i < candidates.size(); i++) {
      followThrough(tracker, candidates.get(i), from, to);
    }
    candidates.clear();
  }

  private void followThrough(Tracker tracker, Trigger trigger, double from, double to) {
    Spatial node = tracker.node();
    boolean inside = tracker.inside.contains(trigger);
    if (trigger.node().isWithin(node)) {
      // A node is never in a trigger that it carries, though it may have been until it took it up.
      if (inside) {
        world.participants.pass(tracker, trigger, false, from, step.timeAt(from));
      }
      return;
    }
    double offset = from;
    while (true) {
      // The margin outgrows the precision promise, so that no one moment is both in and out.
      double margin = MARGIN * trigger.radius() + 4 * PoseWalker.ABSOLUTE_PROMISE;
      double radius = trigger.radius() + (inside ? margin : 0);
      offset = finder.first(node, trigger.node(), radius, !inside, offset, to);
      if (offset == CrossingFinder.NEVER) {
        return;
      }
      inside = !inside;
      world.participants.pass(tracker, trigger, inside, offset, step.timeAt(offset));
    }
  }
}
