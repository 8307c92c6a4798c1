package org.orrery.terrain.elevation.internal.set;

import org.jspecify.annotations.Nullable;

/** A level of an open set, whose samples are read through the set's cache. For any thread. */
final class StoredLevel {
  final Level level;

  /** Its place among all the levels of the set's layers, as the index counts them. */
  final int number;

  /** It has no weight outside this. */
  final Box reach;

  final boolean coarsest;
  final float northPole;
  final float southPole;

  /** The first and the last row that are not poles. The rows next to them stand for the poles. */
  final int firstRow;

  final int lastRow;
  private final TileCache cache;

  StoredLevel(Manifest.Layer layer, Level level, int number, TileCache cache) {
    this.level = level;
    this.number = number;
    this.cache = cache;
    reach = layer.box().widened(2.5 * level.rowStep, 2.5 * level.columnStep);
    coarsest = level.shift == layer.lattice().levels() - 1;
    northPole = layer.poles().get(2 * level.shift);
    southPole = layer.poles().get(2 * level.shift + 1);
    firstRow = level.northRow == 0 ? 1 : 0;
    lastRow = level.southRow == level.rows - 1 ? level.rows - 2 : level.rows - 1;
  }

  /** Whether a sampling at some degrees apart passes over this level for a coarser one. */
  boolean isTooFineFor(double spacing) {
    return !coarsest && 2 * level.rowStep <= spacing;
  }

  /** The row at the north side of the cell that holds a fractional row. */
  int cellRow(double row) {
    return Math.min(lastRow, (int) Math.floor(row));
  }

  /** Reads the 4 x 4 samples round a cell, row by row. Those beyond a pole are absent. */
  void readAround(int row, int column, float[] dest) {
    int top = (row - 1) & (Tile.SIDE - 1);
    int left = (column - 1) & (Tile.SIDE - 1);
    if (row > firstRow
        && row + 2 <= lastRow
        && column + 2 < level.columns
        && Math.max(top, left) + 3 < Tile.SIDE) {
      Tile tile = tile(row, column);
      for (int i = 0; i < 16; i++) {
        dest[i] =
            tile == null
                ? Tile.ABSENT
                : tile.heights()[(top + (i >> 2)) * Tile.SIDE + left + (i & 3)];
      }
      return;
    }
    for (int i = 0; i < 16; i++) {
      dest[i] = sample(row - 1 + (i >> 2), column - 1 + (i & 3));
    }
  }

  /** The sample at any row and column. */
  private float sample(int row, int column) {
    if (row < firstRow || row > lastRow) {
      return row == firstRow - 1 ? northPole : row == lastRow + 1 ? southPole : Tile.ABSENT;
    }
    int wrapped = Math.floorMod(column, level.columns);
    Tile tile = tile(row, wrapped);
    return tile == null
        ? Tile.ABSENT
        : tile.heights()[(row & (Tile.SIDE - 1)) * Tile.SIDE + (wrapped & (Tile.SIDE - 1))];
  }

  /** The tile that holds a sample, or null. */
  @Nullable Tile tile(int row, int column) {
    return cache.tile(level, number, row >> Tile.SHIFT, column >> Tile.SHIFT);
  }
}
