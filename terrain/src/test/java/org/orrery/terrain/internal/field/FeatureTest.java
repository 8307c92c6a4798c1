package org.orrery.terrain.internal.field;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;
import org.orrery.testing.Allocation;
import org.orrery.testing.RealData;

class FeatureTest {
  private final Scratch scratch = new Scratch();

  private double at(Feature feature, double latitude, double longitude) {
    Vector3d up = LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
    return HeightField.of(feature, Samples.RADIUS).height(up.x, up.y, up.z, scratch);
  }

  private double[] walk(Feature feature, double radius, double stride) {
    HeightField field = HeightField.of(feature, radius);
    double[] heights = new double[1001];
    for (int i = 0; i < heights.length; i++) {
      double along = i * stride / radius * Math.sqrt(1.5);
      Vector3d up = Samples.unit(1 + along, 1 - along, 1);
      heights[i] = field.height(up.x, up.y, up.z, scratch);
    }
    return heights;
  }

  @Test
  void noiseHasNoTerraces() {
    for (long seed = 0; seed < 20; seed++) {
      double[] heights =
          walk(Feature.noise(seed).wavelength(100).amplitude(10).build(), Samples.RADIUS, 0.01);
      double[] steps = new double[1000];
      Arrays.setAll(steps, i -> Math.abs(heights[i + 1] - heights[i]));
      assertThat(Arrays.stream(steps).min().orElseThrow()).isPositive();
      assertThat(Arrays.stream(steps).max().orElseThrow()).isLessThan(0.02);
    }
  }

  @Test
  void hugeLatticesVaryAndTooManyOctavesAreRefused() {
    for (int octaves : new int[] {1, 3}) {
      double[] heights =
          walk(Feature.noise(1).wavelength(0.01).octaves(octaves).build(), 7e7, 0.003);
      assertThat(Arrays.stream(heights).max().orElseThrow()).isBetween(0.4, 1.0);
      assertThat(Arrays.stream(heights).min().orElseThrow()).isBetween(-1.0, -0.4);
    }
    assertThatThrownBy(() -> Feature.noise(1).octaves(64)).hasMessageContaining("octaves is 64");
    assertThatThrownBy(() -> Feature.noise(1).octaves(32).build())
        .hasMessageContaining("finest wavelength");
  }

  @Test
  void hugeAmplitudesStaySmoothToAMillimetre() {
    Feature unit = Feature.noise(3).wavelength(4e6).octaves(8).build();
    double[] heights = walk(unit.times(2e5), Samples.RADIUS, 0.05);
    for (int i = 1; i < 1000; i++) {
      assertThat(heights[i]).isCloseTo((heights[i - 1] + heights[i + 1]) / 2, within(1e-3));
    }
  }

  @Test
  void noPointDependsOnItsBatch() {
    Map<String, Feature> all = Samples.everyKind();
    all.putAll(Samples.presets());
    Random random = new Random(2);
    all.forEach(
        (name, feature) -> {
          HeightField field = HeightField.of(feature, Samples.RADIUS);
          for (int round = 0; round < 8; round++) {
            double[][] p =
                Samples.cluster(round == 7 ? 400 : 37, Math.scalb(2.0, 3 * round), random);
            double[] together = new double[p[0].length];
            double[] alone = new double[p[0].length];
            field.heights(p[0], p[1], p[2], together.length, together, scratch);
            Arrays.setAll(alone, i -> field.height(p[0][i], p[1][i], p[2][i], scratch));
            assertThat(together).as(name).containsExactly(alone);
          }
        });
  }

  @Test
  void smallBatchesAndBoundsAllocateNothing() {
    double[][] p = Samples.cluster(3, 1, new Random(1));
    double[] heights = new double[3];
    Map<String, Feature> all = Samples.everyKind();
    all.putAll(Samples.presets());
    // The usual sample calls StrictMath.sin, which itself allocates on newer JDKs.
    all.put("function", Feature.function((x, y, z) -> 50 * x).range(-50, 50).build());
    all.forEach(
        (name, feature) -> {
          HeightField field = HeightField.of(feature, Samples.RADIUS);
          assertThat(
                  Allocation.bytes(
                      () -> {
                        field.heights(p[0], p[1], p[2], 3, heights, scratch);
                        heights[0] = field.deviation(p[0][0], p[1][0], p[2][0], 900, 40, scratch);
                      }))
              .as(name)
              .isZero();
        });
  }

