package org.orrery.terrain;

import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/** Tells whether a sphere about the origin hides a ball from an eye. */
final class Horizon {
  private Horizon() {}

  /** A ball is hidden if it is wholly inside the sphere's cone and beyond the horizon's plane. */
  static boolean hides(double sphere, Vector3dc eye, Vector3dc centre, double radius) {
    Checks.finite("eye", eye);
    Checks.finite("centre", centre);
    Checks.nonNegative("radius", radius);
    double range = Math.sqrt(eye.x() * eye.x() + eye.y() * eye.y() + eye.z() * eye.z());
    if (range <= sphere) {
      return false;
    }
    double x = eye.x() / range;
    double y = eye.y() / range;
    double z = eye.z() / range;
    double along = centre.x() * x + centre.y() * y + centre.z() * z;
    double cx = centre.x() - along * x;
    double cy = centre.y() - along * y;
    double cz = centre.z() - along * z;
    double across = Math.sqrt(cx * cx + cy * cy + cz * cz);
    double sine = sphere / range;
    double cosine = Math.sqrt((range - sphere) * (range + sphere)) / range;
    return along + radius < sphere * sine && along * sine + across * cosine + radius < sphere;
  }
}
