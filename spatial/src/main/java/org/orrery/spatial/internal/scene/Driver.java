package org.orrery.spatial.internal.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.spatial.Motion;
import org.orrery.spatial.internal.frames.Journal;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.VelocityWalker;
import org.orrery.spatial.internal.math.WidePose;
import org.orrery.spatial.internal.path.Drag;
import org.orrery.spatial.internal.path.Forces;
import org.orrery.spatial.internal.path.LinePath;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.PoweredPath;
import org.orrery.spatial.internal.path.Spin;

/** Moves one node along a {@link Path} and a {@link Spin}. For the hierarchy's one writer. */
public final class Driver {
  /*
   * Both are given in "frame". That is the parent, except for a node that orbits a body while it
   * hangs under the body's ground or something on it. Such an "indirect" node is put in place after
   * its ancestors, by converting from the body's frame, so passing to the ground and back does not
   * touch its orbit.
   */

  private static final Vector3dc NO_THRUST = new Vector3d();

  public final int slot;
  public final Motion motion;
  public final Spin spin;

  /** Null if the position is the game's. */
  public @Nullable Path path;

  public int frame;
  boolean hasEnded;

  private final Scene scene;

  // When the node was last placed; the fraction is NaN for never. Storing each tick's new Time in
  // thousands of old drivers would cost the garbage collector more than the placing does.
  private long placedSeconds;
  private double placedFraction = Double.NaN;

  Driver(Scene scene, int slot, Motion motion, @Nullable Path path, Spin spin) {
    this.scene = scene;
    this.slot = slot;
    this.motion = motion;
    this.path = path;
    this.spin = spin;
    frame = properFrame();
  }

  public boolean movesPosition() {
    return motion != Motion.SPIN;
  }

  public boolean isIndirect() {
    return motion == Motion.ORBIT && frame != scene.parent(slot);
  }

  /** Whether the store holds just what the path and the spin give for a time. */
  public boolean isPlacedAt(Time time) {
    return time.fraction() == placedFraction
        && time.wholeSeconds() == placedSeconds
        && !isIndirect();
  }

  /** The frame that the path belongs in, given where the node now hangs. */
  int properFrame() {
    int parent = scene.parent(slot);
    if (motion != Motion.ORBIT) {
      return parent;
    }
    if (scene.roles(slot).ownParameter > 0) {
      return scene.centreUnder(parent);
    }
    BodyState body = scene.bodyAround(slot);
    return body != null ? body.frame : parent;
  }

  /** Makes the path, the spin or both continue from the node's stored state. */
  void refit(boolean newPath, boolean newSpin, Time now, NodeState state) {
    state.capture(scene.walker, slot, frame);
    if (newSpin) {
      spin.refit(state, now);
    }
    // A powered path turns its thrust with the spin that it was given.
    if (movesPosition() && (newPath || path instanceof PoweredPath)) {
      double mu = parameter();
      Forces forces = forces();
      if (forces != null) {
        path = Path.through(state, now, forces);
      } else if (mu == 0 && path instanceof LinePath line) {
        line.refit(state, now);
      } else {
        path = Path.falling(state, now, mu);
      }
    }
    forgetPlace();
  }

  /** What acts on the node, or null if that is gravity at most. */
  @Nullable Forces forces() {
    if (motion != Motion.ORBIT) {
      return null;
    }
    Roles roles = scene.roles(slot);
    BodyState body = scene.body(frame);
    Drag drag = null;
    if (roles.drag > 0 && body != null && body.air != null) {
      drag =
          new Drag(roles.drag, body.air, scene.store.angularVelocity(body.ground, new Vector3d()));
    }
    if (drag == null && roles.thrust == null) {
      return null;
    }
    return new Forces(
        parameter(), roles.thrust == null ? NO_THRUST : roles.thrust, spin.copy(), drag);
  }

  /** Notes that the node's stored state is no longer what {@link #place} last left there. */
  void forgetPlace() {
    placedFraction = Double.NaN;
  }

  /** Lets a powered path forget its distant past. One that has run out takes the thrust with it. */
  void renew(Time now) {
    if (path instanceof PoweredPath powered) {
      path = powered.renewedAt(now);
      if (!(path instanceof PoweredPath)) {
        scene.roles(slot).thrust = null;
        scene.store.journal.note(slot, Journal.STATE);
        scene.participants.notePath(path);
      }
    }
  }

  /** Puts the node where it is at a time. An indirect node's ancestors must be there already. */
  void place(Time time, NodeState state, WidePose wide) {
    if (isPlacedAt(time)) {
      return;
    }
    placedSeconds = time.wholeSeconds();
    placedFraction = time.fraction();
    if (path != null) {
      path.stateAt(time, state);
    }
    if (isIndirect()) {
      spin.stateAt(time, state);
      placeIndirectly(state, wide);
      return;
    }
    if (path != null) {
      state.storePath(scene.store, slot);
    }
    if (spin.rate != 0) {
      spin.stateAt(time, state);
      state.storeTurn(scene.store, slot);
    }
  }

  private void placeIndirectly(NodeState state, WidePose wide) {
    int parent = scene.parent(slot);
    state.widePose(wide).into(scene.walker.wideRelative(parent, frame));
    scene.store.setWidePose(slot, wide);

    VelocityWalker carrier = scene.walker.velocities(parent, frame);
    Vector3d arm = state.position.set(wide.x.high, wide.y.high, wide.z.high);
    carrier.pose.transformDirection(arm, arm);
    Vector3d velocity = VelocityWalker.addCross(arm, carrier.angular, state.velocity);
    carrier.pose.inverseTransformDirection(velocity.sub(carrier.linear), velocity);
    scene.store.setVelocity(slot, velocity);
    Vector3d turning = state.angularVelocity.sub(carrier.angular);
    scene.store.setAngularVelocity(slot, carrier.pose.inverseTransformDirection(turning, turning));
  }

  private double parameter() {
    if (motion != Motion.ORBIT) {
      return 0;
    }
    BodyState body = scene.body(frame);
    double own = scene.roles(slot).ownParameter;
    return own > 0 || body == null ? own : body.mu;
  }
}
