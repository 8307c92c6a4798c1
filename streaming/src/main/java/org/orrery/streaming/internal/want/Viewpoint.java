package org.orrery.streaming.internal.want;

import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.streaming.internal.tree.BoundsFinder.Descent;
import org.orrery.streaming.internal.tree.Chunk;
import org.orrery.streaming.internal.tree.RootScan;

/**
 * Where a volume is in a tree's frame, where it looks, the straight path that it looks ahead along,
 * and an odometer that has run at least as far as any point of that path has moved.
 */
final class Viewpoint {
  // Up to here a reading is good to 2e-7 m.
  private static final double LARGE_READING = 0x1p30;
  private static final double GOLDEN_SECTION = 0.6180339887498949;
  // These narrow the search to 1/2,000 of the path.
  private static final int SEARCH_STEPS = 16;
  // A chunk that a volume crosses in fewer updates than this is not worth hurrying for.
  private static final int UPDATES_UNDERFOOT = 16;
  // In updates.
  private static final int PACE_LIFE = 64;

  private final ChunkTree tree;
  private @Nullable Pose aim;
  private DetailRule rule;
  private double x;
  private double y;
  private double z;
  private double aheadX;
  private double aheadY;
  private double aheadZ;
  private double pathLength;
  private double odometer;
  private double travelThisUpdate;
  private double lastStep;
  private long lastUpdate = -1;
  private double pace;
  private double drift;
  // The keys straight under or over the volume, by level. Found when first needed after a move.
  private long @Nullable [] underfoot;

  Viewpoint(ChunkTree tree, DetailRule rule) {
    this.tree = tree;
    this.rule = rule;
  }

  DetailRule rule() {
    return rule;
  }

  void setRule(DetailRule rule) {
    this.rule = rule;
  }

