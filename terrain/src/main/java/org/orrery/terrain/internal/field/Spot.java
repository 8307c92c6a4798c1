package org.orrery.terrain.internal.field;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.terrain.internal.noise.Points;

/** 1 at a place, falling as (1 - q^2)^2 to 0 where the straight distance q reaches its radius. */
public final class Spot extends Node {
  private final Vector3d centre;
  private final double spotRadius;

  public Spot(double latitudeDegrees, double longitudeDegrees, double radius) {
    super(Kind.SPOT, List.of(latitudeDegrees, longitudeDegrees, radius), List.of(), 0, 1);
    centre = LatLon.directionAtDegrees(latitudeDegrees, longitudeDegrees, new Vector3d());
    spotRadius = length("radius", radius);
  }

  private static double profile(double squared) {
    return squared < 1 ? (1 - squared) * (1 - squared) : 0;
  }

  @Override
  public double narrowShare(double spacing) {
    return spotRadius < 2 * spacing ? 1 : 0;
  }

  @Override
  public Field bind(Binder binder) {
    double radius = binder.radius();
    double scale = radius / spotRadius;
    return new Field() {
      @Override
      public void fill(Points points, Scratch scratch, double[] dest) {
        for (int i = 0, count = points.count(); i < count; i++) {
          double x = (points.x[i] - centre.x) * scale;
          double y = (points.y[i] - centre.y) * scale;
          double z = (points.z[i] - centre.z) * scale;
          dest[i] = profile(x * x + y * y + z * z);
        }
      }

      // The profile's slope is at most 1.54 and its curvature at most 8, along one direction.
      @Override
      public void bound(Patch patch, Scratch scratch, Span dest) {
        double distance = patch.chordTo(centre.x, centre.y, centre.z) * scale;
        double near = Math.max(0, distance - patch.reach / spotRadius);
        double far = distance + patch.reach / spotRadius;
        double slope = 1.54 / spotRadius;
        double edge = patch.spacing / spotRadius;
        dest.set(
            profile(far * far),
            profile(near * near),
            slope,
            1.54 * edge,
            8 * edge * edge / 6 + slope * patch.sag(radius));
      }
    };
  }
}
