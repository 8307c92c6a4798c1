package org.orrery.terrain.internal.generator.v1;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Samples;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.testing.GoldenHash;

class PresetTest {
  private static double[] heights(Preset preset, double radius, int count) {
    HeightField field = HeightField.of(preset.feature(), radius);
    Scratch scratch = new Scratch();
    Random random = new Random(3);
    double[] heights = new double[count];
    for (int i = 0; i < count; i++) {
      Vector3d up = Samples.direction(random);
      heights[i] = field.height(up.x, up.y, up.z, scratch);
    }
    Arrays.sort(heights);
    return heights;
  }

  @Test
  void earthIsMostlySeaWithTrenchesAndHighRanges() {
    for (long seed = 0; seed < 6; seed++) {
      double[] heights = heights(Preset.earthLike(seed, Samples.RADIUS), Samples.RADIUS, 20_000);
      assertThat((double) Arrays.stream(heights).filter(h -> h < 0).count() / heights.length)
          .isBetween(0.66, 0.74);
      assertThat(heights[0]).isBetween(-11_000.0, -8500.0);
      // So few samples miss the summits by a kilometre or two.
      assertThat(heights[heights.length - 1]).isBetween(5000.0, 10_000.0);
    }
  }

  @Test
  void everyPresetSuitsEveryRadius() {
    for (double radius : new double[] {100, 6371, 1e6, 1e8}) {
      for (Preset preset :
          List.of(
              Preset.earthLike(1, radius),
              Preset.moonLike(1, radius),
              Preset.marsLike(1, radius))) {
        double[] heights = heights(preset, radius, 300);
        assertThat((heights[299] - heights[0]) / radius).isBetween(5e-5, 0.12);
      }
    }
  }

  @Test
  void earthsBiomesFollowHeightSlopeAndLatitude() {
    BiomeRules rules = BiomeRules.earthLike(Samples.RADIUS);
    assertThat(rules.biomeAt(-300, 0.7, 80)).isEqualTo(Biome.SAND);
    assertThat(rules.biomeAt(1, 0, 45)).isEqualTo(Biome.SAND);
    assertThat(rules.biomeAt(300, 0.02, 40)).isEqualTo(Biome.GRASS);
    assertThat(rules.biomeAt(300, 0.7, 40)).isEqualTo(Biome.ROCK);
    assertThat(rules.biomeAt(6000, 0.1, 0)).isEqualTo(Biome.SNOW);
    assertThat(rules.biomeAt(50, 0, -85)).isEqualTo(Biome.SNOW);
    assertThat(rules.rgbAt(300, 0.02, 40)).isEqualTo(Biome.GRASS.rgb());
    assertThat(BiomeRules.moonLike(1e6).biomes()).doesNotContainAnyElementsOf(rules.biomes());
  }

  @Test
  void aGamesRulesMustKeepToTheirList() {
    BiomeRules rules =
        BiomeRules.of(
            "ice",
            List.of(Biome.ROCK, Biome.SNOW),
            (height, slope, latitude) -> height < 0 ? Biome.SAND : Biome.SNOW);
    assertThat(rules.indexAt(5, 0, 0)).isEqualTo(1);
    assertThatThrownBy(() -> rules.indexAt(-5, 0, 0)).hasMessageContaining("gave sand");
  }

  @Test
  @Tag("golden")
  void featuresAndPresetsKeepTheirBits() {
    GoldenHash kinds = new GoldenHash();
    Samples.everyKind().values().forEach(feature -> kinds.addText(Samples.hash(feature)));
    List<String> hashes = new ArrayList<>(List.of(kinds.hex()));
    Samples.presets().values().forEach(feature -> hashes.add(Samples.hash(feature)));

    assertThat(String.join(" ", hashes))
        .isEqualTo("fa36f2849e85c358 9251edbee37951b1 f389828f4b9fa209 85af96df7394c4ad");
  }
}
