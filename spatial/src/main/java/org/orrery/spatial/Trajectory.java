package org.orrery.spatial;

import java.io.IOException;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.core.internal.Series;

/** A pose as a function of time, in some frame: an orbit or a straight line, and a steady turn. */
final class Trajectory {
  // The span of the clock, with room to spare.
  private static final double ALL_TIME = 1e19;

  private @Nullable Orbit orbit;
  private Time lineEpoch = Time.ZERO;
  private final Vector3d start = new Vector3d();
  private final Vector3d startLow = new Vector3d();
  private final Vector3d lineVelocity = new Vector3d();

  private Time turnEpoch = Time.ZERO;
  private final Pose startTurn = new Pose();
  private final Vector3d spin = new Vector3d();
  private double rate;

  @Nullable Orbit orbit() {
    return orbit;
  }

  /** The speed of a trajectory that is a line. */
  double lineSpeed() {
    return Vectors.length(lineVelocity);
  }

  /** Radians a second. */
  double turnRate() {
    return rate;
  }

  Trajectory setOrbit(Orbit orbit) {
    this.orbit = orbit;
    start.set(orbit.start());
    startLow.zero();
    return this;
  }

  Trajectory setLine(Vector3dc position, Vector3dc velocity, Time time) {
    NodeStore.checkTranslation(position.x(), position.y(), position.z());
    NodeStore.checkVelocity("velocity", velocity);
    lineEpoch = Objects.requireNonNull(time, "time");
    orbit = null;
    start.set(position);
    startLow.zero();
    lineVelocity.set(velocity);
    return this;
  }

  /** Continues from a state, under gravity if {@code mu} is above 0. */
  Trajectory fitPath(NodeState state, double mu, Time time) {
    start.set(state.position);
    startLow.set(state.positionLow);
    lineVelocity.set(state.velocity);
    lineEpoch = time;
    boolean falls = mu > 0 && Orbit.canFit(start, lineVelocity);
    orbit = falls ? Orbit.fromState(mu, start, lineVelocity, time) : null;
    return this;
  }

  Trajectory fitTurn(NodeState state, Time time) {
    startTurn.set(state.turn);
    spin.set(state.angularVelocity);
    rate = Vectors.length(spin);
    turnEpoch = time;
    return this;
  }

  /** Gives the position, as two parts to be summed, and the velocity. */
  void pathAt(Time time, NodeState dest) {
    if (orbit == null) {
      long whole = time.wholeSeconds() - lineEpoch.wholeSeconds();
      double seconds = (double) whole;
      double rest = (double) (whole - (long) seconds) + (time.fraction() - lineEpoch.fraction());
      for (int axis = 0; axis < 3; axis++) {
        // Kept exact, so that a step of a millisecond still shows after a million years.
        double speed = lineVelocity.get(axis);
        double way = speed * seconds;
        double sum = start.get(axis) + way;
        double lost =
            Wide.sumError(start.get(axis), way, sum) + Wide.productError(speed, seconds, way);
        dest.position.setComponent(axis, sum);
        dest.positionLow.setComponent(axis, startLow.get(axis) + lost + speed * rest);
      }
      dest.velocity.set(lineVelocity);
    } else if (orbit.evaluate(time, dest.positionLow, dest.velocity)) {
      dest.position.set(start);
      dest.positionLow.add(startLow);
    } else {
      dest.position.set(dest.positionLow);
      dest.positionLow.zero();
    }
  }

  void turnAt(Time time, NodeState dest) {
    dest.angularVelocity.set(spin);
    if (rate == 0) {
      dest.turn.set(startTurn);
      return;
    }
    double half = rate * Kepler.phase(time, turnEpoch, 0, 2 * Math.PI / rate) / 2;
    double scale = Series.sin(half) / rate;
    dest.turn.set(0, 0, 0, spin.x * scale, spin.y * scale, spin.z * scale, Series.cos(half));
    dest.turn.compose(startTurn, dest.turn);
  }

  /** Whether the path might pass the limit on coordinates at any time that the clock can show. */
  boolean mayLeaveSpace() {
    double from = Vectors.length(start) + Vectors.length(startLow);
    double farthest =
        orbit == null
            ? from + lineSpeed() * ALL_TIME
            : Math.min(orbit.apoapsis(), from + orbit.conic().speedAt(from) * ALL_TIME);
    return !(farthest < NodeStore.MAX_COORDINATE / 2);
  }

  /** Refuses a time at which the path is beyond the limit on coordinates. */
  void checkReaches(Time time, Object owner, NodeState scratch) {
    if (mayLeaveSpace()) {
      pathAt(time, scratch);
      double distance = Vectors.length(scratch.position.add(scratch.positionLow));
      if (!(distance <= NodeStore.MAX_COORDINATE)) {
        throw new IllegalArgumentException(
            "at %s, %s would be %s m from its parent, and the limit is 1e30 m; slow or stop it"
                .formatted(time, owner, distance));
      }
    }
  }

  void write(PartWriter out) {
    out.writeBoolean(orbit != null);
    if (orbit != null) {
      orbit.write(out);
    } else {
      out.writeTime(lineEpoch);
      out.writeVector(start);
      out.writeVector(lineVelocity);
    }
    out.writeVector(startLow);
    out.writeTime(turnEpoch);
    NodeState.writeTurn(startTurn, out);
    out.writeVector(spin);
  }

  static Trajectory read(PartReader in) throws IOException {
    Trajectory trajectory = new Trajectory();
    if (in.readBoolean()) {
      trajectory.setOrbit(Orbit.read(in));
    } else {
      trajectory.lineEpoch = in.readTime();
      NodeState.readPosition(in, trajectory.start);
      NodeState.readRate(in, trajectory.lineVelocity);
    }
    NodeState.readLow(in, trajectory.start, trajectory.startLow);
    trajectory.turnEpoch = in.readTime();
    NodeState.readTurn(in, trajectory.startTurn);
    trajectory.rate = Vectors.length(NodeState.readRate(in, trajectory.spin));
    return trajectory;
  }
}
