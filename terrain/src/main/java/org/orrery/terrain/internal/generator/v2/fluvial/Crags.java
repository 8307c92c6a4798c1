package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;

/** Rings steep upper slopes with a wall of rock, split by gullies, over an apron of scree. */
final class Crags {
  /** Metres from a valley's floor to a typical wall, and the greatest wall's size. */
  private static final double WALL_DISTANCE = 560;

  private static final double WALL_WIDTH = 155;
  private static final double WALL_HEIGHT = 78;

  private Crags() {}

  /** {@code shown} fades them out, from 1 to 0, for a coarse mesh. */
  static void raise(Land land, Spot spot, double shown) {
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
}
