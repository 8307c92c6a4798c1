package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.orrery.core.Region;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;

/** Roads, trenches, ponds, holes and paint, on each generator. */
class BuildingEditsTest {
  /** A planet, with a map in metres around one of its spawns. */
  private record Site(Planet planet, Vector3d centre, Vector3d east, Vector3d north) {
    static Site on(Planet planet) {
      Vector3d centre = planet.findSpawn(1, 60, 0.3, at -> isDryAndBare(planet, at)).orElseThrow();
      Vector3d east = new Vector3d(0, 1, 0).cross(centre).normalize();
      return new Site(planet, centre, east, new Vector3d(centre).cross(east).normalize());
    }

    // Snow is what the tests paint with, and a trench near water would flood.
    private static boolean isDryAndBare(Planet planet, Vector3dc at) {
      return !planet.biomeAt(at).equals(Biome.SNOW) && planet.nearestRiver(at, 300).isEmpty();
    }

    Vector3d at(double x, double y) {
      return at(x, y, 0);
    }

    Vector3d at(double x, double y, double up) {
      return new Vector3d(centre).fma(x, east).fma(y, north).normalize(centre.length() + up);
    }

    /** The finest mesh's height over the spawn. */
    double up(double x, double y) {
      return planet.groundRadius(at(x, y)) - centre.length();
    }

    ChunkMesh finest() {
      return planet.mesh(Icosphere.keyAt(centre, planet.finestLevel()));
    }
  }

  // Shared, since the second generator's first use is costly.
  private static final List<Site> SITES =
      List.of(Site.on(Planet.earthLike(42)), Site.on(Planet.temperate(42).build()));

  @AfterEach
  void undoEverything() {
    SITES.forEach(site -> site.planet.edits().since(0).forEach(site.planet.edits()::remove));
  }

  @Test
  void aPathOfDirectionsIsRefusedWithTheRemedy() {
    Edits edits = Planet.builder(1000).build().edits();
    List<Vector3d> directions = List.of(new Vector3d(0, 0, 1), new Vector3d(0.1, 0, 1));
    assertThatThrownBy(() -> edits.road(directions, 0.1, 0.1)).hasMessageContaining("groundPoint");
    assertThatThrownBy(() -> edits.trench(directions, 4, 1)).hasMessageContaining("groundPoint");
    assertThat(edits.size()).isZero();
  }

  @Test
  void aRoadKeepsItsGradeAndIsLevelFromSideToSide() {
    for (Site site : SITES) {
      double beside = site.planet.heightAt(site.at(100, 10.01));
      List<Vector3d> path = List.of(site.at(0, 0), site.at(70, 0, 5.6), site.at(500, 0, 40));
      Edit road = site.planet.edits().road(path, 8, 6);
      for (double x = 2; x < 498; x += 0.7) {
        for (double y = -2.5; y <= 2.5; y += 2.5) {
          assertThat(site.up(x, y)).isCloseTo(0.08 * x, within(1e-4));
        }
      }
      assertThat(site.planet.heightAt(site.at(100, 10.01))).isEqualTo(beside);
      assertThat(road.regions()).allMatch(region -> region.radius() < 22);
      assertThat(site.planet.edits().touching(Region.around(site.at(250, 40), 20))).isEmpty();
      assertThat(site.planet.edits().touching(Region.around(site.at(250, 0), 20)))
          .containsExactly(road);
    }
  }

  @Test
  void aWindingRoadHasOneGradeAndNoStepAtItsBends() {
    Site site = SITES.get(0);
    List<Vector3d> path =
        Edits.evenGrade(
            List.of(site.at(0, 0), site.at(50, 0, 90), site.at(50, 30, -9), site.at(0, 30, 10.4)));
    site.planet.edits().road(path, 8, 4);
    double base = site.centre.length() - site.planet.radius();
    assertThat(site.planet.heightAt(site.at(50, 15)) - base).isCloseTo(5.2, within(1e-4));
    for (double inside = -3.9; inside < 4; inside += 0.65) {
      double last = site.planet.heightAt(site.at(30, inside));
      for (double along = 30.05; along < 65 - 2 * inside; along += 0.05) {
        double corner = 50 - inside;
        Vector3d at = site.at(Math.min(along, corner), inside + Math.max(0, along - corner));
        double height = site.planet.heightAt(at);
        if (inside > -2.8) {
          // The inside of a bend is shorter, so it must be steeper.
          assertThat((height - last) / 0.05).isBetween(-0.001, 0.3);
        }
        last = height;
      }
    }
  }

