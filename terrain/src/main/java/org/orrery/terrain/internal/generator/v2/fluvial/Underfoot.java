package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/** Shapes smaller than a valley. None of them closes a hollow deep enough to hold a pond. */
final class Underfoot {
  /** Metres from one bed of hard rock to the next. */
  static final double BED = 95;

  /** Metres from one dune to the next, and from trough to crest. */
  static final double DUNE_LENGTH = 310;

  static final double DUNE_HEIGHT = 30;

  private static final double CLIFF_FOOT = 0.56;
  private static final double CLIFF_TOP = 0.76;

  private Underfoot() {}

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
    spot.slope *= 1 + strength * (0.75 * face + 0.25 * 2 * within - 1);
    spot.scree = ease(0.1, 0.4, strength) * ease(0.1, 0.35, within) * ease(0.62, 0.56, within);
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
    return 2.6 * Math.sqrt(noise * noise + 0.002) - 1;
  }

  /** Adds roughness to a height above water, or below it, without moving the shore. */
  static double keepingShore(double abovePool, double roughness) {
    double clear = Math.abs(abovePool);
    return abovePool + roughness * clear / (clear + 1.1 * Math.abs(roughness) + 0.05);
  }

  /** Flattens the first metres above and below the sea into a beach, less on a steep coast. */
  static double beach(double aboveSea, double steepness) {
    double flattened = 0.7 * ease(0.9, 0.2, steepness);
    return aboveSea * (1 - flattened * 40 / (40 + aboveSea * aboveSea));
  }
}
