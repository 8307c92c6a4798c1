package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;

/**
 * A position as a pure function of time, in some frame. Asking changes nothing that can be seen, so
 * steps, forecasts and threads may share one.
 */
public sealed interface Path permits LinePath, OrbitPath, PoweredPath {
  /** Gives the position, as two parts to be summed, and the velocity. */
  void stateAt(Time time, NodeState dest);

  /**
   * Bounds the path from so many seconds before a time until so many after it.
   *
   * @param distance from the frame's origin at that time
   */
  void bounds(Time time, double distance, double before, double after, Extent dest);

  /**
   * A distance from the origin that the path does not exceed within so many seconds of its start.
   */
  double farthestWithin(double seconds);

  /** The moment at which the path was given its state. */
  Time epoch();

  /** This path as it is now. Only a line, which its driver refits in place, needs copying. */
  default Path copy() {
    return this;
  }

  /** Writes a byte for the kind of path, and then the path. */
  void write(PartWriter out);

  /** Reads what {@link #write} wrote. */
  static Path read(PartReader in) throws IOException {
    int kind = in.readByte();
    return switch (kind) {
      case LinePath.KIND -> LinePath.read(in);
      case OrbitPath.KIND -> OrbitPath.read(in);
      case PoweredPath.KIND -> PoweredPath.read(in);
      default -> throw in.damaged("a path is of kind " + kind);
    };
  }

  /** The simplest path that continues from a state under some forces. */
  static Path through(NodeState state, Time time, Forces forces) {
    Path free = falling(state, time, forces.mu());
    return forces.disturb(free) ? new PoweredPath(state, time, forces) : free;
  }

  /** The path that continues from a state under gravity alone, or none if {@code mu} is 0. */
  static Path falling(NodeState state, Time time, double mu) {
    return mu > 0 && KeplerOrbit.canFit(state.position, state.velocity)
        ? new OrbitPath(
            KeplerOrbit.fromState(mu, state.position, state.velocity, time), state.positionLow)
        : new LinePath(state.position, state.positionLow, state.velocity, time);
  }
}
