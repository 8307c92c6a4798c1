package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;

class BuilderTest {
  @Test
  void aChosenFinestLevelSurvivesAChangeOfResolution() throws IOException {
    Planet chosen = Planet.builder(Worlds.EARTH).finestLevel(18).build();
    assertThat(chosen.toBuilder().resolution(64).build().finestLevel()).isEqualTo(18);
    assertThat(Worlds.reloaded(chosen).toBuilder().resolution(64).build().finestLevel())
        .isEqualTo(18);

    Planet automatic = Planet.builder(Worlds.EARTH).build();
    assertThat(automatic.toBuilder().resolution(64).build().finestLevel()).isEqualTo(17);
    assertThat(Worlds.reloaded(automatic).toBuilder().resolution(64).build().finestLevel())
        .isEqualTo(17);
  }

  @Test
  void aNonsensicalSettingIsRefusedWithItsRange() {
    PlanetBuilder home = Planet.temperate(1);
    assertThatThrownBy(() -> home.radius(999)).hasMessageContainingAll("999", "1000");
    assertThatThrownBy(() -> home.ruggedness(Double.NaN)).hasMessageContainingAll("NaN", "2");
    assertThatThrownBy(() -> home.seaShare(1)).hasMessageContaining("0.95");
    assertThatThrownBy(() -> Planet.icy(1).seaShare(0.5)).hasMessageContaining("temperate");
    assertThatThrownBy(() -> home.seaLevel(10)).hasMessageContaining("seaShare");
    assertThatThrownBy(() -> Planet.builder(1000).seaShare(0.5)).hasMessageContaining("temperate");
    assertThatThrownBy(() -> Planet.builder(1000).biomeRules(home.build().biomeRules()))
        .hasMessageContaining("temperate");
    assertThat(home.build().radius()).isEqualTo(Worlds.EARTH);
  }

  @Test
  void aBodysTypePicksItsPlanet() throws IOException {
    Map<String, PlanetBuilder> byType =
        Map.of(
            "temperate",
            Planet.temperate(5),
            "desert",
            Planet.desert(5),
            "barren",
            Planet.barren(5),
            "icy",
            Planet.icy(5));
    for (Map.Entry<String, PlanetBuilder> type : byType.entrySet()) {
      Planet planet = Planet.ofType(type.getKey(), 5, 2e6).orElseThrow().build();
      byte[] saved = Worlds.bytes(type.getValue().radius(2e6).build());
      assertThat(Worlds.bytes(planet)).isEqualTo(saved);
      assertThat(Worlds.bytes(Worlds.reloaded(planet).toBuilder().build())).isEqualTo(saved);
    }
    assertThat(Planet.ofType("gas giant", 5, 7e7)).isEmpty();
  }

  @Test
  void everyAllowedSizeAndRuggednessBuilds() {
    for (String type : List.of("temperate", "desert", "barren", "icy")) {
      for (double radius = 1000; radius <= 1e8; radius *= 10) {
        for (double ruggedness : new double[] {0, 2}) {
          PlanetBuilder builder =
              Planet.ofType(type, 1, radius).orElseThrow().ruggedness(ruggedness);
          assertThat(builder.build().lowest()).isGreaterThan(-radius);
        }
      }
    }
  }

  @Test
  void aPartThatIsUsedTwiceCountsOnce() throws IOException {
    Planet planet = Planet.builder(1000).add(doubled(45)).add(doubled(45)).build();
    double once = Planet.builder(1000).add(doubled(0)).build().heightAtDegrees(10, 20);
    assertThat(Worlds.reloaded(planet).heightAtDegrees(10, 20)).isCloseTo(2 * once, within(1e-4));
    assertThat(planet.chunks().bounds(Icosphere.root(0)).geometricError()).isFinite();
  }

  @Test
  void warpsThatDoubleTheWorkAreStillRefused() {
    assertThatThrownBy(
            () -> {
              Feature feature = doubled(0);
              for (int n = 0; n < 20; n++) {
                feature = feature.plus(feature.warp(Feature.noise(n).wavelength(90).amplitude(1)));
              }
            })
        .hasMessageContaining("parts");
  }

  private static Feature doubled(int times) {
    Feature feature = Feature.noise(1).wavelength(300).amplitude(10).build();
    for (int n = 0; n < times; n++) {
      feature = feature.plus(feature).times(0.5);
    }
    return feature;
  }
}
