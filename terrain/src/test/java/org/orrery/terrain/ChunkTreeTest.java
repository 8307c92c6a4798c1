package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.EARTH;
import static org.orrery.terrain.Worlds.vertex;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.ChunkTree;
import org.orrery.core.Region;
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

  @Property(seed = "3", tries = 20)
  void aSmallEditRebuildsJustTheChunksWhoseSurfaceItChanges(@ForAll long seed) {
    Random random = new Random(seed);
    Planet before = Worlds.rough(30_000).resolution(8).build();
    Planet after = before.toBuilder().build();
    Vector3d site = Worlds.direction(random);
    Region region = after.edits().lower(site, 2, 1).region().surfaceOnly();
    int kept = 0;
    for (int level = 0; level <= after.finestLevel(); level++) {
      long centre = Icosphere.keyAt(site, level);
      for (long key : new long[] {centre, Icosphere.neighbour(centre, random.nextInt(3))}) {
        if (after.chunks().isAffectedBy(key, region)
            && !after.chunks().changesContent(key, region)) {
          kept++;
          ChunkMesh mesh = after.mesh(key);
          int floats = 3 * mesh.surfaceVertexCount();
          assertThat(before.mesh(key).positions())
              .startsWith(Arrays.copyOf(mesh.positions(), floats));
          assertThat(before.mesh(key).normals()).isEqualTo(mesh.normals());
        }
      }
    }
    assertThat(kept).isGreaterThan(2);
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
            .isLessThanOrEqualTo(Worlds.errorBound(bounds) + 10 * slack);
      }
      if (Icosphere.level(inner) == planet.finestLevel()) {
        return;
      }
    }
  }
}
