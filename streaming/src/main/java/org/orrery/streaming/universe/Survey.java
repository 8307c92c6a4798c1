package org.orrery.streaming.universe;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.SpatialHierarchy;

/** Decides, in each update, which bodies each viewer keeps and has open. */
final class Survey {
  /*
   * Each viewer has a tree of watches. A watch judges its body's children, and is not asked again
   * until something has moved far enough to change a verdict. It also knows how far that is for all
   * the watches inside it, so a quiet update follows little more than the viewer's own ancestors.
   * Children are made in order of remoteness: the gap to their parent's reach, in reaches. It is 0
   * for the bodies around the viewer and never falls going down, so those come first.
   * At the limit, the remotest open body makes way for a clearly nearer one. Each such swap lowers
   * the total remoteness, so it ends.
   */

  private static final Vector3dc ORIGIN = new Vector3d();
  private static final double CLEARLY_NEARER = 1.25;

  // A move seen from far out is the difference of two positions, each good to 1e-12 of its length.
  private static final double ROUNDING = 4e-12;

  /** To open a watch's child or, with {@link #FILL}, to make the children that it lacks. */
  private record Wish(Watch watch, int index, GeneratedBody body, double remoteness) {
    static final int FILL = -1;
  }

  private final SpatialHierarchy world;
  private final Population population;
  private final Settings settings;
  private final Eviction eviction;
  private final PriorityQueue<Wish> wishes =
      new PriorityQueue<>(
          Comparator.comparingDouble(Wish::remoteness)
              .thenComparingDouble(wish -> wish.body().plan().reach()));

  // The viewer, in the frame of the watch last given to lookFrom.
  private final Vector3d eye = new Vector3d();
  private final Vector3d planned = new Vector3d();
  private final Pose place = new Pose();
  private long updates;
  private int refused;
  private double nearestRefused;
  private boolean unfinished;

  Survey(SpatialHierarchy world, Population population, Settings settings) {
    this.world = world;
    this.population = population;
    this.settings = settings;
    eviction = new Eviction(population, this::remoteness);
  }

  /** How many bodies in sight stay closed because too many exist. */
  int shortfall() {
    return refused;
  }

  void update(List<Viewer> viewers) {
    unfinished = true;
    updates++;
    refused = 0;
    nearestRefused = Double.POSITIVE_INFINITY;
    for (int i = 0; population.isDisturbed && i < viewers.size(); i++) {
      viewers.get(i).top.dropRemoved(population);
    }
    population.isDisturbed = false;
    try {
      for (int i = 0; i < viewers.size(); i++) {
        visit(viewers.get(i).top);
      }
      unfinished = !grantWishes() || (refused > 0 && makeRoom(viewers));
    } finally {
      wishes.clear();
    }
  }

  /** Whether an update now would make, open and close nothing. */
  boolean isSettled(List<Viewer> viewers) {
    boolean settled = !unfinished && !population.isDisturbed && (refused == 0 || isFull());
    for (int i = 0; settled && i < viewers.size(); i++) {
      settled = holds(viewers.get(i).top);
    }
    return settled;
  }

  private boolean holds(Watch watch) {
    if (watch.deep.left(lookFrom(watch), world.time()) >= 0) {
      return true;
    }
    boolean holds = watch.own.left(eye, world.time()) >= 0;
    for (int i = 0; holds && i < watch.inner.size(); i++) {
      holds = holds(watch.inner.get(i));
    }
    return holds;
  }

  /** Judges what is due in and under a watch, and returns the slack that is left there. */
  private double visit(Watch watch) {
    double slack = watch.deep.left(lookFrom(watch), world.time());
    if (slack >= 0) {
      return slack;
    }
    watch.deep.expire();
    if ((watch.waiting || watch.own.left(eye, world.time()) < 0) && !judgeChildren(watch)) {
      return -1; // The visit goes on when the wish is granted.
    }
    slack = watch.waiting ? -1 : watch.own.left(eye, world.time());
    // The inner visits overwrite the eye.
    double x = eye.x;
    double y = eye.y;
    double z = eye.z;
    double speed = 0;
    for (int i = 0; i < watch.inner.size(); i++) {
      slack = Math.min(slack, visit(watch.inner.get(i)));
      speed = Math.max(speed, watch.inner.get(i).deep.speed());
    }
    slack -= ROUNDING * (Slack.distance(eye.set(x, y, z), 0, 0, 0) + watch.body.plan().reach());
    watch.deep.grant(eye, world.time(), slack, watch.topSpeed + speed);
    return slack;
  }

