package org.orrery.streaming.internal.universe;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.universe.BodyPlan;

/** Decides, in each update, which bodies each viewer keeps and has open. */
final class BodySelector {
  /*
   * Each viewer has a tree of the bodies that it has open. The children of an open body are judged
   * once, and not again until something has moved far enough to change a verdict. That distance is
   * also kept for each whole subtree, so a quiet update visits little more than the viewer's own
   * ancestors.
   * Children are made in order of remoteness: the gap between the viewer and their parent's reach,
   * divided by that reach. It is 0 for the bodies around the viewer and never falls going down the
   * tree, so those come first.
   * At the limit on bodies, the remotest open body makes way for a clearly nearer one. Each such
   * swap lowers the total remoteness, so swapping ends.
   */

  private static final Vector3dc ORIGIN = new Vector3d();
  private static final double CLEARLY_NEARER = 1.25;

  // A move seen from far out is the difference of two positions, each good to 1e-12 of its length.
  private static final double ROUNDING = 4e-12;

  /**
   * To open the child of an open body or, with {@link #FILL}, to make the children that it lacks.
   */
  private record Request(OpenBody open, int index, LiveBody body, double remoteness) {
    static final int FILL = -1;
  }

  private final SpatialHierarchy world;
  private final Population population;
  private final Settings settings;
  private final Eviction eviction;
  private final PriorityQueue<Request> requests =
      new PriorityQueue<>(
          Comparator.comparingDouble(Request::remoteness)
              .thenComparingDouble(request -> request.body().plan().reach()));

  // The viewer, in the frame of the body last given to lookFrom.
  private final Vector3d eye = new Vector3d();
  private final Vector3d planned = new Vector3d();
  private final Pose place = new Pose();
  private long updates;
  private int refused;
  private double nearestRefused;
  private boolean unfinished;

  BodySelector(SpatialHierarchy world, Population population, Settings settings) {
    this.world = world;
    this.population = population;
    this.settings = settings;
    eviction = new Eviction(population, this::remoteness);
  }

  /** How many bodies in sight stay closed because too many exist. */
  int shortfall() {
    return refused;
  }

  void update(List<ViewSphere> viewers) {
    unfinished = true;
    updates++;
    refused = 0;
    nearestRefused = Double.POSITIVE_INFINITY;
    for (int i = 0; population.lostWantedBody && i < viewers.size(); i++) {
      viewers.get(i).top.dropRemoved(population);
    }
    population.lostWantedBody = false;
    try {
      for (int i = 0; i < viewers.size(); i++) {
        visit(viewers.get(i).top);
      }
      unfinished = !grantRequests() || (refused > 0 && makeRoom(viewers));
    } finally {
      requests.clear();
    }
  }

  /** Whether an update now would make, open and close nothing. */
  boolean isSettled(List<ViewSphere> viewers) {
    boolean settled = !unfinished && !population.lostWantedBody && (refused == 0 || isFull());
    for (int i = 0; settled && i < viewers.size(); i++) {
      settled = holds(viewers.get(i).top);
    }
    return settled;
  }

  private boolean holds(OpenBody open) {
    if (open.forSubtree.left(lookFrom(open), world.time()) >= 0) {
      return true;
    }
    boolean holds = open.forChildren.left(eye, world.time()) >= 0;
    for (int i = 0; holds && i < open.inner.size(); i++) {
      holds = holds(open.inner.get(i));
    }
    return holds;
  }

  /**
   * Judges what is due in and under an open body, and returns the metres of allowance left there.
   */
  private double visit(OpenBody open) {
    double allowance = open.forSubtree.left(lookFrom(open), world.time());
    if (allowance >= 0) {
      return allowance;
    }
    open.forSubtree.expire();
    if ((open.waiting || open.forChildren.left(eye, world.time()) < 0) && !judgeChildren(open)) {
      return -1; // The visit goes on when the request is granted.
    }
    allowance = open.waiting ? -1 : open.forChildren.left(eye, world.time());
    // The inner visits overwrite the eye.
    double x = eye.x;
    double y = eye.y;
    double z = eye.z;
    double speed = 0;
    for (int i = 0; i < open.inner.size(); i++) {
      allowance = Math.min(allowance, visit(open.inner.get(i)));
      speed = Math.max(speed, open.inner.get(i).forSubtree.speed());
    }
    allowance -=
        ROUNDING * (MoveAllowance.distance(eye.set(x, y, z), 0, 0, 0) + open.body.plan().reach());
    open.forSubtree.grant(eye, world.time(), allowance, open.topSpeed + speed);
    return allowance;
  }

