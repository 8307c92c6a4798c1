package org.orrery.spatial;

import java.util.Objects;
import java.util.Optional;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.internal.math.Conic;
import org.orrery.spatial.internal.math.Kepler;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.KeplerOrbit;

/**
 * A Kepler orbit about the origin of a frame that does not spin: a circle, ellipse, parabola,
 * hyperbola or straight fall (which turns round at the centre). Metres, seconds and radians.
 *
 * <p>Elements are measured from the XZ plane: with no inclination the motion is counter-clockwise
 * seen from +Y, and longitudes run from +X towards -Z.
 *
 * <p>Immutable and safe from any thread. Position and velocity are functions of time alone, give
 * the same bits on every JVM, and allocate nothing.
 */
public final class Orbit {
  final KeplerOrbit kepler;
  private final Conic conic;

  private Orbit(KeplerOrbit kepler) {
    this.kepler = kepler;
    conic = kepler.conic;
  }

  /**
   * Starts an orbit from its elements.
   *
   * @param gravitationalParameter G times the central mass, in m^3/s^2, from 1e-30 to 1e60
   */
  public static Builder around(double gravitationalParameter) {
    return new Builder(KeplerOrbit.checkParameter(gravitationalParameter));
  }

  /** The orbit of a body that has a position, other than the centre, and a velocity at a time. */
  public static Orbit fromState(
      double gravitationalParameter, Vector3dc position, Vector3dc velocity, Time time) {
    return of(KeplerOrbit.fromState(gravitationalParameter, position, velocity, time));
  }

  /** The position at a time, in metres from the centre. */
  public Vector3d positionAt(Time time, Vector3d dest) {
    return kepler.positionAt(time, dest);
  }

  /** The velocity at a time, in metres a second. */
  public Vector3d velocityAt(Time time, Vector3d dest) {
    kepler.evaluate(time, null, dest);
    return dest;
  }

  /** G times the central mass, in m^3/s^2. */
  public double gravitationalParameter() {
    return conic.mu;
  }

  /** The least distance from the centre, in metres; 0 for a straight fall. */
  public double periapsis() {
    return conic.periapsis;
  }

  /** The greatest distance from the centre, in metres; infinite if the orbit escapes. */
  public double apoapsis() {
    return conic.apoapsis();
  }

  /** The semi-major axis in metres: negative for a hyperbola, infinite for a parabola. */
  public double semiMajorAxis() {
    return conic.mu / conic.binding;
  }

  /** 0 for a circle, below 1 for an ellipse, above for a hyperbola; 1 for a parabola or a fall. */
  public double eccentricity() {
    return conic.eccentricity;
  }

  /** The seconds that one revolution takes; infinite if the orbit escapes. */
  public double period() {
    return conic.period;
  }

  /** The tilt from the XZ plane, 0 to pi. Above pi / 2 the motion is retrograde. */
  public double inclination() {
    Vector3d normal = conic.normal();
    return StrictMath.atan2(Math.sqrt(normal.x * normal.x + normal.z * normal.z), normal.y);
  }

  /**
   * The longitude, -pi to pi, at which the orbit rises through the XZ plane; 0 if it lies in it.
   */
  public double ascendingNode() {
    Vector3d node = conic.node();
    return StrictMath.atan2(0.0 - node.z, node.x);
  }

  /** The angle along the motion from the ascending node to periapsis, -pi to pi. */
  public double argumentOfPeriapsis() {
    Vector3d node = conic.node();
    return StrictMath.atan2(0.0 - Vectors.dot(node, conic.minor), Vectors.dot(node, conic.major));
  }

  /** The mean anomaly at a time, as {@link Builder#meanAnomaly} takes it; -pi to pi if closed. */
  public double meanAnomalyAt(Time time) {
    return secondsSincePeriapsis(time) * conic.meanMotion();
  }

  /** The seconds from the nearest periapsis passage to a time; negative if it is still to come. */
  public double secondsSincePeriapsis(Time time) {
    return kepler.secondsSincePeriapsis(time);
  }

  /** The first periapsis after a time; empty if the orbit escapes and has passed it. */
  public Optional<Time> nextPeriapsis(Time after) {
    return later(after, kepler.secondsUntilPhase(0, after));
  }

  /** The first apoapsis after a time; empty if the orbit escapes. */
  public Optional<Time> nextApoapsis(Time after) {
    return later(after, kepler.secondsUntilPhase(conic.period / 2, after));
  }

  /**
   * The first moment after a time at which the body, rising or falling, is so many metres from the
   * centre; empty if it never is again.
   */
  public Optional<Time> nextTimeAtRadius(double radius, Time after) {
    if (Checks.nonNegative("radius", radius) < periapsis() || radius > apoapsis()) {
      return Optional.empty();
    }
    double phase = conic.secondsAt(conic.anomalyAtDistance(radius));
    return later(
        after,
        Math.min(kepler.secondsUntilPhase(phase, after), kepler.secondsUntilPhase(-phase, after)));
  }

  @Override
  public String toString() {
    return String.format(
        "Orbit[around %s, periapsis %s m, eccentricity %s, inclination %s]",
        conic.mu, periapsis(), eccentricity(), inclination());
  }

