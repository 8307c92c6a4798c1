package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.events.Step.NEVER;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Vector3d;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.VelocityWalker;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.scene.BodyState;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.Flight;
import org.orrery.spatial.internal.scene.Participants;
import org.orrery.spatial.internal.scene.Scene;
import org.orrery.spatial.internal.scene.TrackerState;

/** The order of work in advancing a scene's time. */
public final class Clock {
  /*
   * Motions are functions of time, so a step first foresees each tracked node's next crossings on
   * their paths, and then takes them in order of time. A hand-over or an impact changes how one
   * subtree moves, and only that subtree is foreseen again, unless it carries bodies. At the end,
   * every moving node is put in its place.
   *
   * A node that the game has moved must end where the game put it. So it is followed along its move
   * in its old parent, changing frames only on paper, and is reparented once, at the end.
   */

  private final Scene scene;
  private final Step step = new Step();
  private final Separation separation = new Separation(step);
  private final Vector3d way = new Vector3d();
  private final Links links;
  private final HandOverPass handOvers;
  private final TriggerPass triggers;
  private final Map<Integer, Integer> onPaper = new LinkedHashMap<>();

  public Clock(Scene scene) {
    this.scene = scene;
    links = new Links(scene, step);
    CrossingFinder finder = new CrossingFinder(step);
    handOvers = new HandOverPass(scene, step, links, finder);
    triggers = new TriggerPass(scene, step, links, finder);
  }

  /** Advances to a time, or to the event at which the observer stops it. */
  public void advance(Time target, StepObserver observer) {
    scene.checkNotStepping();
    Participants participants = scene.participants;
    participants.checkAllReach(Objects.requireNonNull(target, "time"));
    step.begin(scene.now, target);
    participants.gameMoves.beginStep();
    double reached = step.span;
    if (!participants.trackers.isEmpty()) {
      scene.isStepping = true;
      try {
        reached = takeEvents(observer);
      } finally {
        scene.isStepping = false;
        handOvers.clear();
        triggers.clear();
      }
    }
    scene.now = step.timeAt(reached);
    participants.gameMoves.endStep(reached / step.span);
    participants.placer.placeAll();
    if (!onPaper.isEmpty()) {
      onPaper.forEach(this::reparentAtLast);
      onPaper.clear();
    }
  }

  /** A ball at rest in a frame that holds a node, on its present path, from now until a time. */
  public Sweep enclose(int slot, int frame, Time until) {
    step.begin(scene.now, until);
    links.beginStep();
    return new Sweep(step).enclose(links.of(slot), links.of(frame), 0, step.span);
  }

  /** Call before a subtree is removed, so that nothing of it is kept. */
  public void forgetUnder(int top) {
    for (int at = top; at != NodeTree.NONE; at = scene.tree.nextInSubtree(at, top)) {
      links.forget(at);
    }
  }

  /** How many positions all steps have worked out: a count of their work, for tests. */
  public long positionsWorkedOut() {
    return step.positions;
  }

  /** Returns the offset reached. */
  private double takeEvents(StepObserver observer) {
    links.beginStep();
    scene.participants.triggers.update();
    List<TrackerState> trackers = scene.participants.trackers.live();
    for (int i = 0; i < trackers.size(); i++) {
      trackers.get(i).forBodies.reset(step.seconds(step.span));
      trackers.get(i).forTriggers.reset(step.seconds(step.span));
    }
    planAll(0, observer);
    while (true) {
      double passage = triggers.nextOffset();
      double offset = Math.min(passage, handOvers.nextOffset());
      if (offset == NEVER) {
        return step.span;
      }
      if (offset == passage ? triggers.passNext(observer) : make(handOvers.next(), observer)) {
        return offset;
      }
    }
  }

  private void planAll(double from, StepObserver observer) {
    List<TrackerState> trackers = scene.participants.trackers.live();
    for (int i = 0; i < trackers.size(); i++) {
      TrackerState tracker = trackers.get(i);
      handOvers.plan(tracker, parentOnPaper(tracker.slot), from, observer);
    }
    triggers.planAll(from, observer);
  }

  /** Makes a hand-over or an impact, and says whether the step should stop there. */
  private boolean make(HandOverPass.Plan plan, StepObserver observer) {
    int slot = plan.tracker().slot;
    HandOver.Kind kind = plan.kind();
    separation.between(links.of(slot), links.of(destination(plan)));
    if (Vectors.length(separation.at(plan.offset(), way)) > NodeStore.MAX_COORDINATE) {
      return false; // The store could not hold the node under its new parent, so it stays.
    }
    boolean stops = kind == null ? land(plan, observer) : handOver(plan, kind, observer);
    if (stops) {
      return true;
    }
    links.renewUnder(slot);
    if (carriesBodies(slot)) {
      handOvers.clear();
      triggers.clear();
      links.beginStep();
      planAll(plan.offset(), observer);
    } else {
      handOvers.plan(plan.tracker(), parentOnPaper(slot), plan.offset(), observer);
      triggers.replanUnder(slot, plan.offset(), observer);
    }
    return false;
  }

