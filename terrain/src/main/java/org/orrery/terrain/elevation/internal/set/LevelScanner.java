package org.orrery.terrain.elevation.internal.set;

import java.util.List;
import org.orrery.core.internal.Series;
import org.orrery.terrain.elevation.internal.grid.MapAngles;

/** Bounds the samples of one level in a rectangle that holds a cap. For one thread. */
final class LevelScanner {
  /** A smooth sample changes by less than this many of the largest steps, for each cell moved. */
  private static final double STEEPEST = 3;

  /** Up to this many cells each way, the finest level's own samples are read, not its blocks. */
  private static final int FEW = 12;

  private final LevelSampler sampler = new LevelSampler();
  private double latitude;
  private double longitude;
  double latitudes;
  double longitudes;

  private int top;
  private int bottom;
  private int left;
  private int count;

  /** Takes a unit vector and an angle in radians. */
  void around(double x, double y, double z, double radius) {
    latitude = MapAngles.latitude(x, y, z);
    longitude = MapAngles.longitude(x, z);
    latitudes = Math.toDegrees(radius) + 1e-11;
    double sine = Series.sin(Math.min(radius, 1.5)) / Math.sqrt(x * x + z * z);
    boolean polar = Math.abs(latitude) + latitudes >= 90 || !(sine < 0.99);
    // The tangent is at least the angle, and needs no arcsine.
    longitudes =
        polar ? 180 : Math.min(180, Math.toDegrees(sine / Math.sqrt(1 - sine * sine)) + 1e-11);
  }

  boolean meets(Box box) {
    return box.meets(latitude, longitude, latitudes, longitudes);
  }

  /** Moves to a level, and says whether its tiles there can be had. */
  boolean moveTo(StoredLevel stored, boolean mayRead) {
    Level level = stored.level;
    top = stored.cellRow(level.row(latitude + latitudes));
    bottom = stored.cellRow(level.row(latitude - latitudes)) + 1;
    left = (int) level.column(longitude - longitudes);
    int right = (int) level.column(longitude + longitudes);
    boolean round = 2 * longitudes + 2 * level.columnStep >= 360;
    count = round ? level.columns : Math.floorMod(right - left, level.columns) + 2;
    // The sampler reads one more sample each way.
    int last = Math.min(stored.lastRow, bottom + 1);
    for (int row = Math.max(0, top - 1);
        row <= last && !mayRead;
        row = (row | (Tile.SIDE - 1)) + 1) {
      for (int done = -1; done <= count; ) {
        int column = Math.floorMod(left + done, level.columns);
        if (!stored.isAtHand(row, column)) {
          return false;
        }
        done += Math.min(level.columns - column, Tile.SIDE - (column & (Tile.SIDE - 1)));
      }
    }
    return true;
  }

  /**
   * Widens some bounds by the level that was moved to, and says whether it has every sample there.
   *
   * @param first whether no other level can have any weight before this one
   */
  boolean scan(
      StoredLevel stored, List<StoredLevel> layer, boolean first, boolean mayRead, SetBounds dest) {
    for (int shift = 0; shift <= stored.level.shift; shift++) {
      StoredLevel finer = layer.get(shift);
      if (top < stored.firstRow) {
        dest.include(finer.northPole, finer.northPole);
      }
      if (bottom > stored.lastRow) {
        dest.include(finer.southPole, finer.southPole);
      }
    }
    boolean full = top >= stored.firstRow || Tile.isHeight(stored.northPole);
    full &= bottom <= stored.lastRow || Tile.isHeight(stored.southPole);
    boolean few = stored.level.shift == 0 && bottom - top <= FEW && count <= FEW;
    for (int row = Math.max(top, stored.firstRow); row <= Math.min(bottom, stored.lastRow); row++) {
      for (int done = 0; done < count; ) {
        int column = (left + done) % stored.level.columns;
        int run = Math.min(count - done, stored.level.columns - column);
        run = Math.min(run, Tile.SIDE - (column & (Tile.SIDE - 1)));
        Tile tile = stored.tile(row, column, mayRead);
        if (tile == null && !mayRead && !stored.isAtHand(row, column)) {
          // It was evicted a moment ago.
          dest.include(-Tile.HEIGHT_LIMIT, Tile.HEIGHT_LIMIT);
        }
        full &=
            tile != null
                && scanRun(
                    tile, row, column, run, few, row == Math.max(top, stored.firstRow), dest);
        done += run;
      }
    }
    if (full && first && few && mayRead && top > stored.firstRow && bottom < stored.lastRow) {
      narrow(stored, dest);
    }
    return full;
  }

  private static boolean scanRun(
      Tile tile, int row, int column, int run, boolean few, boolean firstRow, SetBounds dest) {
    int down = row & (Tile.SIDE - 1);
    int across = column & (Tile.SIDE - 1);
    float sum = 0;
    for (int at = down * Tile.SIDE + across, end = at + run; at < end; at++) {
      float height = tile.heights()[at];
      sum += height;
      if (few && Tile.isHeight(height)) {
        dest.include(height, height);
      }
    }
    if (!few && (firstRow || down % (1 << Tile.BLOCK_SHIFT) == 0)) {
      int start = (down >> Tile.BLOCK_SHIFT) * Tile.BLOCKS;
      int last = start + ((across + run - 1) >> Tile.BLOCK_SHIFT);
      for (int block = start + (across >> Tile.BLOCK_SHIFT); block <= last; block++) {
        dest.include(tile.lows()[block], tile.highs()[block]);
        dest.error = Math.max(dest.error, tile.errors()[block]);
      }
    }
    return Tile.isHeight(sum);
  }

  /** Within a cell or two, the range of the corners is far more than a small cap sees. */
  private void narrow(StoredLevel stored, SetBounds dest) {
    Level level = stored.level;
    double cells = latitudes / level.rowStep + longitudes / level.columnStep;
    if (cells > 1 || left + count >= level.columns) {
      return;
    }
    double step = 0;
    for (int row = top - 1; row <= bottom + 1; row++) {
      for (int column = left - 1; column <= left + count; column++) {
        float here = stored.sample(row, column);
        step = Math.max(step, Math.abs(here - stored.sample(row, Math.max(left - 1, column - 1))));
        step = Math.max(step, Math.abs(here - stored.sample(Math.max(top - 1, row - 1), column)));
      }
    }
    // A missing sample leaves the step infinite or NaN.
    if (step < Tile.VOID) {
      sampler.sample(stored, latitude, longitude, true);
      dest.low = Math.max(dest.low, sampler.height - STEEPEST * step * cells);
      dest.high = Math.min(dest.high, sampler.height + STEEPEST * step * cells);
    }
  }
}
