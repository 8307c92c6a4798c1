package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mixRgb;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.shadeRgb;

import com.google.common.collect.ImmutableList;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.surface.Samples;

/** Picks a place's biome, colour and blend weights. Each cover is laid over the ones before. */
public final class Cover {
  public static final ImmutableList<Biome> BIOMES =
      ImmutableList.of(
          Biome.SAND,
          Biome.GRASS,
          Biome.ROCK,
          Biome.SNOW,
          Biome.TUNDRA,
          Biome.TAIGA,
          Biome.FOREST,
          Biome.RAINFOREST,
          Biome.SAVANNA,
          Biome.STEPPE,
          Biome.SHRUBLAND,
          Biome.DESERT,
          Biome.DUNES,
          Biome.WETLAND,
          Biome.SCREE,
          Biome.ICE,
          Biome.BASALT);

  private static final byte SAND = number(Biome.SAND);
  private static final byte GRASS = number(Biome.GRASS);
  private static final byte ROCK = number(Biome.ROCK);
  private static final byte SNOW = number(Biome.SNOW);
  private static final byte TUNDRA = number(Biome.TUNDRA);
  private static final byte TAIGA = number(Biome.TAIGA);
  private static final byte FOREST = number(Biome.FOREST);
  private static final byte RAINFOREST = number(Biome.RAINFOREST);
  private static final byte SAVANNA = number(Biome.SAVANNA);
  private static final byte STEPPE = number(Biome.STEPPE);
  private static final byte SHRUBLAND = number(Biome.SHRUBLAND);
  private static final byte DESERT = number(Biome.DESERT);
  private static final byte DUNES = number(Biome.DUNES);
  private static final byte WETLAND = number(Biome.WETLAND);
  private static final byte SCREE = number(Biome.SCREE);
  private static final byte ICE = number(Biome.ICE);
  private static final byte BASALT = number(Biome.BASALT);

  private static final int PLANTS = 0;
  private static final int SOIL = 1;
  private static final int STONE = 2;
  private static final int FROZEN = 3;

  private double plants;
  private double earth;
  private double rock;
  private double frozen;
  private int rgb;
  private byte biome;

  private static byte number(Biome biome) {
    return (byte) BIOMES.indexOf(biome);
  }

  /** Rain over what the air could take: under 0.15 in deserts, and over 1 in rain forest. */
  static double wetness(double rainfall, double celsius) {
    return rainfall / Globe.evaporation(celsius);
  }

  void choose(Spot[] spots, int from, int end, int soil, Samples dest, int first) {
    for (int i = from; i < end; i++) {
      choose(spots[i], soil, dest, first + i);
    }
  }

  /** Fills in a sample whose height and water are set; {@code soil} is the colour of dry ground. */
  void choose(Spot spot, int soil, Samples dest, int i) {
    double celsius = spot.temperature + 1.1 * spot.patch;
    // Trees and snow go by the warmest month, which stands out more towards the poles.
    double summer = celsius + 2 + 16 * spot.y * spot.y;
    double riverside =
        spot.fromStream > 70 ? 0 : 0.35 * ease(70, 0, spot.fromStream) * ease(4, 12, summer);
    double wet = wetness(spot.rainfall, spot.temperature);
    wet = wet * (1 + 0.13 * spot.patch - 0.1 * spot.rib * spot.steepness) + riverside;
    double depth = dest.waterLevel[i] - spot.height;
    double growth = depth < 4 ? ease(0.1, 0.3, wet) * (1 - spot.sand) : 0;
    // A cover is worked out only where it can show, and in most places few can.
    if (growth < 1) {
      layBareGround(spot, soil, wet);
    }
    if (growth > 0) {
      layPlants(spot, growth, celsius, summer, wet);
    }
    layRock(spot, soil, summer, wet);
    if (spot.abovePool < 6 || depth > -0.3) {
      layShore(spot, depth);
    }
    if (depth <= 0 && summer < 4) {
      laySnow(spot, summer, wet);
    }
    // Close up, plants stand in clumps, with litter and dry stalks between them.
    double thin = 0.45 * plants * ease(0.05, 1.1, spot.tuft);
    if (thin > 0) {
      rgb = mixRgb(rgb, 0x7a6c45, thin);
      plants -= thin;
      earth += thin;
    }
    rgb = shadeRgb(rgb, clamp(spot.grain + 0.8 * spot.tuft, -1.8, 1.8) * 0.09 * (1 - 0.8 * frozen));
    dest.rgb[i] = mixRgb(rgb, 0x2a566e, min(0.85, spot.unseenWater));
    dest.biome[i] = biome;
    dest.temperature[i] = (float) spot.temperature;
    dest.rainfall[i] = (float) spot.rainfall;
    dest.hardness[i] = (float) spot.hardness;
    dest.weights[Samples.MATERIALS * i + PLANTS] = (float) plants;
    dest.weights[Samples.MATERIALS * i + SOIL] = (float) earth;
    dest.weights[Samples.MATERIALS * i + STONE] = (float) rock;
    dest.weights[Samples.MATERIALS * i + FROZEN] = (float) frozen;
  }

