package org.orrery.terrain.internal.field;

/** What is certain of a function on a {@link Patch}, and the arithmetic that keeps it certain. */
public final class Span {
  public double low;
  public double high;

  /** The most it changes in a metre; infinite where that is unknown. */
  public double slope;

  /** The most it changes between two points no farther apart than the spacing. */
  public double step;

  /** The most it strays from the linear interpolation of a triangle's corners. */
  public double deviation;

  public void set(double low, double high, double slope, double step, double deviation) {
    this.low = low;
    this.high = high;
    this.slope = low == high ? 0 : slope;
    this.step = Math.min(step, high - low);
    this.deviation = Math.min(deviation, this.step);
  }

  public void set(Span other) {
    set(other.low, other.high, other.slope, other.step, other.deviation);
  }

  public void setConstant(double value) {
    set(value, value, 0, 0, 0);
  }

  public boolean is(double value) {
    return low == value && high == value;
  }

  public double magnitude() {
    return Math.max(-low, high);
  }

  public void add(Span other) {
    set(
        low + other.low,
        high + other.high,
        slope + other.slope,
        step + other.step,
        deviation + other.deviation);
  }

  // Interpolating a product and multiplying interpolations differ by the covariance of the corner
  // values, which is at most a quarter of the product of their ranges.
  public void multiply(Span other) {
    double mine = magnitude();
    double theirs = other.magnitude();
    set(
        lowestProduct(low, high, other.low, other.high),
        -lowestProduct(-high, -low, other.low, other.high),
        scaled(slope, theirs) + scaled(other.slope, mine),
        step * theirs + other.step * mine,
        deviation * theirs + other.deviation * mine + step * other.step / 4);
  }

  /**
   * Passes the function through a curve, given that curve's range and its greatest first and second
   * derivative on this span.
   */
  public void bend(double newLow, double newHigh, double steepest, double curvature) {
    double bow = Math.min(curvature * step * step / 8, steepest * step / 2);
    set(newLow, newHigh, scaled(slope, steepest), step * steepest, deviation * steepest + bow);
  }

  /** Becomes {@code this + share * (other - this)}, for a share within 0 and 1. */
  public void blend(Span other, Span share) {
    double gap = Math.max(other.high - low, high - other.low);
    set(
        -mostOfMix(-low, -other.low, share),
        mostOfMix(high, other.high, share),
        scaled(slope, 1 - share.low) + scaled(other.slope, share.high) + scaled(share.slope, gap),
        mostOfMix(step, other.step, share) + gap * share.step,
        mostOfMix(deviation, other.deviation, share)
            + gap * share.deviation
            + (step + other.step) * share.step / 4);
  }

  public static double lowestProduct(double lowA, double highA, double lowB, double highB) {
    return Math.min(Math.min(lowA * lowB, lowA * highB), Math.min(highA * lowB, highA * highB));
  }

  /** A product in which zero beats infinity. */
  public static double scaled(double slope, double factor) {
    return factor == 0 ? 0 : slope * factor;
  }

  private static double mostOfMix(double first, double second, Span share) {
    double part = second > first ? share.high : share.low;
    return first * (1 - part) + second * part;
  }
}
