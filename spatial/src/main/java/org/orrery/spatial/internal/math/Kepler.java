package org.orrery.spatial.internal.math;

import org.orrery.core.Time;
import org.orrery.core.internal.Series;

/** Kepler's equation for every conic at once, and the functions that it is written in. */
public final class Kepler {
  /*
   * The unknown is the universal anomaly s, with ds/dt = 1/r. Let b = 2 mu/r - v^2 (the "binding":
   * above 0 for an ellipse), z = b s^2, and Gn = s^n cn(z) with Stumpff's functions cn. Counted from
   * periapsis q,
   *
   *   t = q s + mu e G3,   r = q + mu e G2,   x = q - mu G2,   y = h G1.
   *
   * Both terms of t have the same sign, so nothing cancels as e nears 1, and a straight fall is just
   * q = h = 0. Ellipses need only polynomials, which are quicker than StrictMath and as repeatable.
   */

  private static final int MAX_STEPS = 40;

  private Kepler() {}

  /** (1 - cos x) / x^2 for z = x^2, continued below zero. Valid up to z = 10. */
  public static double c2(double z) {
    if (z >= -Series.LIMIT) {
      return Series.c2(z);
    }
    double grown = StrictMath.exp(Math.sqrt(-z));
    return ((grown + 1 / grown) / 2 - 1) / -z;
  }

  /** (x - sin x) / x^3 for z = x^2, continued below zero. Valid up to z = 10. */
  public static double c3(double z) {
    if (z >= -Series.LIMIT) {
      return Series.c3(z);
    }
    double x = Math.sqrt(-z);
    double grown = StrictMath.exp(x);
    return ((grown - 1 / grown) / 2 - x) / (-z * x);
  }

  public static double asinh(double x) {
    double size = Math.abs(x);
    double grown = size > 1e8 ? 2 * size - 1 : size + size * size / (1 + Math.sqrt(1 + x * x));
    return Math.copySign(StrictMath.log1p(grown), x);
  }

  /** The anomaly so many seconds after periapsis; on an ellipse, at most half a period. */
  public static double anomaly(
      double seconds, double periapsis, double mu, double muE, double binding) {
    if (seconds == 0) {
      return 0;
    }
    double t = Math.abs(seconds);
    double s = upperBound(t, periapsis, mu, muE, binding);
    // Halley's method. The curve is convex and the start is above the root, so it cannot stray.
    for (int step = 0; step < MAX_STEPS; step++) {
      double z = binding * s * s;
      double g3 = s * s * s * c3(z);
      double slope = periapsis + muE * s * s * c2(z);
      double newton = (periapsis * s + muE * g3 - t) / slope;
      double change = newton / (1 - newton * muE * (s - binding * g3) / (2 * slope));
      s -= change;
      // The error left is about the cube of this change.
      if (change * change * (1 + Math.abs(z)) <= 1e-12 * s * s) {
        break;
      }
    }
    return Math.copySign(s, seconds);
  }

  /** The anomaly gained in a short time from a point at a distance, where r . v is {@code eta}. */
  public static double shortAnomaly(
      double seconds, double distance, double eta, double mu, double binding) {
    double s = seconds / distance;
    s -= eta * s * s / (2 * distance);
    double excess = mu - binding * distance;
    for (int step = 0; step < MAX_STEPS; step++) {
      double z = binding * s * s;
      double g2 = s * s * c2(z);
      double g3 = s * s * s * c3(z);
      double slope = distance + eta * (s - binding * g3) + excess * g2;
      double change = (distance * s - seconds + eta * g2 + excess * g3) / slope;
      s -= change;
      if (Math.abs(change) <= 1e-8 * Math.abs(s)) {
        break;
      }
    }
    return s;
  }

  /**
   * The seconds from an epoch to a time, plus a head start, less whole periods: within half a
   * period of zero. Whole periods go first and exactly, so a millisecond counts however old the
   * clock is.
   */
  public static double phase(Time time, Time epoch, double headStart, double period) {
    long whole = time.wholeSeconds() - epoch.wholeSeconds();
    double high = (double) whole;
    double low = (double) (whole - (long) high) + (time.fraction() - epoch.fraction());
    double seconds = (Math.abs(high) < period ? high : high % period) + headStart + low;
    return Math.abs(seconds) <= period / 2 ? seconds : wrap(seconds, period);
  }

  private static double wrap(double seconds, double period) {
    double rest = Math.abs(seconds) < period ? seconds : seconds % period;
    return Math.abs(rest) <= period / 2 ? rest : rest - Math.copySign(period, rest);
  }

  private static double upperBound(
      double t, double periapsis, double mu, double muE, double binding) {
    double s = t / periapsis;
    double k = Math.sqrt(Math.abs(binding));
    if (binding > 0) {
      // E = M + e sin E, and the sine is at most 1.
      s = Math.min(s, Math.min((t * binding + muE / k) / mu, Math.PI / k));
    }
    // c3 is at least 1 / pi^2 on an ellipse, and at least 1 / 6 otherwise.
    double cube = (binding > 0 ? Math.PI * Math.PI : 6) * t / muE;
    if (s * s * s > cube) {
      s = StrictMath.cbrt(cube);
    }
    // H = asinh((M + H) / e) takes any upper bound to a closer one.
    return binding < 0 && k * s > 1 ? asinh(k * (mu * s - binding * t) / muE) / k : s;
  }
}
