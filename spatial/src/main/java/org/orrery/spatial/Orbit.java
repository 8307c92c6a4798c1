package org.orrery.spatial;

import java.io.IOException;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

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
  /*
   * An orbit is held twice: as a conic, and as its state at the epoch. Near the epoch the position is
   * that state plus a displacement, whose rounding follows the distance travelled and not the radius.
   * So a burn moves nothing, and a ship 1e20 m from a galaxy's centre flies smoothly instead of in
   * steps of 16 km. Further off, the conic is used, where nothing cancels however long the way.
   */

  /** The share of its distance from the centre that a body may travel and be "near the epoch". */
  private static final double NEAR = 0.02;

  private static final double LEAST = 1e-30;
  private static final double MOST = 1e60;

  private final Conic conic;
  private final Time epoch;
  private final double sincePeriapsis;
  private final Vector3dc start;
  private final Vector3dc startVelocity;
  private final double startDistance;
  private final double nearSeconds;

  private Orbit(
      Conic conic, Time epoch, double sincePeriapsis, Vector3dc start, Vector3dc startVelocity) {
    this.conic = conic;
    this.epoch = epoch;
    this.sincePeriapsis = sincePeriapsis;
    this.start = start;
    this.startVelocity = startVelocity;
    startDistance = Vectors.length(start);
    double pace = Math.sqrt(Vectors.dot(startVelocity, startVelocity) + conic.mu / startDistance);
    nearSeconds = NEAR * startDistance / pace;
  }

  /**
   * Starts an orbit from its elements.
   *
   * @param gravitationalParameter G times the central mass, in m^3/s^2, from 1e-30 to 1e60
   */
  public static Builder around(double gravitationalParameter) {
    return new Builder(checkParameter(gravitationalParameter));
  }

  /** The orbit of a body that has a position, other than the centre, and a velocity at a time. */
  public static Orbit fromState(
      double gravitationalParameter, Vector3dc position, Vector3dc velocity, Time time) {
    double mu = checkParameter(gravitationalParameter);
    double r = Checks.within("distance from the centre", Vectors.length(position), LEAST, MOST);
    Checks.within("speed", Vectors.length(velocity), 0, 1e30);
    Vector3d out = Vectors.scale(1 / r, position, new Vector3d());
    Vector3d across = Vectors.cross(position, velocity, new Vector3d());
    Vectors.cross(across, out, across);
    double h = Vectors.length(across);
    if (h > 1e-100) {
      Vectors.scale(1 / h, across, across);
    } else {
      // A straight fall has no plane of its own, so any that holds it will do.
      boolean polar = Math.abs(out.y) > 0.9;
      Vectors.cross(across.set(polar ? 1 : 0, polar ? 0 : 1, 0), out, across);
      Vectors.scale(1 / Vectors.length(across), across, across);
    }

    double speedSquared = Vectors.dot(velocity, velocity);
    double eta = Vectors.dot(position, velocity);
    double binding = 2 * mu / r - speedSquared;
    double k = Math.sqrt(Math.abs(binding));
    double muE;
    double s;
    if (binding > 0) {
      double cosine = r * speedSquared - mu;
      muE = Math.sqrt(cosine * cosine + binding * eta * eta);
      s = StrictMath.atan2(k * eta, cosine) / k;
    } else {
      muE = Math.sqrt(mu * mu - binding * h * h);
      s = binding == 0 ? eta / mu : Kepler.asinh(k * eta / muE) / k;
    }

    // The axes follow from the anomaly, so they agree with it even where a circle leaves it open.
    double q = h * h / (mu + muE);
    double z = binding * s * s;
    double x = q - mu * s * s * Kepler.c2(z);
    double y = h * (s - s * z * Kepler.c3(z));
    double reach = Math.sqrt(x * x + y * y);
    Vector3d major = Vectors.mix(x / reach, out, -y / reach, across, new Vector3d());
    Vector3d minor = Vectors.mix(y / reach, out, x / reach, across, across);
    Conic conic = new Conic(mu, q, muE / mu, binding, major, minor);
    return new Orbit(conic, time, conic.secondsAt(s), out.set(position), new Vector3d(velocity));
  }

  /** The position at a time, in metres from the centre. */
  public Vector3d positionAt(Time time, Vector3d dest) {
    return evaluate(time, dest, null) ? dest.add(start) : dest;
  }

  /** The velocity at a time, in metres a second. */
  public Vector3d velocityAt(Time time, Vector3d dest) {
    evaluate(time, null, dest);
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
    return Kepler.phase(time, epoch, sincePeriapsis, conic.period);
  }

  @Override
  public String toString() {
    return "Orbit[around %s, periapsis %s m, eccentricity %s, inclination %s]"
        .formatted(conic.mu, periapsis(), eccentricity(), inclination());
  }

  Conic conic() {
    return conic;
  }

  Time epoch() {
    return epoch;
  }

  /** The position at the epoch. */
  Vector3dc start() {
    return start;
  }

  /** Whether {@link #fromState} takes this state. */
  static boolean canFit(Vector3dc position, Vector3dc velocity) {
    double r = Vectors.length(position);
    return r >= LEAST && r <= MOST && Vectors.length(velocity) <= 1e30;
  }

  /** Gives the state at a time, and says whether the position is counted from {@link #start}. */
  boolean evaluate(Time time, @Nullable Vector3d position, @Nullable Vector3d velocity) {
    double seconds = time.secondsSince(epoch);
    if (!(Math.abs(seconds) <= nearSeconds)) {
      conic.stateAt(conic.anomalyAt(secondsSincePeriapsis(time)), position, velocity);
      return false;
    }
    double mu = conic.mu;
    double eta = Vectors.dot(start, startVelocity);
    double s = Kepler.shortAnomaly(seconds, startDistance, eta, mu, conic.binding);
    double z = conic.binding * s * s;
    double g2 = s * s * Kepler.c2(z);
    double g3 = s * s * s * Kepler.c3(z);
    if (position != null) {
      Vectors.mix(-mu * g2 / startDistance, start, seconds - mu * g3, startVelocity, position);
    }
    if (velocity != null) {
      double g1 = s - conic.binding * g3;
      double r = startDistance + eta * g1 + (mu - conic.binding * startDistance) * g2;
      Vectors.mix(-mu * g1 / (r * startDistance), start, -mu * g2 / r, startVelocity, velocity)
          .add(startVelocity);
    }
    return true;
  }

  void write(PartWriter out) {
    out.writeDouble(conic.mu);
    out.writeDouble(conic.periapsis);
    out.writeDouble(conic.eccentricity);
    out.writeDouble(conic.binding);
    out.writeVector(conic.major);
    out.writeVector(conic.minor);
    out.writeTime(epoch);
    out.writeDouble(sincePeriapsis);
    out.writeVector(start);
    out.writeVector(startVelocity);
  }

  static Orbit read(PartReader in) throws IOException {
    double mu = checkParameter(in.readDouble());
    double q = Checks.within("periapsis", in.readDouble(), 0, MOST);
    double e = Checks.nonNegative("eccentricity", in.readDouble());
    double binding = Checks.finite("orbital energy", in.readDouble());
    Conic conic = new Conic(mu, q, e, binding, in.readVector(), in.readVector());
    Orbit orbit =
        new Orbit(conic, in.readTime(), in.readDouble(), in.readVector(), in.readVector());
    if (!orbit.isConsistent()) {
      throw in.damaged("an orbit's elements do not agree with its position and velocity");
    }
    return orbit;
  }

  private boolean isConsistent() {
    Vector3d position = new Vector3d();
    conic.stateAt(conic.anomalyAt(secondsSincePeriapsis(epoch)), position, null);
    double speedSquared = Vectors.dot(startVelocity, startVelocity);
    double escapeSquared = 2 * conic.mu / startDistance;
    double muE = conic.mu * conic.eccentricity;
    return canFit(start, startVelocity)
        && Math.abs(Vectors.length(conic.normal()) - 1) <= 1e-6
        && Math.abs(Vectors.length(conic.minor) - 1) <= 1e-6
        && Math.abs(conic.mu - conic.binding * conic.periapsis - muE) <= 1e-6 * (conic.mu + muE)
        && Math.abs(escapeSquared - speedSquared - conic.binding)
            <= 1e-6 * (escapeSquared + speedSquared)
        && Vectors.length(position.sub(start)) <= 1e-6 * startDistance;
  }

  static double checkParameter(double mu) {
    return Checks.within("gravitational parameter", mu, LEAST, MOST);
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
      periapsis = Checks.within("periapsis", metres, LEAST, MOST);
      return this;
    }

    /** Sets the size by the semi-major axis in metres, which is negative for a hyperbola. */
    public Builder semiMajorAxis(double metres) {
      Checks.within("the size of the semi-major axis", Math.abs(metres), LEAST, MOST);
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
            "semi-major axis %s m does not suit eccentricity %s; call periapsis(metres) instead"
                .formatted(semiMajorAxis, eccentricity));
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
      if (!canFit(position, velocity)) {
        throw new IllegalStateException(
            "these elements put the body at %s m and %s m/s; keep within 1e60 m and 1e30 m/s"
                .formatted(Vectors.length(position), Vectors.length(velocity)));
      }
      return new Orbit(conic, epoch, seconds, position, velocity);
    }
  }
}
