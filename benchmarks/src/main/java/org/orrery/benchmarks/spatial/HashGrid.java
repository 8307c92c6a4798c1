package org.orrery.benchmarks.spatial;

import java.util.Arrays;

/**
 * The index that a game would write for one flat frame and one radius: cells of that size, hashed
 * into buckets, with the points sorted by bucket in flat arrays. It allocates nothing.
 */
final class HashGrid {
  private final double radius;
  private final int mask;
  private final int[] starts;
  private final int[] buckets;
  private final double[] sorted;

  HashGrid(int points, double radius) {
    this.radius = radius;
    mask = 4 * Integer.highestOneBit(points) - 1;
    starts = new int[mask + 2];
    buckets = new int[points];
    sorted = new double[3 * points];
  }

  void fill(double[] positions) {
    Arrays.fill(starts, 0);
    for (int i = 0; i < buckets.length; i++) {
      buckets[i] =
          bucket(cell(positions[3 * i]), cell(positions[3 * i + 1]), cell(positions[3 * i + 2]));
      starts[buckets[i]]++;
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    for (int i = 0; i < buckets.length; i++) {
      System.arraycopy(positions, 3 * i, sorted, 3 * --starts[buckets[i]], 3);
    }
  }

  /** Sums the squared distances to the points within the radius. */
  double sumOfSquaresAround(double x, double y, double z) {
    int cellX = cell(x);
    int cellY = cell(y);
    int cellZ = cell(z);
    double sum = 0;
    for (int i = cellX - 1; i <= cellX + 1; i++) {
      for (int j = cellY - 1; j <= cellY + 1; j++) {
        for (int k = cellZ - 1; k <= cellZ + 1; k++) {
          int bucket = bucket(i, j, k);
          for (int at = 3 * starts[bucket]; at < 3 * starts[bucket + 1]; at += 3) {
            double dx = sorted[at] - x;
            double dy = sorted[at + 1] - y;
            double dz = sorted[at + 2] - z;
            double square = dx * dx + dy * dy + dz * dz;
            if (square <= radius * radius) {
              sum += square;
            }
          }
        }
      }
    }
    return sum;
  }

  private int cell(double coordinate) {
    return (int) Math.floor(coordinate / radius);
  }

  // With these factors, no two of the 27 cells around a point share a bucket.
  private int bucket(int i, int j, int k) {
    return (1031 * i + 37 * j + k) & mask;
  }
}
