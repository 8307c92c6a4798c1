package org.orrery.spatial;

import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;

/** Moves one node along a {@link Trajectory}. For the hierarchy's one writer. */
final class Driver {
  /*
   * A trajectory is given in "frame". That is the parent, except for a node that orbits a body while it
   * hangs under the body's ground or something on it. Such an "indirect" node is put in place after
   * its ancestors, by converting from the body's frame, so passing to the ground and back does not
   * touch its orbit.
   */

  final Spatial node;
  final Motion motion;
  final Trajectory trajectory;
  Spatial frame;
  boolean hasEnded;

  /** How far the node was from the frame's origin when last placed. */
  double distance;

  private @Nullable Time placedAt;

  Driver(Spatial node, Motion motion, Trajectory trajectory) {
    this.node = node;
    this.motion = motion;
    this.trajectory = trajectory;
    frame = properFrame();
  }

  /** The frame that a node's pose is a plain function of time in; null above a root. */
  static @Nullable Spatial above(Spatial node) {
    Driver driver = node.driver();
    return driver != null ? driver.frame : node.parent();
  }

  /** The lowest frame that two nodes of one tree both reach by {@link #above}. */
  static Spatial meeting(Spatial a, Spatial b) {
    Spatial left = a;
    Spatial right = b;
    while (left != right) {
      if (left.depth() > right.depth()) {
        left = Objects.requireNonNull(above(left));
      } else {
        right = Objects.requireNonNull(above(right));
      }
    }
    return left;
  }

  /** The frame that an orbit given by the game is about, under a parent. */
  static Spatial centreUnder(Spatial parent) {
    Spatial centre = parent.lasting();
    Body body = centre.body();
    return body != null ? body.frame() : centre;
  }

  boolean movesPosition() {
    return motion != Motion.SPIN;
  }

  boolean isIndirect() {
    return motion == Motion.ORBIT && frame != node.parent();
  }

  /** The frame that the trajectory belongs in, given where the node now hangs. */
  Spatial properFrame() {
    Spatial parent = Objects.requireNonNull(node.parent());
    if (motion != Motion.ORBIT) {
      return parent;
    }
    if (node.roles().ownParameter > 0) {
      return centreUnder(parent);
    }
    Body body = Body.around(node);
    return body != null ? body.frame() : parent;
  }

  /** Makes the trajectory continue from the node's stored state. */
  void refit(boolean path, boolean turn, Time now, NodeState scratch) {
    scratch.capture(node, frame);
    if (path && movesPosition()) {
      trajectory.fitPath(scratch, parameter(), now);
    }
    if (turn) {
      trajectory.fitTurn(scratch, now);
    }
    forgetPlace();
  }

  /** Notes that the node's stored state is no longer what {@link #place} last left there. */
  void forgetPlace() {
    placedAt = null;
  }

  /** Puts the node where it is at a time. An indirect node's ancestors must be there already. */
  @SuppressWarnings("ReferenceEquality") // A step passes one object about; a miss only costs time.
  void place(Time time, NodeState state, WidePose wide) {
    boolean indirect = isIndirect();
    if (time == placedAt && !indirect) {
      return;
    }
    placedAt = time;
    NodeStore store = node.hierarchy().store;
    if (movesPosition()) {
      trajectory.pathAt(time, state);
      double x = state.position.x + state.positionLow.x;
      double y = state.position.y + state.positionLow.y;
      double z = state.position.z + state.positionLow.z;
      distance = Math.sqrt(x * x + y * y + z * z);
    }
    if (indirect) {
      trajectory.turnAt(time, state);
      placeIndirectly(state, wide);
      return;
    }
    if (movesPosition()) {
      state.storePath(store, node.slot);
    }
    if (trajectory.turnRate() != 0) {
      trajectory.turnAt(time, state);
      state.storeTurn(store, node.slot);
    }
  }

  private void placeIndirectly(NodeState state, WidePose wide) {
    SpatialHierarchy world = node.hierarchy();
    int parent = world.store.tree.parents[node.slot];
    wide.set(state.turn);
    wide.x.set(state.position.x, state.positionLow.x).settle();
    wide.y.set(state.position.y, state.positionLow.y).settle();
    wide.z.set(state.position.z, state.positionLow.z).settle();
    wide.into(world.walker.wideRelative(parent, frame.slot));
    world.store.setWidePose(node.slot, wide);

    VelocityWalker carrier = world.velocities(parent, frame.slot);
    Vector3d arm = state.position.set(wide.x.high, wide.y.high, wide.z.high);
    carrier.pose.transformDirection(arm, arm);
    Vector3d velocity = VelocityWalker.addCross(arm, carrier.angular, state.velocity);
    carrier.pose.inverseTransformDirection(velocity.sub(carrier.linear), velocity);
    world.store.setVelocity(node.slot, velocity);
    Vector3d spin = state.angularVelocity.sub(carrier.angular);
    world.store.setAngularVelocity(node.slot, carrier.pose.inverseTransformDirection(spin, spin));
  }

  private double parameter() {
    if (motion != Motion.ORBIT) {
      return 0;
    }
    Body body = frame.body();
    double own = node.roles().ownParameter;
    return own > 0 || body == null ? own : body.gravitationalParameter();
  }
}
