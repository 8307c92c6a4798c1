package org.orrery.terrain.internal.generator.v2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.terrain.internal.generator.v2.Survey.TEMPERATE;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.CubePoint;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;

class FluvialGroundTest {
  private static final List<Survey> PLANETS =
      List.of(
          TEMPERATE,
          new Survey(new Recipe(Style.DESERT, 3, 400_000, 1, 0)),
          new Survey(new Recipe(Style.TEMPERATE, 5, 60_000, 2, 0.3)),
          new Survey(new Recipe(Style.TEMPERATE, 6, 1000, 1, 0.5)));

  static Stream<Survey> planets() {
    return PLANETS.stream();
  }

  @ParameterizedTest
  @MethodSource("planets")
  void theGroundHasNoStepWhereTilesOrFacesMeet(Survey survey) {
    SplittableRandom random = new SplittableRandom(1);
    int cells = new GlobeSettings(0, survey.radius, 1, 0, 1, 0).cellsAcross();
    for (int trial = 0; trial < 60; trial++) {
      // Tiles of every level meet along every twelfth line of the globe's grid.
      double u = Math.min(1, 12.0 * random.nextInt(cells / 12 + 2) / cells);
      Vec start = CubePoint.direction(random.nextInt(6), u, random.nextDouble());
      int face = new CubePoint().set(start.x(), start.y(), start.z()).face;
      Vec across = CubePoint.onFace(face, 0, 1, 0.5);
      double span = Math.min(300, survey.radius / 30);
      assertNoStep(
          survey,
          start.plus(across, -span / survey.radius).unit(),
          start.plus(across, span / survey.radius).unit(),
          200);
    }
  }

  /** Closes in on the sharpest change along a line, which must shrink with the distance. */
  private static void assertNoStep(Survey survey, Vec from, Vec to, int steps) {
    double[] heights = new double[steps + 1];
    Arrays.setAll(heights, i -> survey.height(from.towards(to, (double) i / steps)));
    int sharpest = 1;
    double most = 0;
    for (int i = 1; i < steps; i++) {
      double bend = Math.abs(heights[i - 1] - 2 * heights[i] + heights[i + 1]);
      sharpest = bend > most ? i : sharpest;
      most = Math.max(most, bend);
    }
    if (from.distance(to) * survey.radius / steps < 0.002) {
      assertThat(most).as("step at %s", from).isLessThan(0.02);
    } else {
      assertNoStep(
          survey,
          from.towards(to, (sharpest - 1.0) / steps),
          from.towards(to, (sharpest + 1.0) / steps),
          16);
    }
  }

  @ParameterizedTest
  @MethodSource("planets")
  void boundsHoldAtEveryScale(Survey survey) {
    SplittableRandom random = new SplittableRandom(2);
    double[] worst = new double[2];
    for (Vec place : survey.land(60)) {
      for (double spacing = 1; spacing < survey.radius / 30; spacing *= 2.5) {
        Vec a =
            survey.moved(
                place, random.nextDouble(-2, 2) * spacing, random.nextDouble(-2, 2) * spacing);
        double turn = random.nextDouble(2 * Math.PI);
        Vec b = survey.moved(a, spacing * Math.cos(turn), spacing * Math.sin(turn));
        Vec middle = a.towards(b, 0.5);
        double height = survey.height(middle);
        double strays = Math.abs(height - (survey.height(a) + survey.height(b)) / 2);
        double leftOut = Math.abs(height - survey.at(middle, spacing).height[0]);
        Landscape land = survey.landscape;
        double reach = 4 * spacing;
        double d = land.deviation(place.x(), place.y(), place.z(), reach, spacing, survey.scratch);
        double o = land.omitted(place.x(), place.y(), place.z(), reach, spacing, survey.scratch);

        worst[0] = Math.max(worst[0], strays / d);
        worst[1] = Math.max(worst[1], leftOut / o);
        assertThat(height).isStrictlyBetween(land.lowest(), land.highest());
      }
    }
    assertThat(worst[0]).isLessThan(1);
    assertThat(worst[1]).isLessThan(1);
  }

  @ParameterizedTest
  @MethodSource("planets")
  void bothPolesAreCapped(Survey survey) {
    for (int pole = -1; pole <= 1; pole += 2) {
      int frozen = 0;
      Samples cap =
          survey.patch(new Vec(0.01, pole, 0).unit(), 8, survey.radius / 60, survey.radius / 100);
      for (int i = 0; i < 64; i++) {
        Biome biome = survey.landscape.biomes().get(cap.biome[i]);
        frozen += biome.equals(Biome.ICE) || biome.equals(Biome.SNOW) ? 1 : 0;
      }
      assertThat(frozen).isGreaterThan(32);
    }
  }

