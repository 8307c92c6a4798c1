package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.valleys.Hillside;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;

/** Raises the hillsides between the valleys. */
final class Slopes {
  private Slopes() {}

  static void raise(Land land, Spot[] spots, int count, double detail) {
    Relief relief = land.valleys.relief;
    int level = relief.levelFor(detail);
    double spacing = relief.spacing(level);
    double hillside = relief.hillside(level);
    // A coarse mesh is coloured for the slopes that it leaves out.
    double sides =
        relief.hillside(relief.finestLevel) * (1 + 0.1 * min(3, relief.finestLevel - level));
    double washes = ease(60, 15, detail);
    double carving = level == relief.finestLevel ? 1 : 0;
    for (int i = 0; i < count; i++) {
      Spot spot = spots[i];
      Hillside valleys = spot.hillside;
      spot.steepness = valleys.steepness;
      spot.fromFloor = max(0, valleys.distance - valleys.plain);
      spot.hardness = ease(-0.7, 0.9, spot.rock);
      // Gentle hills have round tops, and mountains sharp ones.
      double round = 0.3 * ease(0.8, 0.15, spot.steepness) * valleys.onRidge * valleys.onRidge;
      double beyond = max(0, valleys.distance * (1 - round) - valleys.plain);
      // Where it is cold, ice has hollowed the valleys and left horns between them.
      double carved =
          carving
              * ease(0.3, 0.7, spot.steepness)
              * ease(14, 2, spot.warmth - land.lapse * valleys.floor);
      double up = min(0.8, beyond * (1 / spacing));
      double cut = Relief.cut(spot.steepness);
      // Hard rock stands higher.
      double standing = cut * (0.88 + 0.35 * spot.hardness);
      double side =
          hillside
              * (1 + carved * (1.15 * up - 0.45))
              * beyond
              * beyond
              / (beyond + 0.024 * spacing);
      double rise =
          standing * side + cut * ravines(relief, min(beyond, valleys.fromGully), spacing);
      double slope =
          standing * sides * (1 + carved * (2.3 * up - 0.45)) + 0.5 * relief.gullySide() * cut;
      slope *= ease(0, 25, spot.fromFloor);
      spot.slope = Math.sqrt(slope * slope + valleys.tiltSquared);
      spot.ruggedness = spot.steepness * land.roughness;
      spot.base = valleys.floor + rise * levelTop(spot, rise);
      spot.aboveFloor = spot.base - valleys.nearestHeight;
      spot.wash =
          washes
              * ease(22, 6, spot.fromFloor + 5 * spot.patch)
              * ease(20, 120, spot.tableTop - spot.base);
    }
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
    double fill = rise / max(8, spot.tableTop + 10 - spot.hillside.floor);
    double kept = 1 / Math.sqrt(Math.sqrt(1 + fill * fill * fill * fill));
    spot.slope *= kept * kept * kept;
    spot.ruggedness *= kept * kept;
    return kept;
  }
}