  private void layBareGround(Spot spot, int soil, double wet) {
    // Pale dust gathers in some provinces, and the wind strips others to dark stone.
    double dust = spot.sandiness + 0.15 * spot.patch;
    int colour = mixRgb(soil, 0xd0b58a, 0.5 * ease(-0.6, 1.1, dust));
    colour = mixRgb(colour, 0x55453e, 0.62 * ease(-0.05, -0.95, dust));
    colour = mixRgb(colour, 0x6f5d4e, 0.55 * ease(0.2, 1.1, spot.slope + 0.3 * spot.hardness));
    lay(1, colour, SOIL, DESERT);
    lay(0.45 * spot.wash * ease(0.3, 0.1, wet), 0xd6c5a3, SOIL, SAND);
    lay(spot.sand, mixRgb(soil, 0xe2bb80, 0.42), SOIL, DUNES);
    lay(spot.lava, mixRgb(colour, 0x453f3e, 0.7 + 0.12 * clamp(spot.patch, -2, 2)), STONE, BASALT);
  }

  private void layShore(Spot spot, double depth) {
    double beach =
        spot.bySea
            ? clamp(1.6 + 0.9 * spot.patch, 0.3, 4) * ease(-0.005, 0.05, spot.steepness)
            : 0.3;
    double shore = max(ease(1.3 * beach + 0.1, beach, spot.abovePool), ease(-0.3, 0, depth));
    lay(shore * ease(0.9, 0.5, spot.slope), spot.bySea ? 0xcdbb8c : 0x8c8168, SOIL, SAND);
  }

  private void laySnow(Spot spot, double summer, double wet) {
    // Even a planet with no rain has caps of frost where it is coldest.
    double frost = max(ease(0.02, 0.1, wet), ease(-3, -6, summer));
    double snowLine = -2 + 2.5 * min(1, wet) - 1.5 * spot.rib;
    double snow = ease(snowLine + 0.7, snowLine - 0.7, summer) * frost;
    double steep = spot.slope + 0.1 * spot.grain + 0.1 * spot.patch;
    lay(snow * ease(0.98, 0.74, steep), 0xe9edf2, FROZEN, SNOW);
    lay(ease(-3, -6, summer) * ease(0.45, 0.2, spot.slope) * frost, 0xdde8f0, FROZEN, ICE);
  }

