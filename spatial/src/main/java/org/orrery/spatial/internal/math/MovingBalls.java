package org.orrery.spatial.internal.math;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;

/**
 * Items with bounding balls that move steadily through one interval, asked which of them another
 * such ball touches. Balls that travel together stay apart, however fast they go.
 */
public final class MovingBalls<T> {
  /*
   * A few questions are answered by looking at every ball. For more, the balls are arranged as an
   * implicit tree over the six coordinates of their starts and ends. Each range has its median in
   * the middle, and a box around its starts and another around its ends. Balls added after that
   * are looked at one by one, until they are enough to be worth building again.
   */

  private static final int LEAF = 8;
  private static final int QUESTIONS_BEFORE_BUILDING = 16;
  private static final int SAMPLES = 8;
  private static final int RADIUS = 6;
  private static final int STRIDE = 7;

  private final List<T> items = new ArrayList<>();
  private final double[] asked = new double[STRIDE];
  private double[] balls = new double[0];
  private int[] itemOfBall = new int[0];
  private double[] boxes = new double[0];
  private int built;
  private int questions;

  public void clear() {
    items.clear();
    built = 0;
    questions = 0;
  }

  public void add(T item, Vector3dc start, Vector3dc end, double radius) {
    int at = STRIDE * items.size();
    if (at == balls.length) {
      balls = Arrays.copyOf(balls, Math.max(4 * STRIDE, 2 * at));
      itemOfBall = Arrays.copyOf(itemOfBall, balls.length / STRIDE);
    }
    itemOfBall[items.size()] = items.size();
    items.add(item);
    put(start, end, radius, balls, at);
  }

  /** Adds to a list each item whose ball touches the given one at some moment, in no set order. */
  public void collect(Vector3dc start, Vector3dc end, double radius, List<T> dest) {
    put(start, end, radius, asked, 0);
    int size = items.size();
    if (size - built > LEAF + built / 16 && ++questions >= QUESTIONS_BEFORE_BUILDING) {
      if (boxes.length < boxAt(size) + 12) {
        boxes = new double[boxAt(balls.length / STRIDE) + 12];
      }
      build(0, size);
      built = size;
      questions = 0;
    }
    descend(0, built, dest);
    scan(built, size, dest);
  }

