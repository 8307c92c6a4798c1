package org.orrery.terrain.elevation.internal.set;

import java.util.Arrays;

/**
 * A square of samples in metres, row by row, with bounds for each block of 8 x 8 of them. Nothing
 * writes to its arrays once it is made.
 *
 * @param lows the lowest height in each block, here or at any finer level; NaN if it has none
 * @param highs the highest likewise
 * @param errors the greatest gap, in each block, between this level's ground and the finest's
 */
@SuppressWarnings("ArrayRecordComponent") // Read on the hot path, and never compared.
public record Tile(float[] heights, float[] lows, float[] highs, float[] errors) {
  public static final int SHIFT = 8;
  public static final int SIDE = 1 << SHIFT;
  public static final int BLOCK_SHIFT = 3;
  public static final int BLOCKS = SIDE >> BLOCK_SHIFT;

  /** A sample that no source reaches. */
  public static final float ABSENT = Float.NaN;

  /** A sample that a source reaches but did not measure. Only the finest level has these. */
  public static final float VOID = Float.POSITIVE_INFINITY;

  /** Heights beyond this would overflow the stored form. */
  public static final float HEIGHT_LIMIT = 1_000_000;

  public static boolean isHeight(float sample) {
    return sample < VOID;
  }

  /** A tile whose bounds are those of its own samples. */
  public static Tile of(float[] heights) {
    float[] lows = new float[BLOCKS * BLOCKS];
    float[] highs = new float[lows.length];
    for (int block = 0; block < lows.length; block++) {
      float low = VOID;
      float high = -VOID;
      int corner = (block / BLOCKS * SIDE + block % BLOCKS) << BLOCK_SHIFT;
      for (int row = 0; row < 1 << BLOCK_SHIFT; row++) {
        for (int at = corner + row * SIDE, end = at + (1 << BLOCK_SHIFT); at < end; at++) {
          float height = heights[at];
          low = height < low ? height : low;
          high = height > high && height < VOID ? height : high;
        }
      }
      lows[block] = isHeight(low) ? low : ABSENT;
      highs[block] = isHeight(low) ? high : ABSENT;
    }
    return new Tile(heights, lows, highs, new float[lows.length]);
  }

  /** Room for a tile's heights, all absent. */
  public static float[] blank() {
    float[] heights = new float[SIDE * SIDE];
    Arrays.fill(heights, ABSENT);
    return heights;
  }

  int bytes() {
    return Float.BYTES * (heights.length + 3 * lows.length) + 200;
  }
}
