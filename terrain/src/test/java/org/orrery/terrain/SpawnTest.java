package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.Set;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Biome;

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
  void fourSpawnsInFiveOnATemperatePlanetHaveSomethingToSee() {
    Planet planet = Planet.temperate(42).build();
    int scenic = 0;
    for (int seed = 0; seed < 10; seed++) {
      Vector3d spawn = planet.findSpawn(seed).orElseThrow();
      assertThat(planet.waterDepth(spawn)).isZero();
      scenic += sightsWithin2Km(planet, spawn) >= 2 ? 1 : 0;
    }
    assertThat(scenic).isGreaterThanOrEqualTo(8);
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

  // A square grid, which shares no sample with the search's spiral but the spawn itself.
  private static int sightsWithin2Km(Planet planet, Vector3d spawn) {
    Vector3d east = new Vector3d(0, 1, 0).cross(spawn).normalize();
    Vector3d north = new Vector3d(spawn).cross(east).normalize();
    DoubleSummaryStatistics radii = new DoubleSummaryStatistics();
    Set<Biome> biomes = new HashSet<>();
    boolean water = false;
    for (int x = -2000; x <= 2000; x += 250) {
      for (int y = -2000; y <= 2000; y += 250) {
        if (Math.hypot(x, y) <= 2000) {
          Vector3d at = new Vector3d(spawn).fma(x, east).fma(y, north);
          radii.accept(planet.groundRadius(at) + planet.waterDepth(at));
          biomes.add(planet.biomeAt(at));
          water |= planet.waterDepth(at) > 0;
        }
      }
    }
    boolean relief = radii.getMax() - radii.getMin() >= 50;
    return (relief ? 1 : 0) + (biomes.size() >= 3 ? 1 : 0) + (water ? 1 : 0);
  }
}