  // If the step stops here, a node that the game has moved is put back at the crossing.
  private boolean handOver(HandOverPass.Plan plan, HandOver.Kind kind, StepObserver observer) {
    int slot = plan.tracker().slot;
    BodyState body = plan.body();
    int to = destination(plan);
    Time time = step.timeAt(plan.offset());
    boolean stops =
        observer.handedOver(
            new StepObserver.Crossing(plan.tracker(), kind, body, plan.from(), to),
            plan.offset(),
            time);
    if (stops || scene.pendingMove(slot) == null) {
      scene.participants.placer.prepareReparent(slot, to, time, plan.offset() / step.span);
      scene.participants.gameMoves.cancel(slot);
      reparentInStep(slot, to, time);
      onPaper.remove(slot);
    } else {
      onPaper.put(slot, to);
    }
    return stops;
  }

  // Leaving a frame that spins absurdly can give a path that runs out of space. It is too late to
  // refuse the step, and that would refuse every later one too, so such a node is stopped.
  private void reparentInStep(int top, int parent, Time time) {
    Time end = step.timeAt(step.span);
    List<Driver> tame = new ArrayList<>();
    for (int at = top; at != NodeTree.NONE; at = scene.tree.nextInSubtree(at, top)) {
      Driver driver = scene.driver(at);
      if (driver != null && MotionLimits.isTame(driver.path, end)) {
        tame.add(driver);
      }
    }
    scene.keeper.reparent(top, parent, time);
    for (Driver driver : tame) {
      if (!MotionLimits.isTame(driver.path, end)) {
        Flight.halt(scene, driver.slot);
      }
    }
  }

  private boolean land(HandOverPass.Plan plan, StepObserver observer) {
    int slot = plan.tracker().slot;
    BodyState body = plan.body();
    boolean stops =
        !scene.tree.isWithin(slot, body.ground)
            && handOver(plan, HandOver.Kind.ENTERED_GROUND, observer);
    Time time = step.timeAt(plan.offset());
    scene.participants.placer.prepareReparent(slot, body.ground, time, plan.offset() / step.span);
    VelocityWalker seen = scene.walker.velocities(slot, body.ground);
    Vector3d velocity = new Vector3d(seen.linear);
    Vector3d point = seen.pose.translation(new Vector3d());
    if (Vectors.length(point) < 1e-9) {
      point.set(0, 1, 0);
    }
    Vector3d normal = Vectors.scale(1 / Vectors.length(point), point, new Vector3d());
    try {
      Surface surface = Objects.requireNonNull(body.surface);
      Vectors.scale(
          BodyState.checkLength("the surface's radius", surface.radiusAt(point)), normal, point);
      surface.normalAt(point, normal);
    } catch (RuntimeException e) {
      observer.failed(e);
    }
    Flight.dock(scene, slot, body.ground, time);
    scene.store.setTranslation(slot, point.x, point.y, point.z);
    boolean stopsAtImpact =
        observer.hit(
            new StepObserver.Contact(plan.tracker(), body, point, normal, velocity),
            plan.offset(),
            time);
    return stops || stopsAtImpact;
  }

  private int destination(HandOverPass.Plan plan) {
    HandOver.Kind kind = plan.kind();
    return switch (kind == null ? HandOver.Kind.ENTERED_GROUND : kind) {
      case ENTERED_SPHERE, LEFT_GROUND -> plan.body().frame;
      case ENTERED_GROUND -> plan.body().ground;
      case LEFT_SPHERE -> plan.body().frameOutside(scene);
    };
  }

  private int parentOnPaper(int slot) {
    Integer parent = onPaper.isEmpty() ? null : onPaper.get(slot);
    return parent == null ? scene.parent(slot) : parent;
  }

  private void reparentAtLast(int slot, int parent) {
    // Two tracked bodies may each have entered the other's sphere.
    if (!scene.tree.isWithin(parent, slot)) {
      scene.keeper.reparent(slot, parent, scene.now);
    }
  }

  private boolean carriesBodies(int top) {
    for (int at = top; at != NodeTree.NONE; at = scene.tree.nextInSubtree(at, top)) {
      if (scene.body(at) != null) {
        return true;
      }
    }
    return false;
  }
}
