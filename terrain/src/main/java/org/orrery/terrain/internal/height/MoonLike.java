package org.orrery.terrain.internal.height;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;

/** The ground and biomes of the Moon-like preset. */
final class MoonLike {
  private static final Biome MARE = Biome.of("mare", 0x5f6064);
  private static final Biome LOWLAND = Biome.of("lowland", 0x7c7b7a);
  private static final Biome HIGHLAND = Biome.of("highland", 0x999692);
  private static final Biome SCARP = Biome.of("scarp", 0xb0ada8);

  static final List<Biome> BIOMES = List.of(MARE, LOWLAND, HIGHLAND, SCARP);

  private MoonLike() {}

  static Feature ground(Shapes shapes) {
    Feature seas = shapes.provinces(2.2e6, 6).mask(-0.12, -0.3);
    Feature highlands =
        Feature.sum(
            List.of(
                shapes.height(1800),
                shapes.hills(300_000, 700, 8, 0.62),
                shapes.craters(8000 * shapes.relief, 500_000 * shapes.layout, 0.9, 0.13, 4000),
                shapes.craters(8000 * shapes.relief, 260_000 * shapes.layout, 0.9, 0.08, 3500)));
    Feature maria = shapes.height(-2600).plus(shapes.hills(150_000, 120, 4, 0.5));
    return Feature.sum(
        List.of(
            highlands.blend(maria, seas),
            shapes.craters(8, 90_000 * shapes.layout, 0.5, 0.11, 4000),
            shapes.bumps(1200, 0.006)));
  }

  static Biome biome(double height, double slope) {
    return slope > 0.25 ? SCARP : height < -2100 ? MARE : height < -900 ? LOWLAND : HIGHLAND;
  }
}
