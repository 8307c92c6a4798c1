package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.GroundMaterial;

/** The ground and biomes of the Earth-like preset. */
final class EarthLike {
  private static final Biome FOREST =
      Biome.of("forest", 0x446a36).withMaterial(GroundMaterial.PLANTS);
  private static final Biome STEPPE =
      Biome.of("steppe", 0x8f9655).withMaterial(GroundMaterial.PLANTS);
  private static final Biome DESERT = Biome.of("desert", 0xb9a46f);
  private static final Biome TUNDRA =
      Biome.of("tundra", 0x7c8062).withMaterial(GroundMaterial.PLANTS);

  static final List<Biome> BIOMES =
      List.of(Biome.SAND, Biome.GRASS, Biome.ROCK, Biome.SNOW, FOREST, STEPPE, DESERT, TUNDRA);

  private static final ColourRamp PLANTS =
      new ColourRamp(List.of(FOREST, Biome.GRASS, Biome.GRASS, STEPPE, DESERT), -30, -19, -9, 0, 7);

  private EarthLike() {}

  static Feature ground(Shapes shapes) {
    long landSeed = shapes.nextSeed();
    Feature inland = Continents.inland(landSeed, 8e6 * shapes.layout, 0.738);
    Feature broadly = Continents.broadlyInland(landSeed, 8e6 * shapes.layout, 0.738);
    // Plates meet where this noise is zero: in ranges on land, and in trenches at sea.
    Feature plates = shapes.provinces(6.5e6, 3, 0.3);
    Feature range = plates.curve(-0.17, 0, 0, 1, 0.17, 0).times(broadly.mask(-0.12, 0.16));
    Feature trench = plates.curve(0, 0, 0.2, 1, 0.4, 0).times(broadly.mask(-0.3, -0.8));
    Feature uplands =
        shapes
            .provinces(1.6e6, 3, 0.5)
            .curve(-0.4, 0.05, 0.1, 0.35, 0.7, 1)
            .times(broadly.curve(-0.2, 0.1, 0.15, 1));
    // Two patterns take turns, so that neither is seen to repeat.
    Feature peaks =
        shapes
            .eroded(94_000, 3450)
            .blend(shapes.eroded(77_000, 2900), shapes.provinces(520_000, 1, 0).mask(-0.55, 0.6));
    Feature mountains =
        Feature.sum(
            List.of(
                peaks,
                shapes.hills(380_000, 1000, 2, 0.5),
                shapes.provinces(3e6, 1, 0).curve(-0.1, 700, 0.7, 4900).times(shapes.relief),
                shapes.ridges(400, 5, 3, 0.45)));
    return Feature.sum(
        List.of(
            Continents.heights(inland, 700 * shapes.relief, 5800 * shapes.relief),
            trench.times(-4600 * shapes.relief),
            shapes.eroded(57_000, 750).times(uplands).blend(mountains, range),
            shapes.hills(300_000, 110, 4, 0.5).times(broadly.curve(-0.1, 0.3, 0.3, 1)),
            shapes.bumps(260, 0.007)));
  }

  /** Picks by true heights. Cold comes with height and latitude, and the tropics' edges are dry. */
  static Biome biome(double height, double slope, double latitude) {
    if (height < 0) {
      return Biome.SAND;
    }
    double belowSnow = belowSnow(height, latitude);
    if (snow(belowSnow, slope) > 0.5) {
      return Biome.SNOW;
    }
    if (rock(belowSnow, slope) > 0.5) {
      return Biome.ROCK;
    }
    if (height < 2) {
      return Biome.SAND;
    }
    return belowSnow < 900 ? TUNDRA : PLANTS.biomeAt(dryness(height, slope, latitude));
  }

  static int rgb(double height, double slope, double latitude) {
    if (height < 0) {
      return Biome.SAND.rgb();
    }
    double belowSnow = belowSnow(height, latitude);
    int rgb = PLANTS.rgbAt(dryness(height, slope, latitude));
    rgb = ColourRamp.mix(rgb, TUNDRA.rgb(), (1500 - belowSnow) / 1200);
    rgb = ColourRamp.mix(rgb, Biome.SAND.rgb(), 2.5 - height);
    rgb = ColourRamp.mix(rgb, Biome.ROCK.rgb(), rock(belowSnow, slope));
    return ColourRamp.mix(rgb, Biome.SNOW.rgb(), snow(belowSnow, slope));
  }

  private static double belowSnow(double height, double latitude) {
    return 5000 - 0.98 * latitude * latitude - height;
  }

  /** Snow's share. It lies lower on level ground, and slides off the steepest faces. */
  private static double snow(double belowSnow, double slope) {
    double lying = (-1200 * slope - belowSnow) / 250;
    double clinging = (0.435 - slope) * 16;
    return 0.5 + (lying < clinging ? lying : clinging);
  }

  /** Rock's share. Cold ground has little to hold it, and so is bare at a lesser slope. */
  private static double rock(double belowSnow, double slope) {
    return 0.5 + 10 * (slope - (belowSnow > 1500 ? 0.44 : 0.14 + belowSnow / 5000));
  }

  private static double dryness(double height, double slope, double latitude) {
    double inland = height < 800 ? height : 1200 - height / 2;
    return inland / 80 - Math.abs(Math.abs(latitude) - 24) * 0.8 - 22 * slope - 2;
  }
}
