package org.orrery.spatial.internal.path;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.Vectors;

/** The limits on motions: those that every path must keep, and tighter ones for the network. */
public final class MotionLimits {
  /** The greatest speed that a packet may carry, in m/s: ten light years a second. */
  private static final double MAX_SPEED = 1e17;

  /** The greatest spin that a packet may carry, in rad/s: 200 times a pulsar's. */
  private static final double MAX_SPIN = 1e6;

  /** A packet's path must stay within this many metres of its frame for {@link #FUTURE} seconds. */
  private static final double MAX_DISTANCE = NodeStore.MAX_COORDINATE / 2;

  private static final double FUTURE = 1e12;

  // The span of the clock, with room to spare.
  private static final double ALL_TIME = 8.1e18;

  private MotionLimits() {}

  /** Whether a path might pass the limit on coordinates at any time that the clock can show. */
  public static boolean mayLeaveSpace(Path path) {
    return !(path.farthestWithin(ALL_TIME) < MAX_DISTANCE);
  }

  /**
   * Whether a path is sure to stay well within the limit on coordinates until long after a time.
   */
  public static boolean isTame(@Nullable Path path, Time time) {
    return path == null || reach(path, time) <= MAX_DISTANCE;
  }

  private static double reach(Path path, Time time) {
    return path.farthestWithin(Math.abs(time.secondsSince(path.epoch())) + FUTURE);
  }

  /** Refuses a time at which a path is beyond the limit on coordinates. */
  public static void checkReaches(Path path, Time time, Object owner, NodeState scratch) {
    if (!(path.farthestWithin(Math.abs(time.secondsSince(path.epoch()))) < MAX_DISTANCE)) {
      path.stateAt(time, scratch);
      double distance = Vectors.length(scratch.position.add(scratch.positionLow));
      if (!(distance <= NodeStore.MAX_COORDINATE)) {
        throw new IllegalArgumentException(
            String.format(
                "at %s, %s would be %s m from its parent, and the limit is 1e30 m; slow or stop it",
                time, owner, distance));
      }
    }
  }

  /** Refuses a state from the network that could stall or stop the steps of a whole hierarchy. */
  public static void checkArrival(
      NodeState state, @Nullable Path path, @Nullable Spin spin, Time now) {
    Checks.within("distance", Vectors.length(state.point(new Vector3d())), 0, MAX_DISTANCE);
    Checks.within("speed", Vectors.length(state.velocity), 0, MAX_SPEED);
    Checks.within("spin rate", Vectors.length(state.angularVelocity), 0, MAX_SPIN);
    if (spin != null) {
      Checks.within("spin rate", spin.rate, 0, MAX_SPIN);
    }
    if (path == null) {
      return;
    }

    Checks.within(
        "the distance that the motion reaches in 1e12 s", reach(path, now), 0, MAX_DISTANCE);
    if (path instanceof PoweredPath powered) {
      Checks.within("spin rate", powered.forces.spin().rate, 0, MAX_SPIN);
      if (!powered.isNear(now)) {
        throw Checks.bad("the thrust's start", powered.epoch(), "a state from nearer " + now);
      }
    }
  }
}
