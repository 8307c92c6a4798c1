package org.orrery.streaming.internal.tree;

import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;
import org.orrery.streaming.internal.work.Effort;

/**
 * Regions nested in enclosing balls, so that one question can rule out many of them. A ball is
 * divided only when a question gets past it.
 */
final class RegionTree {
  // Each region's centre and radius.
  private static final int STRIDE = 4;

  private final Region[] regions;
  private final double[] balls;
  private final Effort effort;
  private final Branch top;

  /** Nests one or more regions. */
  RegionTree(List<Region> some, Effort effort) {
    regions = some.toArray(new Region[0]);
    this.effort = effort;
    balls = new double[STRIDE * regions.length];
    Vector3d centre = new Vector3d();
    for (int i = 0; i < regions.length; i++) {
      regions[i].centre(centre);
      balls[STRIDE * i] = centre.x;
      balls[STRIDE * i + 1] = centre.y;
      balls[STRIDE * i + 2] = centre.z;
      balls[STRIDE * i + 3] = regions[i].radius();
    }
    top = new Branch(0, regions.length);
  }

  /** One of the regions that passes a test which every ball around such a region passes too. */
  @Nullable Region find(Predicate<Region> test) {
    return top.find(test);
  }

  /** A run of the regions, and a ball around them. */
  private final class Branch {
    private final int from;
    private final int to;
    private final Region ball;
    private int longestAxis;
    private double middle;
    private @Nullable Branch first;
    private @Nullable Branch second;

    Branch(int from, int to) {
      this.from = from;
      this.to = to;
      ball = to - from == 1 ? regions[from] : enclose();
      effort.spend(Effort.LOOKUP + to - from);
    }

    @Nullable Region find(Predicate<Region> test) {
      if (!test.test(ball)) {
        return null;
      }
      if (to - from == 1) {
        return ball;
      }
      if (first == null) {
        first = new Branch(from, partition());
      }
      int split = first.to;
      Region found = first.find(test);
      if (found != null) {
        return found;
      }
      if (second == null) {
        second = new Branch(split, to);
      }
      return second.find(test);
    }

    private Region enclose() {
      Vector3d centre = new Vector3d();
      double longest = -1;
      for (int axis = 0; axis < 3; axis++) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (int at = STRIDE * from + axis; at < STRIDE * to; at += STRIDE) {
          low = balls[at] < low ? balls[at] : low;
          high = balls[at] > high ? balls[at] : high;
        }
        centre.setComponent(axis, low / 2 + high / 2);
        if (high - low > longest) {
          longest = high - low;
          longestAxis = axis;
        }
      }
      middle = centre.get(longestAxis);
      double radius = 0;
      boolean surfaceOnly = true;
      for (int i = from; i < to; i++) {
        int at = STRIDE * i;
        double reach = centre.distance(balls[at], balls[at + 1], balls[at + 2]) + balls[at + 3];
        radius = reach > radius ? reach : radius;
        surfaceOnly &= regions[i].isSurfaceOnly();
      }
      // Widened for rounding.
      radius += 1e-14 * (radius + centre.length());
      Region around =
          radius < Double.MAX_VALUE
              ? Region.around(centre, radius)
              : Region.around(new Vector3d(), Double.MAX_VALUE);
      return surfaceOnly ? around.surfaceOnly() : around;
    }

    /** Moves the regions in the lower half of the longest axis to the front; returns their end. */
    private int partition() {
      int end = from;
      for (int i = from; i < to; i++) {
        if (balls[STRIDE * i + longestAxis] < middle) {
          swap(i, end++);
        }
      }
      // Neither side is left with less than an eighth, which keeps the tree shallow.
      int least = Math.max(1, (to - from) / 8);
      return Math.max(from + least, Math.min(end, to - least));
    }
  }

  private void swap(int one, int other) {
    Region region = regions[one];
    regions[one] = regions[other];
    regions[other] = region;
    for (int part = 0; part < STRIDE; part++) {
      double value = balls[STRIDE * one + part];
      balls[STRIDE * one + part] = balls[STRIDE * other + part];
      balls[STRIDE * other + part] = value;
    }
  }
}
