package org.orrery.spatial.internal.path;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.spatial.internal.math.Vectors;

/**
 * The integrated states of a powered path, going one way in time from its anchor, with a curve of
 * the fifth degree between each and the next. They are made on demand, and where they fall depends
 * only on the forces, never on what was asked. Times are seconds from the path's epoch.
 */
final class Knots {
  /** The most steps, accepted or not, that are tried. This bounds the work and the memory. */
  private static final int MAX_TRIES = 1 << 18;

  /** A speed at which the path ends, low enough that it stays within the limit on coordinates. */
  static final double MAX_SPEED = 5e10;

  // A knot: its time and the step to try next; its way, velocity and acceleration; and the bounds
  // of the curve that ends at it.
  private static final int NEXT_STEP = 1;
  private static final int STATE = 2;
  private static final int BOUNDS = 11;
  private static final int STRIDE = 15;

  /** A knot's own values, from which all later ones follow. */
  record Anchor(double seconds, double nextStep, Vector3dc way, Vector3dc velocity) {}

  private final Integrator integrator;
  private final Vector3dc start;
  private final double direction;
  private final double[] points = new double[18];
  private double[] knots = new double[3 * STRIDE];
  private int count;
  private int tries;
  private boolean hasEnded;

  Knots(Integrator integrator, Vector3dc start, Anchor anchor, double direction) {
    this.integrator = integrator;
    this.start = start;
    this.direction = direction;
    integrator.way.set(anchor.way);
    integrator.velocity.set(anchor.velocity);
    integrator.accelerate(anchor.seconds);
    append(anchor.seconds, anchor.nextStep);
  }

