package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/** Steps a slope where beds of hard rock come out of it. */
final class Ledges {
  /** Metres from one bed to the next. */
  static final double BED = 95;

  private static final double CLIFF_FOOT = 0.56;
  private static final double CLIFF_TOP = 0.76;

  private Ledges() {}

  /** {@code shown} fades them out, from 1 to 0, for a coarse mesh. */
  static void step(Spot spot, double shown) {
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

  /**
   * Steps a slope into ledges and cliffs, and returns the metres to add. The new height rises with
   * the old one, so water runs the same way as before.
   *
   * @param bed the height in beds
   * @param most the strength of the hardest bed: from 0, which changes nothing, to under 1
   * @param evenness from 0, when few beds are hard, to 1
   */
  private static double ledge(double bed, double most, double evenness, Spot spot) {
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
}
