package org.orrery.terrain.internal.field;

import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Points;

/** A feature read at a place that three others have moved, by metres along X, Y and Z. */
public final class Warp extends Node {
  public Warp(Node feature, Node alongX, Node alongY, Node alongZ) {
    super(
        Kind.WARP,
        List.of(),
        List.of(feature, alongX, alongY, alongZ),
        feature.lowest(),
        feature.highest());
  }

  @Override
  public Field bind(Binder binder) {
    List<Node> in = inputs();
    double farthest = norm(in.get(1).magnitude(), in.get(2).magnitude(), in.get(3).magnitude());
    if (farthest > binder.radius() / 2) {
      throw Checks.bad(
          "the warp's greatest move",
          farthest + " m",
          "a smaller amplitude, to keep it within half the radius of " + binder.radius() + " m");
    }
    return new Bound(
        binder.field(in.get(0)),
        binder.field(in.get(1)),
        binder.field(in.get(2)),
        binder.field(in.get(3)),
        binder.radius());
  }

  private static double norm(double x, double y, double z) {
    return Math.sqrt(x * x + y * y + z * z);
  }

  private record Bound(Field feature, Field alongX, Field alongY, Field alongZ, double radius)
      implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      Points moved = scratch.borrowPoints(points.count());
      alongX.fill(points, scratch, moved.x);
      alongY.fill(points, scratch, moved.y);
      alongZ.fill(points, scratch, moved.z);
      // One axis at a time, because the JIT vectorises only short loops.
      int count = points.count();
      addScaled(points.x, count, moved.x);
      addScaled(points.y, count, moved.y);
      addScaled(points.z, count, moved.z);
      for (int i = 0; i < count; i++) {
        dest[i] = 1 / norm(moved.x[i], moved.y[i], moved.z[i]);
      }
      multiply(dest, count, moved.x);
      multiply(dest, count, moved.y);
      multiply(dest, count, moved.z);
      feature.fill(moved, scratch, dest);
      scratch.points.giveBack();
    }

    private void addScaled(double[] directions, int count, double[] dest) {
      for (int i = 0; i < count; i++) {
        dest[i] += directions[i] * radius;
      }
    }

    private static void multiply(double[] factors, int count, double[] dest) {
      for (int i = 0; i < count; i++) {
        dest[i] *= factors[i];
      }
    }

    /*
     * The warp carries a triangle to a larger one, on which the feature has its own deviation. A
     * point also misses its place in that triangle, by the warp's deviation and by what the return
     * to the sphere adds, and the feature can change across that miss.
     */
    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      Span x = scratch.spans.borrow();
      Span y = scratch.spans.borrow();
      Span z = scratch.spans.borrow();
      alongX.bound(patch, scratch, x);
      alongY.bound(patch, scratch, y);
      alongZ.bound(patch, scratch, z);
      double farthest = norm(x.magnitude(), y.magnitude(), z.magnitude());
      double stretch = radius / (radius - farthest);
      double step = norm(x.step, y.step, z.step);
      double spacing = arc(stretch * (patch.spacing + step));
      double reach =
          arc(stretch * (patch.reach + norm(x.high - x.low, y.high - y.low, z.high - z.low) / 2));
      double cx = patch.x() * radius + (x.low + x.high) / 2;
      double cy = patch.y() * radius + (y.low + y.high) / 2;
      double cz = patch.z() * radius + (z.low + z.high) / 2;
      double length = norm(cx, cy, cz);
      feature.bound(
          scratch.borrowPatch(cx / length, cy / length, cz / length, reach, spacing),
          scratch,
          dest);
      double miss =
          stretch
              * (norm(x.deviation, y.deviation, z.deviation)
                  + stretch * (step * spacing / 2 + patch.sag(radius) * farthest) / radius);
      dest.set(
          dest.low,
          dest.high,
          Span.scaled(stretch * (1 + norm(x.slope, y.slope, z.slope)), dest.slope),
          dest.step,
          dest.deviation + Span.scaled(dest.slope, arc(miss)));
      scratch.patches.giveBack();
      scratch.spans.giveBack();
      scratch.spans.giveBack();
      scratch.spans.giveBack();
    }

    /** At least the arc over a chord. */
    private double arc(double chord) {
      return Math.min(4 * radius, chord * (1 + chord * chord / (7 * radius * radius)));
    }
  }
}
