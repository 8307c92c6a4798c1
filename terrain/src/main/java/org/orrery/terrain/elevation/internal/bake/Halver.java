package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;
import org.orrery.terrain.elevation.internal.set.TileCodec;

/**
 * Makes a level's tiles from those of the level before. A sample is the mean of the 3 x 3 round it
 * there, weighted 1, 2, 1 each way, and has a height if any of them has. So every height has
 * heights at all the corners of its coarser cell, and each level reaches a little further. For one
 * thread.
 */
final class Halver {
  /** One more than a tile, as the error in its last cells needs the next tile's first samples. */
  private static final int COARSE = Tile.SIDE + 1;

  private static final int MARGIN = 2;
  private static final int FINE = 2 * COARSE - 1 + 2 * MARGIN;

  /** The steps to a sample's neighbours east, south, south-east and south-west. */
  private static final int[] NEIGHBOURS = {1, FINE, FINE + 1, FINE - 1};

  /**
   * Up to this level a slope carries on past the edge of the data. Farther out it would run away.
   */
  private static final int LAST_SLOPED = 2;

  private final DraftLevel finer;
  private final Level level;
  private final float low;
  private final float high;
  private final float[] fine = new float[FINE * FINE];
  private final float[] coarse = new float[COARSE * COARSE];

  /** Takes the range of the layer's sources, which no sample may leave. */
  Halver(DraftLevel finer, Level level, float low, float high) {
    this.low = low;
    this.high = high;
    this.finer = finer;
    this.level = level;
  }

  /** The tile at a row and column of tiles, or null if it has no heights. */
  @Nullable Tile make(int tileRow, int tileColumn) throws IOException {
    int rows = Math.min(Tile.SIDE, level.rows - tileRow * Tile.SIDE);
    int columns = Math.min(Tile.SIDE, level.columns - tileColumn * Tile.SIDE);
    if (Math.min(rows, columns) <= 0
        || !finer.copy(
            2 * tileRow * Tile.SIDE - MARGIN, 2 * tileColumn * Tile.SIDE - MARGIN, FINE, fine)) {
      return null;
    }
    int fractionBits = level.fractionBits();
    for (int row = 0; row <= rows; row++) {
      for (int column = 0; column <= columns; column++) {
        float mean = meanAround(under(row, column));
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
    // Most sources store the sea as exactly 0. A mean would push the coast out at every level.
    if (fine[at] == 0) {
      return 0;
    }
    float mean = (across(at - FINE) + 2 * across(at) + across(at + FINE)) / 16;
    return Tile.isHeight(mean) ? mean : atEdge(at);
  }

  /**
   * A plain mean of the heights that there are would lean towards them, and leave a step on a
   * slope.
   */
  private float atEdge(int at) {
    float balanced = Tile.isHeight(fine[at]) ? 4 * fine[at] : 0;
    int balancedWeight = Tile.isHeight(fine[at]) ? 4 : 0;
    float lopsided = 0;
    int lopsidedWeight = 0;
    int seaWeight = 0;
    for (int step : NEIGHBOURS) {
      int weight = step == 1 || step == FINE ? 2 : 1;
      boolean ahead = Tile.isHeight(fine[at + step]);
      boolean behind = Tile.isHeight(fine[at - step]);
      if (ahead && behind) {
        balanced += (float) weight * (fine[at + step] + fine[at - step]);
        balancedWeight += 2 * weight;
      } else if (ahead || behind) {
        float near = fine[ahead ? at + step : at - step];
        float far = fine[ahead ? at + 2 * step : at - 2 * step];
        boolean sloped = level.shift <= LAST_SLOPED && Tile.isHeight(far);
        lopsided += (float) weight * (sloped ? 2 * near - far : near);
        lopsidedWeight += weight;
        seaWeight += near == 0 ? weight : 0;
      }
    }
    if (balancedWeight > 0) {
      return balanced / (float) balancedWeight;
    }
    if (2 * seaWeight > lopsidedWeight) {
      return 0;
    }
    return lopsidedWeight == 0
        ? Tile.ABSENT
        : Math.max(low, Math.min(high, lopsided / (float) lopsidedWeight));
  }

  /** The index of the finer sample at the place of a coarser one. */
  private static int under(int row, int column) {
    return (2 * row + MARGIN) * FINE + 2 * column + MARGIN;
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
    int top = (block / Tile.BLOCKS) << Tile.BLOCK_SHIFT;
    int left = (block % Tile.BLOCKS) << Tile.BLOCK_SHIFT;
    int right = Math.min(columns, left + (1 << Tile.BLOCK_SHIFT));
    float most = 0;
    for (int row = top; row < Math.min(rows, top + (1 << Tile.BLOCK_SHIFT)); row++) {
      for (int column = left; column < right; column++) {
        int at = row * COARSE + column;
        int below = under(row, column);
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
