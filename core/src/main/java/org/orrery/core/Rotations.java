package org.orrery.core;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.Series;

/**
 * Rotations that stay right at a planet's radius, where JOML's shortcuts are off by centimetres to
 * kilometres, and that give the same bits whatever JOML's version and flags. Angles are radians.
 * Vectors may have any length but zero. Safe from any thread.
 */
public final class Rotations {
  private Rotations() {}

  /** The turn about an axis, counter-clockwise seen from the axis's tip. */
  public static Quaterniond about(Vector3dc axis, double angle, Quaterniond dest) {
    double half = Checks.finite("angle", angle) / 2;
    double scale = StrictMath.sin(half) / Checks.direction("axis", axis);
    return dest.set(axis.x() * scale, axis.y() * scale, axis.z() * scale, StrictMath.cos(half));
  }

  /** The shortest turn from one direction onto another; for opposites, some half turn. */
  public static Quaterniond between(Vector3dc from, Vector3dc to, Quaterniond dest) {
    double fromLength = Checks.direction("from", from);
    double toLength = Checks.direction("to", to);
    double ax = from.x() / fromLength;
    double ay = from.y() / fromLength;
    double az = from.z() / fromLength;
    // The sum is exact for near opposites, where 1 + dot would have cancelled to nothing.
    double sx = ax + to.x() / toLength;
    double sy = ay + to.y() / toLength;
    double sz = az + to.z() / toLength;
    double w = (sx * sx + sy * sy + sz * sz) / 2;
    double x = ay * sz - az * sy;
    double y = az * sx - ax * sz;
    double z = ax * sy - ay * sx;
    if (w < 1 && x * x + y * y + z * z < 1e-30) {
      return Math.abs(ax) > Math.abs(az) ? unit(-ay, ax, 0, 0, dest) : unit(0, -az, ay, 0, dest);
    }
    return unit(x, y, z, w, dest);
  }

  /**
   * The orientation of an object whose -Z points along {@code forward} and whose +Y is as near to
   * {@code up} as that allows. If the two are parallel it is the shortest turn from -Z.
   */
  public static Quaterniond lookingAlong(Vector3dc forward, Vector3dc up, Quaterniond dest) {
    double length = Checks.direction("forward", forward);
    double upLength = Checks.direction("up", up);
    double fx = forward.x() / length;
    double fy = forward.y() / length;
    double fz = forward.z() / length;
    // First the shortest turn from -Z onto forward, then a roll about the object's own Z.
    double across = fx * fx + fy * fy;
    if (fz > 0 && across < 1e-40) {
      dest.set(0, 1, 0, 0);
    } else {
      unit(fy, -fx, 0, fz > 0 ? across / (1 + fz) : 1 - fz, dest);
    }
    double x = dest.x;
    double y = dest.y;
    double w = dest.w;
    double right = (up.x() * (1 - 2 * y * y) + 2 * y * (up.y() * x - up.z() * w)) / upLength;
    double above = (up.y() * (1 - 2 * x * x) + 2 * x * (up.x() * y + up.z() * w)) / upLength;
    double reach = Math.sqrt(right * right + above * above);
    if (reach < 1e-14) {
      return dest;
    }
    double sin = above > 0 ? -right : reach - above;
    double cos = above > 0 ? reach + above : -right;
    return unit(x * cos + y * sin, y * cos - x * sin, w * sin, w * cos, dest);
  }

  /** The rotation a fraction of the way, along the shorter arc, between two unit quaternions. */
  public static Quaterniond slerp(
      Quaterniondc from, Quaterniondc to, double fraction, Quaterniond dest) {
    Checks.finite("fraction", fraction);
    double dot = from.x() * to.x() + from.y() * to.y() + from.z() * to.z() + from.w() * to.w();
    double sign = dot < 0 ? -1 : 1;
    double dx = sign * to.x() - from.x();
    double dy = sign * to.y() - from.y();
    double dz = sign * to.z() - from.z();
    double dw = sign * to.w() - from.w();
    double chord = Math.sqrt(dx * dx + dy * dy + dz * dz + dw * dw);
    double a = 1 - fraction;
    double b = fraction;
    if (chord > 1e-8) {
      double arc = 2 * StrictMath.asin(chord / 2);
      a = Series.sin(a * arc);
      b = Series.sin(b * arc);
    }
    b *= sign;
    return unit(
        a * from.x() + b * to.x(),
        a * from.y() + b * to.y(),
        a * from.z() + b * to.z(),
        a * from.w() + b * to.w(),
        dest);
  }

  /** The angle between two directions, from 0 to pi, precise for tiny angles too. */
  public static double angleBetween(Vector3dc a, Vector3dc b) {
    double scale = 1 / (Checks.direction("a", a) * Checks.direction("b", b));
    double x = (a.y() * b.z() - a.z() * b.y()) * scale;
    double y = (a.z() * b.x() - a.x() * b.z()) * scale;
    double z = (a.x() * b.y() - a.y() * b.x()) * scale;
    double dot = (a.x() * b.x() + a.y() * b.y() + a.z() * b.z()) * scale;
    return StrictMath.atan2(Math.sqrt(x * x + y * y + z * z), dot);
  }

  private static Quaterniond unit(double x, double y, double z, double w, Quaterniond dest) {
    double length = Math.sqrt(x * x + y * y + z * z + w * w);
    if (!(length > 0 && length < Double.POSITIVE_INFINITY)) {
      throw Checks.bad("a quaternion's length", length, "finite unit quaternions");
    }
    return dest.set(x / length, y / length, z / length, w / length);
  }
}
