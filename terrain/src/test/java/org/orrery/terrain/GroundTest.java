package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vertex;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.testing.Allocation;

class GroundTest {
  private static final double MILLIMETRE = 1e-3;

  @Property(seed = "1", tries = 60)
  void queriesRaysAndCollisionMeshesLieOnTheFinestTriangles(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    List<Vector3d[]> triangles =
        Worlds.triangles(planet.mesh(Worlds.key(random, planet.finestLevel())));
    Vector3d[] triangle = triangles.get(random.nextInt(triangles.size()));
    Vector3d point =
        new Vector3d(triangle[0])
            .lerp(triangle[1], random.nextDouble(0.02, 0.98))
            .lerp(triangle[2], random.nextDouble(0.02, 0.98));
    Vector3d normal = Worlds.normal(triangle);
    Vector3d down = new Vector3d(point).normalize(-1);

    assertThat(planet.groundRadius(point)).isCloseTo(point.length(), within(MILLIMETRE));
    assertThat(planet.groundPoint(point, new Vector3d()).distance(point)).isLessThan(MILLIMETRE);
    assertThat(planet.groundNormal(point, new Vector3d()).distance(normal)).isLessThan(1e-4);
    RayHit hit = new RayHit();
    Vector3d sky = new Vector3d(point).fma(-1e4, down);
    assertThat(planet.raycast(sky, down, Double.POSITIVE_INFINITY, hit)).isTrue();
    assertThat(hit.distance()).isCloseTo(1e4, within(MILLIMETRE));
    assertThat(hit.normal(new Vector3d()).distance(normal)).isLessThan(1e-4);
    assertThat(Worlds.radius(Worlds.triangles(planet.collisionMesh(point, 2)), point))
        .isCloseTo(point.length(), within(MILLIMETRE));
  }

  @Property(seed = "2", tries = 60)
  void aRayHitsTheNearestOfAllTrianglesNearby(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    Vector3d up = Icosphere.corner(Worlds.key(random, planet.finestLevel()), 0, new Vector3d());
    List<Vector3d[]> triangles = Worlds.triangles(planet.collisionMesh(up, 16));
    RayHit hit = new RayHit();
    for (int n = 0; n < 6; n++) {
      Vector3d from = new Vector3d(up).mul(planet.groundRadius(up) + random.nextDouble(0.01, 1));
      Vector3d direction = Worlds.direction(random);
      direction.fma(-0.8 * direction.dot(up), up).normalize();
      double expected = Worlds.cast(triangles, from, direction);
      assertThat(planet.raycast(from, direction, 15, hit)).isEqualTo(expected <= 15);
      if (hit.isHit()) {
        double across = Math.abs(hit.normal(new Vector3d()).dot(direction));
        assertThat(hit.distance()).isCloseTo(expected, within(MILLIMETRE / across));
      }
    }
  }

  @Property(seed = "3", tries = 60)
  void aLongRayStaysAboveTheGroundUntilItHits(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    Vector3d up = Worlds.direction(random);
    double height = Math.pow(planet.radius(), random.nextDouble());
    Vector3d from = new Vector3d(up).mul(planet.groundRadius(up) + height);
    // Aiming at the ground near the horizon makes the longest and most grazing rays.
    double reach = Math.sqrt(2 * height / planet.radius());
    Vector3d target = planet.groundPoint(Worlds.direction(random).mul(reach).add(up), up);
    Vector3d direction = new Vector3d(target).sub(from).normalize();
    RayHit hit = new RayHit();
    assertThat(planet.raycast(from, direction, target.distance(from) + 1, hit)).isTrue();
    Vector3d point = hit.point(new Vector3d());
    assertThat(point.length()).isCloseTo(planet.groundRadius(point), within(MILLIMETRE));
    double clearance = Double.POSITIVE_INFINITY;
    for (int n = 0; n < 200; n++) {
      point.set(from).fma(hit.distance() * (1 - Math.pow(random.nextDouble(), 3)), direction);
      clearance = Math.min(clearance, point.length() - planet.groundRadius(point));
    }
    assertThat(clearance).isGreaterThan(-MILLIMETRE);
  }

