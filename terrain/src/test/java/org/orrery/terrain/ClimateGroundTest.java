package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.DistantMesh;
import org.orrery.testing.GoldenHash;

/** The promises about meshes and queries, on planets of the second generator. */
class ClimateGroundTest {
  static final Planet HOME = Planet.temperate(42).build();

  private static final List<Planet> VARIED =
      List.of(
          HOME,
          HOME.toBuilder()
              .add(Feature.noise(1).wavelength(900).amplitude(60).octaves(6).build())
              .build(),
          Planet.desert(1).radius(1000).ruggedness(2).build(),
          Planet.barren(2).radius(1e8).build(),
          Planet.icy(3).radius(60_000).build());

  @Test
  void queriesAndRaysMeetTheFinestMesh() {
    Random random = new Random(1);
    RayHit hit = new RayHit();
    for (int round = 0; round < 10; round++) {
      Planet planet = VARIED.get(round % VARIED.size());
      ChunkMesh mesh = planet.mesh(Icosphere.keyAt(land(planet, random), planet.finestLevel()));
      List<Vector3d[]> triangles = Worlds.triangles(mesh);
      double slack = 10 * ChunkMeshTest.rounding(mesh);
      for (int n = 0; n < 5; n++) {
        Vector3d[] corners = triangles.get(random.nextInt(triangles.size()));
        Vector3d point = new Vector3d(corners[0]).lerp(corners[1], 0.4).lerp(corners[2], 0.3);
        assertThat(planet.groundRadius(point)).isCloseTo(point.length(), within(slack));

        Vector3d away =
            Worlds.direction(random).mul(0.9).add(point.normalize(new Vector3d())).normalize();
        double distance = Math.pow(3000, random.nextDouble());
        Vector3d from = new Vector3d(point).fma(distance, away);
        assertThat(planet.raycast(from, away.negate(), 2 * distance, hit)).isTrue();
        assertThat(hit.distance()).isLessThan(distance + 100 * slack);
      }
    }
  }

  @Test
  void roughLidsNeverHideGroundFromALongRayOrAFlight() {
    Random random = new Random(6);
    RayHit hit = new RayHit();
    for (Planet planet : List.of(HOME, VARIED.get(3), VARIED.get(4))) {
      Vector3d up = land(planet, random);
      Vector3d target = planet.groundPoint(up, new Vector3d());
      for (double distance = 100; distance < 10_000; distance *= 4) {
        // The ray grazes the ground, and passes 1 cm under the target.
        Vector3d away = Worlds.direction(random).cross(up).normalize().fma(0.15, up).normalize();
        Vector3d from = new Vector3d(target).fma(-0.01, up).fma(distance, away);
        assertThat(planet.raycast(from, away.negate(), distance, hit)).isTrue();
        assertThat(planet.surface().highestRadiusNear(from, distance))
            .isGreaterThanOrEqualTo(target.length());
      }
    }
  }

  @Test
  void boundsHoldTheGroundAndSkirtsMeetEveryNeighbour() {
    Random random = new Random(2);
    for (int round = 0; round < Integer.getInteger("rounds", 5); round++) {
      Planet planet = VARIED.get(round % VARIED.size());
      long key = Icosphere.keyAt(land(planet, random), random.nextInt(planet.finestLevel() + 1));
      ChunkTreeTest.checkBounds(planet, key, random);
      ChunkMeshTest.checkSkirts(planet, key, random);
      ChunkMeshTest.checkBorder(planet, key, round % 3);
    }
  }

  @Test
  void morphTargetsLieOnTheParentThoughItLeavesOutDetail() {
    Random random = new Random(3);
    for (int level = 2; level <= HOME.finestLevel(); level += 4) {
      ChunkMesh mesh = HOME.mesh(Icosphere.keyAt(land(HOME, random), level));
      ChunkMesh parent = HOME.mesh(Icosphere.parent(mesh.key()));
      List<Vector3d[]> triangles = Worlds.triangles(parent);
      float[] targets = mesh.morphTargets();
      for (int v = 0; v < mesh.surfaceVertexCount(); v += 37) {
        Vector3d target = Worlds.vector(targets, v).add(mesh.origin());
        assertThat(target.length())
            .isCloseTo(
                Worlds.radius(triangles, target), within(10 * ChunkMeshTest.rounding(parent)));
      }
    }
  }