  @Test
  void aRoadRoundASmallWorldFollowsItsCurve() {
    Planet moon = Planet.builder(200).build();
    moon.edits().road(List.of(new Vector3d(200, 0, 0), new Vector3d(0, 0, 216)), 6, 2);
    for (double angle = 0.01; angle < Math.PI / 2; angle += 0.01) {
      assertThat(moon.heightAt(new Vector3d(Math.cos(angle), 0.01, Math.sin(angle))))
          .isCloseTo(16 * angle / (Math.PI / 2), within(1e-3));
    }
    assertThat(moon.heightAt(new Vector3d(-1, 0, -1))).isZero();
  }

  @Test
  void aTrenchCutsToAnEvenFloorAndNeverFills() {
    for (Site site : SITES) {
      site.planet.edits().flatten(site.centre, 200, site.centre.length() - site.planet.radius());
      site.planet.edits().trench(List.of(site.at(0, 0), site.at(100, 0, 4)), 4, 2);
      assertThat(site.up(25, 0)).isCloseTo(-1, within(1e-4));
      assertThat(site.up(80, 0)).isCloseTo(0, within(1e-4));
      assertThat(site.up(25, 5.5)).isCloseTo(0, within(1e-4));
    }
  }

  @Test
  void aPondHoldsLevelWaterInsideItsBank() {
    for (Site site : SITES) {
      Planet planet = site.planet;
      double level = planet.heightAt(site.centre) + 3;
      Edit pond = planet.edits().pond(site.centre, 10, level, 2);
      assertThat(planet.waterDepth(site.centre)).isCloseTo(2, within(0.02));
      for (double angle = 0; angle < 6.28; angle += 0.1) {
        Vector3d wet = site.at(9 * Math.cos(angle), 9 * Math.sin(angle));
        assertThat(planet.groundRadius(wet) + planet.waterDepth(wet) - planet.radius())
            .isCloseTo(level, within(1e-3));
        for (double out = 10.3; out < 18; out += 0.3) {
          assertThat(planet.waterDepth(site.at(out * Math.cos(angle), out * Math.sin(angle))))
              .isZero();
        }
      }
      TriangleMesh water = site.finest().water().orElseThrow();
      assertThat(Worlds.radius(Worlds.triangles(water), site.centre) - planet.radius())
          .isCloseTo(level, within(1e-3));
      for (Vector3d[] triangle : Worlds.triangles(water)) {
        for (Vector3d corner : triangle) {
          assertThat(corner.length() - planet.radius()).isCloseTo(level, within(1e-3));
        }
      }
      planet.edits().remove(pond);
      assertThat(planet.waterDepth(site.centre)).isZero();
      assertThat(site.finest().water()).isEmpty();
    }
  }

  @Test
  void aSmallPondOnAHillsideDoesNotSpill() {
    Planet planet = Worlds.rough(3000).build();
    Random random = new Random(2);
    for (int n = 0; n < 20; n++) {
      Vector3d at = Worlds.direction(random);
      double level = planet.heightAt(at) + 1;
      planet.edits().pond(at, 1 + n / 5.0, level, 0.5);
      ChunkMesh water =
          planet.mesh(Icosphere.keyAt(at, planet.finestLevel())).water().orElseThrow();
      for (int vertex : Arrays.copyOf(water.indices(), water.surfaceIndexCount())) {
        assertThat(Worlds.vertex(water, vertex).length() - 3000).isCloseTo(level, within(1e-4));
      }
    }
  }

