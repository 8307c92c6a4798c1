package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vector;
import static org.orrery.terrain.Worlds.vertex;

import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.LatLon;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.DistantMesh;

class SeaTest {
  private static final Vector3d SITE = new Vector3d(1, 0.2, 0.3);
  private static final long KEY = Icosphere.keyAt(SITE, 18);

  @Test
  void queryMeshAndBiomeShareOneShoreline() {
    Planet planet = shore(49);
    assertThat(planet.waterDepth(SITE)).isEqualTo(1);
    assertThat(planet.biomeAt(SITE).name()).isEqualTo("wet");
    assertThat(planet.mesh(KEY).biome(0).name()).isEqualTo("wet");
    ChunkMesh sea = planet.mesh(KEY).sea().orElseThrow();
    assertThat(Worlds.radius(Worlds.triangles(sea), SITE)).isCloseTo(EARTH + 50, within(1e-3));
    assertThat(sea.heightsAboveSea()).containsOnly(-1);
    planet.edits().raise(SITE, 500, 2);
    for (Planet dry : List.of(planet, shore(50), shore(51))) {
      assertThat(dry.waterDepth(SITE)).isZero();
      assertThat(dry.biomeAt(SITE).name()).isEqualTo("dry");
      assertThat(dry.mesh(KEY).biome(0).name()).isEqualTo("dry");
      assertThat(dry.mesh(KEY).sea()).isEmpty();
    }
    assertThat(shore(-5).toBuilder().noSea().build().mesh(KEY).sea()).isEmpty();
  }

  @Test
  void theSeaCoversJustTheTrianglesThatTouchWater() {
    Planet planet = shore(51);
    planet.edits().lower(planet.mesh(KEY).origin(), 14, 3);
    ChunkMesh ground = planet.mesh(KEY);
    ChunkMesh sea = ground.sea().orElseThrow();
    List<Vector3d[]> water = Worlds.triangles(sea);
    assertThat(water.size()).isBetween(100, 1000);
    assertThat(sea.indices().length).isGreaterThan(sea.surfaceIndexCount());
    for (int v = 0; v < ground.surfaceVertexCount(); v++) {
      Vector3d floor = vertex(ground, v);
      double depth = planet.waterDepth(floor);
      assertThat(depth).isCloseTo(Math.max(0, -sea.heightsAboveSea()[v]), within(1e-3));
      if (depth > 0) {
        assertThat(Worlds.radius(water, floor) - floor.length()).isCloseTo(depth, within(1e-3));
      } else if (ground.heightsAboveSea()[v] > 0.5) {
        assertThat(Worlds.radius(water, floor)).isInfinite();
      }
    }
  }

  @Test
  void verticesGetTheBiomeOfTheirHeightSlopeAndLatitude() {
    Planet planet = Planet.earthLike(7, 6371);
    Random random = new Random(1);
    for (int n = 0; n < 20; n++) {
      ChunkMesh mesh = planet.mesh(Worlds.key(random, random.nextInt(planet.finestLevel())));
      float[] colours = mesh.colours();
      for (int v = 0; v < mesh.surfaceVertexCount(); v += 5) {
        Vector3d point = vertex(mesh, v);
        Vector3d normal = vector(mesh.normals(), v);
        double slope = Math.atan2(new Vector3d(normal).cross(point).length(), normal.dot(point));
        Biome biome =
            planet
                .biomeRules()
                .biomeAt(mesh.heightsAboveSea()[v], slope, LatLon.latitudeDegrees(point));
        assertThat(mesh.biome(v)).isEqualTo(biome);
        int rgb =
            planet
                .biomeRules()
                .rgbAt(mesh.heightsAboveSea()[v], slope, LatLon.latitudeDegrees(point));
        assertThat(colours[4 * v + 1]).isEqualTo((rgb >> 8 & 0xff) / 255f);
      }
    }
  }

  @Test
  void theDistantMeshIsWithinItsErrorOfLandAndSea() {
    for (Planet planet : List.of(Planet.earthLike(42), Planet.moonLike(2))) {
      DistantMesh mesh = planet.distantMesh(3);
      double floor = planet.hasSea() ? planet.radius() + planet.seaLevel() : 0;
      assertThat(mesh.indices()).isEqualTo(Icosphere.mesh(3).indices());
      float[] colours = mesh.colours();
      for (int v = 0; v < mesh.vertexCount(); v++) {
        Vector3d point = vertex(mesh, v);
        double ground = planet.groundRadius(point);
        assertThat(point.length()).isCloseTo(Math.max(ground, floor), within(2.0));
        assertThat(colours[4 * v + 3]).isEqualTo(1);
        assertThat(ground > floor - 1000 || colours[4 * v + 2] > 2 * colours[4 * v]).isTrue();
      }
      List<Vector3d[]> triangles = Worlds.triangles(mesh);
      Random random = new Random(2);
      for (int n = 0; n < 100; n++) {
        Vector3d up = Worlds.direction(random);
        assertThat(Worlds.radius(triangles, up))
            .isCloseTo(Math.max(planet.groundRadius(up), floor), within(mesh.geometricError()));
      }
      double height = mesh.standInDistance(2, 1000, Math.PI / 2) - planet.radius();
      assertThat(mesh.geometricError() * 500 / height).isBetween(1.9, 2.0);
    }
  }

  @Test
  void aDistantMeshFinerThanTheGroundIsWithinItsError() {
    Planet planet = Planet.builder(100).resolution(4).finestLevel(0).build();
    DistantMesh mesh = planet.distantMesh(4);
    for (int v = 0; v < mesh.vertexCount(); v++) {
      Vector3d point = vertex(mesh, v);
      assertThat(point.length())
          .isCloseTo(planet.groundRadius(point), within(mesh.geometricError()));
    }
  }

  @Test
  void sixteenBitIndicesAreRefusedWhenTheyWouldWrap() {
    DistantMesh mesh = Planet.builder(1000).build().distantMesh(7);
    assertThatIllegalStateException().isThrownBy(mesh::shortIndices).withMessageContaining("16");
  }

  private static Planet shore(double height) {
    Biome wet = Biome.of("wet", 0);
    Biome dry = Biome.of("dry", 0);
    BiomeRules rules =
        BiomeRules.of(
            "shore", List.of(wet, dry), (above, slope, latitude) -> above < 0 ? wet : dry);
    return Worlds.flat(height).seaLevel(50).biomeRules(rules).build();
  }
}
