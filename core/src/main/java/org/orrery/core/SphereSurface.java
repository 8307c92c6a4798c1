package org.orrery.core;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/** The surface of a smooth ball. */
record SphereSurface(double radius) implements Surface {
  @Override
  public double radiusAt(Vector3dc direction) {
    return radius;
  }

  @Override
  public Vector3d normalAt(Vector3dc direction, Vector3d dest) {
    double length = Checks.direction("direction", direction);
    return dest.set(direction.x() / length, direction.y() / length, direction.z() / length);
  }

  @Override
  public double distanceAlong(Vector3dc from, Vector3dc direction, double range) {
    double start = Math.sqrt(from.x() * from.x() + from.y() * from.y() + from.z() * from.z());
    double inward =
        -(from.x() * direction.x() + from.y() * direction.y() + from.z() * direction.z())
            / Checks.direction("direction", direction);
    double excess = (start - radius) * (start + radius);
    if (excess <= 0) {
      return 0;
    }
    // The nearer root, in the form where nothing cancels. A miss makes it negative or NaN.
    double distance = excess / (inward + Math.sqrt(inward * inward - excess));
    return distance >= 0 && distance <= range ? distance : Double.POSITIVE_INFINITY;
  }

  @Override
  public double highestRadius() {
    return radius;
  }
}
