package org.orrery.examples.render;

import java.util.List;
import java.util.stream.IntStream;
import org.orrery.terrain.ScatterRule;
import org.orrery.terrain.height.Biome;

/** A kind of tree, bush or rock: where it stands, and a few models of it that are 1 m tall. */
record Species(ScatterRule rule, List<Model> models, double least, double most, double range) {
  private static final int VARIANTS = 8;
  private static final int BARK = 0x54422f;

  private static final Species CONIFER =
      new Species(
          trees(1).biome(Biome.TAIGA, 0.85).biome(Biome.FOREST, 0.15).build(),
          variants(
              0x2c4a30,
              0x47643a,
              (rgb, seed) ->
                  new Lumps(seed)
                      .add(BARK, 0, 0.02, -0.1, 0.015, 0.3)
                      .add(rgb, 0.25, 0, 0.16, 0.21, 0.14, 0.08, 0.46, 0.15, 0.42)
                      .add(rgb, 0.25, 0.15, 0.42, 0.05, 0.7, 0.09, 0.67, 0, 1)),
          9,
          21,
          1_100);
  private static final Species BROADLEAF =
      new Species(
          trees(2)
              .biome(Biome.FOREST, 0.6)
              .biome(Biome.RAINFOREST, 0.9)
              .biome(Biome.SAVANNA, 0.03)
              .biome(Biome.WETLAND, 0.03)
              .biome(Biome.GRASS, 0.008)
              .build(),
          variants(
              0x35602c,
              0x5f8438,
              (rgb, seed) ->
                  new Lumps(seed)
                      .add(BARK, 0, 0.03, -0.1, 0.018, 0.45)
                      .add(rgb, 0.3, 0, 0.3, 0.26, 0.36, 0.36, 0.56, 0.28, 0.76, 0.17, 0.93, 0, 1)),
          7,
          17,
          1_100);
  private static final Species BUSH =
      new Species(
          ScatterRule.builder(3, 5)
              .biome(Biome.SHRUBLAND, 0.5)
              .biome(Biome.WETLAND, 0.25)
              .biome(Biome.SAVANNA, 0.1)
              .biome(Biome.STEPPE, 0.1)
              .biome(Biome.TUNDRA, 0.05)
              .biome(Biome.GRASS, 0.04)
              .build(),
          variants(
              0x4d6535,
              0x767c46,
              (rgb, seed) -> new Lumps(seed).add(rgb, 0.35, 0.4, -0.2, 0.8, 0.3, 0.5, 0.8, 0, 1)),
          0.4,
          1.7,
          220);
  private static final ScatterRule BOULDERS = rocks(4, 9);
  private static final ScatterRule STONES = rocks(5, 1.8);

  private interface Sculptor {
    Lumps make(int rgb, long seed);
  }

  /** What stands on a planet, whose rocks are of a colour, 0xRRGGBB. */
  static List<Species> all(int rockRgb) {
    List<Model> rocks =
        variants(
            blend(rockRgb, 0x404040, 0.35),
            rockRgb,
            (rgb, seed) -> new Lumps(seed).add(rgb, 0.45, 0.7, -0.5, 0.9, 0.2, 0.55, 0.8, 0, 0.9));
    return List.of(
        CONIFER,
        BROADLEAF,
        BUSH,
        new Species(BOULDERS, rocks, 0.2, 1.5, 250),
        new Species(STONES, rocks, 0.03, 0.22, 35));
  }

  private static ScatterRule.Builder trees(long seed) {
    return ScatterRule.builder(seed, 9).leastGap(4).slope(0.65, 0.85);
  }

  private static ScatterRule rocks(long seed, double spacing) {
    return ScatterRule.builder(seed, spacing)
        .biome(Biome.SCREE, 0.9)
        .biome(Biome.EJECTA, 0.9)
        .biome(Biome.ROCK, 0.6)
        .biome(Biome.BASALT, 0.4)
        .biome(Biome.REGOLITH, 0.3)
        .biome(Biome.DESERT, 0.3)
        .biome(Biome.TUNDRA, 0.25)
        .biome(Biome.ICE, 0.06)
        .biome(Biome.STEPPE, 0.06)
        .biome(Biome.GRASS, 0.02)
        .slope(0.7, 0.9)
        .build();
  }

  private static List<Model> variants(int darkest, int lightest, Sculptor sculptor) {
    return IntStream.range(0, VARIANTS)
        .mapToObj(i -> sculptor.make(blend(darkest, lightest, i / (VARIANTS - 1.0)), i).model())
        .toList();
  }

  private static int blend(int from, int to, double share) {
    int rgb = 0;
    for (int shift = 0; shift < 24; shift += 8) {
      rgb |= (int) ((from >> shift & 255) * (1 - share) + (to >> shift & 255) * share) << shift;
    }
    return rgb;
  }
}
