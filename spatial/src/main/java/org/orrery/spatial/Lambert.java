package org.orrery.spatial;

import java.util.List;
import java.util.function.DoublePredicate;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.math.Kepler;
import org.orrery.spatial.internal.math.Vectors;

/**
 * Solves Lambert's problem: which orbit leaves one place at one time and reaches another at a later
 * time. Places are in metres from the centre, along axes that do not spin. The burn that starts the
 * transfer is its {@link Orbit#velocityAt} the departure, less the ship's own velocity.
 *
 * <p>Immutable and safe from any thread, and it gives the same bits on every JVM.
 */
public final class Lambert {
  /*
   * In Lancaster and Blanchard's variables. The centre and the two places make a triangle with
   * half-perimeter s and chord c; lambda^2 = 1 - c / s, and lambda is negative the long way round.
   * Every conic through both places has one x: from -1 to 1 for ellipses, and above for hyperbolas.
   * With no whole revolution the time of flight falls as x grows. With some, it falls and then rises.
   * Roots are found by bisection, which cannot stray, and costs a few microseconds.
   */
  private static final double IN_LINE = 1e-12;
  private static final double GREATEST_X = 1e30;
  private static final int MAX_REVOLUTIONS = 1_000_000;

  private final double mu;
  private final Vector3dc from;
  private final Vector3dc outward;
  private final Vector3dc forward;
  private final double startDistance;
  private final double halfPerimeter;
  private final double chordShare;
  private final double lambda;
  private final double descent;
  private final double sweep;

  private Lambert(double mu, Vector3dc from, Vector3dc to, Vector3dc pole) {
    this.mu = Checks.within("gravitational parameter", mu, 1e-30, 1e60);
    this.from = new Vector3d(from);
    startDistance = Checks.within("the start's distance", Vectors.length(from), 1e-30, 1e60);
    double endDistance = Checks.within("the end's distance", Vectors.length(to), 1e-30, 1e60);
    Vector3d step = new Vector3d(to).sub(from);
    double chord = Vectors.length(step);
    if (chord <= IN_LINE * startDistance) {
      throw Checks.bad("the end", "the same as the start", "two different places");
    }
    outward = Vectors.scale(1 / startDistance, from, new Vector3d());
    Vector3d end = Vectors.scale(1 / endDistance, to, new Vector3d());
    Vector3d up = Vectors.scale(1 / Checks.direction("pole", pole), pole, new Vector3d());
    // Working from the step keeps the digits when the places are close together.
    Vector3d normal = Vectors.cross(outward, chord < endDistance ? step : to, new Vector3d());
    Vectors.scale(1 / endDistance, normal, normal);
    boolean isInLine = Vectors.length(normal) < IN_LINE;
    double way = isInLine || Vectors.dot(normal, up) >= 0 ? 1 : -1;
    Vector3d ahead = Vectors.cross(isInLine ? up : normal, outward, new Vector3d());
    if (isInLine && Vectors.length(ahead) < IN_LINE) {
      throw Checks.bad("pole", "in line with both places", "one across that line, to set a plane");
    }
    forward = Vectors.scale(way / Vectors.length(ahead), ahead, ahead);

    // The sum and difference of two unit vectors give the half angle's cosine and sine, doubled.
    double mean = Math.sqrt(startDistance * endDistance);
    halfPerimeter = (startDistance + endDistance + chord) / 2;
    chordShare = chord / halfPerimeter;
    double sum = Vectors.length(new Vector3d(end).add(outward));
    double difference =
        sum > 1 ? 2 * Vectors.length(normal) / sum : Vectors.length(end.sub(outward));
    lambda = way * mean * sum / (2 * halfPerimeter);
    sweep = mean * difference / chord;
    descent =
        -Vectors.dot(step, new Vector3d(to).add(from)) / (startDistance + endDistance) / chord;
  }

  /**
   * Poses the problem for two places.
   *
   * @param gravitationalParameter G times the central mass, in m^3/s^2
   * @param pole the side from which the motion looks counter-clockwise: +Y to go the way that
   *     planets do. If the places are in line with the centre, as for a Hohmann transfer, it also
   *     sets the plane.
   */
  public static Lambert between(
      double gravitationalParameter, Vector3dc from, Vector3dc to, Vector3dc pole) {
    return new Lambert(gravitationalParameter, from, to, pole);
  }

