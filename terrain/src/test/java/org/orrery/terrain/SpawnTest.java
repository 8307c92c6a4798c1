package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class SpawnTest {
  @Test
  void aConditionPicksAmongTheDryAndLevelPlaces() {
    Planet planet = Planet.earthLike(42);
    assertThat(planet.findSpawn(1, at -> true)).isEqualTo(planet.findSpawn(1));
    Vector3d upland = planet.findSpawn(1, at -> planet.heightAt(at) > 1000).orElseThrow();
    assertThat(planet.heightAt(upland)).isGreaterThan(1000);
    assertThat(planet.groundNormal(upland, new Vector3d()).angle(upland)).isLessThan(0.15);
    assertThat(Planet.builder(100).build().findSpawn(1, 0, 1, at -> false)).isEmpty();
  }

  @Test
  void nobodyStartsOverAHoleOrInAPond() {
    Planet planet = Planet.builder(3000).build();
    Vector3d first = planet.findSpawn(1).orElseThrow();
    planet.edits().hole(first, 2);
    Vector3d second = planet.findSpawn(1).orElseThrow();
    planet.edits().pond(second, 100, 0, 0.5);
    assertThat(second.distance(first)).isGreaterThan(7);
    assertThat(planet.findSpawn(1).orElseThrow().distance(second)).isGreaterThan(100);
  }
}
