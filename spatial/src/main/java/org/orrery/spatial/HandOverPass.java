package org.orrery.spatial;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;

/** Finds the hand-overs of one step and makes them, in order of time. */
final class HandOverPass {
  /*
   * Each tracker has at most one plan: its next crossing. Making the earliest changes only that
   * tracker's path, so only it is planned again, unless it carries bodies of its own.
   *
   * A node that the game has moved must end where the game put it. So it is followed along its move
   * in its old parent, changing frames only on paper, and is reparented once, at the end.
   */

  /** A coming crossing by a tracker that is, at least on paper, under {@code from}. */
  record Plan(double offset, Tracker tracker, HandOver.Kind kind, Body body, Spatial from) {}

  private final SpatialHierarchy world;
  private final Step step;
  private final CrossingFinder finder;
  private final TrackerGroups groups = new TrackerGroups();
  private final BallSet<Body> spheres = new BallSet<>();
  private final List<Body> candidates = new ArrayList<>();
  private final Map<Spatial, Spatial> onPaper = new LinkedHashMap<>();
  private final PriorityQueue<Plan> plans =
      new PriorityQueue<>(
          Comparator.comparingDouble(Plan::offset)
              .thenComparingLong(plan -> plan.tracker.node().id()));

  /** The frame that {@link #spheres} has been filled for. */
  private @Nullable Spatial filledFor;

  HandOverPass(SpatialHierarchy world, Step step, CrossingFinder finder) {
    this.world = world;
    this.step = step;
    this.finder = finder;
  }

  /** Plans every tracker's first crossing from an offset on. */
  void planAll(double from) {
    plans.clear();
    if (world.participants.outermost.isEmpty()) {
      return;
    }
    List<Spatial> frames = groups.gather(world.participants.trackers.live());
    for (int i = 0; i < frames.size(); i++) {
      for (Tracker next = TrackerGroups.first(frames.get(i));
          next != null;
          next = next.nextInGroup) {
        if (!next.isCarried()) {
          Spatial parent = onPaper.getOrDefault(next.node(), next.node().parent());
          plan(next, Objects.requireNonNull(parent), from);
        }
      }
    }
    groups.clear();
    forgetSpheres();
  }

  /** Takes out the earliest plan, if there is one. */
  @Nullable Plan next() {
    return plans.poll();
  }

  /**
   * Makes a hand-over. If the step goes on, so does the tracker; if not, a node that the game has
   * moved is put back at the crossing.
   */
  HandOver make(Plan plan, boolean goesOn) {
    Spatial node = plan.tracker.node();
    Spatial to = destination(plan);
    boolean isReal = !goesOn || GameMoves.pending(node) == null;
    if (isReal) {
      step.seekBoth(node, to, plan.offset);
      step.seekCargo(node, plan.offset);
      GameMoves.cancel(node);
      world.keeper.reparent(node, to, step.timeAt(plan.offset));
    } else {
      onPaper.put(node, to);
    }
    if (goesOn) {
      if (isReal && carriesBodies(node)) {
        planAll(plan.offset);
      } else {
        plan(plan.tracker, to, plan.offset);
        forgetSpheres();
      }
    }
    return new HandOver(node, plan.kind, plan.body, plan.from, to, step.timeAt(plan.offset));
  }

  /** Makes the changes of frame that were only on paper. Every node must be in its final place. */
  void end(Time now) {
    plans.clear();
    if (!onPaper.isEmpty()) {
      onPaper.forEach(
          (node, to) -> {
            // Two tracked bodies may each have entered the other's sphere.
            if (!to.isWithin(node)) {
              world.keeper.reparent(node, to, now);
            }
          });
      onPaper.clear();
    }
  }

  private void plan(Tracker tracker, Spatial parent, double from) {
    Spatial node = tracker.node();
    Spatial anchor = Body.anchorAt(parent);
    Body body = anchor.body();
    Spatial frame = body == null ? anchor : body.frame();
    double reach = finder.enclose(node, frame, from, step.span);
    double distance = Vectors.length(finder.centre);

    Plan best = null;
    if (body != null) {
      boolean onGround = anchor == body.ground();
      double ceiling = tracker.widened(body.ceiling(onGround));
      if (distance + reach > ceiling) {
        HandOver.Kind kind = onGround ? HandOver.Kind.LEFT_GROUND : HandOver.Kind.LEFT_SPHERE;
        double offset = finder.first(node, frame, ceiling, false, from, step.span);
        best = earlier(null, offset, tracker, kind, body, parent);
      }
      if (onGround) {
        offer(best);
        return;
      }
      if (body.groundRadius > 0 && distance - reach < body.groundRadius) {
        double offset = finder.first(node, frame, body.groundRadius, true, from, until(best));
        best = earlier(best, offset, tracker, HandOver.Kind.ENTERED_GROUND, body, parent);
      }
    }

    if (filledFor != frame) {
      fillSpheres(frame, body, from);
      reach = finder.enclose(node, frame, from, step.span);
    }
    spheres.collect(finder.centre, reach, candidates);
    // Every candidate is searched over the same interval, so that their order changes no bit.
    double until = until(best);
    for (int i = 0; i < candidates.size(); i++) {
      Body inner = candidates.get(i);
      if (!inner.frame().isWithin(node)) {
        double offset =
            finder.first(node, inner.frame(), inner.sphereOfInfluence(), true, from, until);
        best = earlier(best, offset, tracker, HandOver.Kind.ENTERED_SPHERE, inner, parent);
      }
    }
    candidates.clear();
    offer(best);
  }

  private void fillSpheres(Spatial frame, @Nullable Body body, double from) {
    spheres.clear();
    filledFor = frame;
    List<Body> bodies = (body == null ? world.participants.outermost : body.inner).live();
    for (int i = 0; i < bodies.size(); i++) {
      Body inner = bodies.get(i);
      if (inner.sphereOfInfluence() > 0 && (body != null || inner.frame().isWithin(frame))) {
        double reach = finder.enclose(inner.frame(), frame, from, step.span);
        spheres.add(inner, finder.centre, reach + inner.sphereOfInfluence());
      }
    }
  }

  private void forgetSpheres() {
    spheres.clear();
    filledFor = null;
  }

  private double until(@Nullable Plan best) {
    return best == null ? step.span : best.offset;
  }

  private void offer(@Nullable Plan plan) {
    if (plan != null) {
      plans.add(plan);
    }
  }

  // At one moment, leaving comes before entering, and of two spheres the smaller is entered.
  private static @Nullable Plan earlier(
      @Nullable Plan best,
      double offset,
      Tracker tracker,
      HandOver.Kind kind,
      Body body,
      Spatial from) {
    boolean wins =
        best == null
            ? offset != CrossingFinder.NEVER
            : offset < best.offset
                || (offset == best.offset && best.kind == kind && body.isSmallerThan(best.body));
    return wins ? new Plan(offset, tracker, kind, body, from) : best;
  }

  private static Spatial destination(Plan plan) {
    Body body = plan.body;
    return switch (plan.kind) {
      case ENTERED_SPHERE, LEFT_GROUND -> body.frame();
      case ENTERED_GROUND -> body.ground();
      case LEFT_SPHERE ->
          body.outer != null ? body.outer.frame() : Objects.requireNonNull(body.frame().parent());
    };
  }

  private boolean carriesBodies(Spatial node) {
    NodeTree tree = world.store.tree;
    for (int at = node.slot; at != NodeTree.NONE; at = tree.nextInSubtree(at, node.slot)) {
      if (world.store.node(at).body() != null) {
        return true;
      }
    }
    return false;
  }
}
