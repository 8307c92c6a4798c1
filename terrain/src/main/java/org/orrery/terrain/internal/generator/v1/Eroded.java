package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.field.Binder;
import org.orrery.terrain.internal.field.Facing;
import org.orrery.terrain.internal.field.Field;
import org.orrery.terrain.internal.field.Kind;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.field.Patch;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.field.Span;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.noise.Tilt;

/** The {@link SmoothTile}, projected along one axis. */
public final class Eroded extends Node {
  /*
   * A mesh's error is set by the worst place in a chunk. Octaves of noise now and then all bend
   * together, so their worst is many times their usual roughness. Here no slope exceeds the usual
   * one, and the worst deviation is a property of one finite table. The limits here were found
   * by searching that table, and have a margin.
   */
  static final double PEAK = 41.2;
  static final double SLOPE = 1.4;

  private final long seed;
  private final int axis;
  private final double cell;

  public Eroded(long seed, int axis, double period, double height) {
    super(Kind.ERODED, List.of(seed, axis, period, height), List.of(), 0, size("height", height));
    this.seed = seed;
    this.axis = Checks.wholeWithin("axis", axis, 0, Facing.AXES - 1);
    cell = Checks.within("period", period, 1, LIMIT) / DrainageTile.SIZE;
  }

  /** Covers the sphere. Every direction has a cosine of 0.7946 or more with one of the six axes. */
  public static Feature allRound(long seed, double period, double height) {
    Feature all = new Eroded(seed, 0, period, height);
    for (int axis = 1; axis < Facing.AXES; axis++) {
      Feature near = new Facing(axis).curve(-0.8, 1, -0.76, 0, 0.76, 0, 0.8, 1);
      all = all.blend(new Eroded(seed, axis, period, height), near);
    }
    return all;
  }

  /** The most that the tile strays from a triangle with a given longest edge, all in cells. */
  static double deviation(double edge) {
    return Math.min(edge * edge * Math.min(0.27, 0.62 / (edge + 1.2)), 12 + 0.24 * edge);
  }

  private static void project(Points points, Vector3d axis, double offset, double[] dest) {
    double x = axis.x;
    double y = axis.y;
    double z = axis.z;
    for (int i = 0, count = points.count(); i < count; i++) {
      dest[i] = x * points.x[i] + y * points.y[i] + z * points.z[i] + offset;
    }
  }

  @Override
  public Field bind(Binder binder) {
    long ownSeed = Seeds.derive(seed, axis);
    Vector3d normal = Facing.direction(axis);
    double[] turn = Tilt.of(ownSeed);
    Vector3d across =
        perpendicular(normal, new Vector3d(turn[0], turn[1], turn[2]), binder.radius() / cell);
    Vector3d down = perpendicular(normal, across, binder.radius() / cell);
    double u = Seeds.fraction(ownSeed, 4) * DrainageTile.SIZE;
    double v = Seeds.fraction(ownSeed, 5) * DrainageTile.SIZE;
    return new Bound(across, down, u, v, highest() / PEAK, cell, binder.radius());
  }

  private static Vector3d perpendicular(Vector3d a, Vector3d b, double length) {
    double x = a.y * b.z - a.z * b.y;
    double y = a.z * b.x - a.x * b.z;
    double z = a.x * b.y - a.y * b.x;
    double scale = length / Math.sqrt(x * x + y * y + z * z);
    return new Vector3d(x * scale, y * scale, z * scale);
  }

  private record Bound(
      Vector3d across, Vector3d down, double u, double v, double rise, double cell, double radius)
      implements Field {
    private double valueAt(double x, double y, double z) {
      return rise
          * SmoothTile.heightAt(
              across.x * x + across.y * y + across.z * z + u,
              down.x * x + down.y * y + down.z * z + v);
    }

    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      int count = points.count();
      double[] columns = scratch.arrays.borrow();
      double[] rows = scratch.arrays.borrow();
      project(points, across, u, columns);
      project(points, down, v, rows);
      SmoothTile.fill(columns, rows, count, rise, scratch, dest);
      scratch.arrays.giveBack();
      scratch.arrays.giveBack();
    }

    // Projecting only ever shortens a triangle's edges.
    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      double slope = SLOPE * rise / cell;
      double centre = valueAt(patch.x(), patch.y(), patch.z());
      double change = slope * patch.reach;
      dest.set(
          Math.max(0, centre - change),
          Math.min(PEAK * rise, centre + change),
          slope,
          slope * patch.spacing,
          rise * deviation(patch.spacing / cell) + slope * patch.sag(radius));
    }
  }
}
