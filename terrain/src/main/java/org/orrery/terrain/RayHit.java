package org.orrery.terrain;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.query.Raycaster;

/**
 * Where a ray met the ground, in metres in the planet's frame. Make one and pass it to {@link
 * Planet#raycast} again and again, from one thread at a time. After a miss it is empty, and asking
 * where the hit is throws {@link IllegalStateException}.
 */
public final class RayHit {
  private final Vector3d point = new Vector3d();
  private final Vector3d normal = new Vector3d();
  private double distance;
  private boolean hit;

  /** Makes an empty one. */
  public RayHit() {}

  /** Whether the last ray met the ground. */
  public boolean isHit() {
    return hit;
  }

  /** The distance along the ray. */
  public double distance() {
    checkHit();
    return distance;
  }

  /** Copies the point into {@code dest}. */
  public Vector3d point(Vector3d dest) {
    checkHit();
    return dest.set(point);
  }

  /** Copies the unit normal of the triangle that was hit into {@code dest}. */
  public Vector3d normal(Vector3d dest) {
    checkHit();
    return dest.set(normal);
  }

  @Override
  public String toString() {
    return hit ? "RayHit[after " + distance + " m]" : "RayHit[none]";
  }

  void set(@Nullable Raycaster ray) {
    hit = ray != null;
    if (ray != null) {
      distance = ray.distance();
      ray.point(point);
      ray.normal(normal);
    }
  }

  private void checkHit() {
    if (!hit) {
      throw new IllegalStateException("the ray hit nothing; check isHit() or raycast's result");
    }
  }
}
