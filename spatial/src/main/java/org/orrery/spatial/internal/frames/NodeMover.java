package org.orrery.spatial.internal.frames;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

/**
 * The changes that are given in one frame and stored in another. Each is refused whole or made
 * whole. For the hierarchy's one writer.
 */
public final class NodeMover {
  private static final Vector3dc ZERO = new Vector3d();

  private final NodeStore store;
  private final NodeTree tree;
  private final PoseWalker poses;
  private final VelocityWalker velocities = new VelocityWalker();
  private final Pose turn = new Pose();
  private final Vector3d rate = new Vector3d();

  public NodeMover(NodeStore store, PoseWalker poses) {
    this.store = store;
    this.tree = store.tree;
    this.poses = poses;
  }

  /** Hangs a node under another, keeping its pose and both velocities. */
  public void reparent(int slot, int parent) {
    if (tree.parents[slot] == parent) {
      return;
    }
    if (tree.isWithin(parent, slot)) {
      throw new IllegalArgumentException(
          "putting "
              + store.handle(slot)
              + " under "
              + store.handle(parent)
              + " would make a cycle; pass a parent outside its subtree");
    }
    velocities.walk(store, poses, slot, parent);
    NodeStore.checkVelocity("velocity under the new parent", velocities.linear);
    NodeStore.checkVelocity("angular velocity under the new parent", velocities.angular);
    store.setWidePose(slot, poses.wideRelative(slot, parent));
    store.setVelocity(slot, velocities.linear);
    store.setAngularVelocity(slot, velocities.angular);
    store.move(slot, parent);
  }

  /** Gives a node a pose in some frame, leaving its velocities relative to its parent. */
  public void setPose(int slot, int frame, Pose pose) {
    if (isParent(frame, slot)) {
      store.setPose(slot, pose);
    } else {
      NodeStore.checkTranslation(pose.x(), pose.y(), pose.z());
      store.setWidePose(slot, poses.wideConvert(pose, frame, tree.parents[slot]));
    }
  }

  public void setVelocity(int slot, int frame, Vector3dc velocity) {
    if (isParent(frame, slot)) {
      store.setVelocity(slot, velocity);
      return;
    }
    NodeStore.checkVelocity("velocity", velocity);
    // Seen from the frame, the node is carried along by its parent; it must supply the rest.
    walkAtRest(slot, frame);
    rate.set(velocity).sub(velocities.linear);
    store.setVelocity(slot, turn.inverseTransformDirection(rate, rate));
  }

  public void setAngularVelocity(int slot, int frame, Vector3dc velocity) {
    if (isParent(frame, slot)) {
      store.setAngularVelocity(slot, velocity);
      return;
    }
    NodeStore.checkVelocity("angular velocity", velocity);
    velocities.walk(store, poses, tree.parents[slot], frame);
    rate.set(velocity).sub(velocities.angular);
    store.setAngularVelocity(slot, velocities.pose.inverseTransformDirection(rate, rate));
  }

  // Walks as if the node were at rest in its parent, and leaves the parent's pose in "turn".
  private void walkAtRest(int slot, int frame) {
    poses.relative(tree.parents[slot], frame, turn);
    store.velocity(slot, rate);
    store.setVelocity(slot, ZERO);
    try {
      velocities.walk(store, poses, slot, frame);
    } finally {
      store.setVelocity(slot, rate);
    }
  }

  // Also refuses a frame that no change to the node could move it in.
  private boolean isParent(int frame, int slot) {
    if (frame == tree.parents[slot]) {
      return true;
    }
    if (poses.commonAncestor(slot, frame) == slot) {
      throw new IllegalArgumentException(
          store.handle(frame)
              + " moves with "
              + store.handle(slot)
              + "; pass a frame outside that node's subtree");
    }
    return false;
  }
}
