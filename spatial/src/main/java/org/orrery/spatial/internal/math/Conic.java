package org.orrery.spatial.internal.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;

/** The shape of an orbit and how it lies in space, in the terms of {@link Kepler}. Immutable. */
public final class Conic {
  public final double mu;
  public final double periapsis;
  public final double eccentricity;
  public final double binding;
  public final double period;

  /** The unit vector to periapsis. */
  public final Vector3dc major;

  /** The unit vector along the motion at periapsis. */
  public final Vector3dc minor;

  private final double muE;
  private final double momentum;

  public Conic(
      double mu,
      double periapsis,
      double eccentricity,
      double binding,
      Vector3dc major,
      Vector3dc minor) {
    this.mu = mu;
    this.periapsis = periapsis;
    this.eccentricity = eccentricity;
    this.binding = binding;
    this.major = major;
    this.minor = minor;
    muE = mu * eccentricity;
    momentum = Math.sqrt(periapsis * (mu + muE));
    period =
        binding > 0 ? 2 * Math.PI * (mu / binding) / Math.sqrt(binding) : Double.POSITIVE_INFINITY;
  }

  public double apoapsis() {
    return binding > 0 ? (mu + muE) / binding : Double.POSITIVE_INFINITY;
  }

  /** Radians of mean anomaly a second; for a parabola, those of Barker's equation. */
  public double meanMotion() {
    return binding == 0
        ? Math.sqrt(mu / (2 * periapsis)) / periapsis
        : Math.abs(binding) / mu * Math.sqrt(Math.abs(binding));
  }

  /** The speed at a distance from the centre. */
  public double speedAt(double distance) {
    return Math.sqrt(Math.max(0, 2 * mu / distance - binding));
  }

  public double anomalyAt(double sincePeriapsis) {
    return Kepler.anomaly(sincePeriapsis, periapsis, mu, muE, binding);
  }

  public double secondsAt(double s) {
    return periapsis * s + muE * s * s * s * Kepler.c3(binding * s * s);
  }

  /** The anomaly, 0 or more, at a distance from the centre that the orbit reaches. */
  public double anomalyAtDistance(double distance) {
    // r = q + mu e G2, and G2 = 2 sin^2(k s / 2) / k^2 with k^2 the binding.
    double half = distance > periapsis ? Math.sqrt((distance - periapsis) / (2 * muE)) : 0;
    double k = Math.sqrt(Math.abs(binding));
    if (k == 0) {
      return 2 * half;
    }
    return 2 * (binding > 0 ? StrictMath.asin(Math.min(1, k * half)) : Kepler.asinh(k * half)) / k;
  }

  public void stateAt(double s, @Nullable Vector3d position, @Nullable Vector3d velocity) {
    double z = binding * s * s;
    double g1 = s - s * z * Kepler.c3(z);
    double g2 = s * s * Kepler.c2(z);
    if (position != null) {
      Vectors.mix(periapsis - mu * g2, major, momentum * g1, minor, position);
    }
    if (velocity != null) {
      // A straight fall turns round at the centre, and has no velocity to speak of just there.
      double distance = periapsis + muE * g2;
      double scale = distance > 0 ? 1 / distance : 0;
      Vectors.mix(-mu * g1 * scale, major, momentum * (1 - binding * g2) * scale, minor, velocity);
    }
  }

  /** The unit vector that the motion is counter-clockwise about. */
  public Vector3d normal() {
    return Vectors.cross(major, minor, new Vector3d());
  }

  /** The unit vector to the ascending node, or +X if the orbit lies in the XZ plane. */
  public Vector3d node() {
    Vector3d normal = normal();
    double tilt = Math.sqrt(normal.x * normal.x + normal.z * normal.z);
    return tilt < 1e-15 ? normal.set(1, 0, 0) : normal.set(normal.z / tilt, 0, -normal.x / tilt);
  }
}
