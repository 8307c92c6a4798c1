package org.orrery.examples.flight;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.spatial.Spatial;

/** A place to land, and the level direction to arrive in. Both are unit vectors. */
record Site(Vector3dc up, Vector3dc ahead) {
  /** The site of a child of the ground that stands upright. */
  static Site under(Spatial node) {
    return new Site(Globe.position(node).normalize(), Globe.forward(node));
  }

  /** The site so many radians ahead along the great circle. */
  Site moved(double angle) {
    double cosine = Math.cos(angle);
    double sine = Math.sin(angle);
    return new Site(
        new Vector3d(up).mul(cosine).fma(sine, ahead),
        new Vector3d(ahead).mul(cosine).fma(-sine, up));
  }

  /** The direction at a bearing to the right of ahead, and an elevation above the horizon. */
  Vector3d skyDegrees(double bearing, double elevation) {
    Vector3d right = ahead.cross(up, new Vector3d());
    return right
        .mul(Math.sin(Math.toRadians(bearing)))
        .fma(Math.cos(Math.toRadians(bearing)), ahead)
        .mul(Math.cos(Math.toRadians(elevation)))
        .fma(Math.sin(Math.toRadians(elevation)), up);
  }
}
