package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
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
