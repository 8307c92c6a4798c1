package org.orrery.terrain.internal.generator.v1;

import static org.orrery.terrain.internal.generator.v1.DrainageTile.MASK;
import static org.orrery.terrain.internal.generator.v1.DrainageTile.SIZE;
import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.WarmUp;
import org.orrery.terrain.internal.noise.WideKernel;

/**
 * Reads the {@link DrainageTile}, smoothed by cubic B-splines. Places and heights are in cells. An
 * instance is working memory for one thread.
 */
final class SmoothTile {
  /*
   * A coarse chunk reads all over the tile, and its time goes in waiting for memory. So the nodes
   * are kept in overlapping strips, four cells wide, in which a cell's 16 lie close together and at
   * fixed steps from the first.
   */
  private static final int STRIP_CELLS = 4;
  private static final int WIDTH = STRIP_CELLS + 3;
  private static final int STRIP = WIDTH * (SIZE + 3);

  /** Built on first use, once for the JVM, and never written again. */
  private static final float[] NODES = inStrips(DrainageTile.build());

  private final WarmUp warmUp = new WarmUp();
  private final double[][] fractions = new double[2][CAPACITY + Batch.OVERRUN];
  private final double[] heights = new double[CAPACITY + Batch.OVERRUN];
  private final int[] starts = new int[CAPACITY];
  private final int[] runs = new int[CAPACITY];

  private SmoothTile() {}

  static double heightAt(double u, double v) {
    double left = Math.floor(u);
    double top = Math.floor(v);
    int at = firstNode(left, top);
    double t = u - left;
    return spline(
        along(at, t),
        along(at + WIDTH, t),
        along(at + 2 * WIDTH, t),
        along(at + 3 * WIDTH, t),
        v - top);
  }

  /** Scales {@link #heightAt} for a batch of places, which it overwrites. */
  static void fill(double[] u, double[] v, int count, double rise, Scratch scratch, double[] dest) {
    if (count < Batch.LEAST) {
      for (int i = 0; i < count; i++) {
        dest[i] = rise * heightAt(u[i], v[i]);
      }
      return;
    }
    SmoothTile tile = scratch.own(SmoothTile.class, SmoothTile::new);
    int runCount = tile.locate(u, v, count);
    WideKernel kernel = scratch.batch.wide;
    if (kernel != null && 2 * runCount < count && tile.warmUp.begin()) {
      kernel.bicubic(NODES, WIDTH, tile.starts, tile.runs, tile.fractions, count, tile.heights);
      tile.warmUp.end(count + runCount);
    } else {
      tile.fillRuns(count);
    }
    double[] heights = tile.heights;
    for (int i = 0; i < count; i++) {
      dest[i] = rise * heights[i];
    }
  }

  /** Finds each place's cell, and returns how many runs of places in one cell there are. */
  private int locate(double[] u, double[] v, int count) {
    split(u, count, fractions[0]);
    split(v, count, fractions[1]);
    int runCount = 0;
    int run = 0;
    int next = NODES.length;
    for (int i = count - 1; i >= 0; i--) {
      int start = firstNode(u[i], v[i]);
      // All ones within a run: a branch here would often be guessed wrong.
      int same = ((start ^ next) - 1) >> 31;
      run = (run & same) + 1;
      runCount += same + 1;
      starts[i] = start;
      runs[i] = run;
      next = start;
    }
    return runCount;
  }

  /** Leaves the whole parts in place. */
  private static void split(double[] places, int count, double[] fractions) {
    for (int i = 0; i < count; i++) {
      double whole = Math.floor(places[i]);
      fractions[i] = places[i] - whole;
      places[i] = whole;
    }
  }

  private void fillRuns(int count) {
    // This loop only brings the nodes into the cache. It is so short that many reads overlap.
    for (int i = 0; i < count; i++) {
      int at = starts[i];
      heights[i] = NODES[at] + NODES[at + 2 * WIDTH] + NODES[at + 3 * WIDTH + 3];
    }
    for (int i = 0; i < count; i += runs[i]) {
      fillRun(i);
    }
  }

  private void fillRun(int first) {
    int at = starts[first];
    double a0 = NODES[at];
    double a1 = NODES[at + 1];
    double a2 = NODES[at + 2];
    double a3 = NODES[at + 3];
    double b0 = NODES[at + WIDTH];
    double b1 = NODES[at + WIDTH + 1];
    double b2 = NODES[at + WIDTH + 2];
    double b3 = NODES[at + WIDTH + 3];
    double c0 = NODES[at + 2 * WIDTH];
    double c1 = NODES[at + 2 * WIDTH + 1];
    double c2 = NODES[at + 2 * WIDTH + 2];
    double c3 = NODES[at + 2 * WIDTH + 3];
    double d0 = NODES[at + 3 * WIDTH];
    double d1 = NODES[at + 3 * WIDTH + 1];
    double d2 = NODES[at + 3 * WIDTH + 2];
    double d3 = NODES[at + 3 * WIDTH + 3];
    double[] across = fractions[0];
    double[] down = fractions[1];
    int end = first + runs[first];
    int i = first;
    do {
      double t = across[i];
      heights[i] =
          spline(
              spline(a0, a1, a2, a3, t),
              spline(b0, b1, b2, b3, t),
              spline(c0, c1, c2, c3, t),
              spline(d0, d1, d2, d3, t),
              down[i]);
    } while (++i < end);
  }

  private static double along(int at, double t) {
    return spline(NODES[at], NODES[at + 1], NODES[at + 2], NODES[at + 3], t);
  }

  private static double spline(double a, double b, double c, double d, double t) {
    double s = 1 - t;
    double first = s * s * s * (1.0 / 6);
    double last = t * t * t * (1.0 / 6);
    return a * first + b * (s - 2 * first + last) + c * (t - 2 * last + first) + d * last;
  }

  private static int firstNode(double left, double top) {
    int column = wrapped(left);
    return column / STRIP_CELLS * STRIP + wrapped(top) * WIDTH + column % STRIP_CELLS;
  }

  // The sum holds a whole number in its low bits, and is quicker than a cast.
  private static int wrapped(double whole) {
    return (int) Double.doubleToRawLongBits(whole + 0x1.8p52) & MASK;
  }

  private static float[] inStrips(float[] tile) {
    float[] nodes = new float[SIZE / STRIP_CELLS * STRIP];
    for (int at = 0; at < nodes.length; at++) {
      int row = at % STRIP / WIDTH - 1;
      int column = at / STRIP * STRIP_CELLS + at % WIDTH - 1;
      nodes[at] = tile[(row & MASK) * SIZE + (column & MASK)];
    }
    return nodes;
  }
}
