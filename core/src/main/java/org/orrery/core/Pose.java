package org.orrery.core;

import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Checks;

/**
 * A rigid transform: where a frame is and how it is turned, seen from an outer frame. It takes a
 * point from its own frame to the outer one by rotating it and then adding the translation, in
 * metres. A pose looks along its -Z, with +Y up.
 *
 * <p>A pose is a mutable value, not safe to change from two threads. It is always valid: a setter
 * refuses a bad value and changes nothing. A rotation that is of unit length to within rounding is
 * kept bit for bit, and any other is normalised. Only constructors and factories allocate, and a
 * {@code dest} may be the same object as an input.
 */
public final class Pose {
  // Normalising leaves the squared length within 4 roundings of 1.1e-16 each way, and measuring it
  // adds as many. So a rotation that was normalised once is never changed by being copied.
  private static final double UNIT_TOLERANCE = 2e-15;

  private double x;
  private double y;
  private double z;
  private double qx;
  private double qy;
  private double qz;
  private double qw = 1;

  /** Makes the identity: no translation and no rotation. */
  public Pose() {}

  /** Makes an unrotated pose at a position in metres. */
  public static Pose at(double x, double y, double z) {
    return new Pose().setTranslation(x, y, z);
  }

  /** Makes an unrotated pose at a position in metres. */
  public static Pose at(Vector3dc translation) {
    return new Pose().setTranslation(translation);
  }

  /** Makes a pose from copies of a translation in metres and a rotation. */
  public static Pose of(Vector3dc translation, Quaterniondc rotation) {
    return at(translation).setRotation(rotation);
  }

  /** The translation along the outer frame's X, in metres. */
  public double x() {
    return x;
  }

  /** The translation along the outer frame's Y, in metres. */
  public double y() {
    return y;
  }

  /** The translation along the outer frame's Z, in metres. */
  public double z() {
    return z;
  }

  /** The x of the rotation's unit quaternion. */
  public double qx() {
    return qx;
  }

  /** The y of the rotation's unit quaternion. */
  public double qy() {
    return qy;
  }

  /** The z of the rotation's unit quaternion. */
  public double qz() {
    return qz;
  }

  /** The w, or scalar part, of the rotation's unit quaternion. */
  public double qw() {
    return qw;
  }

  /** The length of the translation, in metres. */
  public double distance() {
    return Math.sqrt(x * x + y * y + z * z);
  }

  /** Copies the translation, in metres, into {@code dest}. */
  public Vector3d translation(Vector3d dest) {
    return dest.set(x, y, z);
  }

  /** Copies the rotation, a unit quaternion, into {@code dest}. */
  public Quaterniond rotation(Quaterniond dest) {
    return dest.set(qx, qy, qz, qw);
  }

  /** Makes this pose a copy of another, and returns it. */
  public Pose set(Pose other) {
    x = other.x;
    y = other.y;
    z = other.z;
    qx = other.qx;
    qy = other.qy;
    qz = other.qz;
    qw = other.qw;
    return this;
  }

