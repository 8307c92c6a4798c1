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
    // Runs of buckets in one row, as a segment, a first bucket and a last; then sorted by counting.
    int[] runs = new int[3 * (5 * count + side)];
    int found = 0;
    for (int segment = 0; segment < count; segment++) {
      int row = segment * stride;
      double u = coordinate(across, segments[row], segments[row + 1], segments[row + 2]);
      double v = coordinate(along, segments[row], segments[row + 1], segments[row + 2]);
      Vec chord = new Vec(segments[row + 3], segments[row + 4], segments[row + 5]);
      double du = across.dot(chord) / 2;
      double dv = along.dot(chord) / 2;
      // Laying the sphere flat only shortens distances, so nothing near is missed.
      double reach = segments[row + Segments.REACH] / size + 1e-4;
      if (found + 3 * side > runs.length) {
        runs = Arrays.copyOf(runs, 2 * runs.length);
      }
      // The segment is taken as the box around it, which is widened with rounded corners.
      int last = index(u + du + Math.abs(du) + reach);
      for (int i = index(u + du - Math.abs(du) - reach); i <= last; i++) {
        double gap = Math.abs(i + 0.5 - u - du) - 0.5 - Math.abs(du);
        gap = 0.5 * (gap + Math.abs(gap));
        double room = reach * reach - gap * gap;
        double half = Math.abs(dv) + Math.sqrt(0.5 * (room + Math.abs(room)));
        runs[found++] = segment;
        runs[found++] = i * side + index(v + dv - half);
        runs[found++] = i * side + index(v + dv + half);
      }
    }
    members = sort(runs, found);
  }

  private char[] sort(int[] runs, int length) {
    for (int run = 0; run < length; run += 3) {
      starts[runs[run + 1]]++;
      starts[runs[run + 2] + 1]--;
    }
    // Those were the changes in the count from bucket to bucket, and now become each one's end.
    for (int bucket = 0, count = 0, end = 0; bucket < starts.length; bucket++) {
      count += starts[bucket];
      end += count;
      starts[bucket] = end;
    }
    char[] sorted = new char[starts[starts.length - 1]];
    for (int run = length - 3; run >= 0; run -= 3) {
      for (int bucket = runs[run + 1]; bucket <= runs[run + 2]; bucket++) {
        sorted[--starts[bucket]] = (char) runs[run];
      }
    }
    return sorted;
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
