package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.GroundMaterial;

/** The ground and biomes of the Moon-like preset. */
final class MoonLike {
  private static final Biome MARE = Biome.of("mare", 0x5d5e62);
  private static final Biome SHORE = Biome.of("mare shore", 0x6c6c6e);
  private static final Biome LOWLAND = Biome.of("lowland", 0x7f7e7d);
  private static final Biome HIGHLAND = Biome.of("highland", 0x8f8d8a);
  private static final Biome SUMMIT = Biome.of("summit", 0x9d9a96);
  private static final Biome SCARP = Biome.of("scarp", 0xa8a5a0).withMaterial(GroundMaterial.ROCK);

  static final List<Biome> BIOMES = List.of(MARE, SHORE, LOWLAND, HIGHLAND, SUMMIT, SCARP);

  private static final ColourRamp HEIGHTS =
      new ColourRamp(BIOMES.subList(0, 5), -2900, -2000, -700, 1100, 2900);

  private MoonLike() {}

  static Feature ground(Shapes shapes) {
    // Lava has flooded a few great basins on one side, and the low ground between them.
    Feature flooded = shapes.provinces(1.1e6, 4, 0.45).times(0.55);
    double east = shapes.between(0, 360);
    for (int basin = 0; basin < 5; basin++) {
      Feature spot =
          shapes.spot(shapes.between(-35, 45), east + 36 * basin, shapes.between(0.42, 0.72));
      flooded = flooded.plus(spot.times(0.7));
    }
    Feature highlands =
        Feature.sum(
            List.of(
                shapes.height(1700),
                shapes.hills(500_000, 900, 6, 0.55),
                shapes.craters(30_000 * shapes.relief, 520_000 * shapes.layout, 1, 0.06, 6500),
                shapes.craters(30_000 * shapes.relief, 300_000 * shapes.layout, 1, 0.045, 5000)));
    Feature maria = shapes.height(-2700).plus(shapes.hills(300_000, 330, 5, 0.5));
    return Feature.sum(
        List.of(
            highlands.blend(maria, flooded.mask(0.05, 0.5)),
            shapes.craters(shapes.relief < 0.1 ? 6 : 12, 110_000 * shapes.layout, 0.8, 0.085, 5000),
            shapes.bumps(2000, 0.004)));
  }

  static Biome biome(double height, double slope) {
    return slope > 0.22 ? SCARP : HEIGHTS.biomeAt(height);
  }

  static int rgb(double height, double slope) {
    return ColourRamp.mix(HEIGHTS.rgbAt(height), SCARP.rgb(), (slope - 0.06) / 0.32);
  }
}