  /** Sets the translation in metres and the rotation's quaternion, and returns this pose. */
  public Pose set(double x, double y, double z, double qx, double qy, double qz, double qw) {
    // One test passes the usual case: the product with zero is NaN unless the sum is finite.
    if (unitError(qx, qy, qz, qw) <= UNIT_TOLERANCE + (x + y + z) * 0) {
      storeUnit(qx, qy, qz, qw);
    } else {
      Checks.finite("translation", x, y, z);
      storeRotation(qx, qy, qz, qw);
    }
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** Sets the translation in metres, and returns this pose. */
  public Pose setTranslation(double x, double y, double z) {
    Checks.finite("translation", x, y, z);
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** Sets the translation in metres, and returns this pose. */
  public Pose setTranslation(Vector3dc translation) {
    return setTranslation(translation.x(), translation.y(), translation.z());
  }

  /** Sets the rotation from a quaternion of any length but zero, and returns this pose. */
  public Pose setRotation(Quaterniondc rotation) {
    storeRotation(rotation.x(), rotation.y(), rotation.z(), rotation.w());
    return this;
  }

  /** Takes a point from this pose's own frame to the outer one. */
  public Vector3d transformPoint(Vector3dc point, Vector3d dest) {
    return transformDirection(point, dest).add(x, y, z);
  }

  /** Takes a direction from this pose's own frame to the outer one, keeping its length. */
  public Vector3d transformDirection(Vector3dc direction, Vector3d dest) {
    return rotate(qw, direction.x(), direction.y(), direction.z(), dest);
  }

  /** Takes a point from the outer frame to this pose's own. */
  public Vector3d inverseTransformPoint(Vector3dc point, Vector3d dest) {
    return rotate(-qw, point.x() - x, point.y() - y, point.z() - z, dest);
  }

  /** Takes a direction from the outer frame to this pose's own, keeping its length. */
  public Vector3d inverseTransformDirection(Vector3dc direction, Vector3d dest) {
    return rotate(-qw, direction.x(), direction.y(), direction.z(), dest);
  }

  /** Takes a pose given in this pose's own frame to the outer one. */
  public Pose compose(Pose inner, Pose dest) {
    double tx = 2 * (qy * inner.z - qz * inner.y);
    double ty = 2 * (qz * inner.x - qx * inner.z);
    double tz = 2 * (qx * inner.y - qy * inner.x);
    return dest.set(
        x + (inner.x + qw * tx + (qy * tz - qz * ty)),
        y + (inner.y + qw * ty + (qz * tx - qx * tz)),
        z + (inner.z + qw * tz + (qx * ty - qy * tx)),
        qw * inner.qx + qx * inner.qw + (qy * inner.qz - qz * inner.qy),
        qw * inner.qy + qy * inner.qw + (qz * inner.qx - qx * inner.qz),
        qw * inner.qz + qz * inner.qw + (qx * inner.qy - qy * inner.qx),
        qw * inner.qw - (qx * inner.qx + qy * inner.qy + qz * inner.qz));
  }

  /** Gives the outer frame's pose as seen from this one. */
  public Pose invert(Pose dest) {
    double tx = 2 * (qy * z - qz * y);
    double ty = 2 * (qz * x - qx * z);
    double tz = 2 * (qx * y - qy * x);
    return dest.set(
        -(x - qw * tx + (qy * tz - qz * ty)),
        -(y - qw * ty + (qz * tx - qx * tz)),
        -(z - qw * tz + (qx * ty - qy * tx)),
        -qx,
        -qy,
        -qz,
        qw);
  }

  /** Whether all seven numbers are equal, counting 0.0 and -0.0 as the same. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Pose that
        && x == that.x
        && y == that.y
        && z == that.z
        && qx == that.qx
        && qy == that.qy
        && qz == that.qz
        && qw == that.qw;
  }

  @Override
  public int hashCode() {
    int hash = 1;
    for (double value : new double[] {x, y, z, qx, qy, qz, qw}) {
      hash = 31 * hash + Double.hashCode(value + 0.0);
    }
    return hash;
  }

  @Override
  public String toString() {
    return "Pose[at " + Checks.text(x, y, z) + ", turned " + text(qx, qy, qz, qw) + "]";
  }

  // Negating the scalar part gives the inverse rotation.
  private Vector3d rotate(double w, double vx, double vy, double vz, Vector3d dest) {
    double tx = 2 * (qy * vz - qz * vy);
    double ty = 2 * (qz * vx - qx * vz);
    double tz = 2 * (qx * vy - qy * vx);
    return dest.set(
        vx + w * tx + (qy * tz - qz * ty),
        vy + w * ty + (qz * tx - qx * tz),
        vz + w * tz + (qx * ty - qy * tx));
  }

  private void storeRotation(double qx, double qy, double qz, double qw) {
    if (unitError(qx, qy, qz, qw) <= UNIT_TOLERANCE) {
      storeUnit(qx, qy, qz, qw);
    } else {
      storeNormalised(qx, qy, qz, qw);
    }
  }

  private static double unitError(double qx, double qy, double qz, double qw) {
    return Math.abs((qx * qx + qy * qy) + (qz * qz + qw * qw) - 1);
  }

  private void storeUnit(double qx, double qy, double qz, double qw) {
    this.qx = qx;
    this.qy = qy;
    this.qz = qz;
    this.qw = qw;
  }

  private void storeNormalised(double qx, double qy, double qz, double qw) {
    double length = Math.sqrt((qx * qx + qy * qy) + (qz * qz + qw * qw));
    if (!(length >= 1e-150 && length <= 1e150)) {
      throw Checks.bad(
          "rotation",
          text(qx, qy, qz, qw),
          "a finite quaternion that is not zero; (0, 0, 0, 1) is no rotation");
    }
    this.qx = qx / length;
    this.qy = qy / length;
    this.qz = qz / length;
    this.qw = qw / length;
  }

  private static String text(double qx, double qy, double qz, double qw) {
    return "(" + qx + ", " + qy + ", " + qz + ", " + qw + ")";
  }
}
