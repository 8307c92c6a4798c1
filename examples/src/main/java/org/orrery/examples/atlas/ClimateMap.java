package org.orrery.examples.atlas;

import org.orrery.examples.render.Picture;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.SurfaceSample;

/** Two maps, one above the other: mean temperature, and yearly rainfall. */
public final class ClimateMap {
  /** Climate changes slowly, so it is sampled at no more than so many places along the map. */
  private static final int SAMPLES = 144;

  /**
   * From -30 to 30 degrees Celsius, and from no rain to 3,000 mm, closer together at the dry end.
   */
  private static final int[] WARMTH = {0x3b3f9e, 0x6aa6d6, 0xf4f4ee, 0xf2b04e, 0xb5281e};

  private static final int[] RAIN = {0xa9743a, 0xe9d9a0, 0x7dbb6a, 0x23867f, 0x1c3c8c};

  private ClimateMap() {}

  public static Picture draw(Surface surface, int size) {
    Planet planet = surface.planet();
    MapGrid grid = MapGrid.of(surface.area(), size);
    MapGrid coarse = MapGrid.of(surface.area(), Math.min(size / 4, SAMPLES));
    double[][] warmth = new double[coarse.height()][coarse.width()];
    double[][] rain = new double[coarse.height()][coarse.width()];
    SurfaceSample sample = SurfaceSample.create();
    for (int y = 0; y < coarse.height(); y++) {
      for (int x = 0; x < coarse.width(); x++) {
        planet.surfaceAt(coarse.direction(x, y), sample);
        warmth[y][x] = 0.5 + sample.temperatureCelsius() / 60;
        rain[y][x] = Math.sqrt(sample.rainfallMillimetres() / 3_000);
      }
    }
    double[][] heights = new MeshRaster(surface, grid).heights;
    Picture picture = new Picture(grid.width(), 2 * grid.height());
    for (int y = 0; y < grid.height(); y++) {
      for (int x = 0; x < grid.width(); x++) {
        double column = (x + 0.5) * coarse.width() / grid.width() - 0.5;
        double row = (y + 0.5) * coarse.height() / grid.height() - 0.5;
        double light = planet.hasSea() && heights[y][x] < planet.seaLevel() + 1 ? 0.4 : 1;
        paint(picture, x, y, WARMTH, between(warmth, column, row), light);
        paint(picture, x, y + grid.height(), RAIN, between(rain, column, row), light);
      }
    }
    return picture;
  }

  private static double between(double[][] values, double column, double row) {
    int x = (int) Math.min(values[0].length - 2, Math.max(0, column));
    int y = (int) Math.min(values.length - 2, Math.max(0, row));
    double above = values[y][x] + (column - x) * (values[y][x + 1] - values[y][x]);
    double below = values[y + 1][x] + (column - x) * (values[y + 1][x + 1] - values[y + 1][x]);
    return above + (row - y) * (below - above);
  }

  private static void paint(Picture picture, int x, int y, int[] ramp, double share, double light) {
    double at = Math.min(0.999, Math.max(0, share)) * (ramp.length - 1);
    int stop = (int) at;
    picture.add(x, y, ramp[stop], light * (stop + 1 - at));
    picture.add(x, y, ramp[stop + 1], light * (at - stop));
  }
}
