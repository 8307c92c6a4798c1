package org.orrery.streaming.internal.want;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;

/**
 * A cone around a view's corners, with a margin. It is round, so a camera may roll freely.
 * Immutable.
 */
public final class ViewCone {
  /*
   * The margin, as shares of the angle from the view's middle to a corner, has three parts. The
   * camera may turn by the first before the cone is aimed again, and move until a chunk has shifted
   * by the second before that chunk is tested again. The third is left even when both are used up.
   */
  private static final double TURN_SHARE = 0.04;
  private static final double MOVE_SHARE = 0.04;
  private static final double SPARE_SHARE = 0.02;
  // A chunk that is this much farther out may be counted in, which ends the test of a near miss.
  private static final double TOLERANCE_SHARE = 0.02;
  private static final double WIDEST = Math.toRadians(85);
  private static final int MAX_STEPS = 48;

  private final double cornerAngle;
  private final boolean seesAllRound;
  private final double sine;
  private final double cosine;
  private final double tolerantSine;
  private final double turnAngle;
  private final double moveShare;

  /** Makes the cone for a view whose corners are so many radians from its middle. */
  public ViewCone(double cornerAngle) {
    this.cornerAngle = cornerAngle;
    double angle = cornerAngle * (1 + TURN_SHARE + MOVE_SHARE + SPARE_SHARE);
    seesAllRound = angle > WIDEST;
    sine = StrictMath.sin(angle);
    cosine = StrictMath.cos(angle);
    tolerantSine = StrictMath.sin(angle + cornerAngle * TOLERANCE_SHARE);
    turnAngle = cornerAngle * TURN_SHARE;
    moveShare = StrictMath.sin(cornerAngle * MOVE_SHARE);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ViewCone that && cornerAngle == that.cornerAngle;
  }

  @Override
  public int hashCode() {
    return Double.hashCode(cornerAngle);
  }

  /** Whether the camera has turned too far from where the cone was aimed. Both are unit vectors. */
  boolean needsAiming(Vector3d aimed, Vector3d looking) {
    // The chord is a little shorter than the angle; the spare margin covers the difference.
    return !(aimed.distanceSquared(looking) <= turnAngle * turnAngle);
  }

  /** How far the eye may move before a chunk at a distance has to be tested again. */
  double slack(double distance) {
    return distance * moveShare;
  }

  /**
   * Whether a chunk may touch the cone. It needs only distances, and so suits any shape: a point on
   * the axis is at the middle of a ball that the chunk is outside of, and a row of such balls is
   * laid along the cone until one is too small to fill its width or the chunk has been passed.
   */
  boolean touches(ChunkBounds bounds, double x, double y, double z, Vector3d axis) {
    // Nothing of the chunk that is nearer to the eye than this is in the cone.
    double cleared = bounds.distanceTo(x, y, z);
    if (seesAllRound || cleared == 0) {
      return true;
    }
    double farthest = cleared + bounds.diameter();
    double lastAlong = 0;
    double lastRadius = cleared;
    for (int step = 0; step < MAX_STEPS; step++) {
      double along = cleared / cosine;
      double radius = bounds.distanceTo(x + along * axis.x, y + along * axis.y, z + along * axis.z);
      double opening = radius / along;
      if (!(opening > tolerantSine)) {
        return true;
      }
      cleared += along * Math.sqrt(opening * opening - sine * sine);
      // An endless column is convex: once it draws away faster than the cone widens, it stays out.
      if (cleared > farthest && radius - lastRadius >= sine * (along - lastAlong)) {
        return false;
      }
      lastAlong = along;
      lastRadius = radius;
    }
    return true;
  }
}
