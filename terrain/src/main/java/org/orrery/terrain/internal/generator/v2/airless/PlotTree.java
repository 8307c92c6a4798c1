package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import java.util.ArrayList;
import java.util.List;

/** Nested balls round a batch of directions, to find those that a site reaches. For one thread. */
final class PlotTree {
  private static final int LEAF = 24;

  /** Holds the plots from {@code first} to {@code end}. Its first child, if any, comes after it. */
  static final class Ball {
    double x;
    double y;
    double z;
    double radius;
    int first;
    int end;

    /** The first ball that is not inside this one. */
    int next;
  }

  private final double[] x;
  private final double[] y;
  private final double[] z;
  private final int[] order = new int[CAPACITY];
  private final List<Ball> balls = new ArrayList<>();

  PlotTree(double[] x, double[] y, double[] z) {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  void build(int count) {
    for (int i = 0; i < count; i++) {
      order[i] = i;
    }
    build(0, 0, count);
  }

  Ball ball(int node) {
    return balls.get(node);
  }

  int plot(int place) {
    return order[place];
  }

  /** Lists the plots in a ball that a site reaches, and returns how many there are. */
  int list(Site site, int root, int[] dest) {
    int count = 0;
    for (int node = root, end = ball(root).next; node < end; ) {
      Ball ball = ball(node);
      if (!site.comesWithin(ball.x, ball.y, ball.z, ball.radius)) {
        node = ball.next;
      } else if (site.holds(ball.x, ball.y, ball.z, ball.radius)) {
        System.arraycopy(order, ball.first, dest, count, ball.end - ball.first);
        count += ball.end - ball.first;
        node = ball.next;
      } else if (++node == ball.next) {
        for (int at = ball.first; at < ball.end; at++) {
          int i = order[at];
          dest[count] = i;
          count += site.reaches(x[i], y[i], z[i]) ? 1 : 0;
        }
      }
    }
    return count;
  }

  /** Makes a ball and those inside it, halving its longest side, and returns the next node. */
  private int build(int node, int first, int end) {
    if (node == balls.size()) {
      balls.add(new Ball());
    }
    Ball ball = ball(node);
    ball.first = first;
    ball.end = end;
    double[] longest = enclose(ball);
    double half = longest == x ? ball.x : longest == y ? ball.y : ball.z;
    int middle = first;
    for (int at = first; at < end && end - first > LEAF; at++) {
      int i = order[at];
      order[at] = order[middle];
      order[middle] = i;
      middle += longest[i] < half ? 1 : 0;
    }
    ball.next = middle == first ? node + 1 : build(build(node + 1, first, middle), middle, end);
    return ball.next;
  }

  /** Fits a ball to its plots, and returns the coordinates that spread the most. */
  private double[] enclose(Ball ball) {
    int one = order[ball.first];
    double lowX = x[one];
    double lowY = y[one];
    double lowZ = z[one];
    double highX = lowX;
    double highY = lowY;
    double highZ = lowZ;
    for (int at = ball.first + 1; at < ball.end; at++) {
      int i = order[at];
      lowX = min(lowX, x[i]);
      lowY = min(lowY, y[i]);
      lowZ = min(lowZ, z[i]);
      highX = max(highX, x[i]);
      highY = max(highY, y[i]);
      highZ = max(highZ, z[i]);
    }
    double wide = highX - lowX;
    double tall = highY - lowY;
    double deep = highZ - lowZ;
    ball.x = (lowX + highX) / 2;
    ball.y = (lowY + highY) / 2;
    ball.z = (lowZ + highZ) / 2;
    // The margin covers rounding, so a ball never decides what a plot's own test would not.
    ball.radius = 0.5001 * Math.sqrt(wide * wide + tall * tall + deep * deep) + 1e-14;
    return wide >= tall && wide >= deep ? x : tall >= deep ? y : z;
  }
}