  @Test
  void paintShowsInQueriesAndMeshesAndTheLastCoatWins() {
    for (Site site : SITES) {
      Planet planet = site.planet;
      Biome natural = planet.biomeAt(site.at(0, 90));
      Edit snow = planet.edits().paintBiome(List.of(site.centre), 80, Biome.SNOW);
      ChunkMesh mesh = site.finest();
      for (int vertex = 0; vertex < mesh.vertexCount(); vertex++) {
        assertThat(mesh.biome(vertex)).isEqualTo(Biome.SNOW);
        assertThat(mesh.colours()[4 * vertex]).isEqualTo((Biome.SNOW.rgb() >> 16) / 255f);
      }
      planet.edits().paintBiome(List.of(site.at(-200, 0), site.at(200, 0)), 3, Biome.ROCK);
      assertThat(planet.biomeAt(site.at(40, 2.9))).isEqualTo(Biome.ROCK);
      assertThat(planet.biomeAt(site.at(40, 3.1))).isEqualTo(Biome.SNOW);
      assertThat(planet.biomeAt(site.at(0, 90))).isEqualTo(natural);
      planet.edits().remove(snow);
      assertThat(planet.biomeAt(site.at(40, 9))).isNotEqualTo(Biome.SNOW);
    }
  }

  @Test
  void aPaintedLayerHasItsValueInsideAndFadesAtItsEdge() throws IOException {
    for (Site site : SITES) {
      Planet planet =
          site.planet.toBuilder()
              .layer("ore", Feature.constant(1))
              .layer("magic", Feature.constant(2))
              .build();
      Edit mined = planet.edits().paintLayer(List.of(site.centre), 8, "ore", 0.5);
      planet.edits().replace(mined, 0);
      Planet loaded = Planet.readFrom(new ByteArrayInputStream(Worlds.bytes(planet)));
      SurfaceSample ground = SurfaceSample.create();
      assertThat(loaded.surfaceAt(site.at(5.9, 0), ground).layer("ore")).isZero();
      assertThat(ground.layer("magic")).isEqualTo(2);
      assertThat(loaded.surfaceAt(site.at(7, 0), ground).layer("ore")).isCloseTo(0.5, within(1e-3));
      assertThat(loaded.surfaceAt(site.at(8.1, 0), ground).layer("ore")).isEqualTo(1);
    }
  }

  @Test
  void aHoleInTheSeaFloorLeavesTheSeaWhole() {
    Planet planet = Worlds.flat(-10).seaLevel(0).build();
    Vector3d at = new Vector3d(1, 2, 3);
    long key = Icosphere.keyAt(at, planet.finestLevel());
    int[] whole = planet.mesh(key).sea().orElseThrow().indices();
    planet.edits().hole(at, 5);
    assertThat(planet.mesh(key).indices().length).isLessThan(whole.length);
    assertThat(planet.mesh(key).sea().orElseThrow().indices()).isEqualTo(whole);
    assertThat(planet.mesh(key).water().orElseThrow().indices()).isEqualTo(whole);
  }

  @Test
  void meshesCollidersAndRaysAgreeOnAHole() {
    for (Site site : SITES) {
      Planet planet = site.planet;
      int[] whole = site.finest().indices();
      Edit hole = planet.edits().hole(site.centre, 4);
      List<Vector3d[]> collider = Worlds.triangles(planet.collisionMesh(site.centre, 12));
      Random random = new Random(1);
      for (int n = 0; n < 150; n++) {
        double x = 12 * random.nextDouble() - 6;
        double y = 12 * random.nextDouble() - 6;
        Vector3d over = site.at(x, y, 20);
        Vector3d down = new Vector3d(over).normalize(-1);
        boolean open = planet.edits().isHole(over);
        assertThat(Math.hypot(x, y) - 4).isBetween(open ? -4 : -0.7, open ? 0.7 : 9);
        ChunkMesh chunk = planet.mesh(Icosphere.keyAt(over, planet.finestLevel()));
        assertThat(Worlds.cast(Worlds.triangles(chunk), over, down) > 100).isEqualTo(open);
        assertThat(Worlds.cast(collider, over, down) > 100).isEqualTo(open);
        assertThat(planet.raycast(over, down, 100, new RayHit())).isEqualTo(!open);
      }
      planet.edits().remove(hole);
      assertThat(site.finest().indices()).isEqualTo(whole);
      planet.edits().hole(site.centre, 0.01);
      assertThat(planet.edits().isHole(site.centre)).isTrue();
    }
  }

