package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkBounds;
import org.orrery.core.Pose;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;
import org.orrery.terrain.mesh.TriangleMesh;
import org.orrery.testing.GoldenHash;

/** Inputs here avoid JOML's arithmetic too, since these tests also run under each of its flags. */
@Tag("golden")
class PlanetDeterminismTest {
  private static final Vector3d SITE = new Vector3d(0.3, 0.8, -0.5);

  @Test
  void chunksAreTheSameAtEveryThreadCount() throws Exception {
    for (int threads : new int[] {1, 2, 3, 8}) {
      assertThat(hashOfChunks(editedEarth(), threads))
          .as("%s threads", threads)
          .isEqualTo("82228e12015d24f9");
    }
  }

  @Test
  void aSmallMoonIsPinned() throws Exception {
    assertThat(hashOfChunks(Planet.moonLike(7, 1737), 2)).isEqualTo("8c57a422f72393d4");
  }

  @Test
  void queriesAndOtherMeshesArePinned() {
    Planet planet = editedEarth();
    GoldenHash hash = new GoldenHash();
    Vector3d spawn = planet.findSpawn(1).orElseThrow();
    add(hash, spawn);
    add(hash, planet.groundNormal(SITE, new Vector3d()));
    Pose pose = planet.uprightPoseAtDegrees(48.2, 16.4, 30, 100, new Pose());
    hash.addDoubles(pose.x(), pose.qx(), pose.qw());
    hash.addDoubles(planet.placeOf(pose).headingDegrees(), planet.waterDepth(SITE));
    RayHit hit = new RayHit();
    Vector3d ahead = pose.transformDirection(new Vector3d(0, -1, -4), new Vector3d());
    planet.raycast(pose.translation(new Vector3d()), ahead, 1e6, hit);
    hash.addDoubles(hit.distance());
    for (ScatterPoint point : planet.scatter(Icosphere.keyAt(spawn, 18), 3, 5)) {
      add(hash.addLong(point.id()).addLong(point.seed()), new Vector3d(point.position()));
    }
    add(hash, planet.collisionMesh(SITE, 3));
    add(hash, planet.distantMesh(2));
    assertThat(hash.hex()).isEqualTo("54005991807dbf75");
  }

  private static Planet editedEarth() {
    Planet planet = Planet.earthLike(42);
    planet.edits().raise(SITE, 5000, 100);
    planet.edits().flatten(SITE, 20, -3);
    planet.edits().lower(SITE, 4, 1);
    return planet;
  }

  private static String hashOfChunks(Planet planet, int threads) throws Exception {
    List<Callable<String>> jobs = new ArrayList<>();
    for (int level = 0; level <= planet.finestLevel(); level++) {
      long key = Icosphere.keyAt(SITE, level);
      jobs.add(() -> hashOfChunk(planet, key));
    }
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      GoldenHash hash = new GoldenHash();
      for (Future<String> result : pool.invokeAll(jobs)) {
        hash.addText(result.get());
      }
      return hash.hex();
    } finally {
      pool.shutdown();
    }
  }

  private static String hashOfChunk(Planet planet, long key) {
    GoldenHash hash = new GoldenHash();
    ChunkMesh mesh = planet.mesh(key);
    add(hash, mesh);
    mesh.sea().ifPresent(sea -> add(hash, sea));
    ChunkBounds bounds = planet.chunks().bounds(key);
    hash.addDoubles(Worlds.errorBound(bounds), bounds.distanceTo(0, 0, 0));
    return hash.addDoubles(planet.groundRadius(mesh.origin())).hex();
  }

  private static void add(GoldenHash hash, TriangleMesh mesh) {
    add(hash, new Vector3d(mesh.origin()));
    hash.addFloats(mesh.positions()).addFloats(mesh.normals()).addFloats(mesh.colours());
    hash.addFloats(mesh.textureCoordinates(3)).addLong(mesh.indices().length);
  }

  private static void add(GoldenHash hash, Vector3d vector) {
    hash.addDoubles(vector.x, vector.y, vector.z);
  }
}