  /** Moves to a pose, from which a path goes on at the node's velocity for so many seconds. */
  void moveTo(Pose at, TreeFrame frame, VolumeSettings volume) {
    double step = length(at.x() - x, at.y() - y, at.z() - z);
    x = at.x();
    y = at.y();
    z = at.z();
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
      // Rounded up, so that the odometer never runs short.
      odometer = (odometer + step) * (1 + 0x1p-52);
      travelThisUpdate += step;
      drift += step;
      underfoot = null;
    }
  }

  /** Aims the view cone afresh if the node has turned far enough, and tells whether it has. */
  boolean turnTo(Pose at) {
    ViewCone view = rule.view();
    if (view == null || (aim != null && !view.needsAiming(aim, at))) {
      return false;
    }
    aim = aim == null ? new Pose().set(at) : aim.set(at);
    return true;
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

  /** Ends an update, and returns how far the volume has moved since the last that looked at it. */
  double finishUpdate(long update) {
    double travel = travelThisUpdate;
    double step = travel / (double) (update - lastUpdate);
    // The lesser of two steps, so that a teleport is not taken for speed.
    pace = step < lastStep ? step : lastStep;
    lastStep = step;
    lastUpdate = update;
    travelThisUpdate = 0;
    return travel;
  }

  /** Lets the volume be until the odometer would reach a reading, or it might leave a range. */
  void grant(Leeway leeway, double reading, double range) {
    double radius = reading - odometer;
    if (range < Double.POSITIVE_INFINITY) {
      radius = Math.min(radius, range - length(x, y, z));
    }
    if (radius >= 0) {
      // A volume that stops within its leeway must not keep its pace for ever.
      leeway.grant(x, y, z, radius, lastStep > 0 ? lastUpdate + PACE_LIFE : Long.MAX_VALUE);
    }
  }

  /** How far the volume moves in one update, teleports aside. */
  double pace() {
    return pace;
  }

  /** How far the volume has moved since its chunks were last ranked for the budget. */
  double drift() {
    return drift;
  }

  void forgetDrift() {
    drift = 0;
  }

  /** Whether the path comes within a range of the frame's origin. */
  boolean isWithin(double range) {
    if (range == Double.POSITIVE_INFINITY) {
      return true;
    }
    double towards = -(x * aheadX + y * aheadY + z * aheadZ);
    double share = towards > 0 ? Math.min(1, towards / (pathLength * pathLength)) : 0;
    return length(x + share * aheadX, y + share * aheadY, z + share * aheadZ) <= range;
  }

  double distanceNow(ChunkBounds bounds) {
    return rule.distance(bounds, x, y, z);
  }

  /** The least distance from the path to a chunk, which is taken to be convex. */
  double distanceAlongPath(ChunkBounds bounds) {
    double now = distanceNow(bounds);
    return pathLength > 0 && now > 0 ? Math.min(now, searchPath(bounds)) : now;
  }

  /** How many distances {@link #distanceAlongPath} measures. */
  int pathCost() {
    return pathLength > 0 ? SEARCH_STEPS + 4 : 1;
  }

  /**
   * Whether a chunk can be seen from the start, the middle or the end of the path. The answer is
   * the sign: positive if it can. The size is how far the volume may move before asking again.
   */
  double sight(ViewCone view, ChunkBounds bounds, double distance, Vector3d work) {
    Pose aimed = Objects.requireNonNull(aim);
    double slack = Math.max(view.slack(distance), Double.MIN_NORMAL);
    double hiddenFor = Double.POSITIVE_INFINITY;
    for (double share = 0; share <= (pathLength > 0 ? 1 : 0); share += 0.5) {
      double eyeX = x + share * aheadX;
      double eyeY = y + share * aheadY;
      double eyeZ = z + share * aheadZ;
      double clearance = Horizon.clearance(bounds, length(eyeX, eyeY, eyeZ), distance);
      if (!(clearance > 0) && view.touches(bounds, eyeX, eyeY, eyeZ, aimed, work)) {
        return slack;
      }
      hiddenFor = Math.min(hiddenFor, clearance > 0 ? clearance : slack);
    }
    return -hiddenFor;
  }

  /** Whether a chunk is straight under or over the volume, and will be for a while. */
  boolean isOver(Chunk chunk) {
    if (chunk.hasBounds()) {
      ChunkBounds bounds = chunk.bounds();
      if (bounds.size() < UPDATES_UNDERFOOT * pace || (underfoot == null && isBeside(bounds))) {
        return false;
      }
    }
    return underfoot()[chunk.level()] == chunk.key();
  }

  /** Leads a worker down through the chunks underfoot, for as long as they are too coarse. */
  Descent descent(int deepestLevel) {
    long[] keys = underfoot();
    DetailRule detail = rule;
    Vector3d at = new Vector3d(x, y, z);
    double leastSize = UPDATES_UNDERFOOT * pace;
    return (key, level, bounds, error) ->
        level < deepestLevel
            && keys[level] == key
            && bounds.size() >= leastSize
            && detail.distance(bounds, at.x, at.y, at.z)
                <= (detail.isExact()
                    ? detail.radius()
                    : Math.min(detail.radius(), detail.splitDistance(bounds, error, true)));
  }

  /** Whether a chunk that has no bounds holds any of 27 points around the volume. */
  boolean mayReach(Chunk chunk) {
    double radius = rule.radius();
    boolean reaches = radius == Double.POSITIVE_INFINITY;
    for (int corner = 0; !reaches && corner < 27; corner++) {
      long key =
          keyAt(
              x + radius * (corner % 3 - 1),
              y + radius * (corner / 3 % 3 - 1),
              z + radius * (corner / 9 - 1),
              chunk.level());
      reaches = key == chunk.key();
    }
    return reaches;
  }

  /**
   * Lists the roots within a radius of the path. If they are too many it lists only the nearest.
   * Returns the radius that it did list.
   */
  double scanPath(RootScan scan, double radius, int limit) {
    double half = pathLength / 2;
    double height = rule.height();
    if (scan.scan(x + aheadX / 2, y + aheadY / 2, z + aheadZ / 2, radius + half, height, limit)) {
      return radius;
    }
    // The path is left out, so that a volume that is too fast still has the ground where it is.
    return half > 0 && scanHere(scan, radius, limit)
        ? radius
        : scan.scanNearest(x, y, z, radius, height, limit);
  }

  /** Lists the roots within a radius of the volume, and tells whether the limit allowed all. */
  boolean scanHere(RootScan scan, double radius, int limit) {
    return scan.scan(x, y, z, radius, rule.height(), limit);
  }

  /** A quick test that may miss. Where the two distances are equal, the tree may have no up. */
  private boolean isBeside(ChunkBounds bounds) {
    double alongGround = bounds.distanceAlongGround(x, y, z);
    return alongGround > bounds.size() / 64 && alongGround != bounds.distanceTo(x, y, z);
  }

  private long[] underfoot() {
    if (underfoot == null) {
      long[] keys = new long[tree.finestLevel() + 1];
      long key = keyAt(x, y, z, keys.length - 1);
      for (int level = keys.length - 1; level >= 0 && key != ChunkTree.NONE; level--) {
        keys[level] = key;
        key = tree.parent(key);
      }
      underfoot = keys;
    }
    return underfoot;
  }

  private long keyAt(double atX, double atY, double atZ, int level) {
    try {
      return tree.keyAt(atX, atY, atZ, level);
    } catch (RuntimeException beyondTheTree) {
      return ChunkTree.NONE;
    }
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
    return rule.distance(bounds, x + share * aheadX, y + share * aheadY, z + share * aheadZ);
  }

  private static double length(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }
}
