package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

/** Fields of dunes, on dry and level land. */
final class Dunes {
  /** Metres from one dune to the next, and from trough to crest. */
  private static final double LENGTH = 310;

  private static final double HEIGHT = 30;

  private Dunes() {}

  /** From 0 to 1 in a field of them. */
  static double share(Spot spot) {
    double open = ease(0.16, 0.08, spot.wetness) * ease(0.25, 0.12, spot.steepness);
    return open * ease(-0.1, 0.25, spot.sandiness) * ease(-5, 5, spot.warmth);
  }

  static double height(Land land, Spot spot) {
    // Crests lie across the prevailing wind, which blows along the parallels.
    double along =
        (Math.abs(spot.x) - Math.abs(spot.z) + 0.45 * spot.y) * land.valleys.relief.radius * 0.7;
    double phase = along / LENGTH + 0.4 * spot.drift + 1.5 * spot.rock;
    double size = 0.6 + 0.25 * clamp(spot.rock - 1.2 * spot.drift, -1.6, 1.6);
    return HEIGHT * size * dune(phase);
  }

  /** From 0 to 1 over one dune: a long windward slope, a sharp crest and a short slip face. */
  private static double dune(double phase) {
    double within = phase - Math.floor(phase);
    double up = min(within / 0.76, (1 - within) / 0.24);
    return up * up / (0.65 * up + 0.35) * (1.15 - 0.15 * up);
  }
}
