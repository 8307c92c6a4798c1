package org.orrery.spatial.internal.path;

import java.io.IOException;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;
import org.orrery.spatial.internal.math.Conic;
import org.orrery.spatial.internal.math.Kepler;
import org.orrery.spatial.internal.math.Vectors;

/** A conic, and where on it a body is at each time. Immutable but for its handle. */
public final class KeplerOrbit {
  /*
   * An orbit is held twice: as a conic, and as its state at the epoch. Near the epoch the position is
   * that state plus a displacement, whose rounding follows the distance travelled and not the radius.
   * So a burn moves nothing, and a ship 1e20 m from a galaxy's centre flies smoothly instead of in
   * steps of 16 km. Further off, the conic is used, where nothing cancels however long the way.
   */

  /** The share of its distance from the centre that a body may travel and be "near the epoch". */
  private static final double NEAR = 0.02;

  public static final double LEAST = 1e-30;
  public static final double MOST = 1e60;

  public final Conic conic;
  final Time epoch;
  private final double sincePeriapsis;
  public final Vector3dc start;
  private final Vector3dc startVelocity;
  private final double startDistance;
  private final double nearSeconds;

  /** The public object for this orbit, once one has been made. */
  public @Nullable Object handle;

  public KeplerOrbit(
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

  /** The orbit of a body that has a position, other than the centre, and a velocity at a time. */
  public static KeplerOrbit fromState(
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
    return new KeplerOrbit(
        conic, time, conic.secondsAt(s), out.set(position), new Vector3d(velocity));
  }

  /** Whether {@link #fromState} takes this state. */
  public static boolean canFit(Vector3dc position, Vector3dc velocity) {
    double r = Vectors.length(position);
    return r >= LEAST && r <= MOST && Vectors.length(velocity) <= 1e30;
  }

  /** Gives the state at a time, and says whether the position is counted from {@link #start}. */
  public boolean evaluate(Time time, @Nullable Vector3d position, @Nullable Vector3d velocity) {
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

  public void write(PartWriter out) {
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

  public static KeplerOrbit read(PartReader in) throws IOException {
    double mu = checkParameter(in.readDouble());
    double q = Checks.within("periapsis", in.readDouble(), 0, MOST);
    double e = Checks.nonNegative("eccentricity", in.readDouble());
    double binding = Checks.finite("orbital energy", in.readDouble());
    Conic conic = new Conic(mu, q, e, binding, in.readVector(), in.readVector());
    KeplerOrbit orbit =
        new KeplerOrbit(conic, in.readTime(), in.readDouble(), in.readVector(), in.readVector());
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

  public static double checkParameter(double mu) {
    return Checks.within("gravitational parameter", mu, LEAST, MOST);
  }

  public Vector3d positionAt(Time time, Vector3d dest) {
    return evaluate(time, dest, null) ? dest.add(start) : dest;
  }

  public double secondsSincePeriapsis(Time time) {
    return Kepler.phase(time, epoch, sincePeriapsis, conic.period);
  }

  /** The orbit whose position is always this one's times a factor, which may be negative. */
  public KeplerOrbit scaled(double factor) {
    double size = Math.abs(factor);
    Conic shape =
        new Conic(
            checkParameter(conic.mu * size * size * size),
            conic.periapsis * size,
            conic.eccentricity,
            conic.binding * size * size,
            Vectors.scale(Math.signum(factor), conic.major, new Vector3d()),
            Vectors.scale(Math.signum(factor), conic.minor, new Vector3d()));
    return new KeplerOrbit(
        shape,
        epoch,
        sincePeriapsis,
        Vectors.scale(factor, start, new Vector3d()),
        Vectors.scale(factor, startVelocity, new Vector3d()));
  }

  /**
   * The seconds from a time to the next moment that is so long after a periapsis: above zero, and
   * infinite if it never comes.
   */
  public double secondsUntilPhase(double phase, Time after) {
    double wait = phase - secondsSincePeriapsis(after);
    // A moment within rounding of the present is the one that was just found, not the next.
    double soonest =
        1e-9
            + 1e-14
                * (Math.abs(phase)
                    + Math.abs(sincePeriapsis)
                    + (conic.binding > 0 ? conic.period : 0));
    return wait > soonest ? wait : wait + conic.period;
  }
}
