package org.orrery.spatial.internal.math;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Vector products in our own arithmetic, since JOML's change with the host's flags. */
public final class Vectors {
  private Vectors() {}

  public static double dot(Vector3dc a, Vector3dc b) {
    return a.x() * b.x() + a.y() * b.y() + a.z() * b.z();
  }

  public static double length(Vector3dc a) {
    return Math.sqrt(dot(a, a));
  }

  public static Vector3d cross(Vector3dc a, Vector3dc b, Vector3d dest) {
    return dest.set(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }

  public static Vector3d scale(double factor, Vector3dc a, Vector3d dest) {
    return dest.set(factor * a.x(), factor * a.y(), factor * a.z());
  }

  /** Gives {@code j a + k b}. */
  public static Vector3d mix(double j, Vector3dc a, double k, Vector3dc b, Vector3d dest) {
    return dest.set(j * a.x() + k * b.x(), j * a.y() + k * b.y(), j * a.z() + k * b.z());
  }

  /** The square of the least distance from the origin to the straight line from a to b. */
  public static double squaredDistanceToChord(
      double ax, double ay, double az, double bx, double by, double bz) {
    double dx = bx - ax;
    double dy = by - ay;
    double dz = bz - az;
    double toward = -(ax * dx + ay * dy + az * dz);
    double squared = dx * dx + dy * dy + dz * dz;
    double along = toward <= 0 ? 0 : toward >= squared ? 1 : toward / squared;
    double x = ax + along * dx;
    double y = ay + along * dy;
    double z = az + along * dz;
    return x * x + y * y + z * z;
  }

  /** The least distance from the origin to the straight line from a to b. */
  public static double distanceToChord(Vector3dc a, Vector3dc b) {
    return Math.sqrt(squaredDistanceToChord(a.x(), a.y(), a.z(), b.x(), b.y(), b.z()));
  }

  /** The distance between two points. */
  public static double distance(Vector3dc a, Vector3dc b) {
    double x = a.x() - b.x();
    double y = a.y() - b.y();
    double z = a.z() - b.z();
    return Math.sqrt(x * x + y * y + z * z);
  }
}
