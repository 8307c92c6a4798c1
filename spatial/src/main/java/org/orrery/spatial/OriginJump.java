package org.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

/**
 * One jump of a {@link FloatingOrigin}: how to restate what an engine holds in the old frame in the
 * new one, so that nothing moves in the world. Metres, seconds and radians. Immutable; no method
 * allocates, and a {@code dest} may be the same object as an input.
 */
public final class OriginJump {
  private final Pose change;
  private final Vector3dc velocity;
  private final Vector3dc spin;

  OriginJump(Pose change, Vector3dc velocity, Vector3dc spin) {
    this.change = change;
    this.velocity = velocity;
    this.spin = spin;
  }

  /** The old frame's pose in the new one. */
  public Pose pose(Pose dest) {
    return dest.set(change);
  }

  /** The old frame's velocity in the new one. */
  public Vector3d velocity(Vector3d dest) {
    return dest.set(velocity);
  }

  /** The old frame's angular velocity in the new one. */
  public Vector3d angularVelocity(Vector3d dest) {
    return dest.set(spin);
  }

  /** Takes a body's pose from the old frame to the new. */
  public Pose transformPose(Pose old, Pose dest) {
    return change.compose(old, dest);
  }

  /** Takes a point from the old frame to the new. */
  public Vector3d transformPoint(Vector3dc old, Vector3d dest) {
    return change.transformPoint(old, dest);
  }

  /** Takes a direction, a force or an acceleration from the old axes to the new. */
  public Vector3d transformDirection(Vector3dc old, Vector3d dest) {
    return change.transformDirection(old, dest);
  }

  /** Takes the velocity of a body from the old frame to the new, given its old position. */
  public Vector3d transformVelocity(Vector3dc oldPosition, Vector3dc oldVelocity, Vector3d dest) {
    double vx = oldVelocity.x();
    double vy = oldVelocity.y();
    double vz = oldVelocity.z();
    Vector3d arm = change.transformDirection(oldPosition, dest);
    double carriedX = velocity.x() + (spin.y() * arm.z - spin.z() * arm.y);
    double carriedY = velocity.y() + (spin.z() * arm.x - spin.x() * arm.z);
    double carriedZ = velocity.z() + (spin.x() * arm.y - spin.y() * arm.x);
    return change.transformDirection(dest.set(vx, vy, vz), dest).add(carriedX, carriedY, carriedZ);
  }

  /** Takes a body's angular velocity from the old frame to the new. */
  public Vector3d transformAngularVelocity(Vector3dc old, Vector3d dest) {
    return change.transformDirection(old, dest).add(spin);
  }

  @Override
  public String toString() {
    return "OriginJump[the old frame is at " + change + "]";
  }
}
