package org.orrery.terrain.internal.generator.v2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.internal.generator.v2.Survey.TEMPERATE;

import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;

/** Follows rivers, and checks each step against the ground that is sampled there. */
class RiversTest {
  private static RiverSpot nearest(Survey survey, Vec place, double metres) {
    return survey.landscape.nearestRiver(place.x(), place.y(), place.z(), metres);
  }

  private static List<RiverSpot> rivers(Survey survey, int places) {
    return survey.land(places).stream()
        .map(place -> nearest(survey, place, 50_000))
        .filter(Objects::nonNull)
        .toList();
  }

  /** Returns the metres to the end. */
  private static double followToItsEnd(Survey survey, RiverSpot first, double step) {
    double length = 0;
    RiverSpot spot = first;
    for (RiverSpot next = spot.downstream(step); next != null; next = spot.downstream(step)) {
      assertThat(next.level()).isLessThanOrEqualTo(spot.level());
      assertThat(next.width()).isGreaterThanOrEqualTo(spot.width() - 1e-9);
      assertAfloatBetweenBanks(survey, spot);
      length += next.direction().distance(spot.direction()) * survey.radius;
      spot = next;
    }
    Samples end = survey.at(spot.direction().plus(spot.heading(), 0.1 / survey.radius).unit(), 0);
    assertThat(end.isWet(0)).isTrue();
    assertThat(end.waterLevel[0]).isCloseTo(spot.level(), within(0.1));
    assertThat(spot.level() < 1e-5 || isByStandingWater(survey, spot))
        .as("ends at %s", spot.direction())
        .isTrue();
    return length;
  }

  private static boolean isByStandingWater(Survey survey, RiverSpot spot) {
    return List.of(survey.patch(spot.direction(), 8, spot.width(), 0).water).contains(Water.LAKE);
  }

  private static void assertAfloatBetweenBanks(Survey survey, RiverSpot spot) {
    Samples middle = survey.at(spot.direction(), 0);
    assertThat(middle.isWet(0)).as("wet at %s", spot.direction()).isTrue();
    if (spot.water() == Water.RIVER) {
      // Walking out from mid-stream, the water must end against ground, and never as a wall.
      Vec side = spot.direction().cross(spot.heading());
      Vec wet = spot.direction();
      for (double out = 0.5; out < spot.width() + 3; out += 0.5 + spot.width() / 40) {
        Vec next = spot.direction().plus(side, out / survey.radius).unit();
        assertNoWallOfWater(survey, wet, next);
        if (!survey.at(next, 0).isWet(0)) {
          break;
        }
        wet = next;
      }
    }
  }

  private static void assertNoWallOfWater(Survey survey, Vec from, Vec to) {
    if (surface(survey, from) - surface(survey, to) > 0.3) {
      assertThat(from.distance(to) * survey.radius).as("a drop at %s", from).isGreaterThan(0.1);
      assertNoWallOfWater(survey, from, from.towards(to, 0.5));
      assertNoWallOfWater(survey, from.towards(to, 0.5), to);
    }
  }

  private static double surface(Survey survey, Vec place) {
    Samples sample = survey.at(place, 0);
    return Math.max(sample.height[0], sample.waterLevel[0]);
  }

  @Test
  void everyRiverFallsWidensAndEndsInStandingWaterAndSomeRunForThousandsOfKilometres() {
    double longest = 0;
    for (RiverSpot river : rivers(TEMPERATE, 24)) {
      longest = Math.max(longest, followToItsEnd(TEMPERATE, river, 5000));
    }
    assertThat(longest).isGreaterThan(2_000_000);
  }

  @ParameterizedTest
  @ValueSource(doubles = {1000, 60_000})
  void smallPlanetsHaveSoundRiversToo(double radius) {
    Survey small = new Survey(new Recipe(Style.TEMPERATE, 7, radius, 1.5, 0.4));
    List<RiverSpot> rivers = rivers(small, 20);
    assertThat(rivers).isNotEmpty();
    rivers.forEach(river -> followToItsEnd(small, river, radius / 200));
  }

  @Test
  void mostLandHasARiverWithinFiftyKilometres() {
    assertThat(rivers(TEMPERATE, 100)).hasSizeGreaterThan(66);
  }

  @Test
  void noWideRiverIsNearerThanTheNearest() {
    int checked = 0;
    for (Vec place : TEMPERATE.land(30)) {
      RiverSpot river = nearest(TEMPERATE, place, 5000);
      double apart = river == null ? 5000 : river.direction().distance(place) * Survey.EARTH;
      // The search goes by straight reaches, from which a river strays by up to its bends.
      double clear = (apart - 600) / Math.sqrt(2);
      if (clear > 0) {
        Samples square = TEMPERATE.patch(place, 64, clear / 32, 0);
        for (int i = 0; i < 64 * 64; i++) {
          // A stream less than 1.5 m wide, which is no river, is at most 0.37 m deep.
          assertThat(
                  square.water[i] == Water.RIVER && square.waterLevel[i] - square.height[i] > 0.6)
              .as("near %s", place)
              .isFalse();
        }
        checked++;
      }
    }
    assertThat(checked).isGreaterThan(10);
  }
}
