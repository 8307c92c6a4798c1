package org.orrery.terrain.elevation.internal.set;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.orrery.core.internal.Series;
import org.orrery.terrain.elevation.internal.grid.MapAngles;

/** Bounds the samples of one level in a rectangle that holds a cap. For one thread. */
final class LevelScanner {
  /** A smooth sample changes by less than this many times its cell's range, for each cell moved. */
  private static final double STEEPEST = 3;

  /** A level is read only if the cap is no more than so many of its cells across. */
  private static final int MOST_CELLS = 64;

  private double latitude;
  private double longitude;
  private double latitudes;
  private double longitudes;

  // What the scan under way has found.
  private float low;
  private float high;
  private float error;
  private boolean any;
  private boolean full;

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

  /** Whether a level has too many samples in the cap. Columns crowd together towards a pole. */
  boolean isTooFine(Level level) {
    return 2 * Math.max(latitudes / level.rowStep, longitudes / level.columnStep / 4) > MOST_CELLS;
  }

  /**
   * Widens some bounds by one of a layer's levels, and says whether that has every sample there.
   *
   * @param withFiner whether it must stand for the finer levels too, which its blocks do
   */
  boolean scan(StoredLevel stored, List<StoredLevel> layer, boolean withFiner, SetBounds dest) {
    Level level = stored.level;
    int top = stored.cellRow(level.row(latitude + latitudes));
    int bottom = stored.cellRow(level.row(latitude - latitudes)) + 1;
    int left = (int) level.column(longitude - longitudes);
    int right = (int) level.column(longitude + longitudes);
    boolean round = 2 * longitudes + 2 * level.columnStep >= 360;
    int count = round ? level.columns : Math.floorMod(right - left, level.columns) + 2;
    low = Tile.VOID;
    high = -Tile.VOID;
    error = 0;
    any = false;
    full = true;
    for (int shift = withFiner ? 0 : level.shift; shift <= level.shift; shift++) {
      if (top < stored.firstRow) {
        include(layer.get(shift).northPole, shift == level.shift);
      }
      if (bottom > stored.lastRow) {
        include(layer.get(shift).southPole, shift == level.shift);
      }
    }
    for (int row = Math.max(top, stored.firstRow); row <= Math.min(bottom, stored.lastRow); row++) {
      for (int done = 0, run; done < count; done += run) {
        int column = (left + done) % level.columns;
        run =
            Math.min(
                Math.min(count - done, level.columns - column), Tile.SIDE - column % Tile.SIDE);
        scanRun(stored.tile(row, column), row % Tile.SIDE, column % Tile.SIDE, run, withFiner);
      }
    }
    // Where a level has no heights, no finer one has any.
    if (any) {
      Level finest = withFiner ? layer.get(0).level : level;
      double narrowest =
          Series.sin(Math.toRadians(Math.max(0, 90 - Math.abs(latitude) - latitudes)));
      double width = finest.columnStep * narrowest;
      width *= left + count >= level.columns ? finest.turn - (finest.columns - 1) : 1;
      // The finer levels' rates add up to less than twice the finest's.
      dest.rate +=
          (withFiner ? 2 : 1) * STEEPEST * Math.toDegrees(1 / finest.rowStep + 1 / (width + 1e-12));
      dest.low = Math.min(dest.low, low);
      dest.high = Math.max(dest.high, high);
      dest.error = Math.max(dest.error, error);
      dest.finestSpacing = Math.min(dest.finestSpacing, Math.toRadians(finest.dataStep()));
      dest.coarsestSpacing = Math.max(dest.coarsestSpacing, Math.toRadians(level.dataStep()));
    }
    return full;
  }

  private void scanRun(@Nullable Tile tile, int row, int column, int run, boolean withFiner) {
    if (tile == null) {
      full = false;
      return;
    }
    for (int at = row * Tile.SIDE + column, end = at + run; at < end; at++) {
      include(tile.heights()[at], true);
    }
    int start = (row >> Tile.BLOCK_SHIFT) * Tile.BLOCKS;
    int last = start + ((column + run - 1) >> Tile.BLOCK_SHIFT);
    for (int block = start + (column >> Tile.BLOCK_SHIFT); withFiner && block <= last; block++) {
      low = tile.lows()[block] < low ? tile.lows()[block] : low;
      high = tile.highs()[block] > high ? tile.highs()[block] : high;
      error = Math.max(error, tile.errors()[block]);
    }
  }

  private void include(float sample, boolean ofThisLevel) {
    if (Tile.isHeight(sample)) {
      low = sample < low ? sample : low;
      high = sample > high ? sample : high;
      any = true;
    } else if (ofThisLevel) {
      full = false;
    }
  }
}
