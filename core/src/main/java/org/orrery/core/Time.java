package org.orrery.core;

import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/**
 * A moment on the game's clock, as whole seconds plus a fraction, so that a step of a millisecond
 * counts as fully after a million years as at the start. Immutable. It reaches 4e18 s (127 billion
 * years) either side of {@link #ZERO}, in steps of 1.1e-16 s.
 */
public final class Time implements Comparable<Time> {
  /** The epoch, whichever moment the game takes that to be. */
  public static final Time ZERO = new Time(0, 0);

  // Below 2^62, so that the difference of any two times fits a long.
  private static final long LIMIT = 4_000_000_000_000_000_000L;

  private final long wholeSeconds;
  private final double fraction;

  private Time(long wholeSeconds, double fraction) {
    this.wholeSeconds = wholeSeconds;
    this.fraction = fraction;
  }

  /** The moment so many seconds after {@link #ZERO}, or before it if negative. */
  public static Time ofSeconds(double seconds) {
    return ZERO.plus(seconds);
  }

  /** The moment {@code wholeSeconds + seconds} after {@link #ZERO}, losing no digit of either. */
  public static Time of(long wholeSeconds, double seconds) {
    return sum(inRange(wholeSeconds), 0, seconds);
  }

  /** The whole seconds since {@link #ZERO}, rounded down. */
  public long wholeSeconds() {
    return wholeSeconds;
  }

  /** The part of a second after {@link #wholeSeconds}: 0 or more, and below 1. */
  public double fraction() {
    return fraction;
  }

  /** The moment so many seconds later, or earlier if negative. */
  public Time plus(double seconds) {
    return sum(wholeSeconds, fraction, seconds);
  }

  /** The seconds from another moment to this one, negative if the other is later. */
  public double secondsSince(Time other) {
    return (double) (wholeSeconds - other.wholeSeconds) + (fraction - other.fraction);
  }

  @Override
  public int compareTo(Time other) {
    int order = Long.compare(wholeSeconds, other.wholeSeconds);
    return order != 0 ? order : Double.compare(fraction, other.fraction);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Time that && compareTo(that) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * Long.hashCode(wholeSeconds) + Double.hashCode(fraction);
  }

  @Override
  public String toString() {
    return fraction == 0 ? wholeSeconds + " s" : wholeSeconds + " s + " + fraction + " s";
  }

  private static Time sum(long wholeSeconds, double fraction, double seconds) {
    Checks.within("seconds", seconds, -4e18, 4e18);
    double whole = Math.floor(seconds);
    double rest = fraction + (seconds - whole);
    double carry = Math.floor(rest);
    return new Time(inRange(wholeSeconds + (long) whole + (long) carry), rest - carry);
  }

  private static long inRange(long wholeSeconds) {
    if (wholeSeconds < -LIMIT || wholeSeconds > LIMIT) {
      throw Checks.bad("time", wholeSeconds + " s", "a time within 4e18 s of zero");
    }
    return wholeSeconds;
  }
}
