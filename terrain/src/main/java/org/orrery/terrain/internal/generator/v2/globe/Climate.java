package org.orrery.terrain.internal.generator.v2.globe;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * The year's weather at each point of the grid.
 *
 * @param temperature the mean in degrees Celsius, as it would be at sea level
 * @param rainfall millimetres
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
record Climate(float[] temperature, float[] rainfall) {
  /*
   * Rain is found by following the wind that reaches a point, from some 3,000 km upwind. The air
   * takes up water over the sea and loses it over land, fastest where the ground rises, which leaves
   * a shadow behind each range. The belts of wind lie north of their mean in one season and south in
   * the other, and that gives monsoons. Distances are angles, so a small planet has Earth's pattern.
   */
  private static final int STEPS = 12;
  private static final double STEP = 0.036;
  private static final double SEASON = 0.11;

  static Climate of(
      GlobeSettings settings, GlobeGrid grid, Neighbours neighbours, Crust crust, boolean[] sea) {
    long seed = Seeds.derive(settings.seed(), 2);
    int count = grid.count();
    float[] wander = Crust.noise(seed, 0, grid, 0.8, 3, 0.5);
    float[] luck = Crust.noise(seed, 1, grid, 0.45, 4, 0.55);
    float[] barrier = new float[count];
    float[] water = new float[count];
    for (int p = 0; p < count; p++) {
      barrier[p] = sea[p] ? 0 : Math.max(0, crust.height()[p]) + 900 * crust.steepness()[p];
      // A planet with little sea still has some water in its air.
      water[p] = sea[p] ? 1 : (float) (0.12 * ease(0.5, 0, settings.seaShare()));
    }
    barrier = neighbours.blur(barrier, 1);
    float[] maritime = neighbours.blur(water, grid.across / 8);
    float[] temperature = new float[count];
    float[] rainfall = new float[count];
    Stencil stencil = new Stencil();
    for (int p = 0; p < count; p++) {
      Vec at = grid.direction(p);
      double sine = at.y() + 0.075 * wander[p] * (1 - at.y() * at.y());
      double s2 = sine * sine;
      double inland = (1 - maritime[p]) * (3 - 5 * s2);
      temperature[p] =
          (float) (27 - 25 * s2 - 20 * s2 * s2 * s2 + inland + 2 * luck[p] + settings.warmth());
      // Dry air carries little heat to the poles.
      temperature[p] -= settings.rain() > 0 ? 0 : (float) (18 * ease(0.86, 1, s2 + 0.03 * luck[p]));
      double rain = 0;
      for (int season = -1; season <= 1; season += 2) {
        double belt = sine + season * SEASON;
        double caught =
            maritime[p] > 0.999 ? 1 : caught(grid, stencil, at, wind(at, belt), barrier, water);
        rain += lift(belt) * (caught + 0.12 * maritime[p]) / 2;
      }
      rain += monsoon(grid, stencil, at, sine, water);
      double cold = 0.25 + 0.75 * ease(-22, 12, temperature[p]);
      rainfall[p] = (float) (rain * cold * max(0.3, 1 + 0.4 * luck[p]) * settings.rain());
    }
    return new Climate(temperature, neighbours.blur(rainfall, 2));
  }

  /** Trade winds, westerlies and polar easterlies, by the sine of the latitude. */
  private static Vec wind(Vec at, double belt) {
    double westerly = 2 * ease(0.42, 0.58, Math.abs(belt)) * ease(0.96, 0.88, Math.abs(belt)) - 1;
    Vec east = new Vec(at.z(), 0, -at.x()).unit();
    double north = clamp(belt * 8, -1, 1) * (0.5 - 0.35 * westerly - 0.65 * westerly * westerly);
    return east.times(westerly).plus(at.cross(east), 0.7 * north).unit();
  }

  /** Warm air from over the sea wets the east coasts of the subtropics, and not the west ones. */
  private static double monsoon(
      GlobeGrid grid, Stencil stencil, Vec at, double sine, float[] water) {
    double belt = bell((Math.abs(sine) - 0.5) / 0.18);
    Vec source = new Vec(at.z(), 0, -at.x()).unit().plus(new Vec(0, -Math.signum(sine), 0), 0.5);
    double sea = 0;
    for (int step = 1; step <= 6 && belt > 0; step++) {
      Vec from = at.plus(source, 0.045 * step);
      sea += stencil.moveTo(grid, from.x(), from.y(), from.z()).read(water) / 6;
    }
    return 1000 * belt * sea * sea;
  }

  /** The millimetres that wet air gives in a belt: most where air rises, least where it sinks. */
  private static double lift(double belt) {
    return 230 + 2900 * bell(belt / 0.24) + 1050 * bell((Math.abs(belt) - 0.78) / 0.22);
  }

  /** The rain at a place, as a share of what air straight off the sea gives on level ground. */
  private static double caught(
      GlobeGrid grid, Stencil stencil, Vec at, Vec wind, float[] barrier, float[] water) {
    // Rain forest gives its own rain back to the air.
    double recycled = 0.09 * bell(at.y() / 0.2);
    double moisture = 0.5;
    double before = 0;
    double rise = 0;
    for (int step = STEPS; step >= 0; step--) {
      moisture *= 1 - min(0.7, max(0, rise) / 3800);
      double back = STEP * step;
      stencil.moveTo(
          grid, at.x() - wind.x() * back, at.y() - wind.y() * back, at.z() - wind.z() * back);
      double height = stencil.read(barrier);
      rise = step == STEPS ? 0 : height - before;
      before = height;
      moisture = 0.978 * moisture + (1 - moisture) * max(recycled, 0.4 * stencil.read(water));
    }
    return moisture * clamp(1 + rise / 1000, 0.35, 2.4);
  }
}
