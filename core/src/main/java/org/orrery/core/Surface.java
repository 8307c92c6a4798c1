package org.orrery.core;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/**
 * The solid ground of a body: one radius in each direction from its centre. Points and directions
 * are in the body's ground frame, in metres, and directions need not be of unit length.
 * Implementations are safe from any thread.
 */
public interface Surface {
  /** A smooth ball, with a radius in metres from 0.001 to 1e30. */
  static Surface sphere(double radius) {
    return new SphereSurface(Checks.within("radius", radius, 1e-3, 1e30));
  }

  /** The distance from the centre to the ground in a direction. */
  double radiusAt(Vector3dc direction);

  /** The unit vector out of the ground in a direction. {@code dest} may be the same object. */
  Vector3d normalAt(Vector3dc direction, Vector3d dest);

  /**
   * How far a ray that starts above the ground goes before it meets it, or infinity if that is
   * beyond {@code range}.
   */
  double distanceAlong(Vector3dc from, Vector3dc direction, double range);

  /** A radius that no ground exceeds at present. Asked in every step, so it should be quick. */
  double highestRadius();

  /**
   * A radius that no ground exceeds straight under or over any part of a ball. The closer it is for
   * small balls, the fewer rays a low flight needs.
   */
  default double highestRadiusNear(Vector3dc centre, double ballRadius) {
    return highestRadius();
  }
}
