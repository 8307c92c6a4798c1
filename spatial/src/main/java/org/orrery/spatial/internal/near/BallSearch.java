package org.orrery.spatial.internal.near;

import static org.orrery.spatial.internal.near.BallTree.BOX;
import static org.orrery.spatial.internal.near.BallTree.CUT;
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
  private final IntList ends = new IntList();
  private final double[] place = new double[3];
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
    double square = Math.min(reach * reach, Double.MAX_VALUE);
    int start = ends.size;
    findEnds(tree.tops[group], x, y, z, reach);
    int kept = start;
    for (int i = start; i < ends.size; i++) {
      int box = ends.values[i];
      ends.values[kept] = box;
      kept += isPositive(square - squareToBox(box, x, y, z));
    }
    ends.size = kept;
    for (int i = start; i < kept; i++) {
      int box = ends.values[i];
      int first = tree.links[2 * box];
      int count = tree.links[2 * box + 1];
      if (count == NESTED) {
        within(first, radius, dest);
      } else {
        scan(first, count, x, y, z, reach + tree.boxes[BOX * box + PADDING], dest);
      }
    }
    ends.size = start;
  }

  // Appends the uncut boxes that a cube may meet, testing only the axis of each cut. It goes
  // breadth
  // first and sorts boxes by arithmetic, because a branch here is often guessed wrong.
  private void findEnds(int top, double x, double y, double z, double reach) {
    double[] boxes = tree.boxes;
    int[] links = tree.links;
    if (links[2 * top + 1] > CUT) {
      ends.add(top);
      return;
    }
    double[] at = place;
    at[0] = x;
    at[1] = y;
    at[2] = z;
    int[] waiting = queue.values;
    int[] found = ends.values;
    int size = 1;
    int count = ends.size;
    waiting[0] = top;
    for (int next = 0; next < size; next++) {
      if (size + 2 > waiting.length || count + 2 > found.length) {
        waiting = queue.withRoomFor(size + 2);
        found = ends.withRoomFor(count + 2);
      }
      int first = links[2 * waiting[next]];
      int axis = CUT - links[2 * waiting[next] + 1];
      int meets = isPositive(boxes[BOX * first + 3 + axis] - (at[axis] - reach));
      int isEnd = (CUT - links[2 * first + 1]) >>> 31;
      waiting[size] = first;
      found[count] = first;
      size += meets & ~isEnd;
      count += meets & isEnd;
      meets = isPositive((at[axis] + reach) - boxes[BOX * first + BOX + axis]);
      isEnd = (CUT - links[2 * first + 3]) >>> 31;
      waiting[size] = first + 1;
      found[count] = first + 1;
      size += meets & ~isEnd;
      count += meets & isEnd;
    }
    ends.size = count;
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
    if (count <= CUT) {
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
    if (count <= CUT) {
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
        if (overlap(tree.balls, 4 * i, x, y, z, visitor.reach() * (1 + ROUNDING) + padding) >= 0) {
          visitor.visit(tree.numbers[i]);
        }
      }
    }
  }

  private double distanceToBox(int box, double x, double y, double z) {
    return Math.sqrt(squareToBox(box, x, y, z)) * (1 - ROUNDING);
  }

  private double squareToBox(int box, double x, double y, double z) {
    double[] b = tree.boxes;
    int at = BOX * box;
    double dx = twiceIfPositive(b[at] - x) + twiceIfPositive(x - b[at + 3]);
    double dy = twiceIfPositive(b[at + 1] - y) + twiceIfPositive(y - b[at + 4]);
    double dz = twiceIfPositive(b[at + 2] - z) + twiceIfPositive(z - b[at + 5]);
    return (dx * dx + dy * dy + dz * dz) * 0.25;
  }

  // Quicker than Math.max, which must mind NaN and -0.0.
  private static double twiceIfPositive(double value) {
    return value + Math.abs(value);
  }

  private void scan(
      int first, int count, double x, double y, double z, double reach, IntList dest) {
    double[] balls = tree.balls;
    int[] numbers = tree.numbers;
    int[] found = dest.withRoomFor(count);
    int size = dest.size;
    for (int i = first; i < first + count; i++) {
      found[size] = numbers[i];
      size += isPositive(overlap(balls, 4 * i, x, y, z, reach));
    }
    dest.size = size;
  }

  private double coordinate(int group, int axis) {
    return tree.fromOrigin(group, axis, point[axis], point[3 + axis]);
  }

  /** 0 or more if a ball comes within reach of a point. */
  private static double overlap(
      double[] balls, int at, double x, double y, double z, double reach) {
    double dx = balls[at] - x;
    double dy = balls[at + 1] - y;
    double dz = balls[at + 2] - z;
    double apart = balls[at + 3] + reach;
    return apart * apart - (dx * dx + dy * dy + dz * dz);
  }

  /** 1 for 0.0 and above, and 0 below. */
  private static int isPositive(double value) {
    return (int) (~Double.doubleToRawLongBits(value) >>> 63);
  }
}
