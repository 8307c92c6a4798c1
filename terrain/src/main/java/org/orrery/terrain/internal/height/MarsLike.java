package org.orrery.terrain.internal.height;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;

/** The ground and biomes of the Mars-like preset. */
final class MarsLike {
  private static final Biome PLAIN = Biome.of("plain", 0xb9784a);
  private static final Biome DUST = Biome.of("dust", 0xc48a58);
  private static final Biome UPLAND = Biome.of("upland", 0xa0633e);
  private static final Biome BASALT = Biome.of("basalt", 0x7d5139);
  private static final Biome ICE = Biome.of("ice", 0xeee6dc);

  static final List<Biome> BIOMES = List.of(PLAIN, DUST, UPLAND, BASALT, ICE);

  private MarsLike() {}

  static Feature ground(Shapes shapes) {
    double east = shapes.between(0, 360);
    Feature north =
        shapes
            .spot(shapes.between(55, 75), east + 150, 2)
            .plus(shapes.provinces(3e6, 7).times(0.3))
            .mask(0.3, 0.48);
    Feature highlands =
        Feature.sum(
            List.of(
                shapes.height(1500),
                shapes.hills(1.2e6, 900, 10, 0.56),
                shapes.craters(10_000 * shapes.relief, 600_000 * shapes.layout, 0.8, 0.09, 3000)));
    Feature plains = shapes.height(-3800).plus(shapes.hills(900_000, 400, 8, 0.5));
    Feature bulge = shapes.spot(shapes.between(-10, 10), east, 0.7);
    Feature basin =
        shapes
            .spot(shapes.between(-50, -30), east + shapes.between(140, 220), 0.5)
            .plus(shapes.provinces(8e5, 5).times(0.08));
    Feature canyon =
        shapes
            .provinces(5e6, 6)
            .curve(-0.035, 0, -0.012, 1, 0.012, 1, 0.035, 0)
            .times(shapes.spot(-10, east + 45, 0.8).mask(0.1, 0.6));
    List<Feature> parts =
        new ArrayList<>(
            List.of(
                highlands
                    .blend(plains, north)
                    .blend(plains.plus(shapes.height(8500)), bulge.mask(0, 0.9)),
                basin.curve(0.08, 0, 0.25, 0.1, 0.55, -0.85, 1, -1).times(7000 * shapes.relief),
                canyon.times(-4500 * shapes.relief),
                shapes.craters(30, 100_000 * shapes.layout, 0.22, 0.1, 2500),
                shapes.bumps(2400, 0.009)));
    for (int volcano = 0; volcano < 4; volcano++) {
      double size = volcano == 0 ? 1 : 0.6;
      parts.add(
          shapes
              .spot(
                  volcano == 0 ? 18 : 13 * (volcano - 2),
                  east + (volcano == 0 ? -22 : 8 * (volcano - 2)),
                  0.11 * size)
              .curve(0, 0, 0.15, 0.22, 0.6, 0.55, 0.96, 1, 0.99, 0.85)
              .times(20_000 * size * shapes.relief));
    }
    return Feature.sum(parts);
  }

  static Biome biome(double height, double slope, double latitude) {
    if (Math.abs(latitude) + height / 700 > (latitude > 0 ? 72 : 82) && slope < 0.35) {
      return ICE;
    }
    return slope > 0.3
        ? BASALT
        : height > 3500 ? DUST : height > 1900 ? BASALT : height > -1000 ? UPLAND : PLAIN;
  }
}
