package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.valleys.Hillside;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;

/** Raises the hillsides between the valleys. */
final class Slopes {
  private Slopes() {}

  static void raise(Land land, Spot[] spots, int from, int end, double detail) {
    Relief relief = land.valleys.relief;
    int level = relief.levelFor(detail);
    double laterClimbs = relief.laterClimbs(level);
    double washes = ease(60, 15, detail);
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      Hillside valleys = spot.hillside;
      spot.steepness = valleys.steepness;
      spot.ruggedness = spot.steepness * land.roughness;
      spot.fromFloor = max(0, valleys.distance - valleys.plain);
      spot.hardness = ease(-0.7, 0.9, spot.rock);
      double rise =
          level == relief.finestLevel
              ? hillside(land, spot)
              : meanOfFiner(relief, level, laterClimbs, spot);
      double slope = spot.slope * ease(0, 25, spot.fromFloor);
      spot.slope = Math.sqrt(slope * slope + valleys.tiltSquared);
      spot.base = valleys.floor + rise * levelTop(spot, rise);
      spot.aboveFloor = spot.base - valleys.nearestHeight;
      spot.wash = spot.fromFloor < 100 ? washes * wash(spot) : 0;
    }
  }

  /** A flood's bed swells and breaks up, or it would look like a road. */
  private static double wash(Spot spot) {
    double aside = spot.fromFloor + 9 * spot.patch + 22 * spot.swell + 9 * spot.grain;
    return ease(20, -2, aside) * ease(20, 120, spot.tableTop - spot.base);
  }

  /** The metres above the finest valleys' floors. Sets the slope too. */
  private static double hillside(Land land, Spot spot) {
    Relief relief = land.valleys.relief;
    Hillside valleys = spot.hillside;
    double spacing = relief.spacing(relief.finestLevel);
    double cut = Relief.cut(spot.steepness);
    // Gentle hills have round tops, and mountains sharp ones.
    double round = 0.3 * ease(0.8, 0.15, spot.steepness) * valleys.onRidge * valleys.onRidge;
    double beyond = max(0, valleys.distance * (1 - round) - valleys.plain);
    // Where it is cold, ice has hollowed the valleys and left horns between them.
    double carved =
        ease(0.3, 0.7, spot.steepness) * ease(14, 2, spot.warmth - land.lapse * valleys.floor);
    double up = min(0.8, beyond / spacing);
    // Hard rock stands higher.
    double side = relief.hillside(relief.finestLevel) * cut * (0.88 + 0.35 * spot.hardness);
    spot.slope = side * (1 + carved * (2.3 * up - 0.45)) + 0.5 * relief.gullySide() * cut;
    return side * (1 + carved * (1.15 * up - 0.45)) * beyond * beyond / (beyond + 0.024 * spacing)
        + cut * ravines(relief, min(beyond, valleys.fromGully), spacing);
  }

  /**
   * The same above a coarse level's floors: what the finer valleys add on average, as fitted to
   * samples of them. The slope is theirs too, so that a coarse mesh is coloured as a fine one is.
   */
  private static double meanOfFiner(Relief relief, int level, double laterClimbs, Spot spot) {
    double cut = Relief.cut(spot.steepness);
    double finest = relief.hillside(relief.finestLevel);
    double height = finest * relief.spacing(relief.finestLevel);
    double climbing = spot.steepness * Relief.massif(spot.massif);
    double clear = spot.fromFloor / (spot.fromFloor + 0.1 * relief.spacing(level));
    spot.slope =
        cut * (finest + 0.5 * relief.gullySide()) * (1 + 0.05 * min(3, relief.finestLevel - level));
    return climbing * relief.hillside(level) * spot.fromFloor
        + clear * (climbing * (0.67 * laterClimbs - 0.33 * height) + 0.47 * cut * height);
  }

  /** A gully's sides ease off as they rise, so that it is cut into a slope and does not fold it. */
  private static double ravines(Relief relief, double aside, double spacing) {
    double foot = 0.006 * spacing;
    double shoulder = 0.3 * spacing;
    return 1.6
        * relief.gullySide()
        * shoulder
        * aside
        * aside
        / ((aside + foot) * (aside + shoulder));
  }

  /**
   * A tableland is level on top, so that its valleys are canyons. Returns the share that is kept.
   */
  private static double levelTop(Spot spot, double rise) {
    double room = max(8, spot.tableTop + 10 - spot.hillside.floor);
    if (rise <= 0.3 * room) {
      return 1;
    }
    double fill = (rise / room - 0.3) / 0.7;
    double eased = 1 / Math.sqrt(Math.sqrt(1 + fill * fill * fill * fill));
    spot.slope *= eased * eased * eased;
    spot.ruggedness *= eased * eased;
    return room * (0.3 + 0.7 * fill * eased) / rise;
  }
}