  /** The public object for an orbit. Two readers may race to make it, which does no harm. */
  static Orbit of(KeplerOrbit kepler) {
    if (kepler.handle instanceof Orbit known) {
      return known;
    }
    Orbit orbit = new Orbit(kepler);
    kepler.handle = orbit;
    return orbit;
  }

  private static Optional<Time> later(Time time, double seconds) {
    boolean isOnTheClock = seconds < 4e18 && time.secondsSince(Time.ZERO) + seconds < 4e18;
    return isOnTheClock ? Optional.of(time.plus(seconds)) : Optional.empty();
  }

  /** Collects an orbit's elements. Only its size must be given; the rest default to 0. */
  public static final class Builder {
    private final double mu;
    private double periapsis = Double.NaN;
    private double semiMajorAxis = Double.NaN;
    private double eccentricity;
    private double inclination;
    private double ascendingNode;
    private double argumentOfPeriapsis;
    private double meanAnomaly;
    private Time epoch = Time.ZERO;

    private Builder(double mu) {
      this.mu = mu;
    }

    /** Sets the size by the least distance from the centre, in metres. Suits every conic. */
    public Builder periapsis(double metres) {
      periapsis = Checks.within("periapsis", metres, KeplerOrbit.LEAST, KeplerOrbit.MOST);
      return this;
    }

    /** Sets the size by the semi-major axis in metres, which is negative for a hyperbola. */
    public Builder semiMajorAxis(double metres) {
      Checks.within(
          "the size of the semi-major axis", Math.abs(metres), KeplerOrbit.LEAST, KeplerOrbit.MOST);
      semiMajorAxis = metres;
      return this;
    }

    /** Sets the shape: 0 is a circle, below 1 an ellipse, 1 a parabola, and above a hyperbola. */
    public Builder eccentricity(double eccentricity) {
      this.eccentricity = Checks.within("eccentricity", eccentricity, 0, 1e30);
      return this;
    }

    /** Sets the tilt from the XZ plane, in radians from -pi to pi. */
    public Builder inclination(double radians) {
      inclination = Checks.within("inclination in radians", radians, -Math.PI, Math.PI);
      return this;
    }

    /** Sets the longitude at which the orbit rises through the XZ plane, in radians. */
    public Builder ascendingNode(double radians) {
      ascendingNode = Checks.finite("ascending node", radians);
      return this;
    }

    /** Sets the angle along the motion from the ascending node to periapsis, in radians. */
    public Builder argumentOfPeriapsis(double radians) {
      argumentOfPeriapsis = Checks.finite("argument of periapsis", radians);
      return this;
    }

    /**
     * Sets where the body is at a time; 0 is periapsis. The mean anomaly is {@code E - e sin E} on
     * an ellipse, {@code e sinh H - H} on a hyperbola, and {@code D + D^3 / 3} on a parabola, where
     * D is the tangent of half the true anomaly.
     */
    public Builder meanAnomaly(double radians, Time time) {
      meanAnomaly = Checks.finite("mean anomaly", radians);
      epoch = Objects.requireNonNull(time, "time");
      return this;
    }

    /** Makes the orbit. The builder can be used again. */
    public Orbit build() {
      if (Double.isNaN(periapsis) == Double.isNaN(semiMajorAxis)) {
        throw new IllegalStateException(
            "an orbit needs one size; call either periapsis(metres) or semiMajorAxis(metres)");
      }
      double q = Double.isNaN(periapsis) ? semiMajorAxis * (1 - eccentricity) : periapsis;
      if (!(q > 0)) {
        throw new IllegalStateException(
            String.format(
                "semi-major axis %s m does not suit eccentricity %s; call periapsis(metres) instead",
                semiMajorAxis, eccentricity));
      }
      double binding = Double.isNaN(periapsis) ? mu / semiMajorAxis : mu * (1 - eccentricity) / q;
      Vector3d node =
          new Vector3d(StrictMath.cos(ascendingNode), 0, -StrictMath.sin(ascendingNode));
      double level = StrictMath.cos(inclination);
      Vector3d rising = new Vector3d(node.z * level, StrictMath.sin(inclination), -node.x * level);
      double cos = StrictMath.cos(argumentOfPeriapsis);
      double sin = StrictMath.sin(argumentOfPeriapsis);
      Vector3d major = Vectors.mix(cos, node, sin, rising, new Vector3d());
      Vector3d minor = Vectors.mix(-sin, node, cos, rising, rising);
      Conic conic = new Conic(mu, q, eccentricity, binding, major, minor);

      double seconds = Kepler.phase(epoch, epoch, meanAnomaly / conic.meanMotion(), conic.period);
      Vector3d position = new Vector3d();
      Vector3d velocity = new Vector3d();
      conic.stateAt(conic.anomalyAt(seconds), position, velocity);
      if (!KeplerOrbit.canFit(position, velocity)) {
        throw new IllegalStateException(
            String.format(
                "these elements put the body at %s m and %s m/s; keep within 1e60 m and 1e30 m/s",
                Vectors.length(position), Vectors.length(velocity)));
      }
      return of(new KeplerOrbit(conic, epoch, seconds, position, velocity));
    }
  }
}
