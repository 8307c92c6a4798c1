package org.orrery.examples.atlas;

import java.util.Optional;
import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.orrery.examples.render.Picture;
import org.orrery.terrain.Planet;
import org.orrery.terrain.RiverPoint;

/** A pale map, with the courses of rivers followed from all over the land to their ends. */
public final class RiverMap {
  /** There is one source for each square of so many pixels. */
  private static final int SOURCE_PIXELS = 14;

  private final Planet planet;
  private final MapGrid grid;
  private final double[][] discharges;

  private RiverMap(Planet planet, MapGrid grid) {
    this.planet = planet;
    this.grid = grid;
    discharges = new double[grid.height()][grid.width()];
  }

  public static Picture draw(Surface surface, int size) {
    RiverMap map = new RiverMap(surface.planet(), MapGrid.of(surface.area(), size));
    MeshRaster ground = new MeshRaster(surface, map.grid);
    SplittableRandom jitter = new SplittableRandom(1);
    int step = Math.max(SOURCE_PIXELS, size / 70);
    for (int top = 0; top + step <= map.grid.height(); top += step) {
      for (int left = 0; left + step <= map.grid.width(); left += step) {
        int x = left + jitter.nextInt(step);
        int y = top + jitter.nextInt(step);
        if (!map.isSea(ground.heights[y][x])) {
          map.followFrom(x, y);
        }
      }
    }
    return map.paint(ground);
  }

  private boolean isSea(double height) {
    return planet.hasSea() && Math.abs(height - planet.seaLevel()) < 1;
  }

  private void followFrom(int sourceX, int sourceY) {
    double pixel = grid.metresPerRow(planet);
    Optional<RiverPoint> river =
        planet.nearestRiver(grid.direction(sourceX, sourceY), Math.min(20_000, 5 * pixel));
    int knownSteps = 0;
    // A few steps on a course that is already drawn mean that this river has joined it.
    while (river.isPresent() && knownSteps < 6) {
      Vector3d at = river.get().point(new Vector3d());
      int x = (int) Math.round(grid.column(at));
      int y = (int) Math.round(grid.row(at));
      if (x < 0 || x >= grid.width() || y < 0 || y >= grid.height()) {
        return;
      }
      knownSteps = discharges[y][x] > river.get().discharge() ? knownSteps + 1 : 0;
      discharges[y][x] = Math.max(discharges[y][x], river.get().discharge());
      // Pixels are narrower towards the poles.
      double narrowing = Math.max(0.2, Math.cos(Math.toRadians(grid.latitude(y))));
      river = river.get().downstream(0.9 * narrowing * pixel);
    }
  }

  private Picture paint(MeshRaster ground) {
    Picture picture = new Picture(grid.width(), grid.height());
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        double river = Math.min(1, 0.3 * Math.log10(1 + 10 * discharges[y][x]));
        boolean sea = isSea(ground.heights[y][x]);
        picture.add(x, y, 0x0a3c9c, river);
        picture.add(x, y, ground.colours[y][x], 0.5 * (1 - river));
        picture.add(x, y, sea ? 0xb4cde0 : 0xfaf6ea, 0.6 * (1 - river));
      }
    }
    return picture;
  }
}
