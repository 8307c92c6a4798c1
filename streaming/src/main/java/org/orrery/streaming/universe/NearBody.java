package org.orrery.streaming.universe;

import org.joml.Vector3d;
import org.orrery.streaming.internal.universe.plan.NearestSearch;

/** A body that {@link Universe#nearest} found, and where it was at that moment. Immutable. */
public final class NearBody {
  private final NearestSearch.Found found;

  NearBody(NearestSearch.Found found) {
    this.found = found;
  }

  /** The body's lasting identity; {@link Universe#body} gives it nodes. */
  public Address address() {
    return found.address();
  }

  /** All that the generator decided about it. */
  public BodyPlan plan() {
    return found.plan();
  }

  /** The metres from the node that was asked about to the body's centre. */
  public double distance() {
    return found.distance();
  }

  /** The same as a vector, along the axes that the frames of all bodies share. */
  public Vector3d offset(Vector3d dest) {
    return found.point().negate(dest);
  }

  @Override
  public String toString() {
    return plan() + " at " + address() + ", " + distance() + " m away";
  }
}
