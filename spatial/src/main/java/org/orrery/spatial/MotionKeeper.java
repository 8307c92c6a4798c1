package org.orrery.spatial;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;

/** Keeps motions, bodies and pending moves in step with what is done to nodes. */
final class MotionKeeper {
  private final SpatialHierarchy world;
  private final NodeState state = new NodeState();
  private final Vector3d way = new Vector3d();

  MotionKeeper(SpatialHierarchy world) {
    this.world = world;
  }

  /** Call before the game sets a node's position, so that the next step knows where it was. */
  void beforeMove(Spatial node) {
    Roles roles = node.roles;
    if (roles != null
        && !node.isRemoved()
        && roles.isWatched
        && !world.participants.trackers.isEmpty()
        && (roles.driver == null || !roles.driver.movesPosition())) {
      world.participants.gameMoves.start(node);
    }
  }

  /** Call after the game sets a node's position or velocity (its path), or their angular twins. */
  void afterSet(Spatial node, boolean path, boolean turn) {
    Driver driver = node.driver();
    if (driver != null) {
      refit(driver, path, turn, world.time());
    }
  }

  void setMotion(Spatial node, Motion motion) {
    if (motion == Motion.NONE) {
      world.participants.stopDriving(node);
    } else if (motion != node.motion()) {
      checkMovable(node, motion);
      refit(world.participants.drive(node, motion, new Trajectory()), true, true, world.time());
    }
  }

  void setOrbit(Spatial node, Orbit orbit) {
    checkMovable(node, Motion.ORBIT);
    Trajectory trajectory = new Trajectory().setOrbit(orbit);
    trajectory.checkReaches(world.time(), node, state);
    node.roles().ownParameter = orbit.gravitationalParameter();
    start(node, Motion.ORBIT, trajectory);
  }

  void setCoast(Spatial node, Vector3dc position, Vector3dc velocity, Time time) {
    checkMovable(node, Motion.COAST);
    Trajectory trajectory = new Trajectory().setLine(position, velocity, time);
    trajectory.checkReaches(world.time(), node, state);
    start(node, Motion.COAST, trajectory);
  }

  // The node jumps to the path, and goes on turning as it was.
  private void start(Spatial node, Motion motion, Trajectory trajectory) {
    Driver driver = world.participants.drive(node, motion, trajectory);
    refit(driver, false, true, world.time());
    world.clock.step.place(driver, world.time());
  }

  /** Reparents a node at a moment that it and its new parent have been put at. */
  void reparent(Spatial node, Spatial parent, Time time) {
    Spatial old = node.parent();
    if (old == parent) {
      return;
    }
    if (node.isGround()) {
      throw new IllegalArgumentException(
          node + " is a body's ground and stays under its frame; reparent body.frame() instead");
    }
    GameMove gameMove = GameMoves.pending(node);
    if (gameMove != null && old != null) {
      world.transformDirection(gameMove.measure(), old, parent, way);
    }
    world.mover.reparent(node.slot, parent.slot);
    if (gameMove != null) {
      gameMove.startBack(way);
    }
    Roles roles = node.roles;
    if (roles != null) {
      if (roles.driver != null) {
        roles.driver.forgetPlace();
      }
      if (roles.isWatched) {
        Participants.watch(parent);
      }
      if (roles.ownParameter > 0
          && old != null
          && Driver.centreUnder(old) != Driver.centreUnder(parent)) {
        roles.ownParameter = 0;
        if (roles.driver != null) {
          roles.driver.frame = roles.driver.properFrame();
          refit(roles.driver, true, true, time);
        }
      }
    }
    if (!world.participants.drivers.isEmpty() || !world.participants.outermost.isEmpty()) {
      rehome(node.slot, time);
    }
  }

  /** Moves what must outlive a transient or a generated node to that node's parent. */
  void liftFrom(Spatial scaffold) {
    NodeTree tree = world.store.tree;
    List<Spatial> lasting = new ArrayList<>();
    int top = scaffold.slot;
    for (int at = top; at != NodeTree.NONE; ) {
      Spatial node = world.store.node(at);
      boolean goesToo = scaffold.isTransient() ? node.isTransient() : !node.isTheGames();
      if (at == top || (goesToo && !node.isOrigin())) {
        at = tree.nextInSubtree(at, top);
      } else {
        lasting.add(node);
        at = tree.nextAfterSubtree(at, top);
      }
    }
    for (Spatial node : lasting) {
      reparent(node, Objects.requireNonNull(scaffold.parent()), world.time());
    }
  }

  static void checkMovable(Spatial node, Motion motion) {
    if (node.parent() == null) {
      throw new IllegalStateException(
          node + " is a root, with nothing to move relative to; create it under a parent");
    }
    if (node.isGround() && motion != Motion.SPIN) {
      throw new IllegalStateException(
          node + " is a body's ground, which can only spin; move body.frame() instead");
    }
  }

  // A moved subtree may now be under another body. Below a body of its own, nothing has changed.
  private void rehome(int top, Time time) {
    NodeTree tree = world.store.tree;
    for (int at = top; at != NodeTree.NONE; ) {
      Spatial node = world.store.node(at);
      Driver driver = node.driver();
      if (driver != null && driver.frame != driver.properFrame()) {
        driver.frame = driver.properFrame();
        refit(driver, true, true, time);
      }
      Body body = node.body();
      if (body != null) {
        world.participants.relink(body);
      }
      at = body == null ? tree.nextInSubtree(at, top) : tree.nextAfterSubtree(at, top);
    }
  }

  private void refit(Driver driver, boolean path, boolean turn, Time time) {
    driver.refit(path, turn, time, state);
    world.participants.noteTrajectory(driver.trajectory);
  }
}
