package org.orrery.core.internal;

/**
 * Sines, cosines and Stumpff's functions as polynomials, for code that may not allocate. They are
 * as repeatable as StrictMath, whose sine and cosine make an array in each call on newer JDKs.
 */
public final class Series {
  /** The largest size of z. Half a turn is z = pi^2, where the first term left out is 3e-19. */
  public static final double LIMIT = 10;

  private static final double[] C2 = inverseFactorials(2);
  private static final double[] C3 = inverseFactorials(3);

  private Series() {}

  /** The sine, which allocates nothing from -pi to pi. */
  public static double sin(double angle) {
    double z = angle * angle;
    return z <= LIMIT ? angle - angle * z * c3(z) : StrictMath.sin(angle);
  }

  /** The cosine, which allocates nothing from -pi to pi. */
  public static double cos(double angle) {
    double z = angle * angle;
    return z <= LIMIT ? 1 - z * c2(z) : StrictMath.cos(angle);
  }

  /** (1 - cos x) / x^2 for z = x^2, continued below zero. */
  public static double c2(double z) {
    return series(C2, z);
  }

  /** (x - sin x) / x^3 for z = x^2, continued below zero. */
  public static double c3(double z) {
    return series(C3, z);
  }

  private static double series(double[] terms, double z) {
    if (Math.abs(z) < 1e-3) {
      return terms[0] - z * (terms[1] - z * (terms[2] - z * (terms[3] - z * terms[4])));
    }
    // Odd and even terms run side by side, which halves the wait on each product.
    double square = z * z;
    double even = 0;
    double odd = 0;
    for (int i = 12; i >= 0; i -= 2) {
      even = terms[i] + square * even;
      odd = terms[i + 1] + square * odd;
    }
    return even - z * odd;
  }

  private static double[] inverseFactorials(int first) {
    double[] terms = new double[14];
    double factorial = first == 2 ? 2 : 6;
    for (int i = 0, n = first; i < terms.length; i++, n += 2) {
      terms[i] = 1 / factorial;
      factorial *= (n + 1.0) * (n + 2.0);
    }
    return terms;
  }
}
