package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;

/**
 * Makes a level's tiles from those of the level before. A sample is the mean of the heights among
 * the 3 x 3 round it there, weighted 1, 2, 1 each way. So every height has heights at all the
 * corners of its coarser cell, and each level reaches a little further. For one thread.
 */
final class Halver {
  /** One more than a tile, as the error in its last cells needs the next tile's first samples. */
  private static final int COARSE = Tile.SIDE + 1;

  private static final int FINE = 2 * COARSE + 1;

  private final DraftLevel finer;
  private final Level level;
  private final float[] fine = new float[FINE * FINE];
  private final float[] coarse = new float[COARSE * COARSE];

  Halver(DraftLevel finer, Level level) {
    this.finer = finer;
    this.level = level;
  }

  /** The tile at a row and column of tiles, or null if it has no heights. */
  @Nullable Tile make(int tileRow, int tileColumn) throws IOException {
    int rows = Math.min(Tile.SIDE, level.rows - tileRow * Tile.SIDE);
    int columns = Math.min(Tile.SIDE, level.columns - tileColumn * Tile.SIDE);
    if (Math.min(rows, columns) <= 0
        || !finer.copy(2 * tileRow * Tile.SIDE - 1, 2 * tileColumn * Tile.SIDE - 1, FINE, fine)) {
      return null;
    }
    int fractionBits = level.fractionBits();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        float mean = meanAround((2 * row + 1) * FINE + 2 * column + 1);
        coarse[row * COARSE + column] = TileCodec.rounded(mean, fractionBits);
      }
    }
    float[] heights = Tile.blank();
    for (int row = 0; row < rows; row++) {
      System.arraycopy(coarse, row * COARSE, heights, row * Tile.SIDE, columns);
    }
    Tile tile = Tile.of(heights);
    for (int quarter = 0; quarter < 4; quarter++) {
      Tile child = finer.tile(2 * tileRow + (quarter >> 1), 2 * tileColumn + (quarter & 1));
      if (child != null) {
        inherit(child, (quarter >> 1) * Tile.BLOCKS, (quarter & 1) * Tile.BLOCKS, tile);
      }
    }
    boolean any = false;
    for (int block = 0; block < tile.lows().length; block++) {
      if (Tile.isHeight(tile.lows()[block])) {
        any = true;
        tile.errors()[block] += gapIn(block, rows, columns);
      }
    }
    return any ? tile : null;
  }

  private float meanAround(int at) {
    float mean = (across(at - FINE) + 2 * across(at) + across(at + FINE)) / 16;
    if (Tile.isHeight(mean)) {
      return mean;
    }
    float sum = 0;
    int weights = 0;
    for (int down = -1; down <= 1; down++) {
      for (int along = -1; along <= 1; along++) {
        float height = fine[at + down * FINE + along];
        if (Tile.isHeight(height)) {
          int weight = (2 - down * down) * (2 - along * along);
          sum += (float) weight * height;
          weights += weight;
        }
      }
    }
    return weights == 0 ? Tile.ABSENT : sum / (float) weights;
  }

  private float across(int at) {
    return fine[at - 1] + 2 * fine[at] + fine[at + 1];
  }

  /** Widens a tile's bounds by those of a child, whose blocks start at a row and column. */
  private static void inherit(Tile child, int top, int left, Tile tile) {
    for (int from = 0; from < child.lows().length; from++) {
      if (Tile.isHeight(child.lows()[from])) {
        int to = (top + from / Tile.BLOCKS) / 2 * Tile.BLOCKS + (left + from % Tile.BLOCKS) / 2;
        tile.lows()[to] = Math.min(tile.lows()[to], child.lows()[from]);
        tile.highs()[to] = Math.max(tile.highs()[to], child.highs()[from]);
        tile.errors()[to] = Math.max(tile.errors()[to], child.errors()[from]);
      }
    }
  }

  /** The greatest gap, in a block, between a finer sample and this level's ground. */
  private float gapIn(int block, int rows, int columns) {
    int top = block / Tile.BLOCKS << Tile.BLOCK_SHIFT;
    int left = block % Tile.BLOCKS << Tile.BLOCK_SHIFT;
    int right = Math.min(columns, left + (1 << Tile.BLOCK_SHIFT));
    float most = 0;
    for (int row = top; row < Math.min(rows, top + (1 << Tile.BLOCK_SHIFT)); row++) {
      for (int column = left; column < right; column++) {
        int at = row * COARSE + column;
        int below = (2 * row + 1) * FINE + 2 * column + 1;
        float corner = coarse[at];
        float east = corner + coarse[at + 1];
        float south = corner + coarse[at + COARSE];
        float all = east + coarse[at + COARSE] + coarse[at + COARSE + 1];
        most = widened(most, fine[below] - corner);
        most = widened(most, fine[below + 1] - east / 2);
        most = widened(most, fine[below + FINE] - south / 2);
        most = widened(most, fine[below + FINE + 1] - all / 4);
      }
    }
    return most;
  }

  private static float widened(float most, float gap) {
    return Math.abs(gap) > most && Tile.isHeight(gap) ? Math.abs(gap) : most;
  }
}
