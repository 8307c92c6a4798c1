package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.GroundMaterial;

/** The ground and biomes of the Mars-like preset. */
final class MarsLike {
  private static final Biome BASIN = Biome.of("basin", 0xc08654);
  private static final Biome PLAIN = Biome.of("plain", 0xb3764a);
  private static final Biome LOWLAND = Biome.of("lowland", 0xa86c45);
  private static final Biome UPLAND = Biome.of("upland", 0x996140);
  private static final Biome BASALT =
      Biome.of("basalt", 0x85573c).withMaterial(GroundMaterial.ROCK);
  private static final Biome DUST = Biome.of("dust", 0xb57c50);
  private static final Biome ICE = Biome.of("ice", 0xeee6dc).withMaterial(GroundMaterial.SNOW);

  static final List<Biome> BIOMES = List.of(BASIN, PLAIN, LOWLAND, UPLAND, BASALT, DUST, ICE);

  private static final ColourRamp HEIGHTS =
      new ColourRamp(
          List.of(BASIN, PLAIN, LOWLAND, UPLAND, BASALT, LOWLAND, DUST),
          -5500,
          -3700,
          -1800,
          400,
          2000,
          3900,
          6500);

  private MarsLike() {}

  static Feature ground(Shapes shapes) {
    double east = shapes.between(0, 360);
    Feature north =
        shapes
            .spot(shapes.between(60, 80), east + 150, 1.8)
            .plus(shapes.provinces(3e6, 6, 0.5).times(0.35))
            .mask(0.2, 0.55);
    Feature highlands =
        Feature.sum(
            List.of(
                shapes.height(1100),
                shapes.eroded(230_000, 1100),
                shapes.craters(20_000 * shapes.relief, 700_000 * shapes.layout, 0.9, 0.07, 4000)));
    Feature bulge = shapes.spot(shapes.between(-10, 10), east, 0.75).mask(0, 0.9);
    Feature basin =
        shapes
            .spot(shapes.between(-50, -30), east + shapes.between(140, 220), 0.5)
            .plus(shapes.provinces(9e5, 3, 0.5).times(0.1));
    return Feature.sum(
        List.of(
            highlands.blend(shapes.height(-3700), north).blend(shapes.height(5000), bulge),
            shapes.hills(1.5e6, 950, 9, 0.54),
            basin.curve(0.1, 0, 0.25, 0.1, 0.6, -0.85, 1, -1).times(7000 * shapes.relief),
            canyon(shapes, east + 48),
            volcano(shapes, 18, east - 24, 1),
            volcano(shapes, -13, east - 8, 0.55),
            volcano(shapes, 0, east, 0.45),
            volcano(shapes, 13, east + 8, 0.6),
            shapes.craters(25, 130_000 * shapes.layout, 0.3, 0.07, 3500),
            shapes.bumps(3000, 0.007)));
  }

  /** A winding trough along the edge of a large spot, kept to one stretch of that edge. */
  private static Feature canyon(Shapes shapes, double east) {
    Feature across =
        shapes.spot(-62, east, 1.1).plus(shapes.provinces(900_000, 5, 0.5).times(0.05));
    Feature trough = across.curve(0.09, 0, 0.13, 1, 0.15, 1, 0.19, 0);
    return trough.times(shapes.spot(-10, east, 0.62).mask(0.02, 0.6)).times(-5500 * shapes.relief);
  }

  /** A shield with a cliff at its foot and a caldera on top. */
  private static Feature volcano(Shapes shapes, double latitude, double longitude, double size) {
    return shapes
        .spot(latitude, longitude, 0.04 + 0.07 * size)
        .times(shapes.provinces(260_000, 2, 0.4).times(0.08).plus(Feature.constant(1)))
        .curve(0, 0, 0.12, 0.2, 0.6, 0.55, 0.88, 1, 0.97, 0.87)
        .times(19_000 * size * shapes.relief);
  }

  static Biome biome(double height, double slope, double latitude) {
    return slope > 0.3 ? BASALT : ice(height, latitude) > 0.5 ? ICE : HEIGHTS.biomeAt(height);
  }

  static int rgb(double height, double slope, double latitude) {
    int level = ColourRamp.mix(HEIGHTS.rgbAt(height), ICE.rgb(), ice(height, latitude));
    return ColourRamp.mix(level, BASALT.rgb(), (slope - 0.1) / 0.4);
  }

  /** Ice's share. The northern cap lies on low plains and the southern one on highlands. */
  private static double ice(double height, double latitude) {
    double rise = height + (latitude > 0 ? 3700 : -1400);
    double edge = 78 - (rise > 2000 ? 2000 : rise < -2000 ? -2000 : rise) / 250;
    return 0.5 + (Math.abs(latitude) - edge) / 3;
  }
}