  /** Says whether every child that the watch wants exists, and wishes for them if not. */
  private boolean judgeChildren(Watch watch) {
    for (int i = watch.inner.size() - 1; i >= 0; i--) {
      GeneratedBody child = watch.inner.get(i).body;
      if (distanceTo(child) > lingering(watch.viewer.opensWithin(child.plan()))) {
        watch.inner.get(i).close(population);
      }
    }
    double slack = keepChildren(watch, false);
    watch.waiting = slack < 0;
    if (watch.waiting) {
      wishes.add(new Wish(watch, Wish.FILL, watch.body, remoteness(watch)));
      return false;
    }
    for (int index = 0; index < watch.children.length; index++) {
      GeneratedBody child = watch.children[index];
      if (child == null) {
        continue;
      }
      double distance = distanceTo(child);
      double limit = watch.viewer.opensWithin(child.plan());
      boolean open = watch.opened.get(index);
      if (!open && distance <= limit) {
        wishToOpen(watch, index, child, remoteness(child, distance));
        open = true;
      }
      slack = Math.min(slack, open ? lingering(limit) - distance : distance - limit);
    }
    // Any move at all may change whose turn it is among those that wait.
    watch.own.grant(eye, world.time(), watch.waiting ? 0 : slack, watch.topSpeed);
    return true;
  }

  /** Keeps just the wanted children, and returns the slack in that, or -1 if one is missing. */
  private double keepChildren(Watch watch, boolean makesMissing) {
    boolean keepsAll = watch.viewer.keepsAllChildrenOf(watch.body.plan());
    double slack = Double.POSITIVE_INFINITY;
    for (int index = 0; index < watch.familySize(); index++) {
      if (!keepsAll) {
        // Always by the plan, since a node's place may round to the other side of the limit.
        BodyPlan plan = watch.body.family.get(index);
        plan.positionAt(world.time(), planned);
        double distance = Slack.distance(eye, planned.x, planned.y, planned.z);
        double sight = watch.viewer.seesWithin(plan);
        if (distance > (watch.keeps(index) ? lingering(sight) : sight)) {
          watch.letGo(index, population);
          slack = Math.min(slack, distance - sight);
          continue;
        }
        slack = Math.min(slack, lingering(sight) - distance);
      }
      if (!watch.keeps(index)) {
        GeneratedBody child = watch.children[index];
        if (child == null && !makesMissing) {
          slack = -1;
        } else {
          watch.keep(index, child != null ? child : population.makeChild(watch.body, index));
        }
      }
    }
    return slack;
  }

  private void wishToOpen(Watch watch, int index, GeneratedBody child, double remoteness) {
    // At the limit, children that only linger are not free: they were closed to make room.
    if (child.watchers > 0 || (child.hasAllChildren() && !isFull())) {
      watch.open(index, child, population);
      return;
    }
    watch.waiting = true;
    if (isFull()) {
      refused += child.refusedIn == updates ? 0 : 1;
      child.refusedIn = updates;
      nearestRefused = Math.min(nearestRefused, remoteness);
    } else {
      wishes.add(new Wish(watch, index, child, remoteness));
    }
  }

  /** Grants as many as one update may, and says whether that was all. */
  private boolean grantWishes() {
    boolean all = true;
    for (int left = settings.maxBodiesPerUpdate(); left > 0 && !wishes.isEmpty(); ) {
      Wish wish = wishes.remove();
      boolean opens = wish.index() != Wish.FILL;
      if (opens && isFull()) {
        all = false;
        continue;
      }
      int bodies = population.size();
      int load = population.load();
      Watch watch = opens ? wish.watch().open(wish.index(), wish.body(), population) : wish.watch();
      lookFrom(watch);
      keepChildren(watch, true);
      // Planning a child takes about as long as making it, so either counts.
      left -= Math.max(1, Math.max(population.size() - bodies, population.load() - load));
      visit(watch);
    }
    return all && wishes.isEmpty();
  }

  /** Says whether room is on its way. */
  private boolean makeRoom(List<Viewer> viewers) {
    return population.hasUnwanted()
        || eviction.closeRemotestBeyond(CLEARLY_NEARER * nearestRefused, viewers);
  }

  private boolean isFull() {
    return population.load() >= settings.maxBodies();
  }

  private double lingering(double limit) {
    return (1 + settings.hysteresis()) * limit;
  }

  private Vector3dc lookFrom(Watch watch) {
    return world.transformPoint(ORIGIN, watch.viewer.node(), watch.body.frame(), eye);
  }

  private double distanceTo(GeneratedBody child) {
    if (child.parent() == null) {
      return Slack.distance(eye, 0, 0, 0);
    }
    child.frame().localPose(place);
    return Slack.distance(eye, place.x(), place.y(), place.z());
  }

  private double remoteness(Watch watch) {
    return remoteness(watch.body, Slack.distance(lookFrom(watch), 0, 0, 0));
  }

  private static double remoteness(GeneratedBody body, double distance) {
    return Math.max(0, distance / body.plan().reach() - 1);
  }
}
