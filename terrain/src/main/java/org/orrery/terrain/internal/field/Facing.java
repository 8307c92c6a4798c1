package org.orrery.terrain.internal.field;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Points;

/** The cosine of the angle to one of the six axes of an icosahedron. */
public final class Facing extends Node {
  public static final int AXES = 6;

  private final Vector3d direction;

  public Facing(int axis) {
    super(Kind.FACING, List.of(axis), List.of(), -1, 1);
    direction = direction(axis);
  }

  public static Vector3d direction(int axis) {
    Checks.wholeWithin("axis", axis, 0, AXES - 1);
    return LatLon.directionAtDegrees(axis == 0 ? 90 : 26.565051177078, 72.0 * axis, new Vector3d());
  }

  private double cosine(double x, double y, double z) {
    return x * direction.x + y * direction.y + z * direction.z;
  }

  @Override
  public Field bind(Binder binder) {
    double radius = binder.radius();
    return new Field() {
      @Override
      public void fill(Points points, Scratch scratch, double[] dest) {
        for (int i = 0, count = points.count(); i < count; i++) {
          dest[i] = cosine(points.x[i], points.y[i], points.z[i]);
        }
      }

      @Override
      public void bound(Patch patch, Scratch scratch, Span dest) {
        double centre = cosine(patch.x(), patch.y(), patch.z());
        double angle = patch.reach / radius;
        double sine = Math.min(1, Math.sqrt(Math.max(0, 1 - centre * centre)) + angle);
        double slope = sine / radius;
        dest.set(
            centre - sine * angle,
            centre + sine * angle,
            slope,
            slope * patch.spacing,
            patch.sag(radius) / radius);
      }
    };
  }
}
