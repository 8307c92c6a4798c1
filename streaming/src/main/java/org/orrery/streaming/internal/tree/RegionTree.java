package org.orrery.streaming.internal.tree;

import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Region;

/** Regions nested in enclosing balls, so that one question can rule out many of them. */
final class RegionTree {
  private final Region ball;
  private final @Nullable RegionTree first;
  private final @Nullable RegionTree second;

  /** Nests one or more regions, and reorders the list. */
  RegionTree(List<Region> regions) {
    if (regions.size() == 1) {
      ball = regions.get(0);
      first = null;
      second = null;
    } else {
      int split = partition(regions);
      first = new RegionTree(regions.subList(0, split));
      second = new RegionTree(regions.subList(split, regions.size()));
      ball = enclosing(first.ball, second.ball);
    }
  }

  /** One of the regions that passes a test which every ball around such a region passes too. */
  @Nullable Region find(Predicate<Region> test) {
    if (!test.test(ball)) {
      return null;
    }
    if (first == null || second == null) {
      return ball;
    }
    Region found = first.find(test);
    return found != null ? found : second.find(test);
  }

  /** Moves the regions in the lower half of the longest axis to the front, and counts them. */
  private static int partition(List<Region> regions) {
    Vector3d centre = new Vector3d();
    Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
    Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
    for (Region region : regions) {
      low.min(region.centre(centre));
      high.max(centre);
    }
    int axis = high.sub(low, centre).maxComponent();
    double middle = low.get(axis) / 2 + high.get(axis) / 2;
    int count = 0;
    for (int i = 0; i < regions.size(); i++) {
      if (regions.get(i).centre(centre).get(axis) < middle) {
        Collections.swap(regions, i, count++);
      }
    }
    // Neither side is left with less than an eighth, which keeps the tree shallow.
    int least = Math.max(1, regions.size() / 8);
    return Math.max(least, Math.min(count, regions.size() - least));
  }

  private static Region enclosing(Region one, Region other) {
    Vector3d from = one.centre(new Vector3d());
    Vector3d to = other.centre(new Vector3d());
    double apart = from.distance(to);
    double radius = Math.max(one.radius(), other.radius());
    Vector3d centre = one.radius() < other.radius() ? to : from;
    if (apart > Math.abs(one.radius() - other.radius())) {
      radius = (apart + one.radius() + other.radius()) / 2;
      centre = from.lerp(to, (radius - one.radius()) / apart);
    }
    // Widened for the rounding of the centre.
    radius += 1e-14 * (radius + centre.length());
    Region ball =
        radius < Double.MAX_VALUE
            ? Region.around(centre, radius)
            : Region.around(new Vector3d(), Double.MAX_VALUE);
    return one.isSurfaceOnly() && other.isSurfaceOnly() ? ball.surfaceOnly() : ball;
  }
}
