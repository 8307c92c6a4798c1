package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.path.Air;
import org.orrery.spatial.internal.path.Forces;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.LinePath;
import org.orrery.spatial.internal.path.MotionLimits;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.Spin;

/** Keeps motions, bodies and pending moves in step with what is done to nodes. */
public final class MotionKeeper {
  private final Scene scene;
  private final NodeState state = new NodeState();
  private final Vector3d way = new Vector3d();
  private final Pose pose = new Pose();
  private boolean hasWarned;

  MotionKeeper(Scene scene) {
    this.scene = scene;
  }

  /** Call before the game sets a node's position, so that the next step knows where it was. */
  public void beforeMove(int slot) {
    scene.checkNotStepping();
    Roles roles = scene.rolesOrNull(slot);
    if (roles != null
        && roles.isWatched
        && !scene.participants.trackers.isEmpty()
        && (roles.driver == null || !roles.driver.movesPosition())) {
      scene.participants.gameMoves.start(slot);
    }
  }

  /** Call after the game sets a node's position or velocity (its path), or their angular twins. */
  public void afterSet(int slot, boolean path, boolean turn) {
    Roles roles = scene.rolesOrNull(slot);
    if (roles == null) {
      return;
    }
    warnIfGenerated(slot);
    if (roles.driver != null) {
      refit(roles.driver, path, turn, scene.now);
    }
    if (roles.isDocked && scene.isLanded(slot)) {
      Flight.liftOffIfAble(scene, slot);
      if (path && roles.isDocked) {
        roles.isDocked = false;
        roles.thrust = null;
      }
    }
    if (turn && roles.body != null && roles.body.ground == slot && roles.body.air != null) {
      refitInAir(roles.body);
    }
  }

  public void setMotion(int slot, Motion motion) {
    scene.checkNotStepping();
    if (motion == scene.motion(slot)) {
      return;
    }
    warnIfGenerated(slot);
    if (motion == Motion.NONE) {
      scene.participants.stopDriving(slot);
    } else {
      checkMovable(slot, motion);
      refit(scene.participants.drive(slot, motion, null, new Spin()), true, true, scene.now);
    }
    if (motion != Motion.ORBIT) {
      scene.roles(slot).thrust = null;
    }
  }

  public void setOrbit(int slot, KeplerOrbit orbit) {
    Path path = new OrbitPath(orbit);
    checkPath(slot, Motion.ORBIT, path);
    scene.roles(slot).ownParameter = orbit.conic.mu;
    Driver driver = start(slot, Motion.ORBIT, path);
    Forces forces = driver.forces();
    if (forces != null && forces.disturb(path)) {
      refit(driver, true, false, scene.now);
    }
  }

  public void setCoast(int slot, LinePath line) {
    checkPath(slot, Motion.COAST, line);
    start(slot, Motion.COAST, line);
  }

  /** Puts a node on a spin that need not have started now. */
  public void setSpin(int slot, Spin spin) {
    Driver driver = scene.participants.drive(slot, Motion.SPIN, null, spin);
    scene.participants.placer.place(driver, scene.now);
  }

  /** Gives a body air, or with null none. */
  public void setAir(BodyState body, @Nullable Air air) {
    scene.checkNotStepping();
    if (!Objects.equals(air, body.air)) {
      body.air = air;
      scene.changeRoles(body.ground);
      refitInAir(body);
    }
  }

  /** Reparents a node at a moment that it and its new parent have been put at. */
  public void reparent(int slot, int parent, Time time) {
    int old = scene.parent(slot);
    if (old == parent) {
      return;
    }
    if (scene.isGround(slot)) {
      throw new IllegalArgumentException(
          scene.store.handle(slot)
              + " is a body's ground and stays under its frame; reparent body.frame() instead");
    }
    GameMove move = scene.pendingMove(slot);
    if (move != null && old != NONE) {
      scene.walker.relative(old, parent, pose).transformDirection(move.measure(), way);
    }
    scene.mover.reparent(slot, parent);
    if (move != null) {
      move.startBack(way);
    }
    Roles roles = scene.rolesOrNull(slot);
    if (roles != null) {
      leave(old, slot, roles, time);
    }
    if (!scene.participants.drivers.isEmpty() || !scene.participants.outermost.isEmpty()) {
      rehome(slot, time);
    }
  }

