package org.orrery.terrain.internal.height;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;

/** The ground and biomes of the Earth-like preset. */
final class EarthLike {
  private static final Biome FOREST = Biome.of("forest", 0x3b6134);
  private static final Biome STEPPE = Biome.of("steppe", 0x96985a);
  private static final Biome DESERT = Biome.of("desert", 0xc4a572);
  private static final Biome TUNDRA = Biome.of("tundra", 0x7c8062);

  static final List<Biome> BIOMES =
      List.of(Biome.SAND, Biome.GRASS, Biome.ROCK, Biome.SNOW, FOREST, STEPPE, DESERT, TUNDRA);

  private EarthLike() {}

  static Feature ground(Shapes shapes) {
    Feature inland = Continents.inland(shapes.nextSeed(), 9e6 * shapes.layout, 0.71);
    // Plates meet where this noise is zero: in ranges on land, and in trenches at sea.
    Feature plates = shapes.provinces(7e6, 4);
    Feature active = shapes.provinces(6e6, 2).mask(-0.45, 0.25);
    Feature range =
        plates.curve(-0.1, 0, 0, 1, 0.1, 0).times(active).times(inland.mask(-0.08, 0.12));
    Feature trench =
        plates.curve(0, 0, 0.06, 1, 0.12, 0).times(active).times(inland.mask(-0.2, -0.45));
    Feature uplands =
        shapes
            .provinces(1.5e6, 3)
            .curve(-0.25, 0.1, 0.5, 1)
            .times(inland.curve(-0.03, 0.25, 0.2, 1));
    Feature hills = shapes.hills(48_000, 260, 7, 0.55).plus(shapes.height(200));
    return Feature.sum(
        List.of(
            Continents.heights(inland, 900 * shapes.relief, 5800 * shapes.relief),
            trench.times(-4700 * shapes.relief),
            hills.times(uplands).blend(mountains(shapes), range),
            shapes.bumps(380, 0.007)));
  }

  private static Feature mountains(Shapes shapes) {
    return Feature.sum(
        List.of(
            shapes.hills(200_000, 1000, 2, 0.8),
            shapes.ridges(48_000, 4200, 7, 0.44),
            shapes.height(-1200)));
  }

  static Biome biome(double height, double slope, double latitude) {
    double away = Math.abs(latitude);
    double warmth = 5600 - 1.05 * away * away - height;
    if (height < 0) {
      return Biome.SAND;
    }
    if (slope > (warmth < 0 ? 0.6 : warmth < 1200 ? 0.3 : 0.55)) {
      return Biome.ROCK;
    }
    if (warmth < 0) {
      return Biome.SNOW;
    }
    if (height < 3) {
      return Biome.SAND;
    }
    if (warmth < 1200) {
      return TUNDRA;
    }
    double dryness = Math.min(height, 900) / 60 + 4 - Math.abs(away - 25);
    return dryness > 3 ? DESERT : dryness > -3 ? STEPPE : dryness > -14 ? Biome.GRASS : FOREST;
  }
}
