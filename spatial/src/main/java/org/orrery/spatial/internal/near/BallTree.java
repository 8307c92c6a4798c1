package org.orrery.spatial.internal.near;

import java.util.Arrays;

/**
 * Numbered balls in a tree of boxes, for a {@link BallSearch} to look through. Add balls, {@link
 * #build} them, and {@link #clear} to start again; once it has grown, that allocates nothing. While
 * nobody changes it, any number of threads may search it.
 */
public final class BallTree {
  /*
   * A box is cut across the middle of its longest side, and each half shrinks to fit. That passes
   * over empty space, so a galaxy and a fleet inside it cost only what they hold.
   *
   * A centre is given as the sum of two doubles, but boxes and tests use one. Where a crowd is so
   * small and so far out that one double blurs it, it becomes a "group": a tree of its own, measured
   * from one of its balls. Each call of build() also makes a group, measured from zero.
   *
   * Every box is padded by the rounding of its coordinates, so a search may find a ball that just
   * misses, but never misses one that touches.
   */
  static final int LEAF_SIZE = 16;

  /** A bound on the rounding of a coordinate or a distance, as a share of its size. */
  static final double ROUNDING = 0x1p-49;

  // A box is 8 doubles: the least x, y and z, the greatest, and the padding that they include.
  static final int BOX = 8;
  static final int PADDING = 6;

  // A box has two ints. Where the second is 0 or more, they are its first ball and its number of
  // balls. With NESTED, the first is a group. With CUT less an axis, the first is the first of two
  // adjacent boxes, which lie in that order along that axis.
  static final int NESTED = -1;
  static final int CUT = -2;

  private static final double BLURRED = 0x1p-26;
  private static final double LEAST_WIDTH = 1e-7;

  // In the tree's order: each ball's x, y, z from its group's origin and its radius; and its
  // number.
  double[] balls = new double[0];
  int[] numbers = new int[0];
  double[] boxes = new double[0];
  int[] links = new int[0];

  // For each group, its origin's high and low parts, and its outermost box.
  double[] origins = new double[0];
  int[] tops = new int[0];

  // In the order of adding: both parts of each centre, and the number given.
  private double[] centres = new double[0];
  private int[] given = new int[0];
  private int size;
  private int built;
  private int boxCount;
  private int groupCount;

  public void clear() {
    size = 0;
    built = 0;
    boxCount = 0;
    groupCount = 0;
  }

  public void add(int number, double x, double y, double z, double radius) {
    add(number, x, y, z, 0, 0, 0, radius);
  }

  /** Adds a ball whose centre is a sum, the low parts being within rounding of the high. */
  public void add(
      int number,
      double x,
      double y,
      double z,
      double lowX,
      double lowY,
      double lowZ,
      double radius) {
    if (size == numbers.length) {
      int capacity = Math.max(16, size + size / 2);
      balls = Arrays.copyOf(balls, 4 * capacity);
      numbers = Arrays.copyOf(numbers, capacity);
      centres = Arrays.copyOf(centres, 6 * capacity);
      given = Arrays.copyOf(given, capacity);
    }
    balls[4 * size] = centres[6 * size] = x;
    balls[4 * size + 1] = centres[6 * size + 1] = y;
    balls[4 * size + 2] = centres[6 * size + 2] = z;
    balls[4 * size + 3] = radius;
    centres[6 * size + 3] = lowX;
    centres[6 * size + 4] = lowY;
    centres[6 * size + 5] = lowZ;
    given[size] = number;
    numbers[size] = size;
    size++;
  }

  /**
   * Arranges the balls added since the last call, apart from all others.
   *
   * @return their group, which a search names; the first after {@link #clear} is 0
   */
  public int build() {
    int group = newGroup();
    arrange(tops[group], built, size, true);
    for (; built < size; built++) {
      numbers[built] = given[numbers[built]];
    }
    return group;
  }

