package org.orrery.streaming.universe;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.spatial.SpatialHierarchy;

/** Decides, in each update, which bodies each viewer has open. */
final class Survey {
  /*
   * Each viewer has a tree of watches. A watch judges its body's children, and is not asked again
   * until something has moved far enough to change a verdict, so a quiet update costs one walk of
   * the hierarchy for each watch and nothing for each child.
   * Children are made in order of remoteness: the gap to their parent's reach, in reaches. It is 0
   * for the bodies around the viewer and never falls going down, so those come first.
   * At the limit, the remotest open body makes way for a clearly nearer one. Each such swap lowers
   * the total remoteness, so it ends.
   */

  private static final Vector3dc ORIGIN = new Vector3d();
  private static final double CLEARLY_NEARER = 1.25;

  private record Wish(Watch outer, int index, GeneratedBody body, double remoteness) {}

  private final SpatialHierarchy world;
  private final Population population;
  private final Settings settings;
  private final PriorityQueue<Wish> wishes =
      new PriorityQueue<>(
          Comparator.comparingDouble(Wish::remoteness)
              .thenComparingDouble(wish -> wish.body().plan().reach()));
  private final Deque<Watch> toVisit = new ArrayDeque<>();
  private final Vector3d eye = new Vector3d();
  private final Pose place = new Pose();
  private int refused;
  private double nearestRefused;
  private @Nullable Watch remotest;
  private double remotestBy;
  private boolean unfinished;

  Survey(SpatialHierarchy world, Population population, Settings settings) {
    this.world = world;
    this.population = population;
    this.settings = settings;
  }

  /** How many bodies in sight stay closed because too many exist. */
  int shortfall() {
    return refused;
  }

  void update(List<Viewer> viewers) {
    unfinished = true;
    refused = 0;
    nearestRefused = Double.POSITIVE_INFINITY;
    remotest = null;
    remotestBy = 0;
    try {
      for (int i = 0; i < viewers.size(); i++) {
        visitFrom(viewers.get(i).top);
      }
      int allowance = settings.maxBodiesPerUpdate();
      while (allowance > 0 && !wishes.isEmpty() && !isFull()) {
        Wish wish = wishes.remove();
        if (!wish.body().hasAllChildren()) { // Another viewer's wish may have been granted first.
          allowance -= Math.max(1, population.makeChildren(wish.body()));
        }
        visitFrom(wish.outer().open(wish.index(), wish.body()));
      }
      unfinished = !wishes.isEmpty() || (refused > 0 && makeRoom());
    } finally {
      wishes.clear();
      toVisit.clear();
    }
  }

  /** Whether an update now would open and close nothing. */
  boolean isSettled(List<Viewer> viewers) {
    boolean settled = !unfinished && (refused == 0 || isFull());
    for (int i = 0; settled && i < viewers.size(); i++) {
      settled = holds(viewers.get(i).top);
    }
    return settled;
  }

  private boolean holds(Watch watch) {
    boolean holds = !watch.isBroken() && watch.holds(eyeIn(watch), world.time());
    for (int i = 0; holds && i < watch.inner.size(); i++) {
      holds = holds(watch.inner.get(i));
    }
    return holds;
  }

  private void visitFrom(Watch first) {
    toVisit.push(first);
    while (!toVisit.isEmpty()) {
      Watch watch = toVisit.pop();
      for (int i = watch.inner.size() - 1; i >= 0; i--) {
        if (watch.inner.get(i).isBroken()) {
          watch.inner.get(i).close(population); // It is wished for again, which mends it.
        }
      }
      eyeIn(watch);
      if (watch.waiting || !watch.holds(eye, world.time())) {
        judgeChildren(watch);
      }
      double remoteness = remoteness(watch.body, Watch.distance(eye, 0, 0, 0));
      if (watch.outer != null && watch.inner.isEmpty() && remoteness > remotestBy) {
        remotest = watch;
        remotestBy = remoteness;
      }
      for (int i = 0; i < watch.inner.size(); i++) {
        toVisit.push(watch.inner.get(i));
      }
    }
  }

  private void judgeChildren(Watch watch) {
    double margin = 1 + settings.hysteresis();
    for (int i = watch.inner.size() - 1; i >= 0; i--) {
      GeneratedBody child = watch.inner.get(i).body;
      if (distanceTo(child) > margin * watch.viewer.opensWithin(child.plan())) {
        watch.inner.get(i).close(population);
      }
    }
    watch.waiting = false;
    double slack = Double.POSITIVE_INFINITY;
    for (int index = 0; index < watch.children.length; index++) {
      GeneratedBody child = watch.children[index];
      if (child == null) {
        continue;
      }
      double distance = distanceTo(child);
      double limit = watch.viewer.opensWithin(child.plan());
      boolean open = watch.opened.get(index);
      if (!open && distance <= limit) {
        wishFor(watch, index, child, remoteness(child, distance));
        open = true;
      }
      slack = Math.min(slack, open ? margin * limit - distance : distance - limit);
    }
    // Any move at all may change whose turn it is among those that wait.
    watch.judged(eye, world.time(), watch.waiting ? 0 : slack);
  }

  private void wishFor(Watch watch, int index, GeneratedBody child, double remoteness) {
    // At the limit, children that only linger are not free: they were closed to make room.
    if (child.hasAllChildren() && (child.watchers > 0 || !isFull())) {
      watch.open(index, child);
      return;
    }
    watch.waiting = true;
    if (isFull()) {
      refused++;
      nearestRefused = Math.min(nearestRefused, remoteness);
    } else {
      wishes.add(new Wish(watch, index, child, remoteness));
    }
  }

  /** Says whether room is on its way. */
  private boolean makeRoom() {
    if (population.hasUnwanted()) {
      return true;
    }
    if (remotest == null || remotestBy <= CLEARLY_NEARER * nearestRefused) {
      return false;
    }
    remotest.close(population);
    return true;
  }

  private boolean isFull() {
    return population.size() >= settings.maxBodies();
  }

  private Vector3dc eyeIn(Watch watch) {
    return world.transformPoint(ORIGIN, watch.viewer.node(), watch.body.frame(), eye);
  }

  private double distanceTo(GeneratedBody child) {
    if (child.parent() == null) {
      return Watch.distance(eye, 0, 0, 0);
    }
    child.frame().localPose(place);
    return Watch.distance(eye, place.x(), place.y(), place.z());
  }

  private static double remoteness(GeneratedBody body, double distance) {
    return Math.max(0, distance / body.plan().reach() - 1);
  }
}
