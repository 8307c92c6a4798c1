package org.orrery.terrain.internal.generator.v2.globe;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import java.util.Arrays;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.generator.v2.shape.Octaves;
import org.orrery.terrain.internal.generator.v2.shape.Vec;

/**
 * The ground at each point of the grid before rivers cut it.
 *
 * @param height of the valley floors, in metres above the sea on a planet of Earth's size
 * @param steepness from nearly 0 on plains to 1 in young mountains
 * @param layering from 0 to 1 where level beds of rock make tablelands
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared or hashed.
record Crust(float[] height, float[] steepness, float[] layering) {
  /** Continents, ranges, arcs, ridges and trenches, from seeded plates. */
  static Crust of(GlobeSettings settings, GlobeGrid grid) {
    long seed = Seeds.derive(settings.seed(), 1);
    int count = grid.count();
    float[] warpX = noise(seed, 0, grid, 0.9, 5, 0.45);
    float[] warpY = noise(seed, 1, grid, 0.9, 5, 0.45);
    float[] warpZ = noise(seed, 2, grid, 0.9, 5, 0.45);
    float[] land = noise(seed, 3, grid, 1.0, 7, 0.56);
    float[] vigour = noise(seed, 4, grid, 0.3, 4, 0.6);
    float[] swell = noise(seed, 5, grid, 0.35, 5, 0.55);
    float[] hills = noise(seed, 6, grid, 0.22, 4, 0.7);
    float[] beds = noise(seed, 7, grid, 0.3, 3, 0.5);
    Plates young = new Plates(Seeds.derive(seed, 8), 13 + (int) (6 * Seeds.fraction(seed, 9)));
    Plates old = new Plates(Seeds.derive(seed, 10), 17);
    // Ranges must be a few cells wide, however few cells there are.
    double widening = Math.sqrt(160.0 / grid.across);
    float[] range = new float[count];
    float[] worn = new float[count];
    float[] plateau = new float[count];
    float[] floor = new float[count];
    float[] ice = new float[count];
    for (int p = 0; p < count; p++) {
      Vec at = grid.direction(p).plus(new Vec(warpX[p], warpY[p], warpZ[p]), 0.13).unit();
      young.moveTo(at, widening * (1 + 0.3 * clamp(beds[p], -1, 1)));
      old.moveTo(at, widening * 1.3);
      range[p] = (float) (young.range * clamp(0.85 + 0.45 * vigour[p], 0.1, 1.2));
      worn[p] = (float) (old.range * ease(-0.5, 0.6, -vigour[p]));
      plateau[p] = (float) young.plateau;
      floor[p] = (float) (1700 * young.rift * young.rift - 3800 * young.trench);
      land[p] += (float) (0.62 * young.buoyancy + 0.16 * range[p] + 0.2 * plateau[p]);
      land[p] -= (float) (0.25 * young.rift * young.rift);
      // Where snow falls, ice fills the polar seas and buries the hills, so every planet has caps.
      ice[p] =
          settings.rain() > 0 ? (float) ease(0.945, 0.995, Math.abs(at.y()) + 0.02 * swell[p]) : 0;
      land[p] += (float) (ice[p] * max(0, 0.3 * hills[p] + 1.1 - land[p]));
    }
    double shore = shore(land, settings.seaShare());
    Crust crust = new Crust(new float[count], new float[count], new float[count]);
    double rugged = settings.ruggedness();
    for (int p = 0; p < count; p++) {
      double inland = land[p] - shore;
      double ashore = ease(-0.25, 0.05, inland);
      double table = ease(0.25, 0.6, beds[p]) * ease(0.05, 0.3, inland) * (1 - ice[p]);
      double base =
          inland > 0
              ? 520 * inland / (inland + 0.5) * max(0.1, 1 + 0.9 * swell[p]) + 500 * table
              : 900 * max(inland, -0.14)
                  + ease(-0.12, -0.36, inland) * (-4100 + 550 * swell[p] + floor[p]);
      double raised = 2300 * range[p] + 450 * worn[p] + 2300 * plateau[p] * ease(0, 0.3, inland);
      // An arc's islands stand on the sea floor, and only its highest parts break the surface.
      double arc = ease(0.1, 0.75, range[p]) * (1 - ashore);
      double height =
          mix(base, -150 + 1000 * hills[p] + 500 * swell[p], arc)
              + 900 * ice[p] * ice[p] * ease(0, 0.4, inland)
              + raised * ashore * Math.sqrt(rugged);
      double rolling = 0.035 + 0.24 * ease(-0.3, 1.1, hills[p]) + 0.55 * table;
      double steep =
          rolling * (1 - 0.85 * ice[p])
              + 0.95 * ease(0.05, 0.85, range[p])
              + 0.55 * worn[p] * ashore;
      crust.height[p] = (float) height;
      crust.steepness[p] = (float) (Math.min(1, steep) * mix(0.35, 1, ease(-1500, -100, height)));
      crust.layering[p] = (float) (table * (1 - ease(0.1, 0.5, range[p])));
    }
    double level = shore(crust.height, settings.seaShare());
    for (int p = 0; p < count && settings.seaShare() > 0; p++) {
      crust.height[p] -= (float) level;
    }
    return crust;
  }

  static float[] noise(
      long seed, int part, GlobeGrid grid, double radians, int octaves, double gain) {
    return new Octaves(Seeds.derive(seed, part), 1, radians, octaves, gain)
        .over(grid.x, grid.y, grid.z);
  }

  /** The value that a share of the values are below. */
  private static double shore(float[] values, double share) {
    float[] sorted = values.clone();
    Arrays.sort(sorted);
    // With no sea, the lowest few hollows are still sunk, as dry basins.
    return sorted[(int) (Math.max(share, 0.02) * (sorted.length - 1))];
  }
}
