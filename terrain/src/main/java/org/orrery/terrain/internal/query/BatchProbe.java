package org.orrery.terrain.internal.query;

import java.util.function.ObjIntConsumer;
import org.joml.Vector3d;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.surface.Sample;

/** Finds the ground at many directions, with their heights worked out together. For one thread. */
public final class BatchProbe {
  private static final int POINTS = 80;

  private final Probe probe;
  private final Facet facet = new Facet();
  private final Vector3d direction = new Vector3d();
  private final Directions points = new Directions(POINTS);
  private final Directions corners = new Directions(3 * POINTS);
  private final double[] heights = new double[3 * POINTS];
  private final Sample sample = new Sample();

  BatchProbe(Probe probe) {
    this.probe = probe;
  }

  /** Sets the distance from the centre to the ground for each x, y and z in an array. */
  public void radii(Ground ground, double[] directions, double[] dest) {
    int total = check(directions);
    if (dest.length < total) {
      throw Checks.bad("the length of dest", dest.length, "room for " + total + " radii");
    }
    for (int first = 0; first < total; first += POINTS) {
      int count = Math.min(POINTS, total - first);
      for (int i = 0; i < count; i++) {
        Cell cell = probe.locate(direction(directions, first + i));
        probe.copyDirection(points, i);
        for (int corner = 0; corner < 3; corner++) {
          cell.copyCorner(corner, corners, 3 * i + corner);
        }
      }
      probe.sampler().vertices(ground, corners, 3 * count, heights);
      for (int i = 0; i < count; i++) {
        facet.set(corners, heights, 3 * i);
        facet.place(ground.settings().radius());
        dest[first + i] = facet.radiusAlong(points.x[i], points.y[i], points.z[i]);
      }
    }
  }

  /** Shows the whole sample at each direction, with the direction's number. */
  public void surfaces(Ground ground, double[] directions, ObjIntConsumer<SurfaceSample> action) {
    for (int i = 0, total = check(directions); i < total; i++) {
      action.accept(probe.moveTo(ground, direction(directions, i)).surface(sample), i);
    }
  }

  private int check(double[] directions) {
    if (directions.length % 3 != 0) {
      throw Checks.bad("the length of directions", directions.length, "an x, y and z for each");
    }
    for (int i = 0; i < directions.length / 3; i++) {
      Checks.direction("a direction", direction(directions, i));
    }
    return directions.length / 3;
  }

  private Vector3d direction(double[] directions, int i) {
    return direction.set(directions[3 * i], directions[3 * i + 1], directions[3 * i + 2]);
  }
}
