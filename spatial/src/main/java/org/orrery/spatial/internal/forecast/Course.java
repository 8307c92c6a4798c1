package org.orrery.spatial.internal.forecast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.DoubleFunction;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.events.Link;
import org.orrery.spatial.internal.events.Separation;
import org.orrery.spatial.internal.events.Step;
import org.orrery.spatial.internal.events.StepObserver;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.KeplerOrbit;

/** A node's future, as a chain of links for each stretch of time, and those gathered into legs. */
public final class Course {
  private static final int FIRST_POINTS = 16;

  /**
   * A run of stretches about one body.
   *
   * @param body the public object
   * @param isFree whether the node follows the orbit all the way
   */
  public record Leg(
      @Nullable Object body,
      Link frame,
      @Nullable KeplerOrbit orbit,
      boolean isFree,
      Time start,
      Time end) {}

  // A part of a leg's line, between two offsets, and how far its middle is from its chord.
  private record Gap(
      double from, Vector3d a, double to, Vector3d b, Vector3d middle, double error) {}

  private final List<Leg> legs = new ArrayList<>();
  private final List<Link> chains = new ArrayList<>();

  // When each chain starts to hold.
  private final List<Time> starts = new ArrayList<>();
  private Time end;
  private StepObserver.@Nullable Contact contact;

  Course(Time start) {
    end = start;
  }

  /** The course of a node that stays on one chain. */
  public static Course along(Link chain, Time start, Time end) {
    Course course = new Course(start);
    course.extend(chain, end);
    return course;
  }

  public List<Leg> legs() {
    return legs;
  }

  public Time start() {
    return starts.get(0);
  }

  public Time end() {
    return end;
  }

  public StepObserver.@Nullable Contact contact() {
    return contact;
  }

  /** The node's position in a frame. */
  public Vector3d positionAt(Time time, Link frame, Vector3d dest) {
    if (time.compareTo(start()) < 0 || time.compareTo(end) > 0) {
      throw Checks.bad(
          "time", time, "one from " + start() + " to " + end + ", which the forecast covers");
    }
    return positionAt(time, frame, new Step(), dest);
  }

  /**
   * So many points along a leg, found by always halving the part that is furthest from straight.
   */
  public List<Vector3d> points(Leg leg, int count) {
    double seconds = leg.end.secondsSince(leg.start);
    double span =
        leg.isFree && leg.orbit != null ? Math.min(seconds, leg.orbit.conic.period) : seconds;
    Step step = new Step();
    DoubleFunction<Vector3d> pointAt =
        offset ->
            positionAt(
                offset >= seconds ? leg.end : leg.start.plus(offset / 2).plus(offset / 2),
                leg.frame,
                step,
                new Vector3d());
    PriorityQueue<Gap> gaps =
        new PriorityQueue<>(
            Comparator.comparingDouble((Gap gap) -> -gap.error)
                .thenComparingDouble(gap -> gap.from - gap.to));
    int first = Math.min(count - 1, FIRST_POINTS);
    for (int i = 0; i < first; i++) {
      double from = span * ((double) i / first);
      double to = span * ((double) (i + 1) / first);
      gaps.add(gap(from, pointAt.apply(from), to, pointAt.apply(to), pointAt));
    }
    while (gaps.size() < count - 1) {
      Gap worst = gaps.remove();
      double half = (worst.from + worst.to) / 2;
      gaps.add(gap(worst.from, worst.a, half, worst.middle, pointAt));
      gaps.add(gap(half, worst.middle, worst.to, worst.b, pointAt));
    }
    List<Gap> inOrder = new ArrayList<>(gaps);
    inOrder.sort(Comparator.comparingDouble(Gap::from));
    List<Vector3d> points = new ArrayList<>(count);
    inOrder.forEach(gap -> points.add(new Vector3d(gap.a)));
    points.add(pointAt.apply(span));
    return points;
  }

  void startLeg(@Nullable Object body, Link frame, @Nullable KeplerOrbit orbit, boolean isFree) {
    // A node that starts in the wrong sphere is handed over at once, which leaves an empty leg.
    if (!legs.isEmpty() && legs.get(legs.size() - 1).start.equals(end)) {
      legs.remove(legs.size() - 1);
    }
    legs.add(new Leg(body, frame, orbit, isFree, end, end));
  }

  void extend(Link chain, Time until) {
    chains.add(chain);
    starts.add(end);
    end = until;
    if (!legs.isEmpty()) {
      Leg last = legs.remove(legs.size() - 1);
      legs.add(new Leg(last.body, last.frame, last.orbit, last.isFree, last.start, until));
    }
  }

  /** Ends with an impact, after which the node rests on a chain. */
  void endWith(StepObserver.Contact impact, Link resting) {
    contact = impact;
    extend(resting, end);
  }

  /** The times at which the chain changes. */
  List<Time> starts() {
    return starts;
  }

  /** The chain that holds just after a time. The first and last hold beyond the course. */
  Link chainAt(Time time) {
    int low = 0;
    for (int high = starts.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (starts.get(middle).compareTo(time) <= 0) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return chains.get(low);
  }

  /** Refuses a chain of another tree. */
  static void checkConnected(Link node, Link other) {
    if (!node.isConnectedTo(other)) {
      throw Checks.bad("the other node", "in an unconnected tree", "one under the same root");
    }
  }

  private Vector3d positionAt(Time time, Link frame, Step step, Vector3d dest) {
    Link chain = chainAt(time);
    checkConnected(chain, frame);
    step.begin(time, time);
    return new Separation(step)
        .between(chain.forgetOffsets(), frame.forgetOffsets())
        .inFrameAt(0, dest);
  }

  private static Gap gap(
      double from, Vector3d a, double to, Vector3d b, DoubleFunction<Vector3d> pointAt) {
    Vector3d middle = pointAt.apply((from + to) / 2);
    double error =
        Vectors.distanceToChord(a.sub(middle, new Vector3d()), b.sub(middle, new Vector3d()));
    return new Gap(from, a, to, b, middle, error);
  }
}