  /** The last knot that is not beyond a time. */
  int indexAt(double seconds) {
    while (!hasEnded && direction * (seconds - secondsAt(count - 1)) >= 0) {
      extend();
    }
    int low = 0;
    for (int high = count - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (direction * (seconds - secondsAt(middle)) >= 0) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /** Whether integration gave up at a knot that {@link #indexAt} returned. */
  boolean endsAt(int index) {
    return index == count - 1;
  }

  /** The time of a knot, or infinity if integration gives up before it. */
  double reach(int index) {
    while (!hasEnded && count <= index) {
      extend();
    }
    return index < count ? secondsAt(index) : direction * Double.POSITIVE_INFINITY;
  }

  Anchor anchorAt(int index) {
    int at = index * STRIDE;
    return new Anchor(knots[at], knots[at + NEXT_STEP], vector(at + STATE), vector(at + STATE + 3));
  }

  /** Gives the state at a time between a knot and the next. */
  void stateAt(int index, double seconds, Vector3d way, Vector3d velocity) {
    int at = index * STRIDE + STATE;
    double step = secondsAt(index + 1) - secondsAt(index);
    double t = seconds - secondsAt(index);
    double u = t / step;
    for (int axis = 0; axis < 3; axis++) {
      double v = knots[at + 3 + axis];
      double a = knots[at + 6 + axis];
      // What the far end's way, velocity and acceleration differ by from a steady acceleration's.
      double p = knots[at + STRIDE + axis] - knots[at + axis] - step * (v + step * a / 2);
      double q = step * (knots[at + STRIDE + 3 + axis] - v - step * a);
      double r = step * step * (knots[at + STRIDE + 6 + axis] - a);
      double c3 = 10 * p - 4 * q + r / 2;
      double c4 = 7 * q - 15 * p - r;
      double c5 = 6 * p - 3 * q + r / 2;
      way.setComponent(
          axis, knots[at + axis] + (t * (v + t * a / 2) + u * u * u * (c3 + u * (c4 + u * c5))));
      velocity.setComponent(axis, v + t * a + u * u * (3 * c3 + u * (4 * c4 + u * 5 * c5)) / step);
    }
  }

  /** Widens bounds to cover the curves that start at the knots from one index to another. */
  void include(int first, int last, Extent dest) {
    for (int end = first + 1; end <= Math.min(last + 1, count - 1); end++) {
      int at = end * STRIDE + BOUNDS;
      dest.include(knots[at], knots[at + 1], knots[at + 2], knots[at + 3]);
    }
  }

  private double secondsAt(int index) {
    return knots[index * STRIDE];
  }

  private Vector3d vector(int at) {
    return new Vector3d(knots[at], knots[at + 1], knots[at + 2]);
  }

  // The integrator holds the last knot's state when this starts.
  private void extend() {
    int at = (count - 1) * STRIDE;
    double seconds = knots[at];
    double size = Math.min(knots[at + NEXT_STEP], integrator.longestStep());
    while (tries++ < MAX_TRIES) {
      double end = seconds + direction * size;
      if (end == seconds || Math.abs(end) > 1e19) {
        break;
      }
      double error = integrator.step(knots, at + STATE, seconds, end - seconds);
      boolean isTooFast = !(Vectors.length(integrator.velocity) <= MAX_SPEED);
      double change = 0.85 / Math.sqrt(Math.sqrt(error));
      if (error <= 1 && !isTooFast) {
        append(end, size * Math.min(4, change));
        boundLastCurve();
        return;
      }
      if (error <= 1) {
        break;
      }
      size *= change > 0.1 ? change : 0.1;
    }
    hasEnded = true;
  }

  private void append(double seconds, double nextStep) {
    int at = count++ * STRIDE;
    if (at == knots.length) {
      knots = Arrays.copyOf(knots, 2 * at);
    }
    knots[at] = seconds;
    knots[at + NEXT_STEP] = nextStep;
    for (int axis = 0; axis < 3; axis++) {
      knots[at + STATE + axis] = integrator.way.get(axis);
      knots[at + STATE + 3 + axis] = integrator.velocity.get(axis);
      knots[at + STATE + 6 + axis] = integrator.acceleration.get(axis);
    }
  }

  // A curve's velocity and acceleration lie within the differences of its Bezier control points.
  private void boundLastCurve() {
    int to = (count - 1) * STRIDE + STATE;
    int from = to - STRIDE;
    double step = secondsAt(count - 1) - secondsAt(count - 2);
    double along = 0;
    double chord = 0;
    double first = 0;
    for (int axis = 0; axis < 3; axis++) {
      double way = knots[to + axis] - knots[from + axis];
      double out = step * knots[from + 3 + axis] / 5;
      double in = step * knots[to + 3 + axis] / 5;
      points[axis] = 0;
      points[3 + axis] = out;
      points[6 + axis] = 2 * out + step * step * knots[from + 6 + axis] / 20;
      points[9 + axis] = way - 2 * in + step * step * knots[to + 6 + axis] / 20;
      points[12 + axis] = way - in;
      points[15 + axis] = way;
      double position = start.get(axis) + knots[from + axis];
      along += position * way;
      chord += way * way;
      first += position * position;
    }
    double speed = 5 * differenceOfPoints(5) / Math.abs(step);
    double acceleration = 20 * differenceOfPoints(4) / (step * step);
    double sag = acceleration * step * step / 8;
    double share = along >= 0 ? 0 : Math.min(1, -along / chord);
    double nearest = Math.max(0, first + share * (2 * along + share * chord));
    int at = to - STATE + BOUNDS;
    knots[at] = Math.sqrt(nearest) - sag;
    knots[at + 1] = Math.sqrt(Math.max(first, first + 2 * along + chord)) + sag;
    knots[at + 2] = speed;
    knots[at + 3] = acceleration;
  }

  // Replaces so many points by the vector to the next, and returns the greatest length.
  private double differenceOfPoints(int differences) {
    double greatest = 0;
    for (int at = 0; at < 3 * differences; at += 3) {
      double square = 0;
      for (int i = at; i < at + 3; i++) {
        points[i] = points[i + 3] - points[i];
        square += points[i] * points[i];
      }
      greatest = Math.max(greatest, square);
    }
    return Math.sqrt(greatest);
  }
}
