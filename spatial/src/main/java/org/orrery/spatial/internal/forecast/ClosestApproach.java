package org.orrery.spatial.internal.forecast;

import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.TreeSet;
import org.joml.Vector3d;
import org.orrery.core.Time;
import org.orrery.spatial.internal.events.Link;
import org.orrery.spatial.internal.events.Separation;
import org.orrery.spatial.internal.events.Step;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.Vectors;

/** The moment of one course at which its node is nearest to another course's. */
public final class ClosestApproach {
  /*
   * Intervals wait in order of the least distance that they could hold. The most promising is halved
   * until none could beat the best point seen, so the minimum is the whole course's, not a local one.
   */

  private static final int MAX_HALVINGS = 1 << 17;

  private record Interval(
      double least, Link node, Link other, double from, Vector3d a, double to, Vector3d b) {}

  private final Step step = new Step();
  private final Separation separation = new Separation(step);
  private final PriorityQueue<Interval> intervals =
      new PriorityQueue<>(Comparator.comparingDouble(Interval::least));
  private final Time time;
  private final double speed;
  private double distance = Double.POSITIVE_INFINITY;
  private double offset;
  private Link nearestNode;
  private Link nearestOther;

  public ClosestApproach(Course ours, Course theirs) {
    Time start = ours.start();
    step.begin(start, ours.end());
    nearestNode = ours.chainAt(start);
    nearestOther = theirs.chainAt(start);
    Course.checkConnected(nearestNode, nearestOther);
    TreeSet<Time> cuts = new TreeSet<>(ours.starts());
    cuts.addAll(theirs.starts());
    for (Time cut : cuts.subSet(start, true, ours.end(), start.equals(ours.end()))) {
      Time next = cuts.higher(cut);
      Time until = next == null || next.compareTo(ours.end()) > 0 ? ours.end() : next;
      Link node = ours.chainAt(cut).forgetOffsets();
      Link other = theirs.chainAt(cut).forgetOffsets();
      double from = cut.secondsSince(start);
      double to = until.secondsSince(start);
      add(node, other, from, look(node, other, from), to, look(node, other, to));
    }
    for (int i = 0;
        i < MAX_HALVINGS && !intervals.isEmpty() && mayBeat(intervals.element().least);
        i++) {
      Interval next = intervals.remove();
      double half = (next.from + next.to) / 2;
      Vector3d middle = look(next.node, next.other, half);
      add(next.node, next.other, next.from, next.a, half, middle);
      add(next.node, next.other, half, middle, next.to, next.b);
    }
    time = step.timeAt(offset);
    speed = measureSpeed();
  }

  public Time time() {
    return time;
  }

  public double distance() {
    return distance;
  }

  public double speed() {
    return speed;
  }

  private Vector3d look(Link node, Link other, double at) {
    Vector3d way = separation.between(node, other).at(at, new Vector3d());
    if (Vectors.length(way) < distance) {
      distance = Vectors.length(way);
      offset = at;
      nearestNode = node;
      nearestOther = other;
    }
    return way;
  }

  private void add(Link node, Link other, double from, Vector3d a, double to, Vector3d b) {
    double half = (from + to) / 2;
    if (half > from && half < to) {
      separation.between(node, other).measure(half, (to - from) / 2, true);
      double least = separation.least(a, b);
      if (mayBeat(least)) {
        intervals.add(new Interval(least, node, other, from, a, to, b));
      }
    }
  }

  private boolean mayBeat(double least) {
    return least < distance - PoseWalker.doubt(distance);
  }

  private double measureSpeed() {
    double seconds = 0.02;
    step.begin(time.plus(-seconds / 2), time.plus(seconds / 2));
    separation.between(nearestNode.forgetOffsets(), nearestOther.forgetOffsets());
    return Vectors.distance(
            separation.at(0, new Vector3d()), separation.at(step.span, new Vector3d()))
        / step.span;
  }
}
