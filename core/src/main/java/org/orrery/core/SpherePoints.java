package org.orrery.core;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/**
 * Any number of directions spread evenly over a sphere, numbered from north to south along a
 * golden-angle spiral. With two or more, no direction is over {@code 2.8 / sqrt(count)} radians
 * from a point, and no two points are closer than {@code 3 / sqrt(count)}. Nothing is stored, so
 * each method takes constant time at any count. Immutable, and the same bits on every machine.
 */
public final class SpherePoints {
  /*
   * In the plane of (index, longitude) the points are a lattice, and any two consecutive Fibonacci
   * numbers, as steps in index, are a basis of it. The nearest point lies in a cap of known radius.
   * nearest() boxes that cap in the plane, picks the basis that is squarest for that box, and tries
   * every lattice point in it: about three, with no case that can miss.
   */

  // The golden ratio's fraction of a turn, times 2^64, so that overflow is the wrap of longitude.
  private static final long GOLDEN_TURN = 0x9e3779b97f4a7c15L;

  private final int count;
  private final double capRadius;
  private final double capSine;
  private final double capCosine;

  private SpherePoints(int count) {
    this.count = count;
    capRadius = 3 / Math.sqrt(count);
    capSine = StrictMath.sin(capRadius);
    capCosine = StrictMath.cos(capRadius);
  }

  /** The set of so many points, 1 or more. */
  public static SpherePoints of(int count) {
    return new SpherePoints(Checks.wholeWithin("count", count, 1, Integer.MAX_VALUE));
  }

  /** How many points there are. */
  public int count() {
    return count;
  }

  /** The unit vector of one point, counted from 0. */
  public Vector3d direction(int index, Vector3d dest) {
    Checks.wholeWithin("index", index, 0, count - 1);
    double ring = ring(index);
    double longitude = 2 * Math.PI * turns(index);
    return dest.set(
        ring * StrictMath.cos(longitude), height(index), -ring * StrictMath.sin(longitude));
  }

  /** The index of the point nearest to a direction, which may have any length but zero. */
  public int nearest(Vector3dc direction) {
    double length = Checks.direction("direction", direction);
    double x = direction.x() / length;
    double y = direction.y() / length;
    double z = direction.z() / length;
    if (capRadius > 1) {
      return nearestOf(0, count - 1, x, y, z);
    }
    double ring = Math.sqrt(x * x + z * z);
    double first = indexAt(y * capCosine + ring * capSine) - 1;
    double last = indexAt(y * capCosine - ring * capSine) + 1;
    if (ring < 1.5 * capSine) { // So near a pole that the cap spans most longitudes, or all.
      return y > 0
          ? nearestOf(0, (int) Math.min(last, count - 1), x, y, z)
          : nearestOf((int) Math.max(first, 0), count - 1, x, y, z);
    }
    // The tangent is at least the angle that the cap spans either side.
    double halfTurns = capSine / Math.sqrt(ring * ring - capSine * capSine) / (2 * Math.PI);
    return nearestInBox((first + last) / 2, (last - first) / 2, halfTurns, x, y, z);
  }

  private int nearestInBox(
      double middle, double halfIndices, double halfTurns, double x, double y, double z) {
    long shortStep = 1;
    long longStep = 2;
    while ((double) longStep * halfTurns < Math.abs(turns(shortStep)) * halfIndices) {
      longStep += shortStep;
      shortStep = longStep - shortStep;
    }
    double shortTurn = turns(shortStep);
    double longTurn = turns(longStep);
    double sign = Math.signum((double) shortStep * longTurn - (double) longStep * shortTurn);
    long base = Math.round(middle);
    double along = middle - (double) base;
    double around = StrictMath.atan2(-z, x) / (2 * Math.PI) - turns(base);
    // The box's centre and half widths, in steps of the basis, whose determinant is 1 or -1.
    double shorts = sign * (along * longTurn - around * (double) longStep);
    double longs = sign * (around * (double) shortStep - along * shortTurn);
    double halfShorts = halfIndices * Math.abs(longTurn) + halfTurns * (double) longStep;
    double halfLongs = halfIndices * Math.abs(shortTurn) + halfTurns * (double) shortStep;
    int best = -1;
    double least = Double.POSITIVE_INFINITY;
    for (long a = (long) Math.ceil(shorts - halfShorts); (double) a <= shorts + halfShorts; a++) {
      for (long b = (long) Math.ceil(longs - halfLongs); (double) b <= longs + halfLongs; b++) {
        long index = base + a * shortStep + b * longStep;
        if (index >= 0
            && index < count
            && Math.abs((double) index - middle) <= halfIndices
            && Math.abs((double) a * shortTurn + (double) b * longTurn - around) <= halfTurns) {
          double gap = gapSquared((int) index, x, y, z);
          if (gap < least) {
            least = gap;
            best = (int) index;
          }
        }
      }
    }
    return best;
  }

  private int nearestOf(int first, int last, double x, double y, double z) {
    int best = first;
    double least = Double.POSITIVE_INFINITY;
    for (int index = first; index <= last; index++) {
      double gap = gapSquared(index, x, y, z);
      if (gap < least) {
        least = gap;
        best = index;
      }
    }
    return best;
  }

  private double gapSquared(int index, double x, double y, double z) {
    double ring = ring(index);
    double longitude = 2 * Math.PI * turns(index);
    double dx = ring * StrictMath.cos(longitude) - x;
    double dy = height(index) - y;
    double dz = -ring * StrictMath.sin(longitude) - z;
    return dx * dx + dy * dy + dz * dz;
  }

  private double indexAt(double height) {
    return (1 - height) * count / 2 - 0.5;
  }

  private double height(int index) {
    return (count - 1 - 2.0 * index) / count;
  }

  private double ring(int index) {
    return Math.sqrt((2.0 * index + 1) * (2.0 * (count - index) - 1)) / count;
  }

  /** A point's longitude in turns, from -0.5 to 0.5. */
  private static double turns(long index) {
    return (double) (index * GOLDEN_TURN) * 0x1p-64;
  }
}