  @Test
  void noSkirtHangsAcrossAHole() {
    Planet planet = Planet.builder(3000).build();
    long key = Icosphere.keyAt(new Vector3d(1, 2, 3), planet.finestLevel());
    Vector3d corner = Icosphere.corner(key, 0, new Vector3d()).mul(3000);
    planet.edits().hole(corner, 5);
    ChunkMesh mesh = planet.mesh(key);
    assertThat(mesh.indices().length).isGreaterThan(mesh.surfaceIndexCount());
    for (int vertex : mesh.indices()) {
      assertThat(Worlds.vertex(mesh, vertex).distance(corner)).isGreaterThan(4);
    }
  }

  @Property(seed = "9", tries = 15)
  void aRayThroughAHoleMeetsWhatTheCollisionMeshHas(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.rough(3000).build();
    Vector3d centre = planet.groundPoint(Worlds.direction(random), new Vector3d());
    planet.edits().raise(centre, 12, 8);
    List<Vector3dc> mouths = new ArrayList<>();
    for (int n = 0; n < 4; n++) {
      Vector3d near = Worlds.direction(random).mul(9).add(centre);
      mouths.add(planet.edits().hole(near, 2.5).centre(near));
    }
    List<Vector3d[]> collider = Worlds.triangles(planet.collisionMesh(centre, 28));
    RayHit hit = new RayHit();
    for (int n = 0; n < 30; n++) {
      Vector3d target = Worlds.direction(random).add(mouths.get(n % 4));
      Vector3d from = Worlds.direction(random).mul(6).add(target);
      if (from.length() < planet.groundRadius(from) && !planet.edits().isHole(from)) {
        continue;
      }
      Vector3d along = new Vector3d(target).sub(from).normalize();
      double expected = Worlds.cast(collider, from, along);
      assertThat(planet.raycast(from, along, 18, hit)).isEqualTo(expected < 18);
      if (expected < 18) {
        assertThat(hit.distance()).isCloseTo(expected, within(0.01));
      }
    }
  }

  @Test
  void everyToolIsSavedAndUndone() throws IOException {
    for (Site site : SITES) {
      Planet planet = site.planet;
      ChunkMesh before = site.finest();
      Random random = new Random(3);
      for (int n = 0; n < 60; n++) {
        Edit edit = AnyEdit.make(planet, site.centre, 20, random);
        assertThat(AnyEdit.sent(edit)).isEqualTo(edit);
      }
      Planet loaded = Planet.readFrom(new ByteArrayInputStream(Worlds.bytes(planet)));
      assertThat(loaded.edits().since(0)).isEqualTo(planet.edits().since(0));
      AnyEdit.assertSameSurface(loaded.mesh(before.key()), site.finest());
      planet.edits().since(0).forEach(planet.edits()::remove);
      AnyEdit.assertSameSurface(site.finest(), before);
      assertThat(site.finest().positions()).isEqualTo(before.positions());
    }
  }

  @Test
  void whatSamplesWouldMissCountsAsError() {
    Planet planet = Worlds.flat(0).build();
    Vector3d at = new Vector3d(1, 2, 3).normalize(planet.radius());
    long key = Icosphere.keyAt(at, 14);
    List<Runnable> narrow =
        List.of(
            () -> planet.edits().hole(at, 1),
            () -> planet.edits().trench(List.of(at, new Vector3d(at).add(3, 0, -1)), 1, 1),
            () -> planet.edits().paintBiome(List.of(at), 2, planet.biomeAt(at)));
    for (Runnable edit : narrow) {
      assertThat(planet.chunks().bounds(key).geometricError()).isLessThan(0.01);
      edit.run();
      assertThat(planet.chunks().bounds(key).geometricError()).isBetween(0.9, 3.0);
      planet.edits().since(0).forEach(planet.edits()::remove);
    }
  }
}
