package org.orrery.spatial;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3dc;

/** Items with bounding balls, filled afresh each step, and asked which of them a ball touches. */
final class BallSet<T> {
  /*
   * A few questions are answered by looking at every ball. For more, the balls are arranged as an
   * implicit tree: each range has its median in the middle, and the box around all of the range's
   * balls is kept at the middle's index. Building afresh costs less than moving the bodies did, and
   * leaves no cache to go stale when they come and go.
   */
  private static final int LEAF = 8;
  private static final int QUESTIONS_BEFORE_BUILDING = 16;

  private final List<T> items = new ArrayList<>();
  private double[] balls = new double[0];
  private double[] boxes = new double[0];
  private int questions;

  void clear() {
    items.clear();
    questions = 0;
  }

  void add(T item, Vector3dc centre, double radius) {
    int at = 4 * items.size();
    if (at == balls.length) {
      balls = Arrays.copyOf(balls, Math.max(32, 2 * at));
      boxes = new double[balls.length / 4 * 6];
    }
    items.add(item);
    balls[at] = centre.x();
    balls[at + 1] = centre.y();
    balls[at + 2] = centre.z();
    balls[at + 3] = radius;
  }

  /** Adds to a list each item whose ball touches the given one, in no set order. */
  void collect(Vector3dc centre, double radius, List<T> dest) {
    if (++questions == QUESTIONS_BEFORE_BUILDING) {
      build(0, items.size());
    }
    if (questions < QUESTIONS_BEFORE_BUILDING) {
      scan(0, items.size(), centre, radius, dest);
    } else {
      descend(0, items.size(), centre, radius, dest);
    }
  }

  private void scan(int from, int to, Vector3dc centre, double radius, List<T> dest) {
    for (int i = from; i < to; i++) {
      double x = balls[4 * i] - centre.x();
      double y = balls[4 * i + 1] - centre.y();
      double z = balls[4 * i + 2] - centre.z();
      double reach = balls[4 * i + 3] + radius;
      if (x * x + y * y + z * z <= reach * reach) {
        dest.add(items.get(i));
      }
    }
  }

  private void descend(int from, int to, Vector3dc centre, double radius, List<T> dest) {
    if (to - from <= LEAF) {
      scan(from, to, centre, radius, dest);
      return;
    }
    int middle = (from + to) >>> 1;
    for (int axis = 0; axis < 3; axis++) {
      double at = centre.get(axis);
      if (at + radius < boxes[6 * middle + axis] || at - radius > boxes[6 * middle + 3 + axis]) {
        return;
      }
    }
    descend(from, middle, centre, radius, dest);
    descend(middle, to, centre, radius, dest);
  }

  private void build(int from, int to) {
    if (to - from <= LEAF) {
      return;
    }
    int middle = (from + to) >>> 1;
    int widest = 0;
    double width = 0;
    for (int axis = 0; axis < 3; axis++) {
      double low = Double.POSITIVE_INFINITY;
      double high = Double.NEGATIVE_INFINITY;
      for (int i = from; i < to; i++) {
        double below = balls[4 * i + axis] - balls[4 * i + 3];
        double above = balls[4 * i + axis] + balls[4 * i + 3];
        low = below < low ? below : low;
        high = above > high ? above : high;
      }
      boxes[6 * middle + axis] = low;
      boxes[6 * middle + 3 + axis] = high;
      if (high - low > width) {
        width = high - low;
        widest = axis;
      }
    }
    select(from, to - 1, middle, widest);
    build(from, middle);
    build(middle, to);
  }

  // Hoare's selection: afterwards nothing before the rank is greater than anything after it.
  private void select(int first, int last, int rank, int axis) {
    int low = first;
    int high = last;
    while (low < high) {
      double pivot = balls[4 * rank + axis];
      int up = low;
      int down = high;
      while (up <= down) {
        while (balls[4 * up + axis] < pivot) {
          up++;
        }
        while (balls[4 * down + axis] > pivot) {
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
    items.set(a, items.set(b, items.get(a)));
    for (int part = 0; part < 4; part++) {
      double kept = balls[4 * a + part];
      balls[4 * a + part] = balls[4 * b + part];
      balls[4 * b + part] = kept;
    }
  }
}
