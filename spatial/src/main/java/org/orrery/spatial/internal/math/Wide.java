package org.orrery.spatial.internal.math;

/**
 * A mutable number of about 32 digits, kept as the sum of two doubles. A sum of products is built
 * up term by term and then {@linkplain #settle settled}.
 */
public final class Wide {
  /*
   * Products are made exact by Dekker's splitting, never by Math.fma: without the instruction that
   * falls back to BigDecimal, and a library cannot ask which it will get. Splitting gives the same
   * bits everywhere, for factors below 1e300.
   */
  private static final double SPLITTER = 0x1p27 + 1;

  public double high;
  public double low;

  public Wide set(double high, double low) {
    this.high = high;
    this.low = low;
    return this;
  }

  public Wide set(Wide other) {
    return set(other.high, other.low);
  }

  public Wide negate() {
    return set(-high, -low);
  }

  public Wide add(double otherHigh, double otherLow) {
    double sum = high + otherHigh;
    return set(sum, low + (otherLow + sumError(high, otherHigh, sum)));
  }

  public Wide subtract(Wide other) {
    return add(-other.high, -other.low);
  }

  public Wide setProduct(Wide a, Wide b) {
    double product = a.high * b.high;
    return set(product, remainder(a, b, product));
  }

  public Wide addProduct(Wide a, Wide b) {
    double product = a.high * b.high;
    return add(product, remainder(a, b, product));
  }

  public Wide subtractProduct(Wide a, Wide b) {
    double product = a.high * b.high;
    return add(-product, -remainder(a, b, product));
  }

  /** Makes the high part the nearest double to the whole, as a factor must be. */
  public Wide settle() {
    double sum = high + low;
    return set(sum, sumError(high, low, sum));
  }

  /** Exactly what {@code sum}, the rounded {@code a + b}, lacks. */
  public static double sumError(double a, double b, double sum) {
    double fromB = sum - a;
    return (a - (sum - fromB)) + (b - fromB);
  }

  /** Exactly what {@code product}, the rounded {@code a * b}, lacks. */
  public static double productError(double a, double b, double product) {
    double a1 = upperHalf(a);
    double a2 = a - a1;
    double b1 = upperHalf(b);
    double b2 = b - b1;
    return ((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2;
  }

  private static double upperHalf(double value) {
    double scaled = SPLITTER * value;
    return scaled - (scaled - value);
  }

  private static double remainder(Wide a, Wide b, double product) {
    return productError(a.high, b.high, product) + (a.high * b.low + a.low * b.high);
  }
}
