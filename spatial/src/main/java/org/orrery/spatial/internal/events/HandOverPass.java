package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.events.Step.NEVER;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Surface;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.MovingBalls;
import org.orrery.spatial.internal.path.Extent;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.PoweredPath;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/** Foresees each tracked node's next hand-over or impact in a step. It changes no node. */
final class HandOverPass {
  /**
   * A coming crossing by a tracker that is, at least on paper, under {@code from}.
   *
   * @param kind null for an impact
   */
  record Plan(
      double offset,
      long id,
      TrackerState tracker,
      HandOver.@Nullable Kind kind,
      BodyState body,
      int from) {}

  /** The spheres of the bodies in a frame, and the distances from its origin that they keep to. */
  private static final class Spheres {
    final MovingBalls<BodyState> balls = new MovingBalls<>();
    double near;
    double far;
  }

  private final Scene scene;
  private final Step step;
  private final Links links;
  private final CrossingFinder finder;
  private final ImpactFinder impacts;
  private final Sweep sweep;
  private final Sweep bodySweep;
  private final FrameTable<Spheres> spheres = new FrameTable<>(FrameTable.SPHERES, Spheres::new);
  private final Extent extent = new Extent();
  private final List<BodyState> candidates = new ArrayList<>();
  private final PriorityQueue<Plan> plans =
      new PriorityQueue<>(Comparator.comparingDouble(Plan::offset).thenComparingLong(Plan::id));

  // The node being planned, its parent, and the earliest crossing found for it so far.
  private int parent;
  private @Nullable Plan best;

  HandOverPass(Scene scene, Step step, Links links, CrossingFinder finder) {
    this.scene = scene;
    this.step = step;
    this.links = links;
    this.finder = finder;
    impacts = new ImpactFinder(step);
    sweep = new Sweep(step);
    bodySweep = new Sweep(step);
  }

  /** The offset of the earliest plan, or {@link Step#NEVER}. */
  double nextOffset() {
    return plans.isEmpty() ? NEVER : plans.element().offset;
  }

  Plan next() {
    return plans.remove();
  }

  void clear() {
    plans.clear();
    for (int i = 0; i < spheres.size(); i++) {
      spheres.entry(i).balls.clear();
    }
    spheres.clear();
  }

  /** Plans a tracker's first crossing from an offset on, as if it hung under a parent. */
  void plan(TrackerState tracker, int parent, double from, StepObserver observer) {
    int slot = tracker.slot;
    if (scene.participants.outermost.isEmpty()
        || scene.isDocked(slot)
        || scene.roles(slot).isMirrored
        || scene.trackedCarrier(slot) != NodeTree.NONE
        || isPlainlyClear(tracker, parent, from)) {
      return;
    }
    this.parent = parent;
    Link node = links.of(slot);
    node.until = NEVER;
    best = null;
    double start = from;
    while (!tracker.forBodies.isOverdrawn()) {
      double end = stretchEnd(node, start);
      search(tracker, node, from, start, end, observer);
      if (best != null) {
        node.until = best.offset;
        plans.add(best);
        best = null;
        return;
      }
      if (end == step.span) {
        return;
      }
      start = end;
    }
  }

  /**
   * Whether a node's distance from its parent, a body, shows by itself that it crosses nothing in
   * this step. That is so of most nodes in most ticks, and saves reading their links.
   */
  private boolean isPlainlyClear(TrackerState tracker, int parent, double from) {
    BodyState body = scene.body(parent);
    if (body == null || from > 0 || !boundDistance(tracker.slot, parent)) {
      return false;
    }
    double doubt = PoseWalker.doubt(extent.far);
    double near = extent.near - doubt;
    double far = extent.far + doubt;
    boolean onGround = parent == body.ground;
    if (!(far < body.ceiling(scene, onGround)) || mayHit(tracker, body.surface, near)) {
      return false;
    }
    if (onGround) {
      return distanceOf(parent) == 0 && scene.pendingMove(parent) == null;
    }
    Spheres inner = spheresIn(links.of(parent), body, from);
    return near > body.groundRadius && (far < inner.near || near > inner.far);
  }

  /** Sets {@link #extent} for the whole step, unless the node's motion is not that simple. */
  private boolean boundDistance(int slot, int parent) {
    if (scene.pendingMove(slot) != null || scene.above(slot) != parent) {
      return false;
    }
    double distance = distanceOf(slot);
    Driver driver = scene.driver(slot);
    Path path = driver == null ? null : driver.path;
    if (driver == null || path == null) {
      extent.set(distance, distance, 0, 0);
      return true;
    }
    if (path instanceof PoweredPath || !driver.isPlacedAt(step.timeAt(0))) {
      return false;
    }
    double seconds = step.seconds(step.span);
    path.bounds(step.timeAt(0), distance, seconds, seconds, extent);
    return true;
  }

