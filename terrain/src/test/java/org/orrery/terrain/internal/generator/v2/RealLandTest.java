package org.orrery.terrain.internal.generator.v2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.terrain.internal.generator.v2.LandMeasures.SIDE;
import static org.orrery.terrain.internal.generator.v2.Survey.TEMPERATE;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.ElevationSet;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;
import org.orrery.testing.RealData;

/** Holds generated land to what real land measures. */
class RealLandTest {
  private static final List<Vec> BY_RELIEF =
      TEMPERATE.land(200).stream()
          .map(place -> Map.entry(place, relief(place)))
          .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
          .map(Map.Entry::getKey)
          .toList();

  /** The 3% of land with the most relief. */
  private static final List<Vec> MOUNTAINS = BY_RELIEF.subList(0, 6);

  private static final List<LandMeasures> MOUNTAINS_AT_90 = measure(MOUNTAINS, 90);
  private static final List<LandMeasures> MOUNTAINS_AT_5 = measure(MOUNTAINS, 5);

  private static double relief(Vec place) {
    DoubleSummaryStatistics heights =
        Arrays.stream(TEMPERATE.patch(place, 12, 2000, 1000).height)
            .map(h -> Math.max(0, h))
            .summaryStatistics();
    return heights.getMax() - heights.getMin();
  }

  private static List<LandMeasures> measure(List<Vec> places, double spacing) {
    return places.stream()
        .map(place -> TEMPERATE.patch(place, SIDE, spacing, 0))
        .map((Samples patch) -> LandMeasures.of(patch.height, spacing, patch::isWet))
        .toList();
  }

  /** A patch of real ground, by its south-west corner in degrees. */
  private static LandMeasures measureReal(
      DoubleBinaryOperator heightAt, double south, double west, double spacing) {
    double[] heights = new double[SIDE * SIDE];
    double north = Math.toDegrees(spacing / Survey.EARTH);
    double east = north / Math.cos(Math.toRadians(south + north * SIDE / 2));
    for (int i = 0; i < heights.length; i++) {
      int row = i / SIDE;
      heights[i] = heightAt.applyAsDouble(south + row * north, west + i % SIDE * east);
    }
    return LandMeasures.of(heights, spacing, i -> false);
  }

  private static double mean(List<LandMeasures> all, ToDoubleFunction<LandMeasures> measure) {
    return all.stream().mapToDouble(measure).average().orElseThrow();
  }

  @Test
  void mountainsAreAsSteepAndAsDrainedAsRealOnes() {
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::medianSlope)).isBetween(17.0, 32.0);
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::steepSlope)).isBetween(38.0, 55.0);
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::pits)).isLessThan(2.5);
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::sixfold)).isLessThan(0.04);
  }

  @Test
  void mountainsBendAboutAsMuchAsThePyrenees() throws IOException {
    ElevationMap map = ElevationMap.read(RealData.file("srtm/N42E001.hgt.zip"));
    LandMeasures real = measureReal(map::heightAtDegrees, 42.5, 1.2, 90);
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::bend) / real.bend()).isBetween(0.7, 1.4);
    assertThat(mean(MOUNTAINS_AT_90, LandMeasures::medianSlope) / real.medianSlope())
        .isBetween(0.7, 1.4);
  }

  @Test
  void mountainsHaveCliffsAndRoughGroundUnderfoot() {

    assertThat(mean(MOUNTAINS_AT_5, LandMeasures::steepSlope)).isBetween(45.0, 75.0);
    assertThat(mean(MOUNTAINS_AT_5, LandMeasures::bend)).isBetween(0.18, 0.8);
  }

  @Test
  void mountainsUnderfootAreAboutAsRoughAsTyrol(@TempDir Path folder) throws IOException {
    Path baked = folder.resolve("tyrol.dem");
    ElevationSet.baker().add(RealData.file("projected/avaMal.tif")).bakeTo(baked);
    LandMeasures real;
    try (ElevationSet tyrol = ElevationSet.open(baked)) {
      real = measureReal(tyrol::heightAtDegrees, 47.017, 10.272, 5);
    }
    assertThat(mean(MOUNTAINS_AT_5, LandMeasures::bend) / real.bend()).isBetween(0.7, 1.4);
    assertThat(mean(MOUNTAINS_AT_5, LandMeasures::steepSlope) / real.steepSlope())
        .isBetween(0.7, 1.4);
  }

  @Test
  void aCoarseMeshOfMountainsStandsAsHighAsTheGroundOnAverage() {
    for (double detail : new double[] {2000, 8000, 16_000}) {
      double sum = 0;
      for (Vec place : MOUNTAINS) {
        double[] fine = TEMPERATE.patch(place, 16, 3000, 400).height;
        double[] coarse = TEMPERATE.patch(place, 16, 3000, detail).height;
        sum += (Arrays.stream(coarse).sum() - Arrays.stream(fine).sum()) / fine.length;
      }
      assertThat(sum / MOUNTAINS.size()).as("at %s m", detail).isBetween(-200.0, 200.0);
    }
  }

  @Test
  void lowlandDrainsAndShowsNoLattice() {
    List<LandMeasures> lowland = measure(BY_RELIEF.subList(98, 102), 90);
    assertThat(mean(lowland, LandMeasures::pits)).isLessThan(5);
    assertThat(mean(lowland, LandMeasures::sixfold)).isLessThan(0.04);
    assertThat(mean(lowland, LandMeasures::fourfold)).isLessThan(0.04);
  }
}
