package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.core.internal.Series;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Kepler;
import org.orrery.spatial.internal.math.Vectors;

/** A rotation as a pure function of time: a steady turn about a fixed axis. */
public final class Spin {
  /** Radians a second. */
  public double rate;

  private final Vector3d angularVelocity = new Vector3d();
  private final Pose start = new Pose();
  private Time epoch = Time.ZERO;

  /** Continues from a state's rotation and angular velocity. For the spin's maker alone. */
  public Spin refit(NodeState state, Time time) {
    return set(state.turn, state.angularVelocity, time);
  }

  public Spin copy() {
    return new Spin().set(start, angularVelocity, epoch);
  }

  private Spin set(Pose turn, Vector3dc velocity, Time time) {
    start.set(turn);
    angularVelocity.set(velocity);
    epoch = time;
    rate = Vectors.length(velocity);
    return this;
  }

  /** Gives the rotation and the angular velocity. */
  public void stateAt(Time time, NodeState dest) {
    dest.angularVelocity.set(angularVelocity);
    if (rate == 0) {
      dest.turn.set(start);
    } else {
      turnAt(time, 0, dest.turn);
    }
  }

  /** Gives the rotation so many seconds after a time. */
  Pose turnAt(Time time, double seconds, Pose dest) {
    if (rate == 0) {
      return dest.set(start);
    }
    double half = rate * Kepler.phase(time, epoch, seconds, 2 * Math.PI / rate) / 2;
    double scale = Series.sin(half) / rate;
    Vector3dc w = angularVelocity;
    dest.set(0, 0, 0, w.x() * scale, w.y() * scale, w.z() * scale, Series.cos(half));
    return dest.compose(start, dest);
  }

  public void write(PartWriter out) {
    out.writeTime(epoch);
    NodeState.writeTurn(start, out);
    out.writeVector(angularVelocity);
  }

  public static Spin read(PartReader in) throws IOException {
    Time epoch = in.readTime();
    NodeState state = new NodeState();
    NodeState.readTurn(in, state.turn);
    NodeState.readRate(in, state.angularVelocity);
    return new Spin().refit(state, epoch);
  }
}
