package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;

/** Finds every passage of a tracked node through a trigger, over part of a step. */
final class TriggerPass {
  /** How far beyond its radius, as a share of it, a node must be to leave a trigger. */
  private static final double MARGIN = 1e-6;

  private final SpatialHierarchy world;
  private final Step step;
  private final CrossingFinder finder;
  private final Zones zones = new Zones();
  private final BallSet<Trigger> spheres = new BallSet<>();
  private final List<Trigger> candidates = new ArrayList<>();

  TriggerPass(SpatialHierarchy world, Step step, CrossingFinder finder) {
    this.world = world;
    this.step = step;
    this.finder = finder;
  }

  /** Follows every tracker between two offsets, between which no node changes its parent. */
  void sweep(double from, double to) {
    List<Trigger> triggers = world.cast.triggers.live();
    if (triggers.isEmpty()) {
      return;
    }
    List<Spatial> frames = zones.gather(world.cast.trackers.live());
    for (int zone = 0; zone < frames.size(); zone++) {
      Spatial frame = frames.get(zone);
      for (int i = 0; i < triggers.size(); i++) {
        Trigger trigger = triggers.get(i);
        if (world.areConnected(trigger.node(), frame)) {
          double reach = finder.enclose(trigger.node(), frame, from, to);
          spheres.add(trigger, finder.centre, reach + trigger.radius());
        }
      }
      for (Tracker next = Zones.first(frame); next != null; next = next.nextInZone) {
        follow(next, frame, from, to);
      }
      spheres.clear();
    }
    zones.clear();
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
        world.cast.pass(tracker, trigger, false, from, step.timeAt(from));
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
      world.cast.pass(tracker, trigger, inside, offset, step.timeAt(offset));
    }
  }
}
