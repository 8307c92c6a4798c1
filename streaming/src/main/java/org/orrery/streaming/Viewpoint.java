package org.orrery.streaming;

import org.joml.Vector3d;
import org.orrery.core.ChunkBounds;

/**
 * Where a volume is in a tree's frame, the straight path that it looks ahead along, and an odometer
 * that has run at least as far as any point of that path has moved.
 */
final class Viewpoint {
  // Up to here a reading is good to 2e-7 m.
  private static final double LARGE_READING = 0x1p30;
  private static final double GOLDEN_SECTION = 0.6180339887498949;
  // These narrow the search to 1/2,000 of the path.
  private static final int SEARCH_STEPS = 16;

  private final TreeFrame frame;
  private double x;
  private double y;
  private double z;
  private double aheadX;
  private double aheadY;
  private double aheadZ;
  private double pathLength;
  private double odometer;
  private double unreportedTravel;
  private double drift;

  Viewpoint(TreeFrame frame) {
    this.frame = frame;
  }

  /** Moves to the volume, and tells whether its path comes within a range of the frame's origin. */
  boolean follow(Volume volume, double range) {
    Vector3d at = frame.positionOf(volume.node());
    if (at == null) {
      return false;
    }
    double step = length(at.x - x, at.y - y, at.z - z);
    x = at.x;
    y = at.y;
    z = at.z;
    double seconds = volume.lookAhead();
    if (seconds > 0 || pathLength > 0) {
      Vector3d ahead = frame.velocityOf(volume.node()).mul(seconds);
      step += length(ahead.x - aheadX, ahead.y - aheadY, ahead.z - aheadZ);
      aheadX = ahead.x;
      aheadY = ahead.y;
      aheadZ = ahead.z;
      pathLength = length(aheadX, aheadY, aheadZ);
    }
    if (step > 0) {
      odometer = Math.nextUp(odometer + step);
      unreportedTravel += step;
      drift += step;
    }
    return range == Double.POSITIVE_INFINITY || distanceFromOrigin() <= range;
  }

  double odometer() {
    return odometer;
  }

  /** Sets the odometer to 0 if it is so large that short steps would be lost, and tells if so. */
  boolean restartOdometerIfLarge() {
    if (odometer <= LARGE_READING) {
      return false;
    }
    odometer = 0;
    return true;
  }

  /** How far the volume has moved since this was last asked. */
  double takeTravel() {
    double travel = unreportedTravel;
    unreportedTravel = 0;
    return travel;
  }

  /** How far the volume has moved since its chunks' places in a budget's line were measured. */
  double drift() {
    return drift;
  }

  void forgetDrift() {
    drift = 0;
  }

  double distanceNow(ChunkBounds bounds) {
    return bounds.distanceTo(x, y, z);
  }

  /** The least distance from the path to a chunk, which is taken to be convex. */
  double distanceAlongPath(ChunkBounds bounds) {
    double now = distanceNow(bounds);
    return pathLength > 0 && now > 0 ? Math.min(now, searchPath(bounds)) : now;
  }

  /**
   * Lists the roots within a radius of the path. If they are too many it lists only the nearest.
   * Returns the radius that it did list.
   */
  double scan(RootScan scan, double radius, int limit) {
    double half = pathLength / 2;
    if (scan.scan(x + aheadX / 2, y + aheadY / 2, z + aheadZ / 2, radius + half, limit)) {
      return radius;
    }
    // The path is left out, so that a volume that is too fast still has the ground where it is.
    return half > 0 && scan.scan(x, y, z, radius, limit)
        ? radius
        : scan.scanNearest(x, y, z, radius, limit);
  }

  private double searchPath(ChunkBounds bounds) {
    double low = 0;
    double high = 1;
    double early = distanceAt(1 - GOLDEN_SECTION, bounds);
    double late = distanceAt(GOLDEN_SECTION, bounds);
    for (int step = 0; step < SEARCH_STEPS; step++) {
      if (early <= late) {
        high = low + (high - low) * GOLDEN_SECTION;
        late = early;
        early = distanceAt(high - (high - low) * GOLDEN_SECTION, bounds);
      } else {
        low = high - (high - low) * GOLDEN_SECTION;
        early = late;
        late = distanceAt(low + (high - low) * GOLDEN_SECTION, bounds);
      }
    }
    return Math.min(distanceAt(1, bounds), Math.min(early, late));
  }

  private double distanceAt(double share, ChunkBounds bounds) {
    return bounds.distanceTo(x + share * aheadX, y + share * aheadY, z + share * aheadZ);
  }

  private double distanceFromOrigin() {
    double towards = -(x * aheadX + y * aheadY + z * aheadZ);
    double share = towards > 0 ? Math.min(1, towards / (pathLength * pathLength)) : 0;
    return length(x + share * aheadX, y + share * aheadY, z + share * aheadZ);
  }

  private static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
