package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/** Shapes smaller than a valley. None of them closes a hollow deep enough to hold a pond. */
final class Underfoot {
  /** Metres from one bed of hard rock to the next. */
  static final double BED = 95;

  /** Metres from one dune to the next, and from trough to crest. */
  static final double DUNE_LENGTH = 310;

  static final double DUNE_HEIGHT = 30;

  /** Metres from a valley's floor to a typical wall of rock, and the greatest wall's size. */
  private static final double WALL_DISTANCE = 560;

  private static final double WALL_WIDTH = 155;
  private static final double WALL_HEIGHT = 78;

  private static final double CLIFF_FOOT = 0.56;
  private static final double CLIFF_TOP = 0.76;

  private Underfoot() {}

  static void roughen(Land land, Spot[] spots, int from, int end, double detail) {
    double ledges = ease(70, 15, detail) * land.smallness;
    double dunes = ease(110, 40, detail) * land.smallness;
    for (int i = from; i < end; i++) {
      groove(land, spots[i], detail);
    }
    double crags = ease(260, 90, detail / land.smallness);
    for (int i = from; i < end; i++) {
      crag(land, spots[i], crags);
    }
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      step(spot, ledges);
      if (spot.sand > 0 && dunes > 0) {
        spot.rough += spot.sand * dunes(land, spot) * dunes;
      }
      double stony = ease(0.55, 1.2, spot.slope) * (0.5 + spot.hardness);
      spot.rough +=
          spot.grain
              * (0.14 + 0.53 * spot.ruggedness + 0.1 * stony)
              * (1 - max(0.9 * spot.sand, 0.5 * spot.scree));
      spot.rough +=
          (0.5 - 1.7 * Math.abs(spot.grain))
              * (0.2 * stony + 0.5 * spot.craggy)
              * ease(23, 10, detail);
    }
  }

  private static double sand(Spot spot) {
    double open = ease(0.16, 0.08, spot.wetness) * ease(0.25, 0.12, spot.steepness);
    return open * ease(-0.1, 0.25, spot.sandiness) * ease(-5, 5, spot.warmth);
  }

  private static void groove(Land land, Spot spot, double detail) {
    double steep = spot.ruggedness;
    double dryness = ease(0.45, 0.12, spot.wetness);
    spot.sand = spot.wetness < 0.16 ? sand(spot) : 0;
    double off = ease(0, 80, spot.fromFloor * land.largeness);
    double onRidge = ease(0.05, 0.4, spot.hillside.onRidge);
    // Gullies run down the flanks, and give way to crags along the ridges.
    double flank = off * (1 - onRidge);
    spot.rib = detail < land.gullyDetail ? rib(spot.gully) * flank : 0;
    // Some slopes are gullied like a washboard, and others are smooth.
    double gullied = 0.25 + 1.1 * ease(-0.5, 0.5, spot.drift + 0.6 * dryness);
    double rough =
        steep
            * ((1 + (1.5 + 7 * onRidge) * spot.hardness) * off * spot.swell
                + 7 * gullied * spot.rib);
    if (detail < land.gullyDetail / 8) {
      rough += flank * steep * steep * 0.5 * gullied * gullied * rib(spot.rill);
    }
    spot.slope += steep * (0.25 * onRidge * spot.hardness + 0.06 * spot.rib + 0.08 * spot.swell);
    spot.rough =
        (rough + (0.25 + 0.75 * off) * (1 - spot.sand) * 1.1 * spot.swell) * land.smallness;
    spot.layering *= 0.35 + 0.65 * dryness;
  }

  /** Rings the upper slopes with a wall of rock, split by gullies, over an apron of scree. */
  private static void crag(Land land, Spot spot, double shown) {
    spot.scree = 0;
    spot.craggy = 0;
    double strength =
        shown
            * ease(0.4, 0.85, spot.ruggedness)
            * ease(0.25, 0.9, spot.hardness + 0.45 * spot.drift);
    if (strength == 0) {
      return;
    }
    double jagged = 32 * spot.rib + 40 * spot.swell + 1.5 * spot.rill + 2 * spot.grain;
    double fromFloor = spot.fromFloor * land.largeness;
    double past = fromFloor - WALL_DISTANCE + jagged + 160 * spot.drift - 120 * spot.rock;
    strength *= ease(40, 300, fromFloor);
    double t = clamp(past * (1 / WALL_WIDTH), 0, 1);
    spot.scree = ease(0.1, 0.4, strength) * ease(-330, -130, past) * ease(15, -10, past);
    spot.craggy =
        strength * ease(-10, 25, past) * (1 - 0.6 * ease(WALL_WIDTH, 2 * WALL_WIDTH, past));
    spot.slope += 6 * WALL_HEIGHT / WALL_WIDTH * strength * t * (1 - t) + 0.3 * spot.craggy;
    double wall = WALL_HEIGHT * strength * t * t * (3 - 2 * t);
    // Fallen rock buries the gullies, and bare rock breaks along joints.
    double broken = spot.craggy * (4 - 10 * Math.abs(spot.swell) - Math.abs(spot.rill));
    spot.rough += land.smallness * (wall + broken) - 0.75 * spot.scree * spot.rough;
  }

  private static void step(Spot spot, double shown) {
    double layered = spot.layering;
    double ledges =
        max(
            0.85 * layered,
            0.55
                * ease(0.3, 0.8, spot.hardness)
                * ease(0.5, 0.9, spot.slope)
                * (1 - max(spot.scree, min(1, 3 * spot.craggy))));
    spot.bed =
        (spot.base + spot.rough) * (1 / BED)
            + (2.6 - 2.4 * layered) * (spot.rock + 0.07 * spot.swell);
    if (ledges * shown > 0) {
      ledges *= ease(-0.25, 0.55, spot.swell + 1.6 * layered) * ease(0, 40, spot.fromFloor) * shown;
      spot.rough +=
          ledge(spot.bed, ledges * ease(0.05, 0.25, spot.ruggedness), 0.2 + 0.7 * layered, spot);
    }
  }

  private static double dunes(Land land, Spot spot) {
    // Crests lie across the prevailing wind, which blows along the parallels.
    double along =
        (Math.abs(spot.x) - Math.abs(spot.z) + 0.45 * spot.y) * land.valleys.relief.radius * 0.7;
    double drift = spot.drift;
    double phase = along / DUNE_LENGTH + 0.4 * drift + 1.5 * spot.rock;
    double size = 0.6 + 0.25 * clamp(spot.rock - 1.2 * drift, -1.6, 1.6);
    return DUNE_HEIGHT * size * dune(phase);
  }

  /**
   * Steps a slope into ledges and cliffs, and returns the metres to add. The new height rises with
   * the old one, so water runs the same way as before.
   *
   * @param bed the height in beds
   * @param most the strength of the hardest bed: from 0, which changes nothing, to under 1
   * @param evenness from 0, when few beds are hard, to 1
   */
  static double ledge(double bed, double most, double evenness, Spot spot) {
    double number = Math.floor(bed);
    double within = bed - number;
    // Some beds stand as cliffs and others hardly show, so that a slope is not ruled like a page.
    double turn = number * 0.618034;
    double strength = most * ease(0.75 - evenness, 1 - 0.4 * evenness, turn - Math.floor(turn));
    double t = (within - CLIFF_FOOT) / (CLIFF_TOP - CLIFF_FOOT);
    double face = t > 0 && t < 1 ? 6 * t * (1 - t) / (CLIFF_TOP - CLIFF_FOOT) : 0;
    // The estimate fades out between beds, since it scales the bumps and so must have no jump.
    double inside = min(1, 10 * min(within, 1 - within));
    spot.slope *= 1 + strength * inside * (0.75 * face + 0.25 * 2 * within - 1);
    spot.scree =
        max(
            spot.scree,
            ease(0.1, 0.4, strength) * ease(0.1, 0.35, within) * ease(0.62, 0.56, within));
    // A quarter of the rise is the apron of fallen rock, which steepens towards the cliff.
    double stepped = 0.75 * ease(CLIFF_FOOT, CLIFF_TOP, within) + 0.25 * within * within;
    return BED * (strength * (stepped - within) + 0.1 * most);
  }

  /** From 0 to 1 over one dune: a long windward slope, a sharp crest and a short slip face. */
  static double dune(double phase) {
    double within = phase - Math.floor(phase);
    double up = min(within / 0.76, (1 - within) / 0.24);
    return up * up / (0.65 * up + 0.35) * (1.15 - 0.15 * up);
  }

  /** From -1 in a sharp groove to about 1 on the rounded rib beside it. */
  static double rib(double noise) {
    double aside = Math.sqrt(noise * noise + 0.008);
    return 4.2 * aside / (aside + 0.9) - 1.25;
  }
}
