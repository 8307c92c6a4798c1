package org.orrery.examples.atlas;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.orrery.examples.render.Picture;
import org.orrery.terrain.Planet;

/** A map with north up and even steps of latitude and longitude, lit from the north-west. */
public final class ShadedMap {
  private static final int SHALLOW_SEA = 0x6fb3d2;
  private static final int DEEP_SEA = 0x10305e;

  /** Relief is steepened until the mean slope is this, or a whole planet would look smooth. */
  private static final double SHOWN_SLOPE = 0.22;

  private final Planet planet;
  private final Area area;
  private final int width;
  private final int height;
  private final MapGrid grid;
  private final double[][] heights;
  private final @Nullable MeshRaster meshes;

  private ShadedMap(Surface surface, int size, boolean fromMeshes) {
    planet = surface.planet();
    area = surface.area();
    grid = MapGrid.of(area, size);
    width = grid.width();
    height = grid.height();
    meshes = fromMeshes ? new MeshRaster(surface, grid) : null;
    heights =
        meshes != null
            ? meshes.heights
            : IntStream.range(0, height)
                .parallel()
                .mapToObj(this::sampleRow)
                .toArray(double[][]::new);
  }

  /**
   * Draws a surface with so many pixels along its longer side; one with a climate, from its meshes.
   */
  public static Picture draw(Surface surface, int size, boolean hasClimate) {
    return new ShadedMap(surface, size, hasClimate).paint();
  }

  private double[] sampleRow(int y) {

    return IntStream.range(0, width)
        .mapToDouble(
            x -> planet.heightAtDegrees(latitude(y), grid.longitude(x)) - planet.seaLevel())
        .toArray();
  }

  private Picture paint() {
    double meanSlope =
        IntStream.range(0, width * height)
            .mapToDouble(i -> Math.abs(northward(i % width, i / width)))
            .average()
            .orElse(0);
    double steepening =
        Math.max(
            1,
            (meshes != null && planet.hasSea() ? 0.3 : 1)
                * SHOWN_SLOPE
                / Math.max(1e-9, meanSlope));
    Picture picture = new Picture(width, height);
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        double east = eastward(x, y);
        double north = northward(x, y);
        double light = light(steepening * east, steepening * north);
        double ground = heights[y][x];
        if (meshes != null) {
          picture.add(x, y, meshes.colours[y][x], light);
        } else if (planet.hasSea() && ground < 0) {
          double deep = Math.sqrt(Math.min(1, -ground / (0.001 * planet.radius())));
          picture.add(x, y, SHALLOW_SEA, (1 - deep) * (0.6 + 0.4 * light));
          picture.add(x, y, DEEP_SEA, deep * (0.6 + 0.4 * light));
        } else {
          double slope = Math.atan(Math.hypot(east, north));
          picture.add(x, y, planet.biomeRules().rgbAt(ground, slope, latitude(y)), light);
        }
      }
    }
    return picture;
  }

  /** The light on a slope, where level ground gets 1. */
  private static double light(double east, double north) {
    double facingSun = (1 + 0.7 * (east - north)) / Math.sqrt(1 + east * east + north * north);
    return 0.15 + 0.85 * Math.max(0, facingSun);
  }

  private double eastward(int x, int y) {
    int left = Math.max(0, x - 1);
    int right = Math.min(width - 1, x + 1);
    double degrees = (right - left) * (area.east() - area.west()) / width;
    return (heights[y][right] - heights[y][left])
        / (metres(degrees) * Math.cos(Math.toRadians(latitude(y))));
  }

  private double northward(int x, int y) {
    int above = Math.max(0, y - 1);
    int below = Math.min(height - 1, y + 1);
    return (heights[above][x] - heights[below][x]) / metres(latitude(above) - latitude(below));
  }

  private double latitude(int y) {
    return grid.latitude(y);
  }

  private double metres(double degrees) {
    return Math.toRadians(degrees) * planet.radius();
  }
}
