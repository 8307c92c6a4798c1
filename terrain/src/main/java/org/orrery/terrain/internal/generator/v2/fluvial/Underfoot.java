package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

/** Adds the shapes that are smaller than a valley. None makes a hollow that could hold a pond. */
final class Underfoot {
  private Underfoot() {}

  static void roughen(Land land, Spot[] spots, int from, int end, double detail) {
    double ledges = ease(70, 15, detail) * land.smallness;
    double dunes = ease(110, 40, detail) * land.smallness;
    for (int i = from; i < end; i++) {
      groove(land, spots[i], detail);
    }
    double crags = ease(260, 90, detail / land.smallness);
    for (int i = from; i < end; i++) {
      Crags.raise(land, spots[i], crags);
    }
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      Ledges.step(spot, ledges);
      if (spot.sand > 0 && dunes > 0) {
        spot.rough += spot.sand * Dunes.height(land, spot) * dunes;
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

  private static void groove(Land land, Spot spot, double detail) {
    double steep = spot.ruggedness;
    double dryness = ease(0.45, 0.12, spot.wetness);
    spot.sand = spot.wetness < 0.16 ? Dunes.share(spot) : 0;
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

  /** From -1 in a sharp groove to about 1 on the rounded rib beside it. */
  static double rib(double noise) {
    double aside = Math.sqrt(noise * noise + 0.008);
    return 4.2 * aside / (aside + 0.9) - 1.25;
  }
}
