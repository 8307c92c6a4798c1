package org.orrery.spatial;

import org.orrery.core.Time;

/** A tracked node's passage across a body's sphere of influence or ground altitude. Immutable. */
public final class HandOver implements FlightEvent {
  /** Which boundary was crossed, and which way as the clock ran. */
  public enum Kind {
    /** Into the body's sphere of influence, and so to its non-spinning frame. */
    ENTERED_SPHERE,

    /** Out of the body's sphere of influence, and so to the frame of the body above it. */
    LEFT_SPHERE,

    /** Below the body's ground altitude, and so to its ground frame. */
    ENTERED_GROUND,

    /** Above the body's ground altitude, and so back to its non-spinning frame. */
    LEFT_GROUND
  }

  private final Spatial node;
  private final Kind kind;
  private final Body body;
  private final Spatial from;
  private final Spatial to;
  private final Time time;

  HandOver(Spatial node, Kind kind, Body body, Spatial from, Spatial to, Time time) {
    this.node = node;
    this.kind = kind;
    this.body = body;
    this.from = from;
    this.to = to;
    this.time = time;
  }

  /** The node that crossed. */
  @Override
  public Spatial node() {
    return node;
  }

  /** What it crossed. */
  public Kind kind() {
    return kind;
  }

  /** The body whose boundary it crossed. */
  public Body body() {
    return body;
  }

  /** Its parent before. */
  public Spatial from() {
    return from;
  }

  /** Its parent after. A later hand-over in the same step may have changed that again. */
  public Spatial to() {
    return to;
  }

  /** The moment of the crossing, which may be anywhere in the step. */
  @Override
  public Time time() {
    return time;
  }

  @Override
  public String toString() {
    return "HandOver[" + node + " " + kind + " of " + body + " at " + time + "]";
  }
}
