package org.orrery.terrain.internal.generator.v2;

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * What a square of heights measures, whether it is real or generated.
 *
 * @param medianSlope degrees, by central differences
 * @param steepSlope the 99th percentile of that
 * @param bend the median size of the second difference, in metres
 * @param pits the percentage of samples that a flood from the rim and all water fills by over 2 m
 * @param sixfold the length of the mean of exp(6 i aspect), which shows a triangular lattice
 * @param fourfold the same for a square one
 */
record LandMeasures(
    double medianSlope,
    double steepSlope,
    double bend,
    double pits,
    double sixfold,
    double fourfold) {
  static final int SIDE = 256;

  static LandMeasures of(double[] z, double spacing, IntPredicate wet) {
    int count = (SIDE - 2) * (SIDE - 2);
    double[] slopes = new double[count];
    double[] bends = new double[count];
    double[] aspects = new double[count];
    for (int k = 0; k < count; k++) {
      int i = (k / (SIDE - 2) + 1) * SIDE + k % (SIDE - 2) + 1;
      double east = (z[i + 1] - z[i - 1]) / (2 * spacing);
      double north = (z[i + SIDE] - z[i - SIDE]) / (2 * spacing);
      slopes[k] = Math.toDegrees(Math.atan(Math.hypot(east, north)));
      bends[k] = Math.abs(z[i - 1] - 2 * z[i] + z[i + 1]);
      aspects[k] = Math.atan2(north, east);
    }
    Arrays.sort(slopes);
    Arrays.sort(bends);
    return new LandMeasures(
        slopes[count / 2],
        slopes[count * 99 / 100],
        bends[count / 2],
        pits(z, wet),
        folds(aspects, 6),
        folds(aspects, 4));
  }

  private static double folds(double[] aspects, int folds) {
    return Math.hypot(
            Arrays.stream(aspects).map(aspect -> Math.cos(folds * aspect)).sum(),
            Arrays.stream(aspects).map(aspect -> Math.sin(folds * aspect)).sum())
        / aspects.length;
  }

  private static double pits(double[] z, IntPredicate wet) {
    double[] level = z.clone();
    boolean[] reached = new boolean[z.length];
    PriorityQueue<Integer> front = new PriorityQueue<>(Comparator.comparingDouble(i -> level[i]));
    for (int i = 0; i < z.length; i++) {
      if (i / SIDE % (SIDE - 1) == 0 || i % SIDE % (SIDE - 1) == 0 || wet.test(i)) {
        reached[i] = front.add(i);
      }
    }
    int filled = 0;
    while (!front.isEmpty()) {
      int from = front.remove();
      for (int step = 0; step < 9; step++) {
        int row = from / SIDE + step / 3 - 1;
        int column = from % SIDE + step % 3 - 1;
        int i = row * SIDE + column;
        if (row >= 0 && row < SIDE && column >= 0 && column < SIDE && !reached[i]) {
          level[i] = Math.max(z[i], level[from]);
          filled += level[i] - z[i] > 2 ? 1 : 0;
          reached[i] = front.add(i);
        }
      }
    }
    return 100.0 * filled / z.length;
  }
}
