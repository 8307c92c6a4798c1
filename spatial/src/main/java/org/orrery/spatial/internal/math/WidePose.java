package org.orrery.spatial.internal.math;

import org.orrery.core.Pose;

/**
 * A mutable pose in {@link Wide} numbers. Its quaternion need not be of unit length: it is read as
 * {@code q / |q|}.
 */
public final class WidePose {
  public final Wide x = new Wide();
  public final Wide y = new Wide();
  public final Wide z = new Wide();
  public final Wide qx = new Wide();
  public final Wide qy = new Wide();
  public final Wide qz = new Wide();
  public final Wide qw = new Wide();

  private final Wide tx = new Wide();
  private final Wide ty = new Wide();
  private final Wide tz = new Wide();
  private final Wide term = new Wide();
  private final Wide scale = new Wide();

  public WidePose set(Pose pose) {
    setTranslation(pose.x(), pose.y(), pose.z());
    return setRotation(pose.qx(), pose.qy(), pose.qz(), pose.qw());
  }

  public WidePose setIdentity() {
    return setTranslation(0, 0, 0).setRotation(0, 0, 0, 1);
  }

  public WidePose setTranslation(double x, double y, double z) {
    this.x.set(x, 0);
    this.y.set(y, 0);
    this.z.set(z, 0);
    return this;
  }

  public WidePose setTranslation(WidePose other) {
    x.set(other.x);
    y.set(other.y);
    z.set(other.z);
    return this;
  }

  public WidePose setRotation(double qx, double qy, double qz, double qw) {
    this.qx.set(qx, 0);
    this.qy.set(qy, 0);
    this.qz.set(qz, 0);
    this.qw.set(qw, 0);
    return this;
  }

  /** Rounds to plain doubles. */
  public Pose round(Pose dest) {
    return dest.set(x.high, y.high, z.high, qx.high, qy.high, qz.high, qw.high);
  }

  /** Takes the translation from {@code frame}'s own coordinates to those outside it. */
  public void translationOutOf(WidePose frame) {
    rotateTranslation(frame);
    x.add(frame.x.high, frame.x.low).settle();
    y.add(frame.y.high, frame.y.low).settle();
    z.add(frame.z.high, frame.z.low).settle();
  }

  /** Takes the whole pose from {@code frame}'s own coordinates to those outside it. */
  public void outOf(WidePose frame) {
    translationOutOf(frame);
    turnBy(frame);
  }

  /** Takes the pose from the coordinates outside {@code frame} to its own. */
  public void into(WidePose frame) {
    subtractTranslation(frame);
    frame.conjugate();
    rotateTranslation(frame);
    turnBy(frame);
    frame.conjugate();
  }

  public void subtractTranslation(WidePose other) {
    x.subtract(other.x).settle();
    y.subtract(other.y).settle();
    z.subtract(other.z).settle();
  }

  /** Scales the quaternion to unit length, so that a chain of reparents cannot make it drift. */
  public void normalise() {
    Wide square = squaredLength(this);
    double excess = (square.high - 1) + square.low;
    // A quaternion that is as near to unit length as doubles can be keeps its bits.
    if (Math.abs(excess) > 0x1p-51) {
      scale.set(1 / Math.sqrt(square.high), 0);
      qx.setProduct(qx, scale).settle();
      qy.setProduct(qy, scale).settle();
      qz.setProduct(qz, scale).settle();
      qw.setProduct(qw, scale).settle();
    }
  }

  private void conjugate() {
    qx.negate();
    qy.negate();
    qz.negate();
  }

  private boolean isUnrotated() {
    return qx.high == 0 && qy.high == 0 && qz.high == 0;
  }

  // v + 2 (w t + q x t) / |q|^2, where t = q x v.
  private void rotateTranslation(WidePose q) {
    if (q.isUnrotated() || (x.high == 0 && y.high == 0 && z.high == 0)) {
      return;
    }
    Wide square = squaredLength(q);
    double guess = 2 / square.high;
    double product = guess * square.high;
    double missed = (2 - product) - Wide.productError(guess, square.high, product);
    scale.set(guess, (missed - guess * square.low) * guess / 2);

    tx.setProduct(q.qy, z).subtractProduct(q.qz, y).settle();
    ty.setProduct(q.qz, x).subtractProduct(q.qx, z).settle();
    tz.setProduct(q.qx, y).subtractProduct(q.qy, x).settle();
    term.setProduct(q.qw, tx).addProduct(q.qy, tz).subtractProduct(q.qz, ty).settle();
    x.addProduct(term, scale).settle();
    term.setProduct(q.qw, ty).addProduct(q.qz, tx).subtractProduct(q.qx, tz).settle();
    y.addProduct(term, scale).settle();
    term.setProduct(q.qw, tz).addProduct(q.qx, ty).subtractProduct(q.qy, tx).settle();
    z.addProduct(term, scale).settle();
  }

  private void turnBy(WidePose q) {
    if (q.isUnrotated()) {
      return;
    }
    tx.setProduct(q.qw, qx).addProduct(q.qx, qw).addProduct(q.qy, qz).subtractProduct(q.qz, qy);
    ty.setProduct(q.qw, qy).addProduct(q.qy, qw).addProduct(q.qz, qx).subtractProduct(q.qx, qz);
    tz.setProduct(q.qw, qz).addProduct(q.qz, qw).addProduct(q.qx, qy).subtractProduct(q.qy, qx);
    term.setProduct(q.qx, qx).addProduct(q.qy, qy).addProduct(q.qz, qz);
    qw.setProduct(q.qw, qw).subtract(term).settle();
    qx.set(tx).settle();
    qy.set(ty).settle();
    qz.set(tz).settle();
  }

  private Wide squaredLength(WidePose q) {
    term.setProduct(q.qx, q.qx).addProduct(q.qy, q.qy);
    return term.addProduct(q.qz, q.qz).addProduct(q.qw, q.qw).settle();
  }
}
