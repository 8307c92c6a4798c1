package org.orrery.spatial.internal.events;

import org.orrery.core.Time;

/**
 * One advance of the clock. A moment within it is an "offset", from 0 to {@link #span}: seconds
 * from its start, whichever way the clock runs. A step of no time has a span of 1 all the same, for
 * the game's own moves to be spread over.
 */
public final class Step {
  /** The offset of something that does not happen. */
  public static final double NEVER = Double.POSITIVE_INFINITY;

  public double span = 1;

  /** 1 if the clock runs forward, -1 if back, and 0 if it stands. */
  double direction;

  /** How many positions have been worked out in all steps: the measure of their work. */
  long positions;

  private Time start = Time.ZERO;
  private Time end = Time.ZERO;
  private double lastOffset;
  private Time lastTime = Time.ZERO;

  public Step begin(Time start, Time end) {
    this.start = start;
    this.end = end;
    double seconds = end.secondsSince(start);
    direction = Math.signum(seconds);
    span = seconds == 0 ? 1 : Math.abs(seconds);
    lastOffset = 0;
    lastTime = start;
    return this;
  }

  /** The seconds that pass in so much of the step. */
  double seconds(double offsets) {
    return direction == 0 ? 0 : offsets;
  }

  public Time timeAt(double offset) {
    if (offset == span) {
      return end;
    }
    if (offset == 0 || direction == 0) {
      return start;
    }
    if (offset != lastOffset) {
      lastOffset = offset;
      // In two halves, since a step may be longer than Time.plus takes.
      lastTime = start.plus(direction * offset / 2).plus(direction * offset / 2);
    }
    return lastTime;
  }
}
