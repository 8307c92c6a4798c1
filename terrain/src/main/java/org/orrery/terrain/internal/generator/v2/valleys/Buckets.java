package org.orrery.terrain.internal.generator.v2.valleys;

import java.util.Arrays;
import org.orrery.terrain.internal.generator.v2.segments.Segments;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** Finds the segments near a place, from a square grid laid flat on a tile. Immutable. */
final class Buckets {
  private final Vec across;
  private final Vec along;
  private final int side;
  private final int[] starts;

  /** The numbers of the segments in each bucket, in rising order. */
  final char[] members;

  /**
   * Sorts segments into buckets. Lengths are on the unit sphere.
   *
   * @param extent how far from the centre places may be asked about
   * @param size of a bucket
   * @param segments a row for each, beginning as {@link Segments} says
   */
  Buckets(Vec centre, double extent, double size, double[] segments, int stride) {
    Vec axis = Math.abs(centre.y()) < 0.6 ? new Vec(0, 1, 0) : new Vec(0, 0, 1);
    across = centre.cross(axis).unit().times(1 / size);
    along = centre.cross(across);
    side = 2 * (int) (extent / size) + 2;
    int count = segments.length / stride;
    starts = new int[side * side + 1];
    // Pairs of bucket and segment, packed, and then sorted by counting.
    int[] pairs = new int[20 * count + 64];
    int found = 0;
    for (int segment = 0; segment < count; segment++) {
      int row = segment * stride;
      double u = coordinate(across, segments[row], segments[row + 1], segments[row + 2]);
      double v = coordinate(along, segments[row], segments[row + 1], segments[row + 2]);
      Vec chord = new Vec(segments[row + 3], segments[row + 4], segments[row + 5]);
      double du = across.dot(chord);
      double dv = along.dot(chord);
      double inverse = 1 / (du * du + dv * dv + 1e-30);
      // Laying the sphere flat only shortens distances, so nothing near is missed.
      double reach = segments[row + Segments.REACH] / size;
      double limit = (reach + 0.7072) * (reach + 0.7072);
      int lastI = index(Math.max(u, u + du) + reach);
      int firstJ = index(Math.min(v, v + dv) - reach);
      int lastJ = index(Math.max(v, v + dv) + reach);
      for (int i = index(Math.min(u, u + du) - reach); i <= lastI; i++) {
        if (found + side > pairs.length) {
          pairs = Arrays.copyOf(pairs, 2 * pairs.length + side);
        }
        for (int j = firstJ; j <= lastJ; j++) {
          double x = i + 0.5 - u;
          double y = j + 0.5 - v;
          double t = (x * du + y * dv) * inverse;
          t = 0.5 * (Math.abs(t) - Math.abs(t - 1) + 1);
          x -= t * du;
          y -= t * dv;
          pairs[found] = (i * side + j) << 16 | segment;
          // Counting by the sign bit leaves no branch to mispredict.
          found += (int) (Double.doubleToRawLongBits(x * x + y * y - limit) >>> 63);
        }
      }
    }
    for (int pair = 0; pair < found; pair++) {
      starts[pairs[pair] >>> 16]++;
    }
    for (int bucket = 1; bucket < starts.length; bucket++) {
      starts[bucket] += starts[bucket - 1];
    }
    members = new char[found];
    while (found > 0) {
      int pair = pairs[--found];
      members[--starts[pair >>> 16]] = (char) pair;
    }
  }

  int bucketAt(double x, double y, double z) {
    return index(coordinate(across, x, y, z)) * side + index(coordinate(along, x, y, z));
  }

  int start(int bucket) {
    return starts[bucket];
  }

  int end(int bucket) {
    return starts[bucket + 1];
  }

  private double coordinate(Vec axis, double x, double y, double z) {
    return axis.x() * x + axis.y() * y + axis.z() * z + 0.5 * side;
  }

  private int index(double coordinate) {
    return Math.max(0, Math.min(side - 1, (int) coordinate));
  }
}
