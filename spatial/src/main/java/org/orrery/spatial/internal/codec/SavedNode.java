package org.orrery.spatial.internal.codec;

import static org.orrery.spatial.internal.frames.NodeTree.NONE;

import java.io.IOException;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.scene.Driver;
import org.orrery.spatial.internal.scene.MotionRecord;
import org.orrery.spatial.internal.scene.Scene;

/** One node's pose, velocities and motion, as a save, a packet and a feed all hold them. */
public record SavedNode(NodeState state, MotionRecord motion) {
  public static SavedNode read(PartReader in) throws IOException {
    return new SavedNode(NodeState.read(in), MotionRecord.read(in));
  }

  /** Writes a node relative to its nearest parent that is not transient. */
  public static void write(Scene scene, int slot, NodeState scratch, PartWriter out) {
    scratch.capture(scene.walker, slot, scene.lastingParent(slot)).write(out);
    MotionRecord.ofLasting(scene, slot).write(out);
  }

  /** Refuses what is beyond the limits for the network. */
  public void checkArrival(Time now) {
    motion.checkArrival(state, now);
  }

  /**
   * Gives a node this state, which was true at some time, under a parent or with NONE as a root. A
   * motion then puts it where it is at the scene's own time.
   */
  public void applyTo(Scene scene, int slot, int parent, Time sent) {
    if (parent != NONE) {
      scene.keeper.reparent(slot, parent, scene.now);
    }
    scene.keeper.beforeMove(slot);
    restorePose(scene, slot);
    startAt(scene, slot, sent, () -> motion.restore(scene, slot));
  }

  /**
   * After {@link #applyTo}, gives a node that the writer's game moves a motion that goes on from
   * this state at a steady rate. Returns false, doing nothing, if it is at rest or on a path.
   */
  public boolean carryOn(Scene scene, int slot, Time sent) {
    boolean travels = isMovedByGame(scene, slot);
    boolean turns = motion.motion == Motion.NONE && Vectors.length(state.angularVelocity) > 0;
    if (!travels && !(turns && isFree(scene, slot))) {
      return false;
    }
    restorePose(scene, slot);
    startAt(
        scene,
        slot,
        sent,
        () -> scene.keeper.setMotion(slot, travels ? Motion.COAST : Motion.SPIN));
    return true;
  }

  /** Whether this state, once applied to a node, has a velocity and no path that follows it. */
  boolean isMovedByGame(Scene scene, int slot) {
    return (motion.motion == Motion.NONE || motion.motion == Motion.SPIN)
        && Vectors.length(state.velocity) > 0
        && isFree(scene, slot);
  }

  private static boolean isFree(Scene scene, int slot) {
    return scene.parent(slot) != NONE && !scene.isDocked(slot) && !scene.isGround(slot);
  }

  /** Gives a node this pose and these velocities, bit for bit. */
  void restorePose(Scene scene, int slot) {
    state.storePath(scene.store, slot);
    state.storeTurn(scene.store, slot);
  }

  // A motion is fitted to the stored state as of the scene's time, so that is set back meanwhile.
  private static void startAt(Scene scene, int slot, Time time, Runnable fitting) {
    Time now = scene.now;
    scene.now = time;
    try {
      fitting.run();
    } finally {
      scene.now = now;
    }
    Driver driver = scene.driver(slot);
    if (driver != null) {
      scene.participants.placer.place(driver, now);
    }
  }
}