  // Each cut halves a side of at most 1e308 and at least LEAST_WIDTH, which bounds the recursion.
  private void arrange(int box, int from, int to, boolean mayNest) {
    double[] b = balls;
    double minX = Double.POSITIVE_INFINITY;
    double minY = minX;
    double minZ = minX;
    double maxX = Double.NEGATIVE_INFINITY;
    double maxY = maxX;
    double maxZ = maxX;
    double radius = 0;
    for (int at = 4 * from; at < 4 * to; at += 4) {
      minX = b[at] < minX ? b[at] : minX;
      maxX = b[at] > maxX ? b[at] : maxX;
      minY = b[at + 1] < minY ? b[at + 1] : minY;
      maxY = b[at + 1] > maxY ? b[at + 1] : maxY;
      minZ = b[at + 2] < minZ ? b[at + 2] : minZ;
      maxZ = b[at + 2] > maxZ ? b[at + 2] : maxZ;
      radius = b[at + 3] > radius ? b[at + 3] : radius;
    }
    double far = from == to ? 0 : greatest(-minX, -minY, -minZ, greatest(maxX, maxY, maxZ, 0));
    double padding = ROUNDING * (far + radius);
    double width = greatest(maxX - minX, maxY - minY, maxZ - minZ, 0);
    setBox(box, minX, minY, minZ, maxX, maxY, maxZ, radius + padding);
    boxes[BOX * box + PADDING] = padding;
    link(box, from, to - from);
    if (to - from <= LEAF_SIZE) {
      return;
    }
    if (mayNest && width < BLURRED * far) {
      int group = nest(from, to);
      link(box, group, NESTED);
      arrange(tops[group], from, to, false);
    } else if (width > LEAST_WIDTH) {
      int axis = width == maxX - minX ? 0 : width == maxY - minY ? 1 : 2;
      int middle =
          partition(from, to, axis, (axis == 0 ? minX : axis == 1 ? minY : minZ) + width / 2);
      if (middle > from && middle < to) {
        int first = newBoxes(2);
        link(box, first, CUT - axis);
        arrange(first, from, middle, true);
        arrange(first + 1, middle, to, true);
      }
    }
  }

  private int nest(int from, int to) {
    int group = newGroup();
    System.arraycopy(centres, 6 * numbers[from], origins, 6 * group, 6);
    for (int i = from; i < to; i++) {
      for (int axis = 0; axis < 3; axis++) {
        int at = 6 * numbers[i] + axis;
        balls[4 * i + axis] = fromOrigin(group, axis, centres[at], centres[at + 3]);
      }
    }
    return group;
  }

  /** A coordinate in two parts, measured from a group's origin. */
  double fromOrigin(int group, int axis, double high, double low) {
    double lowOrigin = origins[6 * group + 3 + axis];
    double lows = low - lowOrigin;
    // What that subtraction rounded away matters when the high parts' difference cancels it.
    double taken = lows - low;
    double lost = (low - (lows - taken)) - (lowOrigin + taken);
    return ((high - origins[6 * group + axis]) + lows) + lost;
  }

  // Swaps every ball and counts by the sign bit: a branch here would be guessed wrong half the
  // time.
  private int partition(int from, int to, int axis, double cut) {
    double[] b = balls;
    int[] n = numbers;
    int middle = from;
    for (int i = from; i < to; i++) {
      int below = (int) (Double.doubleToRawLongBits(b[4 * i + axis] - cut) >>> 63);
      for (int part = 0; part < 4; part++) {
        double kept = b[4 * i + part];
        b[4 * i + part] = b[4 * middle + part];
        b[4 * middle + part] = kept;
      }
      int number = n[i];
      n[i] = n[middle];
      n[middle] = number;
      middle += below;
    }
    return middle;
  }

  private void setBox(
      int box,
      double minX,
      double minY,
      double minZ,
      double maxX,
      double maxY,
      double maxZ,
      double margin) {
    int at = BOX * box;
    boxes[at] = minX - margin;
    boxes[at + 1] = minY - margin;
    boxes[at + 2] = minZ - margin;
    boxes[at + 3] = maxX + margin;
    boxes[at + 4] = maxY + margin;
    boxes[at + 5] = maxZ + margin;
  }

  private void link(int box, int first, int countOrKind) {
    links[2 * box] = first;
    links[2 * box + 1] = countOrKind;
  }

  private int newBoxes(int count) {
    if (2 * (boxCount + count) > links.length) {
      int capacity = Math.max(16, 2 * (boxCount + count));
      boxes = Arrays.copyOf(boxes, BOX * capacity);
      links = Arrays.copyOf(links, 2 * capacity);
    }
    boxCount += count;
    return boxCount - count;
  }

  private int newGroup() {
    if (groupCount == tops.length) {
      tops = Arrays.copyOf(tops, Math.max(4, 2 * groupCount));
      origins = Arrays.copyOf(origins, 6 * tops.length);
    }
    Arrays.fill(origins, 6 * groupCount, 6 * groupCount + 6, 0);
    tops[groupCount] = newBoxes(1);
    return groupCount++;
  }

  private static double greatest(double a, double b, double c, double d) {
    return Math.max(Math.max(a, b), Math.max(c, d));
  }
}
