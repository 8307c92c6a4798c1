package org.orrery.spatial;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Vector products in our own arithmetic, since JOML's change with the host's flags. */
final class Vectors {
  private Vectors() {}

  static double dot(Vector3dc a, Vector3dc b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  static double length(Vector3dc a) {
    return Math.sqrt(dot(a, a));
  }

  static Vector3d cross(Vector3dc a, Vector3dc b, Vector3d dest) {
    return dest.set(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }

  static Vector3d scale(double factor, Vector3dc a, Vector3d dest) {
    return dest.set(factor * a.x(), factor * a.y(), factor * a.z());
  }

  /** Gives {@code j a + k b}. */
  static Vector3d mix(double j, Vector3dc a, double k, Vector3dc b, Vector3d dest) {
    return dest.set(j * a.x() + k * b.x(), j * a.y() + k * b.y(), j * a.z() + k * b.z());
  }
}
