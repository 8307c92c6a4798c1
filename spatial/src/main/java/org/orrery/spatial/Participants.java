package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;

/** The nodes of a hierarchy that have a part in a step, and how each part starts and ends. */
final class Participants {
  final LiveList<Driver> drivers = new LiveList<>(driver -> driver.hasEnded);
  final LiveList<Tracker> trackers = new LiveList<>(Tracker::isRemoved);
  final LiveList<Trigger> triggers = new LiveList<>(Trigger::isRemoved);

  /** The bodies with no body above them. The rest are listed by the one above. */
  final LiveList<Body> outermost = Body.newList();

  final GameMoves gameMoves = new GameMoves();
  final EventQueue events = new EventQueue();

  private final NodeState scratch = new NodeState();
  private boolean anyMayLeaveSpace;

  /** Gives a node a motion in place of any that it has. It is not yet fitted or placed. */
  Driver drive(Spatial node, Motion motion, Trajectory trajectory) {
    stopDriving(node);
    Driver driver = new Driver(node, motion, trajectory);
    node.roles().driver = driver;
    drivers.add(driver);
    if (driver.movesPosition()) {
      GameMoves.cancel(node);
    }
    noteTrajectory(trajectory);
    return driver;
  }

  void stopDriving(Spatial node) {
    Driver driver = node.driver();
    if (driver != null) {
      node.roles().driver = null;
      driver.hasEnded = true;
      drivers.noteEnded();
    }
  }

  /**
   * Notes a new or changed trajectory, so that only a hierarchy with a wild one checks every step.
   */
  void noteTrajectory(Trajectory trajectory) {
    anyMayLeaveSpace |= trajectory.mayLeaveSpace();
  }

  /** Refuses a time that would take any node beyond the limit on coordinates. */
  void checkAllReach(Time time) {
    if (anyMayLeaveSpace) {
      List<Driver> all = drivers.live();
      for (int i = 0; i < all.size(); i++) {
        all.get(i).trajectory.checkReaches(time, all.get(i).node, scratch);
      }
    }
  }

  void addBody(Body body) {
    body.claimNodes();
    watch(body.frame());
    body.outer = Body.around(body.frame());
    siblingsOf(body).add(body);
  }

  /** Lists a body under the one that is now above it. */
  void relink(Body body) {
    Body outer = Body.around(body.frame());
    if (outer != body.outer) {
      siblingsOf(body).remove(body);
      body.outer = outer;
      siblingsOf(body).add(body);
    }
  }

  Tracker track(Spatial node) {
    Roles roles = node.roles();
    if (roles.tracker == null) {
      roles.tracker = new Tracker(node);
      trackers.add(roles.tracker);
      GameMoves.cancel(node);
      watch(node);
    }
    return roles.tracker;
  }

  Trigger addTrigger(Spatial node, double radius) {
    Trigger trigger = new Trigger(node, radius);
    List<Trigger> all = new ArrayList<>(node.roles().triggers);
    all.add(trigger);
    node.roles().triggers = List.copyOf(all);
    triggers.add(trigger);
    watch(node);
    return trigger;
  }

  /** Records that a tracked node has entered or left a trigger, and queues the event. */
  void pass(Tracker tracker, Trigger trigger, boolean entered, double offset, Time time) {
    trigger.setHolds(tracker, entered);
    events.addPassage(offset, trigger, tracker.node(), entered, time);
  }

  void end(Tracker tracker, Time now) {
    for (Trigger trigger : List.copyOf(tracker.inside)) {
      pass(tracker, trigger, false, 0, now);
    }
    tracker.node().roles().tracker = null;
    trackers.noteEnded();
  }

  void end(Trigger trigger, Time now) {
    for (Tracker tracker : List.copyOf(trigger.inside)) {
      pass(tracker, trigger, false, 0, now);
    }
    Roles roles = trigger.node().roles();
    roles.triggers = roles.triggers.stream().filter(other -> other != trigger).toList();
    triggers.noteEnded();
  }

  /** Ends all that a node was, once it has been removed. */
  void endRoles(Spatial node, Time now) {
    Roles roles = node.roles;
    if (roles == null) {
      return;
    }
    stopDriving(node);
    GameMoves.cancel(node);
    if (roles.tracker != null) {
      end(roles.tracker, now);
    }
    roles.triggers.forEach(trigger -> end(trigger, now));
    if (roles.body != null && roles.body.frame() == node) {
      siblingsOf(roles.body).noteEnded();
    }
  }

  /** Makes the game's moves of a node and its ancestors count as paths from now on. */
  static void watch(@Nullable Spatial node) {
    for (Spatial above = node; above != null && !above.roles().isWatched; above = above.parent()) {
      above.roles().isWatched = true;
    }
  }

  private LiveList<Body> siblingsOf(Body body) {
    return body.outer == null ? outermost : body.outer.inner;
  }
}
