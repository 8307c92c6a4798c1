package org.orrery.spatial.internal.near;

import static org.orrery.spatial.internal.near.BallTree.BOX;
import static org.orrery.spatial.internal.near.BallTree.BRANCH;
import static org.orrery.spatial.internal.near.BallTree.NESTED;
import static org.orrery.spatial.internal.near.BallTree.PADDING;
import static org.orrery.spatial.internal.near.BallTree.ROUNDING;

/**
 * One thread's questions to a {@link BallTree}, each asked {@linkplain #from from} a point. An
 * answer holds every ball that it should, and may hold one that misses by rounding, so the caller
 * makes the exact test. The order depends only on the balls and the order of their adding.
 */
public final class BallSearch {
  /** Is shown the balls around a point, roughly nearest first. */
  public interface Visitor {
    /** How far away a ball may be and still matter. It may shrink with each visit. */
    double reach();

    void visit(int number);
  }

  // A line's direction is good to this share of the way along it.
  private static final double AIM = 1e-12;

  private final BallTree tree;
  private final IntList queue = new IntList();
  private final double[] point = new double[6];
  private final double[] direction = new double[3];

  public BallSearch(BallTree tree) {
    this.tree = tree;
  }

  public BallSearch from(double x, double y, double z) {
    return from(x, y, z, 0, 0, 0);
  }

  /** Sets the point, as the sum of two parts, and returns this. */
  public BallSearch from(double x, double y, double z, double lowX, double lowY, double lowZ) {
    point[0] = x;
    point[1] = y;
    point[2] = z;
    point[3] = lowX;
    point[4] = lowY;
    point[5] = lowZ;
    return this;
  }

  /** Appends the numbers of a group's balls that come within a radius of the point. */
  public void within(int group, double radius, IntList dest) {
    double x = coordinate(group, 0);
    double y = coordinate(group, 1);
    double z = coordinate(group, 2);
    double reach = radius * (1 + ROUNDING);
    double[] boxes = tree.boxes;
    int[] links = tree.links;
    // Breadth first, and queueing by arithmetic, so that little waits on a guessed branch.
    int start = queue.size;
    queue.add(tree.tops[group]);
    for (int next = start; next < queue.size; next++) {
      int box = queue.values[next];
      int first = links[2 * box];
      int count = links[2 * box + 1];
      if (count == BRANCH) {
        int[] waiting = queue.withRoomFor(2);
        int size = queue.size;
        waiting[size] = first;
        size += overlaps(boxes, BOX * first, x, y, z, reach);
        waiting[size] = first + 1;
        queue.size = size + overlaps(boxes, BOX * first + BOX, x, y, z, reach);
      } else if (count == NESTED) {
        within(first, radius, dest);
      } else {
        scan(first, count, x, y, z, reach + boxes[BOX * box + PADDING], dest);
      }
    }
    queue.size = start;
  }

  /** Shows a visitor every ball of a group that is within its reach, and perhaps others. */
  public void outward(int group, Visitor visitor) {
    outward(
        tree.tops[group],
        coordinate(group, 0),
        coordinate(group, 1),
        coordinate(group, 2),
        visitor);
  }

  /**
   * Appends the numbers of a group's balls that come within a radius of a line, which starts at the
   * point and runs for a length along a unit vector. It may add others that are near those.
   */
  public void along(
      int group, double dx, double dy, double dz, double length, double radius, IntList dest) {
    direction[0] = dx;
    direction[1] = dy;
    direction[2] = dz;
    along(group, tree.tops[group], length, radius, dest);
  }

  private void along(int group, int box, double length, double radius, IntList dest) {
    if (!meetsLine(group, box, length, radius)) {
      return;
    }
    int first = tree.links[2 * box];
    int count = tree.links[2 * box + 1];
    if (count == BRANCH) {
      along(group, first, length, radius, dest);
      along(group, first + 1, length, radius, dest);
    } else if (count == NESTED) {
      along(first, tree.tops[first], length, radius, dest);
    } else {
      for (int i = first; i < first + count; i++) {
        dest.add(tree.numbers[i]);
      }
    }
  }