  private void layPlants(Spot spot, double share, double celsius, double summer, double wet) {
    double hot = ease(14, 22, celsius);
    // Woods thicken with rain, favour slopes and streams, and thin out below the tree line.
    double wooded = mix(-1.0, 0.75, ease(0.25, 1.25, wet)) + 0.8 * min(spot.slope, 0.5) + 0.3 * hot;
    wooded += 0.4 * spot.region + spot.patch + 0.12 * spot.grain - 2.4 * ease(12, 7, summer);
    double trees = ease(-0.08, 0.08, wooded) * ease(0.2, 0.3, wet);
    if (trees < 1) {
      int dry = mixRgb(0xa09a68, 0x979058, hot);
      int lush = mixRgb(0x668a40, 0x7d8f42, hot * ease(1.3, 0.8, wet));
      int open = mixRgb(mixRgb(dry, lush, ease(0.25, 0.75, wet)), 0x858663, ease(10, 5, summer));
      lay(share, shadeRgb(open, 0.05 * spot.region), PLANTS, openLand(celsius, summer, wet));
    }
    if (trees > 0) {
      int canopy = mixRgb(mixRgb(0x33503a, 0x3f6b30, ease(14, 20, summer)), 0x2a5c2a, hot);
      byte kind = summer < 16.5 ? TAIGA : celsius > 20 && wet > 0.8 ? RAINFOREST : FOREST;
      lay(trees, shadeRgb(canopy, 0.1 * spot.patch), PLANTS, kind);
    }
    if (spot.steepness < 0.14 && wet > 0.5) {
      double low = min(spot.aboveFloor + 0.012 * min(150, spot.fromStream), spot.abovePool - 1);
      low += 0.4 - 1.4 * spot.patch - 0.8 * spot.region;
      double marsh = ease(0.6, 0, low) * ease(0.14, 0.07, spot.steepness) * ease(0.5, 0.8, wet);
      lay(marsh, 0x566f45, PLANTS, WETLAND);
    }
  }

  private static byte openLand(double celsius, double summer, double wet) {
    if (summer < 8) {
      return TUNDRA;
    }
    if (wet < 0.4) {
      return celsius < 15 ? STEPPE : SHRUBLAND;
    }
    return celsius < 20 || wet > 1.2 ? GRASS : SAVANNA;
  }

  private void layRock(Spot spot, int soil, double summer, double wet) {
    double steep = spot.slope + 0.1 * spot.grain + 0.08 * spot.patch;
    double loose = steep + 0.3 * spot.scree - 0.08 * spot.rib;
    if (max(steep, loose) < 0.35) {
      return;
    }
    // Plants hold steeper ground where it is warm and wet.
    double held = 0.55 + 0.42 * ease(0.1, 0.7, wet) * ease(2, 10, summer);
    double jungle = ease(0.7, 1.3, wet) * ease(12, 22, summer);
    held += 0.22 * jungle + 0.1 * jungle * spot.swell;
    int grey = mixRgb(mixRgb(0x8a8175, 0x686561, spot.hardness), 0x4f5348, 0.6 * jungle);
    int stone = mixRgb(grey, shadeRgb(soil, -0.18), 0.85 * ease(0.45, 0.15, wet));
    double within = spot.bed - Math.floor(spot.bed);
    double stripe = Math.abs(5 * within - Math.floor(5 * within) - 0.5) - 0.25;
    double rubble = ease(held - 0.2, held - 0.05, loose);
    rubble *= max(spot.scree, ease(7, 3, summer));
    lay(rubble * (1 - spot.sand), shadeRgb(stone, 0.16), STONE, SCREE);
    // Clefts and walls stay damp and dark, and ribs bleach.
    double weathering = 0.1 * spot.rib + 0.1 * spot.swell + 0.06 * spot.rill - 0.14 * spot.craggy;
    double bare = ease(held - 0.06, held + 0.1, steep) * (1 - spot.sand);
    lay(
        bare * (1 - spot.lava),
        shadeRgb(stone, clamp((0.12 + 0.35 * spot.layering) * stripe + weathering, -0.6, 0.6)),
        STONE,
        ROCK);
  }

  private void lay(double share, int colour, int material, byte kind) {
    if (share > 0) {
      double kept = 1 - share;
      rgb = mixRgb(rgb, colour, share);
      plants = plants * kept + (material == PLANTS ? share : 0);
      earth = earth * kept + (material == SOIL ? share : 0);
      rock = rock * kept + (material == STONE ? share : 0);
      frozen = frozen * kept + (material == FROZEN ? share : 0);
      biome = share > 0.5 ? kind : biome;
    }
  }
}
