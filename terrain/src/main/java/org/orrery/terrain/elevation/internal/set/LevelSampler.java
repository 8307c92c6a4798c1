package org.orrery.terrain.elevation.internal.set;

/**
 * Interpolates one level at a place. A missing sample has no weight, so the level's own weight
 * falls from 1 to 0 across the cell at the edge of its data. For one thread.
 */
final class LevelSampler {
  private final float[] around = new float[16];
  private final double[] rowHeights = new double[4];
  private final double[] rowWeights = new double[4];
  private double down;
  private double across;

  double height;
  double weight;

  /** Takes whether to curve between samples, never beyond the range of the four nearest. */
  void sample(StoredLevel stored, double latitude, double longitude, boolean smooth) {
    Level level = stored.level;
    double y = level.row(latitude);
    double x = level.column(longitude);
    int row = stored.cellRow(y);
    int column = (int) x;
    double top = Math.max(row, level.northRow);
    down = (y - top) / (Math.min(row + 1, level.southRow) - top);
    across = (x - column) / Math.min(1, level.turn - column);
    stored.readAround(row, column, around);
    for (int i = 0; i < 4; i++) {
      float before = around[4 * i];
      float first = around[4 * i + 1];
      float second = around[4 * i + 2];
      float after = around[4 * i + 3];
      boolean both = Tile.isHeight(first) && Tile.isHeight(second);
      rowWeights[i] =
          both ? 1 : Tile.isHeight(first) ? 1 - across : Tile.isHeight(second) ? across : 0;
      if (both) {
        rowHeights[i] = first + across * ((double) second - first);
        if (smooth) {
          rowHeights[i] +=
              bulge(before, weightOf(before), first, second, after, weightOf(after), across);
        }
      } else {
        rowHeights[i] = Tile.isHeight(first) ? first : Tile.isHeight(second) ? second : 0;
      }
    }
    double upper = rowWeights[1] * (1 - down);
    double lower = rowWeights[2] * down;
    weight = rowWeights[1] == 1 && rowWeights[2] == 1 ? 1 : upper + lower;
    if (weight > 0) {
      double first = rowHeights[1];
      double second = rowHeights[2];
      height = first + lower / weight * (second - first);
      if (smooth) {
        height +=
            rowWeights[1]
                * rowWeights[2]
                * bulge(
                    rowHeights[0],
                    rowWeights[0],
                    first,
                    second,
                    rowHeights[3],
                    rowWeights[3],
                    down);
        height = Math.max(Math.min(first, second), Math.min(Math.max(first, second), height));
      }
    }
  }

  /** Whether a corner of the last place's cell is a void. */
  boolean touchesVoid() {
    return around[5] == Tile.VOID
        || around[6] == Tile.VOID
        || around[9] == Tile.VOID
        || around[10] == Tile.VOID;
  }

  /** The steepness at the corners of the last place's cell, blended, for cells of some size. */
  double slope(double cellWidth, double cellHeight) {
    double sum = 0;
    for (int corner = 0; corner < 4; corner++) {
      int at = 5 + (corner & 1) + 4 * (corner >> 1);
      if (Tile.isHeight(around[at])) {
        double share = ((corner & 1) == 0 ? 1 - across : across) * (corner < 2 ? 1 - down : down);
        sum +=
            share
                * (rise(at, 1) / (cellWidth * cellWidth) + rise(at, 4) / (cellHeight * cellHeight));
      }
    }
    return Math.sqrt(sum / weight);
  }

  /** The mean square of the steps to either side, so that a ridge counts as steep. */
  private double rise(int at, int stride) {
    double back = around[at] - around[at - stride];
    double on = around[at + stride] - around[at];
    if (!Tile.isHeight(around[at - stride])) {
      return Tile.isHeight(around[at + stride]) ? on * on : 0;
    }
    return Tile.isHeight(around[at + stride]) ? (back * back + on * on) / 2 : back * back;
  }

  private static double weightOf(float sample) {
    return Tile.isHeight(sample) ? 1 : 0;
  }

  /** How far a monotone cubic from one height to a second lies above the straight line. */
  private static double bulge(
      double before,
      double beforeWeight,
      double first,
      double second,
      double after,
      double afterWeight,
      double share) {
    double step = second - first;
    double leaving = beforeWeight == 0 ? 0 : beforeWeight * (tangent(first - before, step) - step);
    double arriving = afterWeight == 0 ? 0 : afterWeight * (tangent(after - second, step) - step);
    return share * (1 - share) * ((1 - share) * leaving - share * arriving);
  }

  /** The harmonic mean of two steps, and level at a peak or a pit. */
  private static double tangent(double one, double other) {
    return one * other > 0 ? 2 * one * other / (one + other) : 0;
  }
}
