package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.orrery.terrain.elevation.internal.decode.RefusalAdvice;
import org.orrery.terrain.elevation.internal.set.Tile;

/** A rectangle of a source's samples, and Catmull-Rom interpolation between them. */
final class CubicWindow {
  /** In cells, so that a place on the line between two sources is not missed by both. */
  private static final double SLACK = 0.02;

  private float[] heights = new float[0];
  private int sourceColumns;
  private int sourceRows;
  private int top;
  private int left;
  private int width;

  /** Loads what is needed among some fractional columns and rows; false if that is nothing. */
  boolean load(ScratchRaster source, double[] columns, double[] rows) throws IOException {
    sourceColumns = source.columns;
    sourceRows = source.rows;
    left = Math.max(0, Math.min(sourceColumns, extreme(columns, -1) - 3));
    top = Math.max(0, Math.min(sourceRows, extreme(rows, -1) - 3));
    width = Math.min(sourceColumns - 1, extreme(columns, 1) + 3) - left + 1;
    int height = Math.min(sourceRows - 1, extreme(rows, 1) + 3) - top + 1;
    if (width <= 0 || height <= 0) {
      return false;
    }
    if ((long) width * height > 1 << 24) {
      throw RefusalAdvice.reproject("its projection stretches it too unevenly", Double.NaN);
    }
    heights = heights.length < width * height ? new float[width * height] : heights;
    for (int row = 0; row < height; row++) {
      source.get(top + row, left, heights, row * width, width);
    }
    return true;
  }

  /** The height at a fractional column and row; a void if the nearest sample is one. */
  float heightAt(double column, double row) {
    if (!(Math.min(column, row) >= -0.5 - SLACK
        && column <= sourceColumns - 0.5 + SLACK
        && row <= sourceRows - 0.5 + SLACK)) {
      return Tile.ABSENT;
    }
    int nearColumn = Math.max(0, Math.min(sourceColumns - 1, (int) (column + 0.5)));
    int nearRow = Math.max(0, Math.min(sourceRows - 1, (int) (row + 0.5)));
    float nearest = at(nearColumn, nearRow);
    if (!Tile.isHeight(nearest)) {
      return Tile.VOID;
    }
    int x = (int) Math.floor(column);
    int y = (int) Math.floor(row);
    double along = column - x;
    double height =
        cubic(
            line(x, y - 1, along),
            line(x, y, along),
            line(x, y + 1, along),
            line(x, y + 2, along),
            row - y);
    return (float) height;
  }

  private double line(int x, int y, double along) {
    return cubic(at(x - 1, y), at(x, y), at(x + 1, y), at(x + 2, y), along);
  }

  private float at(int column, int row) {
    return column < 0 || row < 0 || column >= sourceColumns || row >= sourceRows
        ? Tile.ABSENT
        : heights[(row - top) * width + column - left];
  }

  /**
   * Between the middle two of four heights, and within their range, so that a flat sea stays flat.
   * Where one is missing the slope carries on, so that neighbouring sources meet.
   */
  private static double cubic(
      double before, double first, double second, double after, double share) {
    if (!Double.isFinite(first)) {
      return Double.isFinite(after) ? second - (1 - share) * (after - second) : second;
    }
    if (!Double.isFinite(second)) {
      return Double.isFinite(before) ? first + share * (first - before) : first;
    }
    double step = second - first;
    double leaving = Double.isFinite(before) ? (first - before - step) / 2 : 0;
    double arriving = Double.isFinite(after) ? (after - second - step) / 2 : 0;
    double height =
        first + share * (step + (1 - share) * ((1 - share) * leaving - share * arriving));
    return Math.max(Math.min(first, second), Math.min(Math.max(first, second), height));
  }

  /** The floor of the least or the greatest finite place, by a sign, held within 2^30. */
  private static int extreme(double[] places, int sign) {
    double most = -(1 << 30);
    for (double place : places) {
      most = sign * place > most && Double.isFinite(place) ? sign * place : most;
    }
    return (int) Math.floor(sign * Math.min(most, 1 << 30));
  }
}
