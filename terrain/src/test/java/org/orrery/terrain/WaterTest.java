package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.LatLon;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.surface.Materials;
import org.orrery.terrain.mesh.ChunkMesh;

/** Rivers, lakes and shores, as queries and meshes give them. */
class WaterTest {
  private static final Planet HOME = ClimateGroundTest.HOME;

  @Test
  void aRiverPointIsAfloatAndItsRiverFalls() {
    RiverPoint river = river(new Random(1));
    SurfaceSample sample = SurfaceSample.create();
    for (int step = 0; step < 30; step++) {
      Vector3d afloat = river.point(new Vector3d());
      HOME.surfaceAt(afloat, sample);
      assertThat(sample.waterDepth()).isPositive().isEqualTo(HOME.waterDepth(afloat));
      assertThat(sample.waterLevel()).isCloseTo(afloat.length() - HOME.radius(), within(0.5));
      if (sample.water() == Water.RIVER) {
        assertThat(sample.flow(new Vector3d()).dot(river.flow(new Vector3d()))).isPositive();
      }
      RiverPoint next = river.downstream(100).orElse(river);
      assertThat(next.level()).isLessThanOrEqualTo(river.level());
      river = next;
    }
  }

  @Test
  void theWatersMeshIsWhereQueriesFindWater() {
    Random random = new Random(2);
    SurfaceSample sample = SurfaceSample.create();
    int wet = 0;
    int dry = 0;
    for (int round = 0; round < 4; round++) {
      RiverPoint river = river(random);
      Vector3d middle = river.point(new Vector3d());
      Vector3d bank =
          river.flow(new Vector3d()).cross(middle).normalize(river.width() / 2).add(middle);
      ChunkMesh ground = HOME.mesh(Icosphere.keyAt(bank, HOME.finestLevel()));
      ChunkMesh water = ground.water().orElseThrow();
      Set<Integer> drawn = Arrays.stream(water.indices()).boxed().collect(Collectors.toSet());
      float[] depths = water.waterDepths();
      float[] flows = water.flows();
      for (int v = 0; v < ground.surfaceVertexCount(); v += 3) {
        HOME.surfaceAt(Worlds.vertex(ground, v), sample);
        assertThat(sample.waterDepth()).isCloseTo(Math.max(0, depths[v]), within(1e-3));
        if (depths[v] > 1e-3) {
          wet++;
          assertThat(drawn.contains(v)).isTrue();
          assertThat(Worlds.vertex(water, v).length() - HOME.radius())
              .isCloseTo(sample.waterLevel(), within(1e-3));
          assertThat(Worlds.vector(flows, v).distance(sample.flow(new Vector3d())))
              .isLessThan(1e-3);
        } else {
          dry++;
          assertThat(Worlds.vertex(water, v).length())
              .isLessThan(Worlds.vertex(ground, v).length() + 2e-3);
        }
      }
      assertThat(ground.sea()).isEmpty();
    }
    assertThat(Math.min(wet, dry)).isGreaterThan(30);
  }

  @Test
  void groundThatTheSeaCannotReachIsDry() {
    Vector3d inland = HOME.findSpawn(1, at -> HOME.nearestRiver(at, 300).isEmpty()).orElseThrow();
    double height = HOME.heightAt(inland);
    Planet dug = HOME.toBuilder().build();
    dug.edits().lower(inland, 4, height + 10);
    Feature basin =
        Feature.spotAtDegrees(LatLon.latitudeDegrees(inland), LatLon.longitudeDegrees(inland), 4);
    Planet sunk = HOME.toBuilder().add(basin.times(-height - 80)).build();
    for (Planet planet : List.of(dug, sunk)) {
      assertThat(planet.heightAt(inland)).isLessThan(-9);
      assertThat(planet.waterDepth(inland)).isZero();
      assertThat(planet.mesh(Icosphere.keyAt(inland, planet.finestLevel())).sea()).isEmpty();
    }
  }

  @Test
  void theOpenSeaIsLevelAndDeepensWhereItIsDug() {
    Random random = new Random(3);
    Vector3d up = Worlds.direction(random);
    while (HOME.heightAt(up) > -1000) {
      up = Worlds.direction(random);
    }
    Planet planet = HOME.toBuilder().build();
    planet.edits().lower(up, 200, 10);
    SurfaceSample sample = planet.surfaceAt(up, SurfaceSample.create());
    assertThat(sample.water()).isEqualTo(Water.SEA);
    assertThat(sample.waterLevel()).isZero();
    assertThat(sample.waterDepth()).isCloseTo(HOME.waterDepth(up) + 10, within(0.01));
    ChunkMesh mesh = planet.mesh(Icosphere.keyAt(up, 15));
    assertThat(
            Worlds.vertex(mesh.water().orElseThrow(), 7)
                .distance(Worlds.vertex(mesh.sea().orElseThrow(), 7)))
        .isLessThan(1e-3);
  }

  @Test
  void verticesCarryTheBiomeAndWeightsThatQueriesGive() {
    Random random = new Random(4);
    SurfaceSample sample = SurfaceSample.create();
    for (int round = 0; round < 5; round++) {
      ChunkMesh mesh =
          HOME.mesh(Icosphere.keyAt(ClimateGroundTest.land(HOME, random), HOME.finestLevel()));
      float[] weights = mesh.blendWeights();
      for (int v = 0; v < mesh.surfaceVertexCount(); v += 29) {
        assertThat(HOME.surfaceAt(Worlds.vertex(mesh, v), sample).biome()).isEqualTo(mesh.biome(v));
        double sum = 0;
        for (GroundMaterial material : GroundMaterial.values()) {
          double weight = weights[4 * v + Materials.slot(material)];
          assertThat(weight).isCloseTo(sample.blendWeight(material), within(0.005));
          sum += weight;
        }
        assertThat(sum).isCloseTo(1, within(1e-6));
      }
    }
  }

  @Test
  void aPlanetWithoutAClimateHasNoRivers() {
    assertThat(Planet.earthLike(1).nearestRiver(new Vector3d(1, 0, 0), 1e7)).isEmpty();
    assertThatThrownBy(() -> HOME.nearestRiver(new Vector3d(1, 0, 0), Double.NaN))
        .hasMessageContaining("NaN");
  }

  private static RiverPoint river(Random random) {
    return Stream.generate(() -> HOME.nearestRiver(ClimateGroundTest.land(HOME, random), 50_000))
        .limit(500)
        .flatMap(Optional::stream)
        .filter(river -> river.water() == Water.RIVER && river.width() > 6 && river.level() > 50)
        .findFirst()
        .orElseThrow();
  }
}
