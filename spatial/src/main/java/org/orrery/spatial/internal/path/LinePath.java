package org.orrery.spatial.internal.path;

import java.io.IOException;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.math.Wide;

/** A straight line at a steady speed. */
public final class LinePath implements Path {
  static final int KIND = 0;

  private final Vector3d start;
  private final Vector3d startLow;
  private final Vector3d velocity;
  private Time epoch;

  LinePath(Vector3dc start, Vector3dc startLow, Vector3dc velocity, Time epoch) {
    this.start = new Vector3d(start);
    this.startLow = new Vector3d(startLow);
    this.velocity = new Vector3d(velocity);
    this.epoch = epoch;
  }

  /** The line through a position at a time, refusing values beyond the store's limits. */
  public static LinePath of(Vector3dc position, Vector3dc velocity, Time time) {
    NodeStore.checkTranslation(position.x(), position.y(), position.z());
    NodeStore.checkVelocity("velocity", velocity);
    return new LinePath(position, new Vector3d(), velocity, Objects.requireNonNull(time, "time"));
  }

  /** Makes this the line that continues from a state, without allocating. For its driver alone. */
  public void refit(NodeState state, Time time) {
    start.set(state.position);
    startLow.set(state.positionLow);
    velocity.set(state.velocity);
    epoch = time;
  }

  @Override
  public LinePath copy() {
    return new LinePath(start, startLow, velocity, epoch);
  }

  @Override
  public void stateAt(Time time, NodeState dest) {
    long whole = time.wholeSeconds() - epoch.wholeSeconds();
    double seconds = (double) whole;
    double rest = (double) (whole - (long) seconds) + (time.fraction() - epoch.fraction());
    for (int axis = 0; axis < 3; axis++) {
      // Kept exact, so that a step of a millisecond still shows after a million years.
      double speed = velocity.get(axis);
      double way = speed * seconds;
      double sum = start.get(axis) + way;
      double lost =
          Wide.sumError(start.get(axis), way, sum) + Wide.productError(speed, seconds, way);
      dest.position.setComponent(axis, sum);
      dest.positionLow.setComponent(axis, startLow.get(axis) + lost + speed * rest);
    }
    dest.velocity.set(velocity);
  }

  @Override
  public void bounds(Time time, double distance, double before, double after, Extent dest) {
    double speed = Vectors.length(velocity);
    double way = speed * Math.max(before, after);
    dest.set(distance - way, distance + way, speed, 0);
  }

  @Override
  public double farthestWithin(double seconds) {
    return Vectors.length(start) + Vectors.length(startLow) + Vectors.length(velocity) * seconds;
  }

  @Override
  public Time epoch() {
    return epoch;
  }

  @Override
  public void write(PartWriter out) {
    out.writeByte(KIND);
    out.writeTime(epoch);
    out.writeVector(start);
    out.writeVector(velocity);
    out.writeVector(startLow);
  }

  static LinePath read(PartReader in) throws IOException {
    Time epoch = in.readTime();
    NodeState state = new NodeState();
    NodeState.readPosition(in, state.position);
    NodeState.readRate(in, state.velocity);
    NodeState.readLow(in, state.position, state.positionLow);
    return new LinePath(state.position, state.positionLow, state.velocity, epoch);
  }
}
