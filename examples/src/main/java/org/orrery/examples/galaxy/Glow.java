package org.orrery.examples.galaxy;

import java.util.Arrays;
import org.orrery.examples.render.Picture;

/** Adds up soft spots of any size in constant time each, on a stack of ever coarser grids. */
final class Glow {
  private static final int LEVELS = 10;
  private static final int MARGIN = 3;

  private final int width;
  private final int height;
  private final float[][] grids = new float[LEVELS][];

  Glow(int width, int height) {
    this.width = width;
    this.height = height;
    for (int level = 0; level < LEVELS; level++) {
      grids[level] = new float[3 * columns(level) * rows(level)];
    }
  }

  /** Spreads light about a pixel over a radius in pixels, in the colour of a temperature. */
  void add(double x, double y, double radius, double light, double kelvin) {
    double size = Math.min(LEVELS - 1.001, Math.log(Math.max(1, radius / 1.3)) / Math.log(2));
    int level = (int) size;
    double warmth = Math.max(-0.9, Math.min(1.2, 5900 / kelvin - 1));
    double[] colour = {Math.exp(0.9 * warmth), 1, Math.exp(-1.5 * warmth)};
    spot(level, x, y, light * (1 - (size - level)), colour);
    spot(level + 1, x, y, light * (size - level), colour);
  }

  /**
   * Lays the light on the black pixels of a picture, exposed so that the brightest hundredth of the
   * frame begins at a shade, and compressed above it as astronomers do.
   */
  void develop(Picture picture, double shade) {
    double gain = shade / flatten();
    float[] light = grids[0];
    for (int i = 0; i < width * height; i++) {
      int at = cell(0, i % width + MARGIN, i / width + MARGIN);
      if (light[at + 1] > 0 && picture.rgb(i % width, i / width) == 0) {
        double scale = 0.4 * Math.log1p(2.5 * gain * light[at + 1]) / light[at + 1];
        picture.add(
            i % width, i / width, scale * light[at], scale * light[at + 1], scale * light[at + 2]);
      }
    }
  }

  /**
   * Paints brightness in false colours, from violet through red to gold, to bring out structure.
   */
  void developAsMap(Picture picture) {
    double gain = 1 / flatten();
    for (int i = 0; i < width * height; i++) {
      double v = gain * grids[0][cell(0, i % width + MARGIN, i / width + MARGIN) + 1];
      double blue = 0.5 * v * Math.exp(-1.6 * v) + 0.03 * v * v * v;
      picture.add(i % width, i / width, 0.1 * v + 0.65 * v * v, 0.05 * v + 0.2 * v * v * v, blue);
    }
  }

  /** Gathers all light on the finest grid, and gives the level that a hundredth of pixels pass. */
  private double flatten() {
    for (int level = LEVELS - 1; level > 0; level--) {
      spreadDown(level);
    }
    float[] light = grids[0];
    float[] sorted = new float[width * height];
    for (int i = 0; i < sorted.length; i++) {
      sorted[i] = light[cell(0, i % width + MARGIN, i / width + MARGIN) + 1];
    }
    Arrays.sort(sorted);
    return Math.max(1e-30, sorted[sorted.length * 99 / 100]);
  }

  private void spot(int level, double x, double y, double light, double[] colour) {
    double u = x / (1 << level) + MARGIN;
    double v = y / (1 << level) + MARGIN;
    if (u < 1 || v < 1 || u >= columns(level) - 1 || v >= rows(level) - 1) {
      return;
    }
    for (int row = (int) v - 1; row <= (int) v + 1; row++) {
      for (int column = (int) u - 1; column <= (int) u + 1; column++) {
        double share = bell(column + 0.5 - u) * bell(row + 0.5 - v) / (1 << (2 * level));
        for (int channel = 0; channel < 3; channel++) {
          grids[level][cell(level, column, row) + channel] +=
              (float) (light * share * colour[channel]);
        }
      }
    }
  }

  /** Enlarges a grid into the next finer one. */
  private void spreadDown(int level) {
    for (int row = 0; row < rows(level - 1); row++) {
      for (int column = 0; column < columns(level - 1); column++) {
        double u = (column + MARGIN - 0.5) / 2;
        double v = (row + MARGIN - 0.5) / 2;
        for (int corner = 0; corner < 4; corner++) {
          int fromColumn = (int) u + corner % 2;
          int fromRow = (int) v + corner / 2;
          float share = (float) ((1 - Math.abs(fromColumn - u)) * (1 - Math.abs(fromRow - v)));
          for (int channel = 0; channel < 3; channel++) {
            grids[level - 1][cell(level - 1, column, row) + channel] +=
                share * grids[level][cell(level, fromColumn, fromRow) + channel];
          }
        }
      }
    }
  }

  private static double bell(double offset) {
    double away = Math.abs(offset);
    return away < 0.5 ? 0.75 - away * away : (1.5 - away) * (1.5 - away) / 2;
  }

  private int cell(int level, int column, int row) {
    return 3 * (row * columns(level) + column);
  }

  private int columns(int level) {
    return (width >> level) + 1 + 2 * MARGIN;
  }

  private int rows(int level) {
    return (height >> level) + 1 + 2 * MARGIN;
  }
}