  @Test
  void queriesOnCracksHaveAnAnswer() {
    Planet planet = Worlds.flat(100).build();
    List<Vector3d> places = new ArrayList<>(List.of(new Vector3d(0, 1, 0), new Vector3d(0, -1, 0)));
    Random random = new Random(1);
    for (int n = 0; n < 60; n++) {
      long face = Icosphere.root(n / 3);
      places.add(Icosphere.corner(face, n % 3, new Vector3d()));
      places.add(Icosphere.corner(Icosphere.child(face, 3), n % 3, new Vector3d()));
      long chunk = Worlds.key(random, 1 + n % 18);
      Vector3d corner = Icosphere.corner(chunk, 0, new Vector3d());
      places.add(corner);
      places.add(Icosphere.corner(chunk, 1, new Vector3d()).lerp(corner, 0.3).normalize());
    }
    RayHit hit = new RayHit();
    for (Vector3d up : places) {
      assertThat(planet.groundRadius(up)).isCloseTo(EARTH + 100, within(MILLIMETRE));
      planet.raycast(new Vector3d(up).mul(EARTH + 1000), new Vector3d(up).negate(), 1e4, hit);
      assertThat(hit.distance()).isCloseTo(900, within(MILLIMETRE));
    }
  }

  @Test
  void anAnswerNeverDependsOnWhatWasAskedBefore() {
    Planet cached = Worlds.rough(EARTH).cachedHeights(64).build();
    Planet fresh = Worlds.rough(EARTH).cachedHeights(0).build();
    Random random = new Random(2);
    for (int n = 0; n < 200; n++) {
      Vector3d corner = Icosphere.corner(Worlds.key(random, 1 + n % 23), 0, new Vector3d());
      for (int step = 0; step < 10; step++) {
        Vector3d at = Worlds.direction(random).mul(step % 2 * Math.pow(0.03, step + 2)).add(corner);
        assertThat(cached.groundRadius(at)).isEqualTo(fresh.groundRadius(at));
        assertThat(cached.groundNormal(at, new Vector3d()))
            .isEqualTo(fresh.groundNormal(at, new Vector3d()));
      }
    }
  }

  @Test
  void theNearerRidgeIsHitAndRangeIsKept() {
    Planet planet = Worlds.flat(0).build();
    planet.edits().raise(new Vector3d(EARTH, 5200, 0), 400, 300);
    planet.edits().raise(new Vector3d(EARTH, 2200, 0), 400, 300);
    Vector3d ridge = planet.groundPoint(new Vector3d(EARTH, 2000, 0), new Vector3d());
    Vector3d from = new Vector3d(ridge).sub(0, 2000, 0);
    Vector3d north = new Vector3d(0, 2, 0);
    RayHit hit = new RayHit();
    assertThat(planet.raycast(from, north, 1e4, hit)).isTrue();
    assertThat(hit.distance()).isCloseTo(2000, within(0.01));
    assertThat(planet.raycast(from, north, 1999, hit)).isFalse();
    assertThatIllegalStateException().isThrownBy(hit::distance);
  }

  @Test
  void theGroundIsTheTriangleNotTheFunction() {
    Planet planet = Worlds.flat(0).finestLevel(15).build();
    Vector3d[] triangle = Worlds.triangles(planet.mesh(Icosphere.keyAt(1, 2, 3, 15))).get(100);
    planet.edits().raise(triangle[0], 2, 30);
    triangle[0].normalize(EARTH + 30);
    Vector3d centroid = new Vector3d(triangle[0]).add(triangle[1]).add(triangle[2]).div(3);
    assertThat(planet.heightAt(centroid)).isZero();
    assertThat(planet.groundRadius(centroid)).isCloseTo(EARTH + 10, within(MILLIMETRE));
    RayHit hit = new RayHit();
    planet.raycast(new Vector3d(centroid).normalize(EARTH + 50), centroid.negate(), 100, hit);
    assertThat(hit.distance()).isCloseTo(40, within(MILLIMETRE));
  }

  @Test
  void raysFromAfarFromInsideAndAwayFromTheGround() {
    Planet planet = Planet.builder(100).build();
    Vector3d along = new Vector3d(2, 0, 0);
    RayHit hit = new RayHit();
    assertThat(planet.raycast(new Vector3d(-1.5e11, 500, 0), along, 1e12, hit)).isFalse();
    assertThat(planet.raycast(new Vector3d(-1.5e11, 60, 0), along, 1e12, hit)).isTrue();
    assertThat(hit.point(new Vector3d()).x).isCloseTo(-80, within(0.01));
    assertThat(planet.raycast(new Vector3d(100.01, 0, 0), along, 1e12, hit)).isFalse();
    for (double x : new double[] {0, 50, 99.99}) {
      assertThat(planet.raycast(new Vector3d(x, 0, 0), along, 0, hit)).isTrue();
      assertThat(hit.distance()).isZero();
    }
  }

