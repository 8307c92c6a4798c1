package org.orrery.streaming.internal.want;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;
import org.orrery.core.Pose;

/**
 * What a camera sees, with a margin: a cone around the view's corners, less what is past its four
 * sides. Immutable.
 */
public final class ViewCone {
  /*
   * The margin, as shares of the angle from the view's middle to its nearest side, has three parts. The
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
  // A ball this many times as large as a chunk's distance is flat enough to stand for a side.
  private static final double FLAT = 1e6;

  private final double halfWidth;
  private final double halfHeight;
  // The sides' unit normals, pointing into the view, in the camera's axes. None in a very wide
  // view.
  private final List<Vector3dc> sides = new ArrayList<>();
  private final boolean seesAllRound;
  private final double sine;
  private final double cosine;
  private final double tolerantSine;
  private final double turnAngle;
  private final double moveShare;

  /** Makes the cone for a view that has this half width and half height at 1 m. */
  public ViewCone(double halfWidth, double halfHeight) {
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    double cornerAngle = StrictMath.atan(StrictMath.hypot(halfWidth, halfHeight));
    double sideAngle = StrictMath.atan(Math.min(halfWidth, halfHeight));
    double angle = cornerAngle + sideAngle * (TURN_SHARE + MOVE_SHARE + SPARE_SHARE);
    seesAllRound = angle > WIDEST;
    sine = StrictMath.sin(angle);
    cosine = StrictMath.cos(angle);
    tolerantSine = StrictMath.sin(angle + cornerAngle * TOLERANCE_SHARE);
    turnAngle = sideAngle * TURN_SHARE;
    moveShare = StrictMath.sin(sideAngle * MOVE_SHARE);
    // A side is swung out about the eye, and its ends move less than its middle.
    double swing = StrictMath.asin(StrictMath.sin(angle - cornerAngle) / cosine);
    double across = StrictMath.atan(halfWidth) + swing;
    double up = StrictMath.atan(halfHeight) + swing;
    for (int sign = -1; sign <= 1 && !seesAllRound && across < WIDEST && up < WIDEST; sign += 2) {
      sides.add(new Vector3d(sign * StrictMath.cos(across), 0, -StrictMath.sin(across)));
      sides.add(new Vector3d(0, sign * StrictMath.cos(up), -StrictMath.sin(up)));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ViewCone that
        && halfWidth == that.halfWidth
        && halfHeight == that.halfHeight;
  }

  @Override
  public int hashCode() {
    return Objects.hash(halfWidth, halfHeight);
  }

  /** Whether the camera has turned or rolled too far from how the cone was aimed. */
  boolean needsAiming(Pose aimed, Pose now) {
    // The vector part of the turn between the two is as long as the sine of half its angle. Twice
    // that is a little less than the angle; the spare margin covers the difference.
    double x = aimed.qw() * now.qx() - aimed.qx() * now.qw();
    double y = aimed.qw() * now.qy() - aimed.qy() * now.qw();
    double z = aimed.qw() * now.qz() - aimed.qz() * now.qw();
    x -= aimed.qy() * now.qz() - aimed.qz() * now.qy();
    y -= aimed.qz() * now.qx() - aimed.qx() * now.qz();
    z -= aimed.qx() * now.qy() - aimed.qy() * now.qx();
    return 4 * (x * x + y * y + z * z) > turnAngle * turnAngle;
  }

  /** How far the eye may move before a chunk at a distance has to be tested again. */
  double slack(double distance) {
    return distance * moveShare;
  }

  /**
   * Whether a chunk may be in view from a point. It needs only distances, and so suits any shape.
   *
   * @param aim has the camera's rotation
   * @param work is overwritten
   */
  boolean touches(ChunkBounds bounds, double x, double y, double z, Pose aim, Vector3d work) {
    double distance = bounds.distanceTo(x, y, z);
    if (seesAllRound || distance == 0) {
      return true;
    }
    // Only a shape that has a horizon is known not to be endless.
    if (bounds.horizonRadius() > 0) {
      double farthest = distance + bounds.diameter();
      double out = FLAT * farthest;
      for (int i = 0; i < sides.size(); i++) {
        aim.transformDirection(sides.get(i), work);
        double clear = bounds.distanceTo(x + out * work.x, y + out * work.y, z + out * work.z);
        if (clear > out + farthest / FLAT) {
          return false;
        }
      }
    }
    return touchesCone(bounds, x, y, z, aim.transformDirection(work.set(0, 0, -1), work), distance);
  }

  /**
   * A point on the axis is at the middle of a ball that the chunk is outside of, and a row of such
   * balls is laid along the cone until one is too small to fill its width or the chunk has been
   * passed.
   */
  private boolean touchesCone(
      ChunkBounds bounds, double x, double y, double z, Vector3d axis, double distance) {
    // Nothing of the chunk that is nearer to the eye than this is in the cone.
    double cleared = distance;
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