  /** Says whether every child that the viewer wants exists, and requests them if not. */
  private boolean judgeChildren(OpenBody open) {
    for (int i = open.inner.size() - 1; i >= 0; i--) {
      LiveBody child = open.inner.get(i).body;
      if (distanceTo(child) > lingering(open.viewer.opensWithin(child.plan()))) {
        open.inner.get(i).close(population);
      }
    }
    double allowance = keepChildren(open, false);
    open.waiting = allowance < 0;
    if (open.waiting) {
      requests.add(new Request(open, Request.FILL, open.body, remoteness(open)));
      return false;
    }
    for (int index = 0; index < open.children.length; index++) {
      LiveBody child = open.children[index];
      if (child == null) {
        continue;
      }
      double distance = distanceTo(child);
      double limit = open.viewer.opensWithin(child.plan());
      boolean isOpen = open.opened.get(index);
      if (!isOpen && distance <= limit) {
        requestOpening(open, index, child, remoteness(child, distance));
        isOpen = true;
      }
      allowance = Math.min(allowance, isOpen ? lingering(limit) - distance : distance - limit);
    }
    // Any move at all may change whose turn it is among those that wait.
    open.forChildren.grant(eye, world.time(), open.waiting ? 0 : allowance, open.topSpeed);
    return true;
  }

  /**
   * Keeps just the wanted children, and returns the metres for which that holds, or -1 if one is
   * missing.
   */
  private double keepChildren(OpenBody open, boolean makesMissing) {
    boolean keepsAll = open.viewer.keepsAllChildrenOf(open.body.plan());
    double allowance = Double.POSITIVE_INFINITY;
    for (int index = 0; index < open.familySize(); index++) {
      if (!keepsAll) {
        // Always by the plan, since a node's place may round to the other side of the limit.
        BodyPlan plan = open.body.family.get(index);
        plan.positionAt(world.time(), planned);
        double distance = MoveAllowance.distance(eye, planned.x, planned.y, planned.z);
        double sight = open.viewer.seesWithin(plan);
        if (distance > (open.keeps(index) ? lingering(sight) : sight)) {
          open.letGo(index, population);
          allowance = Math.min(allowance, distance - sight);
          continue;
        }
        allowance = Math.min(allowance, lingering(sight) - distance);
      }
      if (!open.keeps(index)) {
        LiveBody child = open.children[index];
        if (child == null && !makesMissing) {
          allowance = -1;
        } else {
          open.keep(index, child != null ? child : population.makeChild(open.body, index));
        }
      }
    }
    return allowance;
  }

  private void requestOpening(OpenBody open, int index, LiveBody child, double remoteness) {
    // At the limit, children that only linger are not free: they were closed to make room.
    if (child.openers > 0 || (child.hasAllChildren() && !isFull())) {
      open.openChild(index, child, population);
      return;
    }
    open.waiting = true;
    if (isFull()) {
      refused += child.refusedIn == updates ? 0 : 1;
      child.refusedIn = updates;
      nearestRefused = Math.min(nearestRefused, remoteness);
    } else {
      requests.add(new Request(open, index, child, remoteness));
    }
  }

  /** Grants as many as one update may, and says whether that was all. */
  private boolean grantRequests() {
    boolean all = true;
    for (int left = settings.maxBodiesPerUpdate(); left > 0 && !requests.isEmpty(); ) {
      Request request = requests.remove();
      boolean opens = request.index() != Request.FILL;
      if (opens && isFull()) {
        all = false;
        continue;
      }
      int bodies = population.size();
      int load = population.load();
      OpenBody open =
          opens
              ? request.open().openChild(request.index(), request.body(), population)
              : request.open();
      lookFrom(open);
      keepChildren(open, true);
      // Planning a child takes about as long as making it, so either counts.
      left -= Math.max(1, Math.max(population.size() - bodies, population.load() - load));
      visit(open);
    }
    return all && requests.isEmpty();
  }

  /** Says whether room is on its way. */
  private boolean makeRoom(List<ViewSphere> viewers) {
    return population.hasUnwanted()
        || eviction.closeRemotestBeyond(CLEARLY_NEARER * nearestRefused, viewers);
  }

  private boolean isFull() {
    return population.load() >= settings.maxBodies();
  }

  private double lingering(double limit) {
    return (1 + settings.hysteresis()) * limit;
  }

  private Vector3dc lookFrom(OpenBody open) {
    return world.transformPoint(ORIGIN, open.viewer.node(), open.body.frame(), eye);
  }

  private double distanceTo(LiveBody child) {
    if (child.parent() == null) {
      return MoveAllowance.distance(eye, 0, 0, 0);
    }
    child.frame().localPose(place);
    return MoveAllowance.distance(eye, place.x(), place.y(), place.z());
  }

  private double remoteness(OpenBody open) {
    return remoteness(open.body, MoveAllowance.distance(lookFrom(open), 0, 0, 0));
  }

  private static double remoteness(LiveBody body, double distance) {
    return Math.max(0, distance / body.plan().reach() - 1);
  }
}
