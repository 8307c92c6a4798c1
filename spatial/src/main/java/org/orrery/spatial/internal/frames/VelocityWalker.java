package org.orrery.spatial.internal.frames;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

/**
 * Finds how one node moves as seen from another. Each thread has its own, and the results are good
 * until that thread's next walk.
 */
public final class VelocityWalker {
  /** After a walk: the pose of a in b's frame. */
  public final Pose pose = new Pose();

  /** After a walk: the rate of change of that pose's translation. */
  public final Vector3d linear = new Vector3d();

  /** After a walk: the rate at which that pose turns, about b's axes. */
  public final Vector3d angular = new Vector3d();

  private final Vector3d frameLinear = new Vector3d();
  private final Vector3d frameAngular = new Vector3d();
  private final Pose climbed = new Pose();
  private final Pose hop = new Pose();
  private final Vector3d rate = new Vector3d();
  private final Vector3d arm = new Vector3d();

  public VelocityWalker walk(NodeStore store, PoseWalker poses, int a, int b) {
    poses.relative(a, b, pose);
    int top = poses.commonAncestor(a, b);
    climb(store, a, top, linear, angular);
    if (b != top) {
      climb(store, b, top, frameLinear, frameAngular);
      climbed.inverseTransformDirection(linear.sub(frameLinear), linear);
      climbed.inverseTransformDirection(angular.sub(frameAngular), angular);
      // The arm is the precise relative position, not the difference of two long ones.
      climbed.inverseTransformDirection(frameAngular, frameAngular);
      addCross(pose.translation(arm), frameAngular, linear);
    }
    return this;
  }

  /**
   * The velocity of {@code a} less that of {@code b}, both as their root sees them, along {@code
   * b}'s axes.
   */
  public Vector3d inertial(PoseWalker poses, int a, int b, Vector3d dest) {
    NodeStore store = poses.store;
    int top = poses.commonAncestor(a, b);
    climb(store, a, top, linear, angular);
    climb(store, b, top, frameLinear, frameAngular);
    poses.relative(top, b, pose).transformDirection(linear.sub(frameLinear), dest);
    // The frame where they meet may itself be turning.
    int root = store.tree.root(top);
    climb(store, top, root, frameLinear, frameAngular);
    poses.relative(root, b, pose).transformDirection(frameAngular, frameAngular);
    return addCross(frameAngular, poses.relative(a, b, pose).translation(arm), dest);
  }

  /** Adds {@code a x b} to {@code sum}, with the same bits under every JOML flag. */
  public static Vector3d addCross(Vector3dc a, Vector3dc b, Vector3d sum) {
    return sum.add(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }

  // Leaves the node's pose in top's frame in "climbed".
  private void climb(NodeStore store, int from, int top, Vector3d velocity, Vector3d spin) {
    if (from == top) {
      velocity.zero();
      spin.zero();
      return;
    }
    store.pose(from, climbed);
    store.velocity(from, velocity);
    store.angularVelocity(from, spin);
    int[] parents = store.tree.parents;
    for (int slot = parents[from]; slot != top; slot = parents[slot]) {
      store.pose(slot, hop);
      hop.transformDirection(climbed.translation(arm), arm);
      hop.transformDirection(velocity, velocity).add(store.velocity(slot, rate));
      addCross(store.angularVelocity(slot, rate), arm, velocity);
      hop.transformDirection(spin, spin).add(rate);
      hop.compose(climbed, climbed);
    }
  }
}