  @Test
  void fastNoiseLiteMatchesItsMakersValues() throws IOException {
    Map<String, Feature> columns =
        Map.of(
            "single",
            Feature.fastNoiseLite(1337).build(),
            "fbm5",
            Feature.fastNoiseLite(1337).fbm(5).build(),
            "ridged5",
            Feature.fastNoiseLite(1337).ridged(5).build());
    for (Map<String, String> row : RealData.table("noise/fastnoiselite.csv")) {
      Vector3d point =
          new Vector3d(
              Double.parseDouble(row.get("x")),
              Double.parseDouble(row.get("y")),
              Double.parseDouble(row.get("z")));
      Vector3d up = Samples.unit(point.x, point.y, point.z);
      columns.forEach(
          (column, feature) ->
              assertThat(HeightField.of(feature, point.length()).height(up.x, up.y, up.z, scratch))
                  .as(column)
                  .isCloseTo(Double.parseDouble(row.get(column)), within(1e-4)));
    }
  }

  @Test
  void masksCurvesAndBlendsDoWhatTheySay() {
    Feature three = Feature.constant(3);
    assertThat(at(three.mask(2, 4), 0, 0)).isEqualTo(0.5);
    assertThat(at(three.mask(5, 4), 0, 0)).isEqualTo(1);
    assertThat(at(three.curve(0, 9, 3, -2, 7, 1), 0, 0)).isEqualTo(-2);
    assertThat(at(three.blend(three.times(5), Feature.constant(0.25)), 0, 0)).isEqualTo(6);
    assertThat(at(Feature.sum(List.of()), 0, 0)).isZero();
    assertThat(at(Feature.spotAtDegrees(10, 90, 1e5), 10, 90)).isEqualTo(1);
    assertThat(at(Feature.spotAtDegrees(10, 90, 1e5), 11, 90)).isZero();
  }

  @Test
  void aRegionalMapFadesIntoTheGroundAroundIt() {
    float[] level = new float[100];
    Arrays.fill(level, 500);
    ElevationMap map = ElevationMap.builder().size(10, 10).edgesDegrees(40, 50, 0, 10).build(level);
    Feature ground = Feature.constant(100).overlay(map, 0.2);

    assertThat(at(ground, 45, 5)).isEqualTo(500);
    assertThat(at(ground, 45, 1)).isBetween(150.0, 450.0);
    assertThat(at(ground, 45, -1)).isEqualTo(100);
  }

  @Test
  void aSharedFeatureIsWorkedOutOnceAndAMaskedOneNotAtAll() {
    int[] calls = {0};
    Feature counted = Feature.function((x, y, z) -> ++calls[0]).range(0, 9).build();

    assertThat(at(counted.plus(counted.times(2)), 0, 0)).isEqualTo(3);
    assertThat(at(counted.times(Feature.spotAtDegrees(90, 0, 10)), 0, 0)).isZero();
    assertThat(calls[0]).isEqualTo(1);
  }

  @Test
  void badSettingsAreRefusedByName() {
    Feature noise = Feature.noise(1).build();
    assertThatThrownBy(() -> Feature.constant(Double.NaN)).hasMessageContaining("NaN");
    assertThatThrownBy(() -> noise.curve(1, 0, 0, 1)).hasMessageContaining("inputs that rise");
    assertThatThrownBy(() -> noise.blend(noise, noise)).hasMessageContaining("mask's range");
    assertThatThrownBy(() -> Feature.craters(1).diameters(9, 3))
        .hasMessageContaining("largest diameter");
    assertThatThrownBy(() -> Feature.function((x, y, z) -> 0).build())
        .hasMessageContaining("range(");
    assertThatThrownBy(() -> at(Feature.function((x, y, z) -> 2).range(0, 1).build(), 0, 0))
        .hasMessageContaining("gave 2.0");
    assertThatThrownBy(() -> at(noise.warp(Feature.noise(2).amplitude(3e6)), 0, 0))
        .hasMessageContaining("smaller amplitude");
    assertThatThrownBy(() -> at(Feature.fastNoiseLite(1).fbm(30).build(), 0, 0))
        .hasMessageContaining("fewer octaves");
  }
}
