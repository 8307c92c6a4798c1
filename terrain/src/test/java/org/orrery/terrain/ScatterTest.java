package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.icosphere.Icosphere;

class ScatterTest {
  private static final Vector3d SITE = new Vector3d(1, 2, 3).normalize(100);

  private final Planet ball = Planet.builder(100).build();

  @Test
  void pointsKeepTheirGapAcrossAllBordersAndStillHaveTheirDensity() {
    for (double gap : new double[] {0.3, 0.7}) {
      for (double spacing : new double[] {5, 7}) {
        List<ScatterPoint> points =
            all(ball, ScatterRule.builder(1, spacing).leastGap(gap * spacing).build());
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < points.size(); i++) {
          for (int j = 0; j < i; j++) {
            nearest =
                Math.min(nearest, points.get(i).position().distance(points.get(j).position()));
          }
        }
        // The flat triangles lie up to 2 mm inside the sphere.
        assertThat(nearest / (gap * spacing)).isBetween(1 - 2e-5, 1.02);
        assertThat(points.size() * spacing * spacing)
            .as("gap %s, spacing %s", gap, spacing)
            .isCloseTo(4 * Math.PI * 100 * 100, withinPercentage(10));
      }
    }
  }

  @Test
  void aCoarseChunkShowsAShareOfWhatItsDescendantsShow() {
    Planet planet = Planet.builder(3000).build();
    ScatterRule rule = ScatterRule.builder(2, 6).leastGap(4).build();
    int complete = rule.completeLevel(planet);
    for (int level = complete - 1; level <= complete; level++) {
      long key = Icosphere.keyAt(SITE, level);
      List<Long> finer = new ArrayList<>();
      for (int child = 0; child < 4; child++) {
        finer.addAll(ids(planet.scatter(Icosphere.child(key, child), rule)));
      }
      List<Long> coarse = ids(planet.scatter(key, rule));
      assertThat(finer.containsAll(coarse)).isTrue();
      assertThat((double) finer.size() / coarse.size())
          .isCloseTo(level == complete ? 1 : 4, withinPercentage(level == complete ? 0 : 15));
    }
  }

  @Test
  void densityFollowsSlopeWaterAndBiome() {
    Planet planet = Worlds.rough(200).seaLevel(0).build();
    planet.edits().paintBiome(List.of(SITE), 150, Biome.SNOW);
    List<ScatterPoint> every = all(planet, rule().waterDepth(0, 1e9).build());
    assertThat(ids(all(planet, rule().build())))
        .isEqualTo(ids(every, point -> point.waterDepth() == 0));
    assertThat(ids(all(planet, rule().waterDepth(1, 5).build())))
        .isNotEmpty()
        .isEqualTo(ids(every, point -> point.waterDepth() >= 1 && point.waterDepth() <= 5));

    List<ScatterPoint> snowy =
        all(planet, rule().waterDepth(0, 1e9).biome(Biome.SNOW, 0.5).build());
    assertThat(snowy).allMatch(point -> point.biome().equals(Biome.SNOW));
    assertThat(2 * snowy.size())
        .isCloseTo(
            ids(every, point -> point.biome().equals(Biome.SNOW)).size(), withinPercentage(10));

    List<ScatterPoint> gentle = all(planet, rule().waterDepth(0, 1e9).slope(0.2, 0.5).build());
    double expected = 0;
    for (ScatterPoint point : every) {
      expected += Math.max(0, Math.min(1, (0.5 - slope(point)) / 0.3));
    }
    assertThat((double) gentle.size()).isCloseTo(expected, withinPercentage(5));
    assertThat(gentle).allMatch(point -> slope(point) < 0.5);
    assertThat(all(planet, rule().slope(0.5, 0.3).build()))
        .isNotEmpty()
        .allMatch(point -> slope(point) > 0.3);
  }

  @Test
  void aFelledTreeStaysFelledAndTakesNoRockWithIt() throws IOException {
    long key = Icosphere.keyAt(SITE, 0);
    ScatterRule trees = rule().leastGap(4).build();
    List<ScatterPoint> standing = ball.scatter(key, trees);
    List<ScatterPoint> rocks = ball.scatter(key, 2, 4);
    assertThat(standing.stream().map(ScatterPoint::id))
        .containsAnyElementsOf(rocks.stream().map(ScatterPoint::id).toList());
    assertThat(ids(standing)).doesNotContainAnyElementsOf(ids(rocks));
    standing.subList(0, 100).forEach(ball.edits()::removeScatter);
    ball.edits().lower(SITE, 50, 5);

    Planet client = ball.toBuilder().build();
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    ball.edits().writeChanges(0, wire);
    client.edits().applyChanges(new ByteArrayInputStream(wire.toByteArray()));
    Planet loaded = Planet.readFrom(new ByteArrayInputStream(Worlds.bytes(ball)));
    for (Planet copy : List.of(ball, client, loaded)) {
      assertThat(ids(copy.scatter(key, trees)))
          .isEqualTo(ids(standing.subList(100, standing.size())));
      assertThat(ids(copy.scatter(key, 2, 4))).isEqualTo(ids(rocks));
    }
    ball.edits().since(0).forEach(ball.edits()::remove);
    assertThat(ids(ball.scatter(key, trees))).isEqualTo(ids(standing));
    ball.edits().removeScatter(rocks.get(0));
    assertThat(ids(ball.scatter(key, 2, 4))).isEqualTo(ids(rocks.subList(1, rocks.size())));
  }

  @Test
  void nothingStandsOnARoadOrOverAHole() {
    ScatterRule rule = rule().build();
    List<ScatterPoint> before = all(ball, rule);
    ball.edits().road(List.of(new Vector3d(100, 0, 0), new Vector3d(0, 0, 100)), 20, 5);
    ball.edits().hole(new Vector3d(0, 1, 0), 30);
    List<Long> after = ids(all(ball, rule));
    for (ScatterPoint point : before) {
      Vector3d at = new Vector3d(point.position());
      if (at.x > 0 && at.z > 0 && Math.abs(at.y) < 50) {
        assertThat(after.contains(point.uniqueId())).isEqualTo(Math.abs(at.y) > 10);
      } else if (at.y > 50) {
        assertThat(after.contains(point.uniqueId())).isEqualTo(!ball.edits().isHole(at));
      }
    }
  }

  @Test
  void nonsenseIsRefusedWithItsRange() {
    List<Runnable> calls =
        List.of(
            () -> ScatterRule.builder(1, 0),
            () -> rule().leastGap(5),
            () -> rule().biome(Biome.SAND, 2),
            () -> rule().slope(0.3, 0.3),
            () -> rule().slope(20, 35),
            () -> rule().waterDepth(2, 1),
            () -> all(ball, rule().density(point -> Double.NaN).build()),
            () -> all(ball, ScatterRule.builder(1, 1e-3).build()));
    calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));
  }

  private static double slope(ScatterPoint point) {
    return point.normal().angle(point.position());
  }

  private static ScatterRule.Builder rule() {
    return ScatterRule.builder(1, 6);
  }

  private static List<ScatterPoint> all(Planet planet, ScatterRule rule) {
    List<ScatterPoint> points = new ArrayList<>();
    for (int face = 0; face < 20; face++) {
      points.addAll(planet.scatter(Icosphere.root(face), rule));
    }
    assertThat(rule.completeLevel(planet)).isZero();
    return points;
  }

  private static List<Long> ids(List<ScatterPoint> points) {
    return ids(points, point -> true);
  }

  private static List<Long> ids(List<ScatterPoint> points, Predicate<ScatterPoint> filter) {
    return points.stream().filter(filter).map(ScatterPoint::uniqueId).toList();
  }
}
