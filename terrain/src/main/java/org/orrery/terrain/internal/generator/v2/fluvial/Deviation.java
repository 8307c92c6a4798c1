package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;
import org.orrery.terrain.internal.generator.v2.valleys.Surroundings;
import org.orrery.terrain.internal.generator.v2.valleys.Tile;
import org.orrery.terrain.internal.generator.v2.valleys.TileCursor;

/**
 * Bounds how far the ground strays from flat triangles, from the valleys around a cap. The factors
 * leave at least half as much again as the worst that a search finds. For one thread.
 */
public final class Deviation {
  private final TileCursor cursor = new TileCursor();
  private final Surroundings near = new Surroundings();

  /** For triangles {@code spacing} metres long, within {@code reach} metres of a direction. */
  public double of(Land land, double x, double y, double z, double reach, double spacing) {
    Relief relief = land.valleys.relief;
    double whole = land.highest - land.lowest;
    double volcanoes = land.volcanoes.deviation(x, y, z, reach, spacing);
    if (reach > relief.spacing(0)) {
      return min(
          whole,
          volcanoes + min(0.75 * whole, 0.12 * spacing + bound(relief, 0, 0, 1.2, 400, spacing)));
    }
    int level = relief.levelFor(Math.max(reach, spacing) / 1.5);
    near.moveTo(cursor.tileAt(land.valleys, level, x, y, z), x, y, z);
    double steepness = min(1.2, near.steepness * (1 + 0.25 * (relief.finestLevel - level)));
    double range = near.highest - near.lowest;
    return min(whole, volcanoes + bound(relief, level, range, steepness, near.halfWidth, spacing));
  }

  /** What samples so far apart may miss: a stream that runs between them. */
  public double narrow(Land land, Vec centre, double reach, double spacing, Scratch scratch) {
    Relief relief = land.valleys.relief;
    // A larger chunk is too far away for a stream's depth to show.
    if (reach > relief.spacing(relief.finestLevel)) {
      return 0;
    }
    Vec at = land.warp.apply(centre, scratch);
    Tile tile = cursor.tileAt(land.valleys, relief.finestLevel, at.x(), at.y(), at.z());
    // The warp stretches distances by up to about a half.
    return Surroundings.narrowChannel(tile, at, 1.5 * reach, 2 * spacing);
  }

  private static double bound(
      Relief relief, int level, double range, double steepness, double halfWidth, double spacing) {
    // Valleys finer than the triangles add their whole height; coarser ones add their creases.
    int finer = Math.max(level, relief.levelFor(spacing / 1.5));
    double slope = range / relief.spacing(level);
    double creases = spacing * (0.008 + 0.6 * slope + 0.6 * relief.hillside(finer) * steepness);
    double valleys = min(relief.greatestRise(finer, steepness), 0.5 * spacing * steepness);
    double underfoot = min(60, spacing * (0.3 + 1.5 * steepness + slope));
    return min(creases, 2 * range + relief.greatestRise(level, steepness))
        + valleys
        + underfoot
        + min(0.4 * spacing, Math.sqrt(halfWidth));
  }
}
