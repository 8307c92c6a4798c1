package org.orrery.examples.render;

import java.util.Arrays;

/** Keeps, for each sample of the view, the nearest triangle's depth, normal and colour. */
final class Rasteriser {
  /** A vertex is its position, normal and colour, in the camera's frame. */
  static final int STRIDE = 9;

  private static final int SHADING = 6;
  private static final double NEAR = 0.05;

  final int width;
  final int height;
  final double focalLength;

  /** One over the depth, which is even across the screen and precise at any range; 0 is sky. */
  final float[] nearness;

  final float[] shading;
  final Finish[] finishes;

  private final double[] clipped = new double[4 * STRIDE];

  Rasteriser(int width, int height, double fieldOfView) {
    this.width = width;
    this.height = height;
    focalLength = height / (2 * Math.tan(fieldOfView / 2));
    nearness = new float[width * height];
    shading = new float[SHADING * width * height];
    finishes = new Finish[width * height];
    Arrays.fill(finishes, Finish.MATTE);
  }

  /** Draws the triangle whose vertices start at three offsets. */
  void triangle(double[] vertices, int a, int b, int c, Finish finish) {
    if (vertices[a + 2] <= -NEAR && vertices[b + 2] <= -NEAR && vertices[c + 2] <= -NEAR) {
      fill(vertices, a, b, c, finish);
      return;
    }
    int end = clipEdge(vertices, a, b, 0);
    end = clipEdge(vertices, b, c, end);
    end = clipEdge(vertices, c, a, end);
    for (int at = 2 * STRIDE; at < end; at += STRIDE) {
      fill(clipped, 0, at - STRIDE, at, finish);
    }
  }

  private int clipEdge(double[] vertices, int from, int to, int start) {
    double fromDepth = -vertices[from + 2] - NEAR;
    double toDepth = -vertices[to + 2] - NEAR;
    int end = start;
    if (fromDepth >= 0) {
      System.arraycopy(vertices, from, clipped, end, STRIDE);
      end += STRIDE;
    }
    if (fromDepth >= 0 != toDepth >= 0) {
      double along = fromDepth / (fromDepth - toDepth);
      for (int i = 0; i < STRIDE; i++) {
        clipped[end++] = vertices[from + i] + along * (vertices[to + i] - vertices[from + i]);
      }
    }
    return end;
  }

  private void fill(double[] v, int a, int b, int c, Finish finish) {
    double na = -1 / v[a + 2];
    double nb = -1 / v[b + 2];
    double nc = -1 / v[c + 2];
    double ax = column(v[a] * na);
    double ay = row(v[a + 1] * na);
    double bx = column(v[b] * nb);
    double by = row(v[b + 1] * nb);
    double cx = column(v[c] * nc);
    double cy = row(v[c + 1] * nc);
    double area = (cx - ax) * (by - ay) - (bx - ax) * (cy - ay);
    if (!(area > 0)) {
      return;
    }
    int left = (int) Math.max(0, Math.ceil(Math.min(ax, Math.min(bx, cx))));
    int right = (int) Math.min(width - 1, Math.floor(Math.max(ax, Math.max(bx, cx))));
    int top = (int) Math.max(0, Math.ceil(Math.min(ay, Math.min(by, cy))));
    int bottom = (int) Math.min(height - 1, Math.floor(Math.max(ay, Math.max(by, cy))));
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        double wa = ((cx - x) * (by - y) - (bx - x) * (cy - y)) * na;
        double wb = ((ax - x) * (cy - y) - (cx - x) * (ay - y)) * nb;
        double wc = ((bx - x) * (ay - y) - (ax - x) * (by - y)) * nc;
        double sum = wa + wb + wc;
        int sample = y * width + x;
        if (wa >= 0 && wb >= 0 && wc >= 0 && sum / area > nearness[sample]) {
          nearness[sample] = (float) (sum / area);
          finishes[sample] = finish;
          for (int i = 0; i < SHADING; i++) {
            double blend = wa * v[a + 3 + i] + wb * v[b + 3 + i] + wc * v[c + 3 + i];
            shading[SHADING * sample + i] = (float) (blend / sum);
          }
        }
      }
    }
  }

  private double column(double slope) {
    return (width - 1) / 2.0 + slope * focalLength;
  }

  private double row(double slope) {
    return (height - 1) / 2.0 - slope * focalLength;
  }
}