  /** The orbit that makes the trip in less than one revolution. There is always exactly one. */
  public Orbit orbit(Time departure, Time arrival) {
    double time = scaledTime(departure, arrival);
    double high = 1;
    while (flightTime(high, 0) > time && high < GREATEST_X) {
      high *= 2;
    }
    if (high >= GREATEST_X) {
      throw Checks.bad("the trip", arrival.secondsSince(departure) + " s", "a later arrival");
    }
    return orbitAt(firstWhere(-1, high, x -> flightTime(x, 0) <= time), departure);
  }

  /**
   * The orbits that go round so many whole times on the way: two, the smaller first, or none if the
   * time is too short. With 0 revolutions it is the one that {@link #orbit} gives.
   */
  public List<Orbit> orbits(Time departure, Time arrival, int revolutions) {
    if (Checks.wholeWithin("revolutions", revolutions, 0, MAX_REVOLUTIONS) == 0) {
      return List.of(orbit(departure, arrival));
    }
    double time = scaledTime(departure, arrival);
    double quickest = firstWhere(-1, 1, x -> isTimeRising(x, revolutions));
    if (flightTime(quickest, revolutions) > time) {
      return List.of();
    }
    double left = firstWhere(-1, quickest, x -> flightTime(x, revolutions) <= time);
    double right = firstWhere(quickest, 1, x -> flightTime(x, revolutions) >= time);
    return List.of(orbitAt(left, departure), orbitAt(right, departure));
  }

  private double scaledTime(Time departure, Time arrival) {
    double seconds = arrival.secondsSince(departure);
    if (!(seconds > 0)) {
      throw Checks.bad("the trip", seconds + " s", "an arrival that is after the departure");
    }
    return seconds * Math.sqrt(2 * mu / halfPerimeter) / halfPerimeter;
  }

  private double flightTime(double x, int revolutions) {
    double y = partnerOf(x);
    double eta = lambda * x > 0 ? chordShare / (y + lambda * x) : y - lambda * x;
    double flatness = (1 - x) * (1 + x);
    double root = Math.sqrt(Math.abs(flatness));
    double laps = revolutions == 0 ? 0 : revolutions * Math.PI / (flatness * root);
    double z = (1 - lambda - x * eta) / 2;
    if (Math.abs(z) < 0.2) {
      // Near a parabola the closed form cancels; this is Battin's series, 2F1(3, 1; 5/2; z).
      double sum = 1;
      double term = 1;
      for (int n = 0; Math.abs(term) > 1e-17; n++) {
        term *= z * (3 + n) / (2.5 + n);
        sum += term;
      }
      return laps + 2 * eta * (eta * eta * sum / 3 + lambda);
    }
    double angle =
        flatness > 0
            ? StrictMath.atan2(eta * root, x * y + lambda * flatness)
            : Kepler.asinh(eta * root);
    return laps + (angle / root - x + lambda * y) / flatness;
  }

  private boolean isTimeRising(double x, int revolutions) {
    return 3 * x * flightTime(x, revolutions) + 2 * lambda * lambda * lambda * x / partnerOf(x) > 2;
  }

  /** The variable y, the square root of {@code 1 - lambda^2 (1 - x^2)}. */
  private double partnerOf(double x) {
    return Math.sqrt(chordShare + lambda * lambda * x * x);
  }

  private Orbit orbitAt(double x, Time departure) {
    double y = partnerOf(x);
    double speed = Math.sqrt(mu * halfPerimeter / 2) / startDistance;
    double radial = speed * ((lambda * y - x) - descent * (lambda * y + x));
    double across =
        speed * sweep * (lambda * x < 0 ? chordShare / (y - lambda * x) : y + lambda * x);
    return Orbit.fromState(
        mu, from, Vectors.mix(radial, outward, across, forward, new Vector3d()), departure);
  }

  /** Where a test turns true between two ends, at which it is not asked. */
  private static double firstWhere(double start, double end, DoublePredicate test) {
    double low = start;
    double high = end;
    double middle = (low + high) / 2;
    while (middle > low && middle < high && high - low > 1e-22) {
      if (test.test(middle)) {
        high = middle;
      } else {
        low = middle;
      }
      middle = (low + high) / 2;
    }
    return middle;
  }
}
