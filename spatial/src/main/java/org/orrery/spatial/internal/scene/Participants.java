package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.Spin;

/** The nodes of a hierarchy that have a part in a step, and how each part starts and ends. */
public final class Participants {
  public final LiveList<Driver> drivers = new LiveList<>(driver -> driver.hasEnded);
  public final LiveList<TrackerState> trackers = new LiveList<>(tracker -> tracker.hasEnded);

  /** The bodies with no body above them. The rest are listed by the one above. */
  public final LiveList<BodyState> outermost = new LiveList<>(body -> body.hasEnded);

  public final RestingTriggers triggers;
  public final GameMoves gameMoves;
  public final Placer placer;

  private final Scene scene;
  private final NodeState scratch = new NodeState();
  private boolean anyMayLeaveSpace;

  Participants(Scene scene) {
    this.scene = scene;
    triggers = new RestingTriggers(scene);
    gameMoves = new GameMoves(scene);
    placer = new Placer(scene);
  }

  /** Gives a node a motion in place of any that it has. It is not yet fitted or placed. */
  Driver drive(int slot, Motion motion, @Nullable Path path, Spin spin) {
    stopDriving(slot);
    Driver driver = new Driver(scene, slot, motion, path, spin);
    Roles roles = scene.roles(slot);
    roles.driver = driver;
    drivers.add(driver);
    if (driver.movesPosition()) {
      gameMoves.cancel(slot);
      roles.isDocked = false;
    }
    notePath(path);
    return driver;
  }

  void stopDriving(int slot) {
    scene.store.journal.note(slot, Journal.STATE);
    Driver driver = scene.driver(slot);
    if (driver != null) {
      scene.roles(slot).driver = null;
      driver.hasEnded = true;
      drivers.noteEnded();
    }
  }

  /** Notes a new or changed path, so that only a hierarchy with a wild one checks every step. */
  void notePath(@Nullable Path path) {
    anyMayLeaveSpace |= path != null && MotionLimits.mayLeaveSpace(path);
  }

  /** Refuses a time that would take any node beyond the limit on coordinates. */
  public void checkAllReach(Time time) {
    if (anyMayLeaveSpace) {
      List<Driver> all = drivers.live();
      for (int i = 0; i < all.size(); i++) {
        Driver driver = all.get(i);
        if (driver.path != null) {
          MotionLimits.checkReaches(driver.path, time, scene.store.handle(driver.slot), scratch);
        }
      }
    }
  }

  /** Lists a body, once every body above it has been made. */
  public void addBody(BodyState body) {
    watch(body.frame);
    body.outer = scene.bodyAround(body.frame);
    siblingsOf(body).add(body);
  }

  /** Lists a body under the one that is now above it. */
  void relink(BodyState body) {
    BodyState outer = scene.bodyAround(body.frame);
    if (outer != body.outer) {
      siblingsOf(body).remove(body);
      body.outer = outer;
      siblingsOf(body).add(body);
    }
  }

  /** A node's tracker, made if it had none. */
  public TrackerState track(int slot) {
    if (scene.parent(slot) == NONE || scene.isGround(slot)) {
      throw new IllegalStateException(
          scene.store.handle(slot)
              + " is a root or a body's ground, whose parent cannot change; track another node");
    }
    TrackerState tracker = scene.tracker(slot);
    if (tracker == null) {
      scene.checkNotStepping();
      tracker = new TrackerState(scene.host, slot);
      scene.changeRoles(slot).tracker = tracker;
      trackers.add(tracker);
      gameMoves.cancel(slot);
      watch(slot);
    }
    return tracker;
  }

  public TriggerState addTrigger(int slot, double radius) {
    scene.checkNotStepping();
    TriggerState trigger = new TriggerState(scene.host, slot, radius);
    List<TriggerState> all = new ArrayList<>(scene.triggers(slot));
    all.add(trigger);
    scene.changeRoles(slot).triggers = List.copyOf(all);
    triggers.add(trigger);
    watch(slot);
    return trigger;
  }

  public void end(TrackerState tracker) {
    scene.checkNotStepping();
    for (TriggerState trigger : List.copyOf(tracker.inside)) {
      leave(tracker, trigger);
    }
    scene.changeRoles(tracker.slot).tracker = null;
    tracker.hasEnded = true;
    trackers.noteEnded();
  }

  public void end(TriggerState trigger) {
    scene.checkNotStepping();
    for (TrackerState tracker : List.copyOf(trigger.inside)) {
      leave(tracker, trigger);
    }
    List<TriggerState> rest = new ArrayList<>(scene.triggers(trigger.slot));
    rest.remove(trigger);
    scene.changeRoles(trigger.slot).triggers = List.copyOf(rest);
    trigger.hasEnded = true;
    triggers.noteEnded(trigger);
  }

  /** Ends all that a node was, as it is removed. */
  void endRoles(int slot) {
    Roles roles = scene.roles(slot);
    stopDriving(slot);
    if (roles.gameMove != null) {
      gameMoves.end(roles.gameMove);
    }
    if (roles.tracker != null) {
      end(roles.tracker);
    }
    roles.triggers.forEach(this::end);
    if (roles.body != null && roles.body.frame == slot) {
      roles.body.hasEnded = true;
      siblingsOf(roles.body).noteEnded();
    }
  }

  /** Makes the game's moves of a node and its ancestors count as paths from now on. */
  public void watch(int slot) {
    for (int at = slot; at != NONE && !scene.roles(at).isWatched; at = scene.parent(at)) {
      scene.roles(at).isWatched = true;
    }
  }

  private void leave(TrackerState tracker, TriggerState trigger) {
    trigger.setHolds(tracker, false);
    scene.host.leftByRemoval(tracker, trigger);
  }

  private LiveList<BodyState> siblingsOf(BodyState body) {
    return body.outer == null ? outermost : body.outer.inner;
  }
}