  private double distanceOf(int slot) {
    return scene.store.poses[slot * NodeStore.STRIDE + NodeStore.LENGTH];
  }

  private boolean mayHit(TrackerState tracker, @Nullable Surface surface, double near) {
    Driver driver = scene.driver(tracker.slot);
    if (surface == null || !tracker.hitsSurfaces || driver == null || driver.path == null) {
      return false;
    }
    try {
      return !(near > surface.highestRadius());
    } catch (RuntimeException reportedByTheSearch) {
      return true;
    }
  }

  private double stretchEnd(Link node, double from) {
    if (step.direction > 0 && node.path instanceof PoweredPath powered) {
      double left = step.span - from;
      double ahead = powered.secondsAhead(step.timeAt(from), left);
      return ahead < left && from + ahead > from ? Math.min(step.span, from + ahead) : step.span;
    }
    return step.span;
  }

  private void search(
      TrackerState tracker, Link node, double now, double from, double to, StepObserver observer) {
    tracker.forBodies.spend(1);
    int anchor = scene.anchorAt(parent);
    BodyState body = scene.body(anchor);
    Link frame = links.of(body == null ? anchor : body.frame);
    sweep.enclose(node, frame, from, to);
    boolean onGround = body != null && anchor == body.ground;
    if (body != null) {
      finder.between(node, frame, tracker.forBodies);
      double ceiling = tracker.widened(body.ceiling(scene, onGround));
      if (sweep.far > ceiling) {
        HandOver.Kind kind = onGround ? HandOver.Kind.LEFT_GROUND : HandOver.Kind.LEFT_SPHERE;
        offer(finder.first(ceiling, false, from, to), tracker, kind, body);
      }
      if (!onGround && body.groundRadius > 0 && sweep.near < body.groundRadius) {
        double offset = finder.first(body.groundRadius, true, from, until(to));
        offer(offset, tracker, HandOver.Kind.ENTERED_GROUND, body);
      }
    }
    if (!onGround) {
      spheresIn(frame, body, now).balls.collect(sweep.start, sweep.end, sweep.radius, candidates);
      tracker.forBodies.addFor(candidates.size());
      // Every candidate is searched over the same interval, so that their order changes no bit.
      double until = until(to);
      for (int i = 0; i < candidates.size(); i++) {
        BodyState inner = candidates.get(i);
        if (!scene.tree.isWithin(inner.frame, node.slot)) {
          finder.between(node, links.of(inner.frame), tracker.forBodies);
          double offset = finder.first(inner.sphere, true, from, until);
          offer(offset, tracker, HandOver.Kind.ENTERED_SPHERE, inner);
        }
      }
      candidates.clear();
    }
    Surface surface = body == null ? null : body.surface;
    if (body != null
        && surface != null
        && tracker.hitsSurfaces
        && node.path != null
        && step.direction > 0) {
      try {
        if (sweep.near <= surface.highestRadius()) {
          impacts.between(node, links.of(body.ground), tracker.forBodies);
          offer(impacts.first(surface, from, until(to)), tracker, null, body);
        }
      } catch (RuntimeException e) {
        observer.failed(e);
      }
    }
  }

  private Spheres spheresIn(Link frame, @Nullable BodyState body, double from) {
    Spheres found = spheres.find(frame);
    if (found == null) {
      found = spheres.add(frame);
      found.near = Double.POSITIVE_INFINITY;
      found.far = 0;
      List<BodyState> bodies = (body == null ? scene.participants.outermost : body.inner).live();
      for (int i = 0; i < bodies.size(); i++) {
        BodyState inner = bodies.get(i);
        if (inner.sphere > 0 && (body != null || scene.tree.isWithin(inner.frame, frame.slot))) {
          bodySweep.enclose(links.of(inner.frame), frame, from, step.span);
          found.balls.add(inner, bodySweep.start, bodySweep.end, bodySweep.radius + inner.sphere);
          found.near = Math.min(found.near, bodySweep.near - inner.sphere);
          found.far = Math.max(found.far, bodySweep.far + inner.sphere);
        }
      }
    }
    return found;
  }

  private double until(double to) {
    return best == null ? to : best.offset;
  }

  // At one moment, leaving comes before entering, and of two spheres the smaller is entered.
  private void offer(
      double offset, TrackerState tracker, HandOver.@Nullable Kind kind, BodyState body) {
    boolean wins =
        best == null
            ? offset != NEVER
            : offset < best.offset
                || (offset == best.offset && best.kind == kind && isSmaller(body, best.body));
    if (wins) {
      best = new Plan(offset, scene.store.id(tracker.slot), tracker, kind, body, parent);
    }
  }

  private boolean isSmaller(BodyState body, BodyState other) {
    return body.sphere != other.sphere
        ? body.sphere < other.sphere
        : scene.store.id(body.frame) < scene.store.id(other.frame);
  }
}