  @Test
  void aRayFromAnyDistanceLandsOnTheGround() {
    Vector3d down = new Vector3d(0, -1, 0);
    RayHit hit = new RayHit();
    for (Planet planet : List.of(Planet.builder(100).build(), Planet.moonLike(3, 1e8))) {
      assertThat(planet.raycast(new Vector3d(30, 2e8, 40), down, 2e8, hit)).isTrue();
      Vector3d expected = hit.point(new Vector3d());
      for (double far : new double[] {1e12, 1e14, 1e17, 1e22, 1e27, 1e300}) {
        Vector3d from = new Vector3d(30, far, 40);
        assertThat(planet.raycast(from, down, Double.POSITIVE_INFINITY, hit)).isTrue();
        assertThat(hit.point(new Vector3d()).distance(expected)).isLessThan(1e-3);
        assertThat(hit.distance()).isCloseTo(far - expected.y, within(1e-15 * far));
        assertThat(planet.raycast(from, down, 0.999 * far, hit)).isFalse();
        assertThat(planet.raycast(from, new Vector3d(1, -1, 0), 2 * far, hit)).isFalse();
      }
    }
  }

  @Test
  void aCollisionMeshIsOneSheetThatCoversItsRadius() {
    Planet planet = Planet.earthLike(42);
    Vector3d corner = Icosphere.corner(Icosphere.root(0), 0, new Vector3d());
    TriangleMesh mesh = planet.collisionMesh(corner, 10);
    int[] indices = mesh.indices();
    assertThat(mesh.surfaceIndexCount()).isEqualTo(indices.length);
    Set<List<Integer>> edges = new HashSet<>();
    for (int n = 0; n < indices.length; n++) {
      edges.add(List.of(indices[n], indices[n - n % 3 + (n + 1) % 3]));
    }
    for (List<Integer> edge : edges) {
      if (!edges.contains(List.of(edge.get(1), edge.get(0)))) {
        double out = vertex(mesh, edge.get(0)).normalize().distance(corner) * EARTH;
        assertThat(out).isBetween(9.98, 13.0);
      }
    }
  }

  @Test
  void aCostlyFeatureIsSampledOnceForVerticesThatChunksShare() {
    AtomicInteger calls = new AtomicInteger();
    Feature counted =
        Feature.function(
                (x, y, z) -> {
                  calls.incrementAndGet();
                  return Math.sin(x + y + z);
                })
            .range(-1, 1)
            .build();
    Planet planet = Planet.builder(1000).add(counted).build();
    long key = Icosphere.keyAt(1, 2, 3, planet.finestLevel());
    ChunkMesh first = planet.mesh(key);
    int cold = calls.getAndSet(0);
    assertThat(planet.mesh(key).positions()).isEqualTo(first.positions());
    assertThat(calls.get()).isLessThan(cold / 10);
    assertThat(planet.toBuilder().cachedHeights(0).build().mesh(key).positions())
        .isEqualTo(first.positions());
  }

  @Test
  void queriesAllocateNothing() {
    Planet planet = Planet.earthLike(42);
    Random random = new Random(3);
    Vector3d at = new Vector3d(1, 2, 3).normalize(EARTH);
    for (int n = 0; n < 100; n++) {
      Worlds.edit(planet, at, 100, random);
    }
    Vector3d dest = new Vector3d();
    Vector3d down = new Vector3d(-1, -3, -2);
    RayHit hit = new RayHit();
    long bytes =
        Allocation.bytes(
            () -> {
              planet.groundPoint(at.add(0.1, 0, 0), at).mul(1.000001);
              planet.groundRadius(at);
              planet.heightAt(at);
              planet.groundNormal(at, dest);
              planet.biomeAt(at);
              planet.waterDepth(at);
              planet.raycast(at, down, 100, hit);
            });
    assertThat(bytes).isZero();
  }

  @Test
  void badQueriesAreRefused() {
    Planet planet = Planet.builder(1000).build();
    Vector3d good = new Vector3d(2000, 0, 0);
    Vector3d nan = new Vector3d(Double.NaN, 0, 0);
    List<Runnable> calls =
        List.of(
            () -> planet.groundRadius(new Vector3d()),
            () -> planet.heightAt(nan),
            () -> planet.raycast(nan, good, 1, new RayHit()),
            () -> planet.raycast(good, new Vector3d(), 1, new RayHit()),
            () -> planet.raycast(good, good, Double.NaN, new RayHit()),
            () -> planet.collisionMesh(good, 1e6),
            () -> planet.findSpawn(1, 5, 10));
    for (Runnable call : calls) {
      assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContaining("; pass ");
    }
    assertThat(planet.groundRadius(good)).isCloseTo(1000, within(MILLIMETRE));
  }
}
