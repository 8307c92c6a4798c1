package org.orrery.terrain.internal.generator.v2.globe;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** What is worked out once for a whole planet, at each point of its grid. Immutable. */
public final class Globe {
  public final GlobeGrid grid;

  /** Degrees Celsius at sea level. */
  public final float[] temperature;

  /** Millimetres a year. */
  public final float[] rainfall;

  /** From 0 to 1 where level beds of rock make tablelands. */
  public final float[] layering;

  /** Metres above the sea to which tablelands are level. Elsewhere it is above all ground. */
  public final float[] tableTop;

  /** From about -1 in stony country to 1 in sandy. */
  public final float[] sandiness;

  private final Vec[] places;
  private final Drainage drainage;

  /**
   * Takes a second or so.
   *
   * @param measured the real height in a direction, or NaN where there is none
   */
  public Globe(GlobeSettings settings, @Nullable ToDoubleFunction<Vec> measured) {
    long seed = settings.seed();
    grid = new GlobeGrid(settings.cellsAcross());
    Neighbours neighbours = new Neighbours(grid, seed);
    places = neighbours.places;
    Crust crust = Crust.of(settings, grid);
    if (measured != null) {
      takeMeasured(crust, measured, neighbours, settings.heightScale());
    }
    boolean[] sea = sea(crust, neighbours, settings.seaShare());
    Climate climate = Climate.of(settings, grid, neighbours, crust, sea);
    drainage = new Drainage(settings, neighbours, crust, climate, sea);
    temperature = climate.temperature();
    rainfall = climate.rainfall();
    layering = crust.layering();
    // The wind draws sand out along the parallels.
    double[] squeezed = Arrays.stream(grid.y).map(y -> 2.2 * y).toArray();
    sandiness = new Octaves(Seeds.derive(seed, 4), 1, 1.1, 6, 0.6).over(grid.x, squeezed, grid.z);
    tableTop = new float[grid.count()];
    for (int p = 0; p < tableTop.length; p++) {
      double open = 1 - layering[p];
      double top = Math.max(drainage.height[p], crust.height()[p] * settings.heightScale());
      tableTop[p] =
          (float) (top + 420 * Math.sqrt(settings.heightScale()) + 9000 * open * open * open);
    }
    System.arraycopy(neighbours.blur(tableTop, 1), 0, tableTop, 0, tableTop.length);
  }

  /** The millimetres a year that the air could take from wet ground at a temperature. */
  public static double evaporation(double celsius) {
    return celsius > -2 ? 380 + 42 * celsius : 296;
  }

  private void takeMeasured(
      Crust crust, ToDoubleFunction<Vec> measured, Neighbours neighbours, double scale) {
    float[] real = new float[grid.count()];
    for (int p = 0; p < real.length; p++) {
      real[p] = (float) (measured.applyAsDouble(place(p)) / scale);
    }
    for (int p = 0; p < real.length; p++) {
      if (!Float.isNaN(real[p])) {
        float relief = 0;
        for (int n = 0; n < neighbours.count(p); n++) {
          float step = Math.abs(Math.max(0, real[neighbours.get(p, n)]) - Math.max(0, real[p]));
          relief = step > relief ? step : relief;
        }
        crust.height()[p] = real[p];
        crust.steepness()[p] = Math.min(1, 0.02f + relief / 1500);
        crust.layering()[p] = 0;
      }
    }
  }

  /** Low ground is sea only as part of a large body of it; the rest is a lake or a dry basin. */
  private static boolean[] sea(Crust crust, Neighbours neighbours, double share) {
    boolean[] low = new boolean[crust.height().length];
    for (int p = 0; p < low.length; p++) {
      low[p] = share > 0 && crust.height()[p] < 0;
    }
    boolean[] sea = new boolean[low.length];
    for (int[] region : Flood.regions(low, neighbours)) {
      for (int p : region) {
        sea[p] = region.length > Math.min(0.0006, share / 20) * low.length;
      }
    }
    return sea;
  }

  /** Where a point's river is, which is a little off the grid. */
  public Vec place(int point) {
    return places[point];
  }

  /** The point that one drains to, which may be itself under standing water. */
  public int receiver(int point) {
    return drainage.receiver[point];
  }

  /** Of the valley's floor, in metres above the sea. */
  public double height(int point) {
    return drainage.height[point];
  }

  /** From nearly 0 on plains to about 1 in young mountains. */
  public double steepness(int point) {
    return drainage.steepness[point];
  }

  /** Cubic metres a second. */
  public double discharge(int point) {
    return drainage.discharge[point];
  }

  /** Cubic metres a second from each square metre. */
  public double runoff(int point) {
    return drainage.runoff[point];
  }

  public Pool pool(int point) {
    return drainage.pool[point];
  }
}
