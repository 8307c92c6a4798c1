package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.math.Wide;

/** A fall with thrust, drag or both, integrated on demand in steps of its own choosing. */
public final class PoweredPath implements Path {
  /*
   * The path is the same function of time however it is asked, because its knots follow from its
   * anchor alone. The anchor is at first the starting state. So that a long flight neither fills
   * memory nor takes long to load, its driver asks for a renewal after each step: the same path,
   * anchored at a later knot, which gives the same bits from there on.
   *
   * Before the anchor, thrust is integrated backwards and drag is left out, since undoing drag soon
   * gives infinite speeds. Where the knots end, the node falls freely.
   */

  static final int KIND = 2;

  /** The knots between one anchor and the next. */
  private static final int RENEWAL = 1 << 12;

  /** How many knots a search looks ahead at a time. */
  private static final int LOOK_AHEAD = 128;

  private static final double FIRST_STEP = 0.25;

  public final Forces forces;

  private final Time epoch;
  private final Vector3dc start;
  private final Vector3dc startLow;
  private final Knots.Anchor anchor;

  // What is known after the anchor, and before it.
  private final @Nullable Knots[] knots = new Knots[2];
  private final @Nullable Path[] tails = new Path[2];
  private @Nullable Extent ofTail;

  PoweredPath(NodeState state, Time epoch, Forces forces) {
    this(
        epoch,
        new Vector3d(state.position),
        new Vector3d(state.positionLow),
        new Knots.Anchor(0, FIRST_STEP, new Vector3d(), new Vector3d(state.velocity)),
        forces);
  }

  private PoweredPath(
      Time epoch, Vector3dc start, Vector3dc startLow, Knots.Anchor anchor, Forces forces) {
    this.epoch = epoch;
    this.start = start;
    this.startLow = startLow;
    this.anchor = anchor;
    this.forces = forces;
  }

  @Override
  public synchronized void stateAt(Time time, NodeState dest) {
    double seconds = time.secondsSince(epoch);
    int side = seconds >= anchor.seconds() ? 0 : 1;
    Knots known = knots(side);
    int index = known.indexAt(seconds);
    if (known.endsAt(index)) {
      tail(side, index).stateAt(time, dest);
    } else {
      known.stateAt(index, seconds, dest.positionLow, dest.velocity);
      dest.position.set(start);
      dest.positionLow.add(startLow);
    }
  }

  @Override
  public synchronized void bounds(
      Time time, double distance, double before, double after, Extent dest) {
    double seconds = time.secondsSince(epoch);
    double from = seconds - before;
    double to = seconds + after;
    dest.set(distance, distance, 0, 0);
    if (to >= anchor.seconds()) {
      include(0, Math.max(from, anchor.seconds()), to, dest);
    }
    if (from < anchor.seconds()) {
      include(1, Math.min(to, anchor.seconds()), from, dest);
    }
    double way = dest.speed * Math.max(before, after);
    dest.near = Math.max(dest.near, distance - way);
    dest.far = Math.min(dest.far, distance + way);
  }

  @Override
  public double farthestWithin(double seconds) {
    double speed = Math.max(Knots.MAX_SPEED, Vectors.length(anchor.velocity()));
    return Vectors.length(start)
        + Vectors.length(startLow)
        + Vectors.length(anchor.way())
        + speed * seconds;
  }

  @Override
  public Time epoch() {
    return timeAt(anchor.seconds());
  }

  /**
   * How many seconds from a time are cheap to ask about. A search goes on by such stretches, so
   * that nothing is integrated far beyond the first crossing.
   */
  public synchronized double secondsAhead(Time time, double wanted) {
    double seconds = time.secondsSince(epoch);
    if (seconds < anchor.seconds()) {
      return wanted;
    }
    Knots known = knots(0);
    int first = known.indexAt(seconds);
    for (int index = first + 1; index <= first + LOOK_AHEAD; index++) {
      if (known.reach(index) - seconds >= wanted) {
        return wanted;
      }
    }
    return known.reach(first + LOOK_AHEAD) - seconds;
  }

