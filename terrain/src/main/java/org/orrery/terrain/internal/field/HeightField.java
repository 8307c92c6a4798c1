package org.orrery.terrain.internal.field;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.noise.Points;

/**
 * A feature on a sphere of known radius. Safe from any thread that brings its own {@link Scratch},
 * and allocates nothing once that has grown.
 */
public final class HeightField {
  /** Metres allowed for the rounding that features do not count themselves. */
  private static final double ROUNDING = 1e-3;

  /** A part that samples may miss, and the most metres that it moves the ground for each unit. */
  private record NarrowPart(Node node, Field field, double leverage) {}

  private final Node node;
  private final NarrowPart[] narrowParts;
  private final Field field;
  private final boolean expensive;

  private HeightField(Node node, double radius) {
    this.node = node;
    Binder binder = new Binder(node, radius);
    field = binder.field(node);
    narrowParts =
        binder.parts().stream()
            .filter(part -> part.narrowShare(Double.POSITIVE_INFINITY) > 0)
            .map(part -> new NarrowPart(part, binder.field(part), binder.leverage(part)))
            .toArray(NarrowPart[]::new);
    expensive = node.isExpensive();
  }

  /** Binds a feature to a radius in metres. */
  public static HeightField of(Feature feature, double radius) {
    return new HeightField(Node.of(feature), Checks.within("radius", radius, 1, 1e8));
  }

  /** Sets the heights of unit directions. No point's bits depend on the others. */
  public void heights(
      double[] x, double[] y, double[] z, int count, double[] dest, Scratch scratch) {
    // Even batches, in whole vectors, leave no short and slow one at the end.
    int batches = Math.max(1, (count + Points.CAPACITY - 1) / Points.CAPACITY);
    int size = ((count + batches - 1) / batches + 15) & -16;
    for (int start = 0; start < count; start += size) {
      scratch.reset();
      Points points = scratch.borrowPoints(Math.min(size, count - start));
      points.copy(x, y, z, start);
      double[] heights = scratch.arrays.borrow();
      field.fill(points, scratch, heights);
      System.arraycopy(heights, 0, dest, start, points.count());
    }
  }

  /** The height of one unit direction. */
  public double height(double x, double y, double z, Scratch scratch) {
    scratch.reset();
    double[] height = scratch.arrays.borrow();
    field.fill(scratch.borrowPatch(x, y, z, 0, 0).centre, scratch, height);
    return height[0];
  }

  /**
   * The most that the height can differ from the linear interpolation of its values at a triangle's
   * corners, for any triangle in a cap. The sphere's own sag is not included.
   *
   * @param x the cap's centre, a unit direction
   * @param reach metres along the sphere from the cap's centre to its edge
   * @param spacing the triangle's longest edge, in metres along the sphere
   */
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    Span span = bound(x, y, z, reach, spacing, scratch);
    return span.low == span.high
        ? 0
        : span.deviation + Math.min(ROUNDING, 1e-5 * (highest() - lowest()));
  }

  /** What to count of {@link #deviation} whatever samples show: spikes in maps, and small spots. */
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    double most = 0;
    for (NarrowPart part : narrowParts) {
      double share = part.node.narrowShare(spacing);
      if (share > 0) {
        scratch.reset();
        Span span = scratch.spans.borrow();
        part.field.bound(scratch.borrowPatch(x, y, z, reach, spacing), scratch, span);
        most = Math.max(most, Span.scaled(part.leverage, share * span.deviation));
      }
    }
    return most;
  }

  public Span bound(double x, double y, double z, double reach, double spacing, Scratch scratch) {
    scratch.reset();
    Span span = scratch.spans.borrow();
    field.bound(scratch.borrowPatch(x, y, z, reach, spacing), scratch, span);
    return span;
  }

  /** No height is below this. */
  public double lowest() {
    return node.lowest();
  }

  /** No height is above this. */
  public double highest() {
    return node.highest();
  }

  /** Whether a height costs enough to be worth looking up in a cache. */
  public boolean isExpensive() {
    return expensive;
  }
}