  /** The volume of the box around the balls' starts, each side widened by a margin. */
  public double volume(double margin) {
    double volume = 1;
    for (int axis = 0; axis < 3; axis++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int at = axis; at < STRIDE * items.size(); at += STRIDE) {
        low = Math.min(low, balls[at]);
        high = Math.max(high, balls[at]);
      }
      volume *= high - low + margin;
    }
    return volume;
  }

  private static void put(Vector3dc start, Vector3dc end, double radius, double[] dest, int at) {
    dest[at] = start.x();
    dest[at + 1] = start.y();
    dest[at + 2] = start.z();
    dest[at + 3] = end.x();
    dest[at + 4] = end.y();
    dest[at + 5] = end.z();
    dest[at + RADIUS] = radius;
  }

  // No two ranges have middles within half a leaf of each other.
  private static int boxAt(int middle) {
    return 12 * (middle / (LEAF / 2));
  }

  private void scan(int from, int to, List<T> dest) {
    double[] b = balls;
    double[] q = asked;
    for (int i = from; i < to; i++) {
      int at = STRIDE * i;
      double x = b[at] - q[0];
      double y = b[at + 1] - q[1];
      double z = b[at + 2] - q[2];
      double endX = b[at + 3] - q[3];
      double endY = b[at + 4] - q[4];
      double endZ = b[at + 5] - q[5];
      double reach = b[at + RADIUS] + q[RADIUS];
      // The least of the two ends' squares and their product is a quick lower bound.
      double least =
          Math.min(
              x * endX + y * endY + z * endZ,
              Math.min(x * x + y * y + z * z, endX * endX + endY * endY + endZ * endZ));
      if (!(least > reach * reach
          || Vectors.squaredDistanceToChord(x, y, z, endX, endY, endZ) > reach * reach)) {
        dest.add(items.get(itemOfBall[i]));
      }
    }
  }

  private void descend(int from, int to, List<T> dest) {
    if (to - from <= LEAF) {
      scan(from, to, dest);
      return;
    }
    int middle = (from + to) >>> 1;
    int box = boxAt(middle);
    double radius = asked[RADIUS];
    long isApart = 0;
    for (int axis = 0; axis < 3; axis++) {
      // What is on one side of a box at both ends of the interval is on that side throughout. Sign
      // bits stand in for comparisons, which would be guessed wrong half the time.
      double start = asked[axis];
      double end = asked[3 + axis];
      isApart |=
          bits(start + radius - boxes[box + axis]) & bits(end + radius - boxes[box + 3 + axis]);
      isApart |=
          bits(boxes[box + 6 + axis] - start + radius) & bits(boxes[box + 9 + axis] - end + radius);
    }
    if (isApart < 0) {
      return;
    }
    descend(from, middle, dest);
    descend(middle, to, dest);
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }

  private void build(int from, int to) {
    if (to - from <= LEAF) {
      return;
    }
    int middle = (from + to) >>> 1;
    select(from, to - 1, middle, widestPart(from, to));
    build(from, middle);
    build(middle, to);
    int box = boxAt(middle);
    Arrays.fill(boxes, box, box + 6, Double.POSITIVE_INFINITY);
    Arrays.fill(boxes, box + 6, box + 12, Double.NEGATIVE_INFINITY);
    widen(box, from, middle);
    widen(box, middle, to);
  }

  // Judged from a few of the balls, since a poor choice costs only time.
  private int widestPart(int from, int to) {
    int stride = STRIDE * ((to - from) / SAMPLES);
    int widest = 0;
    double width = 0;
    for (int part = 0; part < 6; part++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int at = STRIDE * from + part; at < STRIDE * to; at += stride) {
        low = Math.min(low, balls[at]);
        high = Math.max(high, balls[at]);
      }
      if (high - low > width) {
        width = high - low;
        widest = part;
      }
    }
    return widest;
  }

  /** Widens a box to hold a range that has been built. */
  private void widen(int box, int from, int to) {
    int inner = boxAt((from + to) >>> 1);
    for (int part = 0; part < 6; part++) {
      double low = boxes[box + part];
      double high = boxes[box + 6 + part];
      if (to - from > LEAF) {
        low = Math.min(low, boxes[inner + part]);
        high = Math.max(high, boxes[inner + 6 + part]);
      } else {
        for (int at = STRIDE * from; at < STRIDE * to; at += STRIDE) {
          low = Math.min(low, balls[at + part] - balls[at + RADIUS]);
          high = Math.max(high, balls[at + part] + balls[at + RADIUS]);
        }
      }
      boxes[box + part] = low;
      boxes[box + 6 + part] = high;
    }
  }

  // Hoare's selection: afterwards nothing before the rank is greater than anything after it.
  private void select(int first, int last, int rank, int part) {
    int low = first;
    int high = last;
    while (low < high) {
      double pivot = balls[STRIDE * rank + part];
      int up = low;
      int down = high;
      while (up <= down) {
        while (balls[STRIDE * up + part] < pivot) {
          up++;
        }
        while (balls[STRIDE * down + part] > pivot) {
          down--;
        }
        if (up <= down) {
          swap(up++, down--);
        }
      }
      low = down < rank ? up : low;
      high = rank < up ? down : high;
    }
  }

  private void swap(int a, int b) {
    int item = itemOfBall[a];
    itemOfBall[a] = itemOfBall[b];
    itemOfBall[b] = item;
    for (int part = 0; part < STRIDE; part++) {
      double kept = balls[STRIDE * a + part];
      balls[STRIDE * a + part] = balls[STRIDE * b + part];
      balls[STRIDE * b + part] = kept;
    }
  }
}
