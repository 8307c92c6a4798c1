package org.orrery.spatial.internal.scene;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.Drag;
import org.orrery.spatial.internal.path.Forces;

/** What a pilot does to a node: burns, thrust, drag, docking and landing. */
public final class Flight {
  private static final Vector3dc ZERO = new Vector3d();

  private Flight() {}

  /** Adds to a node's velocity, along its parent's axes. A node that has landed takes off. */
  public static void burn(Scene scene, int slot, Vector3dc deltaV) {
    scene.checkNotStepping();
    Vector3d velocity = scene.store.velocity(slot, scene.walker.workspace().vector).add(deltaV);
    scene.store.setVelocity(slot, velocity);
    if (scene.isLanded(slot)) {
      scene.keeper.setMotion(slot, Motion.ORBIT);
    } else {
      scene.keeper.afterSet(slot, true, false);
    }
  }

  /** As the other burn, along the axes of any node of the same tree. */
  public static void burn(Scene scene, int slot, Vector3dc deltaV, int axes) {
    Checks.finite("delta-v", deltaV);
    int parent = scene.parent(slot);
    Pose turn = scene.walker.relative(axes, parent == NodeTree.NONE ? slot : parent, new Pose());
    burn(scene, slot, turn.transformDirection(deltaV, new Vector3d()));
  }

  public static void setThrust(Scene scene, int slot, Vector3dc acceleration) {
    scene.checkNotStepping();
    Vector3dc given = Forces.checkThrust(acceleration);
    Vector3dc thrust = Vectors.dot(given, given) > 0 ? given : null;
    if (Objects.equals(thrust, scene.roles(slot).thrust)) {
      return;
    }
    scene.keeper.checkMovable(slot, Motion.ORBIT);
    boolean isLanded = scene.isLanded(slot);
    if (scene.isDocked(slot) && !isLanded) {
      throw new IllegalStateException(
          scene.store.handle(slot) + " is docked; undock it, or give the thrust to its parent");
    }
    scene.roles(slot).thrust = thrust;
    scene.store.journal.note(slot, Journal.STATE);
    if (isLanded) {
      liftOffIfAble(scene, slot);
    } else if (scene.motion(slot) == Motion.ORBIT) {
      scene.keeper.afterSet(slot, true, false);
    } else {
      scene.keeper.setMotion(slot, Motion.ORBIT);
    }
  }

  public static void setDrag(Scene scene, int slot, double areaPerMass) {
    scene.checkNotStepping();
    if (Drag.checkAreaPerMass(areaPerMass) != scene.roles(slot).drag) {
      scene.roles(slot).drag = areaPerMass;
      scene.store.journal.note(slot, Journal.STATE);
      if (scene.motion(slot) == Motion.ORBIT) {
        scene.keeper.afterSet(slot, true, false);
      }
    }
  }

  /** Fixes a node to another where it is, at a moment that both have been put at. */
  public static void dock(Scene scene, int slot, int holder, Time time) {
    scene.keeper.checkMovable(slot, Motion.COAST);
    scene.keeper.reparent(slot, holder, time);
    halt(scene, slot);
    scene.roles(slot).isDocked = true;
  }

  /** Brings a node to rest in its parent, with no motion or thrust. */
  public static void halt(Scene scene, int slot) {
    scene.participants.stopDriving(slot);
    scene.store.setVelocity(slot, ZERO);
    scene.store.setAngularVelocity(slot, ZERO);
    scene.roles(slot).thrust = null;
  }

  /** Frees a docked node, with a change of velocity along its own axes. */
  public static void undock(Scene scene, int slot, Vector3dc push) {
    scene.checkNotStepping();
    NodeStore.checkVelocity("push", push);
    if (!scene.isDocked(slot)) {
      throw new IllegalStateException(
          scene.store.handle(slot) + " is not docked; check isDocked() first");
    }
    // It flies beside the outermost craft that holds it.
    int holder = scene.lastingParent(slot);
    if (scene.body(holder) == null && scene.parent(holder) != NodeTree.NONE) {
      int craft = outermostCarrier(scene, holder);
      int parent = scene.lastingParent(craft);
      boolean isUnderBody = scene.bodyAround(craft) != null;
      int beside = isUnderBody ? scene.anchorAt(parent) : parent;
      scene.keeper.reparent(slot, beside, scene.now);
      if (!isUnderBody) {
        scene.roles(slot).ownParameter = scene.roles(craft).ownParameter;
      }
    }
    scene.keeper.setMotion(slot, Motion.ORBIT);
    burn(scene, slot, push, slot);
  }

  /** Moves the tracked nodes under one that is about to be removed out of it. */
  public static void evacuate(Scene scene, int top) {
    BodyState body = scene.body(top);
    int refuge = body == null ? scene.parent(top) : body.frameOutside(scene);
    for (int slot : scene.keeper.outermostUnder(top, each -> scene.tracker(each) != null)) {
      boolean wasDocked = scene.isDocked(slot);
      scene.keeper.reparent(slot, refuge, scene.now);
      if (wasDocked) {
        scene.keeper.setMotion(slot, Motion.ORBIT);
      }
    }
  }

  /** The node that is handed over when this one crosses a boundary: itself, or what carries it. */
  public static int outermostCarrier(Scene scene, int slot) {
    int craft = slot;
    while (true) {
      int next = scene.trackedCarrier(craft);
      if (next == NodeTree.NONE && scene.isDocked(craft)) {
        next = scene.lastingParent(craft);
      }
      if (scene.parent(next) == NodeTree.NONE || scene.body(next) != null) {
        return craft;
      }
      craft = next;
    }
  }

  /** Frees a node that has landed, if its thrust now lifts more than its weight. */
  static void liftOffIfAble(Scene scene, int slot) {
    Vector3dc thrust = scene.roles(slot).thrust;
    if (thrust == null) {
      return;
    }
    int ground = scene.lastingParent(slot);
    Pose pose = scene.walker.relative(slot, ground, new Pose());
    Vector3d net = scene.accelerationOf(slot, ground, new Vector3d());
    net.add(pose.transformDirection(thrust, new Vector3d()));
    if (Vectors.dot(net, pose.translation(new Vector3d())) > 0) {
      scene.keeper.setMotion(slot, Motion.ORBIT);
    }
  }
}
