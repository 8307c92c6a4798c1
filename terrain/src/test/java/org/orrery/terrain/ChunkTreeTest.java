package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vertex;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

class ChunkTreeTest {
  @Property(seed = "1", tries = 150)
  void boundsAndErrorsHoldEveryFinerMesh(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Worlds.any(random);
    checkBounds(planet, Worlds.key(random, random.nextInt(planet.finestLevel() + 1)), random);
  }

  @Property(seed = "2", tries = 200)
  void distanceIsThatToTheNearestGroundOfASmoothPlanet(@ForAll long seed) {
    Random random = new Random(seed);
    Planet planet = Planet.builder(EARTH).build();
    long key = Worlds.key(random, random.nextInt(19));
    ChunkBounds bounds = planet.chunks().bounds(key);
    ChunkMesh mesh = planet.mesh(key);
    double reach = bounds.size() * Math.pow(random.nextBoolean() ? 3 : 1e7, random.nextDouble());
    Vector3d point = Worlds.direction(random).mul(reach / 2).add(mesh.origin());
    double nearest = Double.POSITIVE_INFINITY;
    for (int v = 0; v < mesh.surfaceVertexCount(); v++) {
      nearest = Math.min(nearest, vertex(mesh, v).distance(point));
    }
    double distance = bounds.distanceTo(point.x, point.y, point.z);
    assertThat(distance)
        .isBetween(
            nearest - bounds.faceSize(), nearest * (1 + 1e-9) + ChunkMeshTest.rounding(mesh));
    assertThat(bounds.distanceTo(0, 0, 0)).isCloseTo(EARTH, within(3000.0));
  }

  @Test
  void boundsHoldTheSeaButNotTheWaterUnderIt() {
    Planet planet = Worlds.flat(-4000).seaLevel(0).build();
    ChunkBounds bounds = planet.chunks().bounds(planet.chunks().keyAt(1, 0, 0, 10));
    assertThat(bounds.distanceTo(EARTH, 0, 0)).isCloseTo(0, within(1e-6));
    assertThat(bounds.distanceTo(EARTH - 4000, 0, 0)).isCloseTo(0, within(1e-6));
    assertThat(bounds.distanceTo(EARTH - 1000, 0, 0)).isCloseTo(1000, within(0.01));
  }

  @Test
  void theTreeEndsAtTheFinestLevel() {
    ChunkTree tree = Planet.builder(1000).build().chunks();
    long finest = tree.keyAt(0, 0, 0, tree.finestLevel());
    assertThat(tree.childCount(finest)).isZero();
    assertThat(tree.bounds(finest).geometricError()).isZero();
    assertThat(tree.childCount(tree.parent(finest))).isEqualTo(4);
    List<Long> roots = new ArrayList<>();
    tree.forEachRoot(5000, 0, 0, 3999, roots::add);
    assertThat(roots).isEmpty();
    tree.forEachRoot(5000, 0, 0, 1e30, roots::add);
    assertThat(roots).hasSize(20).doesNotHaveDuplicates();
  }

  @Test
  void onFootAnEarthNeedsAtMostSixThousandChunks() {
    for (long seed : new long[] {42, 1, 2}) {
      Planet planet = Planet.earthLike(seed);
      for (Vector3d place : placesOfInterest(planet)) {
        Vector3d eye = place.normalize(planet.groundRadius(place) + 1.7);
        int count = 0;
        for (int face = 0; face < Icosphere.FACE_COUNT; face++) {
          count += activeChunks(planet.chunks(), Icosphere.root(face), eye);
        }
        assertThat(count)
            .as("seed %s at height %s", seed, planet.heightAt(eye))
            .isLessThanOrEqualTo(6000);
      }
    }
  }

  static void checkBounds(Planet planet, long key, Random random) {
    ChunkBounds bounds = planet.chunks().bounds(key);
    ChunkMesh mesh = planet.mesh(key);
    List<Vector3d[]> coarse = Worlds.triangles(mesh);
    double slack = ChunkMeshTest.rounding(mesh);
    for (long inner = key; ; inner = Icosphere.child(inner, random.nextInt(4))) {
      ChunkMesh finer = planet.mesh(inner);
      double outside = 0;
      for (Vector3d[] triangle : Worlds.triangles(finer)) {
        Vector3d centroid = new Vector3d(triangle[0]).add(triangle[1]).add(triangle[2]).div(3);
        outside = Math.max(outside, bounds.distanceTo(centroid.x, centroid.y, centroid.z));
        outside = Math.max(outside, bounds.distanceTo(triangle[0].x, triangle[0].y, triangle[0].z));
      }
      assertThat(outside).isLessThanOrEqualTo(slack);
      for (int n = 0; n < 3; n++) {
        Vector3d point = vertex(finer, random.nextInt(finer.surfaceVertexCount()));
        assertThat(Math.abs(point.length() - Worlds.radius(coarse, point)))
            .isLessThanOrEqualTo(bounds.geometricError() + 10 * slack);
      }
      if (Icosphere.level(inner) == planet.finestLevel()) {
        return;
      }
    }
  }

  // The highest, the lowest, the steepest and the nearest to the shore of many, and a plain.
  private static List<Vector3d> placesOfInterest(Planet planet) {
    Random random = new Random(5);
    Vector3d[] best = new Vector3d[4];
    double[] scores = {-1e9, -1e9, -1e9, -1e9};
    for (int n = 0; n < 2000; n++) {
      Vector3d up = Worlds.direction(random);
      double height = planet.heightAt(up);
      double[] mine = {
        height, -height, -planet.groundNormal(up, new Vector3d()).dot(up), -Math.abs(height)
      };
      for (int kind = 0; kind < mine.length; kind++) {
        if (mine[kind] > scores[kind]) {
          scores[kind] = mine[kind];
          best[kind] = up;
        }
      }
    }
    return List.of(best[0], best[1], best[2], best[3], planet.findSpawn(1).orElseThrow());
  }

  // At 2 px, 1080 lines and 60 degrees.
  private static int activeChunks(ChunkTree tree, long key, Vector3d eye) {
    ChunkBounds bounds = tree.bounds(key);
    double pixelsPerRadian = 1080 / (2 * Math.tan(Math.toRadians(30)));
    if (bounds.geometricError() * pixelsPerRadian <= 2 * bounds.distanceTo(eye.x, eye.y, eye.z)) {
      return 1;
    }
    int count = 0;
    for (int index = 0; index < tree.childCount(key); index++) {
      count += activeChunks(tree, tree.child(key, index), eye);
    }
    return count;
  }
}