  /** A path that is the same from a time on, and remembers less of what came before. */
  public synchronized Path renewedAt(Time time) {
    double seconds = time.secondsSince(epoch);
    if (seconds < anchor.seconds()) {
      return this;
    }
    Knots known = knots(0);
    int index = known.indexAt(seconds);
    if (known.endsAt(index)) {
      return tail(0, index);
    }
    return index < RENEWAL
        ? this
        : new PoweredPath(epoch, start, startLow, known.anchorAt(index - index % RENEWAL), forces);
  }

  /** Whether a time is as near the anchor as it is on a path that has been kept renewed. */
  synchronized boolean isNear(Time time) {
    double seconds = time.secondsSince(epoch);
    int side = seconds >= anchor.seconds() ? 0 : 1;
    double sign = side == 0 ? 1 : -1;
    for (int index = 1; index <= 4 * RENEWAL; index++) {
      if (sign * (knots(side).reach(index) - seconds) >= 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void write(PartWriter out) {
    out.writeByte(KIND);
    out.writeTime(epoch);
    out.writeVector(start);
    out.writeVector(startLow);
    out.writeDouble(anchor.seconds());
    out.writeDouble(anchor.nextStep());
    out.writeVector(anchor.way());
    out.writeVector(anchor.velocity());
    forces.spin().write(out);
    forces.write(out);
  }

  static PoweredPath read(PartReader in) throws IOException {
    Time epoch = in.readTime();
    NodeState state = new NodeState();
    NodeState.readPosition(in, state.position);
    NodeState.readLow(in, state.position, state.positionLow);
    double seconds = Checks.within("seconds of thrust", in.readDouble(), 0, 8e18);
    double nextStep = Checks.positive("the next step", in.readDouble());
    Vector3d way = new Vector3d();
    NodeState.readLow(in, state.position, way);
    Knots.Anchor anchor =
        new Knots.Anchor(seconds, nextStep, way, NodeState.readRate(in, state.velocity));
    Spin spin = Spin.read(in);
    double mu = in.readDouble();
    Forces forces =
        new Forces(
            mu == 0 ? 0 : KeplerOrbit.checkParameter(mu),
            Forces.checkThrust(in.readVector()),
            spin,
            in.readBoolean() ? Drag.read(in) : null);
    PoweredPath path = new PoweredPath(epoch, state.position, state.positionLow, anchor, forces);
    path.timeAt(seconds); // Refuses an anchor that is off the clock.
    return path;
  }

  private void include(int side, double nearer, double farther, Extent dest) {
    Knots known = knots(side);
    int last = known.indexAt(farther);
    known.include(known.indexAt(nearer), last, dest);
    if (known.endsAt(last)) {
      Knots.Anchor end = known.anchorAt(last);
      double distance = Vectors.length(start.add(end.way(), new Vector3d()));
      double seconds = Math.abs(farther - end.seconds());
      if (ofTail == null) {
        ofTail = new Extent();
      }
      Path tail = tail(side, last);
      tail.bounds(tail.epoch(), distance, seconds, seconds, ofTail);
      dest.include(ofTail.near, ofTail.far, ofTail.speed, ofTail.acceleration);
    }
  }

  private Knots knots(int side) {
    Knots known = knots[side];
    if (known == null) {
      Integrator integrator =
          new Integrator(start, epoch, forces, side == 0 ? forces.drag() : null);
      known = new Knots(integrator, start, anchor, side == 0 ? 1 : -1);
      knots[side] = known;
    }
    return known;
  }

  private Path tail(int side, int index) {
    Path tail = tails[side];
    if (tail == null) {
      Knots.Anchor end = knots(side).anchorAt(index);
      NodeState state = new NodeState();
      for (int axis = 0; axis < 3; axis++) {
        double sum = start.get(axis) + end.way().get(axis);
        double lost = Wide.sumError(start.get(axis), end.way().get(axis), sum);
        state.position.setComponent(axis, sum);
        state.positionLow.setComponent(axis, startLow.get(axis) + lost);
      }
      state.velocity.set(end.velocity());
      tail = Path.falling(state, timeAt(end.seconds()), forces.mu());
      tails[side] = tail;
    }
    return tail;
  }

  // In two halves, since the seconds may be more than Time.plus takes.
  private Time timeAt(double seconds) {
    return epoch.plus(seconds / 2).plus(seconds / 2);
  }
}