  @Test
  void aSteepBrookRaisesNoDamBesideIt() {
    int checked = 0;
    for (Vec place : TEMPERATE.land(400)) {
      double[] around = TEMPERATE.patch(place, 4, 4000, 4000).height;
      DoubleSummaryStatistics relief = Arrays.stream(around).summaryStatistics();
      RiverSpot brook =
          relief.getMax() - relief.getMin() < 900
              ? null
              : TEMPERATE.landscape.nearestRiver(place.x(), place.y(), place.z(), 3000);
      if (brook != null && brook.width() < 7) {
        // At this detail the brook is left out, and the ground is as it would be without it.
        double[] without = TEMPERATE.patch(brook.direction(), 24, 8, 8).height;
        double[] with = TEMPERATE.patch(brook.direction(), 24, 8, 0).height;
        for (int i = 0; i < with.length; i++) {
          assertThat(with[i] - without[i]).as("near %s", place).isLessThan(6);
        }
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(2);
  }

  @Test
  void standingWaterIsLevelAndEndsOnlyAgainstGround() {
    int lakeSamples = 0;
    for (Vec place : TEMPERATE.land(60)) {
      Samples patch = TEMPERATE.patch(place, 24, 700, 0);
      for (int i = 0; i < 24 * 24 - 1; i++) {
        if (patch.isWet(i) && patch.water[i] == Water.LAKE && i % 24 < 23) {
          lakeSamples++;
          int row = i / 24;
          Vec wet = TEMPERATE.moved(place, (i % 24 - 12) * 700, (row - 12) * 700);
          assertHeldIn(wet, TEMPERATE.moved(wet, 700, 0), patch.waterLevel[i]);
        }
      }
    }
    assertThat(lakeSamples).isGreaterThan(50);
  }

  private static void assertHeldIn(Vec inside, Vec beyond, double level) {
    Vec wet = inside;
    Vec other = beyond;
    if (!isAt(other, level)) {
      for (int halving = 0; halving < 16; halving++) {
        Vec middle = wet.towards(other, 0.5);
        wet = isAt(middle, level) ? middle : wet;
        other = isAt(middle, level) ? other : middle;
      }
      Samples shore = TEMPERATE.at(other, 0);
      assertThat(Math.max(shore.height[0], shore.waterLevel[0]))
          .as("at %s", other)
          .isGreaterThan(level - 0.1);
    }
  }

  private static boolean isAt(Vec place, double level) {
    Samples sample = TEMPERATE.at(place, 0);
    return sample.isWet(0) && sample.waterLevel[0] == level;
  }

  @Test
  void tenBiomesEachCoverAHundredthOfTheLandAndNoneAThird() {
    int[] counts = new int[TEMPERATE.landscape.biomes().size()];
    for (Vec place : TEMPERATE.land(300)) {
      Samples patch = TEMPERATE.patch(place, 6, 300, 0);
      for (int i = 0; i < 36; i++) {
        counts[patch.biome[i]] += patch.isWet(i) ? 0 : 1;
      }
    }
    double all = Arrays.stream(counts).sum();
    assertThat(Arrays.stream(counts).filter(count -> count > 0.01 * all))
        .hasSizeGreaterThanOrEqualTo(10);
    assertThat(Arrays.stream(counts).max().orElseThrow()).isLessThan((int) (0.3 * all));
  }

  @Test
  void aDesertsBasinsLieBelowZeroAndAreDry() {
    Survey desert = PLANETS.get(1);
    List<Vec> basins =
        desert.land(600).stream().filter(place -> desert.at(place, 5000).height[0] < -5).toList();
    assertThat(basins).isNotEmpty();
    assertThat(basins).noneMatch(place -> desert.at(place, 0).isWet(0));
  }

  @Test
  void theLargestPlanetHasGroundWithinItsBounds() {
    Survey giant = new Survey(new Recipe(Style.TEMPERATE, 9, 1e8, 2, 0.5));
    for (Vec place : giant.land(5)) {
      assertThat(giant.height(place))
          .isStrictlyBetween(giant.landscape.lowest(), giant.landscape.highest());
      assertNoStep(giant, place, giant.moved(place, 3000, 0), 200);
    }
  }
}
