package org.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.internal.math.Vectors;

/**
 * A tracked node's meeting with a body's {@linkplain Body#setSurface surface}. Vectors are in the
 * body's ground frame. Immutable.
 */
public final class Impact implements FlightEvent {
  private final Spatial node;
  private final Body body;
  private final Time time;
  private final Vector3dc point;
  private final Vector3dc normal;
  private final Vector3dc velocity;

  Impact(
      Spatial node, Body body, Time time, Vector3dc point, Vector3dc normal, Vector3dc velocity) {
    this.node = node;
    this.body = body;
    this.time = time;
    this.point = point;
    this.normal = normal;
    this.velocity = velocity;
  }

  @Override
  public Spatial node() {
    return node;
  }

  /** The body that was hit. */
  public Body body() {
    return body;
  }

  @Override
  public Time time() {
    return time;
  }

  /** The place on the surface, in metres. */
  public Vector3d point(Vector3d dest) {
    return dest.set(point);
  }

  /** The unit vector out of the surface there. */
  public Vector3d normal(Vector3d dest) {
    return dest.set(normal);
  }

  /** The node's velocity over the ground as it hit, in m/s. */
  public Vector3d velocity(Vector3d dest) {
    return dest.set(velocity);
  }

  /** The length of {@link #velocity}. */
  public double speed() {
    return Vectors.length(velocity);
  }

  @Override
  public String toString() {
    return "Impact[" + node + " on " + body + " at " + speed() + " m/s at " + time + "]";
  }
}