  /** Moves what must outlive a transient or a generated node to that node's parent. */
  public void liftFromScaffold(int top) {
    boolean isTransient = scene.isTransient(top);
    IntPredicate survives =
        slot -> {
          Roles roles = scene.rolesOrNull(slot);
          return (roles != null && roles.isOrigin)
              || (isTransient ? !scene.isTransient(slot) : scene.isTheGames(slot));
        };
    for (int slot : outermostUnder(top, survives)) {
      reparent(slot, scene.parent(top), scene.now);
    }
  }

  /** The outermost nodes under {@code top} that a test accepts. */
  List<Integer> outermostUnder(int top, IntPredicate test) {
    NodeTree tree = scene.tree;
    List<Integer> found = new ArrayList<>();
    for (int at = tree.nextInSubtree(top, top); at != NONE; ) {
      if (test.test(at)) {
        found.add(at);
        at = tree.nextAfterSubtree(at, top);
      } else {
        at = tree.nextInSubtree(at, top);
      }
    }
    return found;
  }

  /** Says once that a change to a node which its generator will make afresh is not kept. */
  public void warnIfGenerated(int slot) {
    int frame = scene.isGround(slot) ? scene.parent(slot) : slot;
    if (!hasWarned
        && scene.generatedKey(frame) != null
        && scene.bodySourceAt(scene.parent(frame)) != null) {
      hasWarned = true;
      Logger.getLogger("org.orrery.spatial")
          .warning(
              scene.store.handle(slot)
                  + " is generated, so this change is lost when it is released and made again;"
                  + " make a body of your own to move");
    }
  }

  /** Refuses a motion that a node cannot have. */
  public void checkMovable(int slot, Motion motion) {
    if (scene.parent(slot) == NONE) {
      throw new IllegalStateException(
          scene.store.handle(slot)
              + " is a root, with nothing to move relative to; create it under a parent");
    }
    if (scene.isGround(slot) && motion != Motion.SPIN) {
      throw new IllegalStateException(
          scene.store.handle(slot)
              + " is a body's ground, which can only spin; move body.frame() instead");
    }
  }

  private void checkPath(int slot, Motion motion, Path path) {
    scene.checkNotStepping();
    checkMovable(slot, motion);
    MotionLimits.checkReaches(path, scene.now, scene.store.handle(slot), state);
  }

  // The node jumps to the path, and goes on turning as it was.
  private Driver start(int slot, Motion motion, Path path) {
    warnIfGenerated(slot);
    scene.roles(slot).thrust = null;
    Driver driver = scene.participants.drive(slot, motion, path, new Spin());
    refit(driver, false, true, scene.now);
    scene.participants.placer.place(driver, scene.now);
    return driver;
  }

  // Drops what held only under a node's old parent.
  private void leave(int old, int slot, Roles roles, Time time) {
    int parent = scene.parent(slot);
    if (roles.driver != null) {
      roles.driver.forgetPlace();
    }
    if (roles.isWatched) {
      scene.participants.watch(parent);
    }
    if (roles.isDocked && scene.lasting(old) != scene.lasting(parent)) {
      roles.isDocked = false;
      roles.thrust = null;
    }
    if (roles.ownParameter > 0 && scene.centreUnder(old) != scene.centreUnder(parent)) {
      roles.ownParameter = 0;
      if (roles.driver != null) {
        roles.driver.frame = roles.driver.properFrame();
        refit(roles.driver, true, true, time);
      }
    }
  }

  // A moved subtree may now be under another body. Below a body of its own, nothing has changed.
  private void rehome(int top, Time time) {
    NodeTree tree = scene.tree;
    for (int at = top; at != NONE; ) {
      Driver driver = scene.driver(at);
      if (driver != null && driver.frame != driver.properFrame()) {
        driver.frame = driver.properFrame();
        refit(driver, true, true, time);
      }
      BodyState body = scene.body(at);
      if (body != null) {
        scene.participants.relink(body);
      }
      at = body == null ? tree.nextInSubtree(at, top) : tree.nextAfterSubtree(at, top);
    }
  }

  private void refitInAir(BodyState body) {
    for (int at = body.frame; at != NONE; at = scene.tree.nextInSubtree(at, body.frame)) {
      Driver driver = scene.driver(at);
      if (driver != null && driver.frame == body.frame && scene.roles(at).drag > 0) {
        refit(driver, true, false, scene.now);
      }
    }
  }

  void refit(Driver driver, boolean path, boolean turn, Time time) {
    driver.refit(path, turn, time, state);
    scene.participants.notePath(driver.path);
    scene.store.journal.note(driver.slot, Journal.STATE);
  }
}