  private boolean meetsLine(int group, int box, double length, double radius) {
    double span = 0;
    for (int side = 0; side < 6; side++) {
      span += Math.abs(tree.boxes[BOX * box + side] - coordinate(group, side % 3));
    }
    double margin = radius + AIM * span;
    double enter = 0;
    double leave = length;
    for (int axis = 0; axis < 3; axis++) {
      double at = coordinate(group, axis);
      double low = tree.boxes[BOX * box + axis] - at - margin;
      double high = tree.boxes[BOX * box + 3 + axis] - at + margin;
      double rate = direction[axis];
      if (rate != 0) {
        enter = Math.max(enter, (rate > 0 ? low : high) / rate);
        leave = Math.min(leave, (rate > 0 ? high : low) / rate);
      } else if (low > 0 || high < 0) {
        return false;
      }
    }
    return enter <= leave;
  }

  private void outward(int box, double x, double y, double z, Visitor visitor) {
    int first = tree.links[2 * box];
    int count = tree.links[2 * box + 1];
    if (count == BRANCH) {
      double left = distanceToBox(first, x, y, z);
      double right = distanceToBox(first + 1, x, y, z);
      int nearer = left <= right ? 0 : 1;
      if (Math.min(left, right) <= visitor.reach()) {
        outward(first + nearer, x, y, z, visitor);
      }
      if (Math.max(left, right) <= visitor.reach()) {
        outward(first + 1 - nearer, x, y, z, visitor);
      }
    } else if (count == NESTED) {
      outward(first, visitor);
    } else {
      double padding = tree.boxes[BOX * box + PADDING];
      for (int i = first; i < first + count; i++) {
        if (touches(tree.balls, 4 * i, x, y, z, visitor.reach() * (1 + ROUNDING) + padding) == 1) {
          visitor.visit(tree.numbers[i]);
        }
      }
    }
  }

  private double distanceToBox(int box, double x, double y, double z) {
    double[] b = tree.boxes;
    int at = BOX * box;
    double dx = Math.max(0, Math.max(b[at] - x, x - b[at + 3]));
    double dy = Math.max(0, Math.max(b[at + 1] - y, y - b[at + 4]));
    double dz = Math.max(0, Math.max(b[at + 2] - z, z - b[at + 5]));
    return Math.sqrt(dx * dx + dy * dy + dz * dz) * (1 - ROUNDING);
  }

  private void scan(
      int first, int count, double x, double y, double z, double reach, IntList dest) {
    double[] balls = tree.balls;
    int[] numbers = tree.numbers;
    int[] found = dest.withRoomFor(count);
    int size = dest.size;
    for (int i = first; i < first + count; i++) {
      found[size] = numbers[i];
      size += touches(balls, 4 * i, x, y, z, reach);
    }
    dest.size = size;
  }

  private double coordinate(int group, int axis) {
    return tree.fromOrigin(group, axis, point[axis], point[3 + axis]);
  }

  /** 1 if a ball comes within reach of a point, and otherwise 0. */
  private static int touches(double[] balls, int at, double x, double y, double z, double reach) {
    double dx = balls[at] - x;
    double dy = balls[at + 1] - y;
    double dz = balls[at + 2] - z;
    double apart = balls[at + 3] + reach;
    return (int) (~bits(apart * apart - (dx * dx + dy * dy + dz * dz)) >>> 63);
  }

  /** 1 if a box meets the cube that reaches so far from a point, and otherwise 0. */
  private static int overlaps(double[] b, int at, double x, double y, double z, double reach) {
    long signs =
        bits((x + reach) - b[at])
            | bits((y + reach) - b[at + 1])
            | bits((z + reach) - b[at + 2])
            | bits(b[at + 3] - (x - reach))
            | bits(b[at + 4] - (y - reach))
            | bits(b[at + 5] - (z - reach));
    return (int) (~signs >>> 63);
  }

  private static long bits(double value) {
    return Double.doubleToRawLongBits(value);
  }
}