  @Test
  void chunksAreTheSameInAnyOrderOnAnyThreadsAndAfterASave() throws Exception {
    Planet original =
        Planet.temperate(-7).radius(60_000).ruggedness(1.5).seaShare(0.4).resolution(16).build();
    Vector3d site = land(original, new Random(4));
    original.edits().lower(site, 30, 5);
    Planet loaded = Worlds.reloaded(original);
    assertThat(Worlds.bytes(loaded)).isEqualTo(Worlds.bytes(original));

    ExecutorService pool = Executors.newFixedThreadPool(3);
    try {
      Map<Long, Future<String>> hashes = new HashMap<>();
      for (int level = loaded.finestLevel(); level >= 0; level--) {
        long key = Icosphere.keyAt(site, level);
        hashes.put(key, pool.submit(() -> hash(loaded, key)));
      }
      for (int level = 0; level <= original.finestLevel(); level++) {
        long key = Icosphere.keyAt(site, level);
        assertThat(hashes.get(key).get()).isEqualTo(hash(original, key));
      }
    } finally {
      pool.shutdown();
    }
  }

  @Test
  void aDistantMeshHasTheSeaOnTopAndATrueError() {
    for (Planet planet : VARIED) {
      DistantMesh globe = planet.distantMesh(2);
      List<Vector3d[]> triangles = Worlds.triangles(globe);
      Random random = new Random(5);
      for (int n = 0; n < 20; n++) {
        Vector3d up = Worlds.direction(random);
        assertThat(Worlds.radius(triangles, up))
            .isCloseTo(
                planet.groundRadius(up) + planet.waterDepth(up), within(globe.geometricError()));
      }
      float[] depths = globe.waterDepths();
      for (int v = 0; v < depths.length; v++) {
        double height = Worlds.vertex(globe, v).length() - planet.radius();
        assertThat(height)
            .isCloseTo(globe.heightsAboveSea()[v] + depths[v], within(1e-6 * planet.radius()));
      }
    }
  }

  @Test
  @EnabledIfSystemProperty(
      named = "orrery.slow",
      matches = "true",
      disabledReason = "slow; .ci/checks/detail.sh runs it")
  void aWalkerNeedsFewChunksAndTheyAreTrue() {
    MeasuredErrorTest.check(HOME, HOME.findSpawn(1).orElseThrow(), 4000);
    MeasuredErrorTest.check(HOME, Worlds.peak(HOME), 8000);
  }

  @Test
  @EnabledIfSystemProperty(
      named = "orrery.slow",
      matches = "true",
      disabledReason = "slow; .ci/checks/detail.sh runs it")
  void aWalkerWithoutAirNeedsFewChunksAndTheyAreTrue() {
    for (Planet planet : List.of(Planet.barren(42).build(), Planet.icy(42).build())) {
      MeasuredErrorTest.check(planet, planet.findSpawn(1).orElseThrow(), 4000);
      MeasuredErrorTest.check(planet, Worlds.peak(planet), 8000);
    }
  }

  @Test
  void aSkirtAtACoarseBorderHangsNoDeeperThanItsNeighboursLie() {
    // Children 0 and 1 keep their parent's edge 0, so this chunk is on its face's border.
    Planet planet = Planet.barren(42).build();
    long key = Icosphere.child(Icosphere.child(Icosphere.root(3), 0), 1);
    while (Icosphere.level(key) < 14) {
      key = Icosphere.child(key, Icosphere.level(key) % 2);
    }
    ChunkMesh mesh = planet.mesh(key);
    Vector3d top = Worlds.vertex(mesh, planet.resolution() / 2);
    double gap = 0;
    for (long across = Icosphere.neighbour(key, 0); across != 0; ) {
      gap = Math.max(gap, top.length() - Worlds.radius(Worlds.triangles(planet.mesh(across)), top));
      across = Icosphere.level(across) == 0 ? 0 : Icosphere.parent(across);
    }
    Vector3d foot = Worlds.vertex(mesh, mesh.surfaceVertexCount() + planet.resolution() / 2);
    double size = planet.chunks().bounds(key).size();
    assertThat(top.distance(foot)).isBetween(gap, gap + 1.5 * size);
  }

  static Vector3d land(Planet planet, Random random) {
    Vector3d up = Worlds.direction(random);
    while (planet.waterDepth(up) > 0) {
      up = Worlds.direction(random);
    }
    return up;
  }

  private static String hash(Planet planet, long key) {
    ChunkMesh mesh = planet.mesh(key);
    GoldenHash hash = new GoldenHash().addFloats(mesh.positions()).addFloats(mesh.colours());
    hash.addFloats(mesh.blendWeights()).addFloats(mesh.flows());
    mesh.water().ifPresent(water -> hash.addFloats(water.positions()));
    return hash.addDoubles(planet.chunks().bounds(key).geometricError()).hex();
  }
}
