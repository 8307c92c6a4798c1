package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volume;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/** Streaming, terrain and the hierarchy together, which no one module can test. */
class PlanetStreamingTest {
  private static final Detail SCREEN = Detail.screenError(2, 1080, Math.toRadians(60));

  private final Planet planet = Planet.earthLike(42);
  private final ChunkTree tree = planet.chunks();
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Vector3d site = planet.groundPoint(new Vector3d(0.3, 0.8, -0.5), new Vector3d());
  private final long underfoot = tree.keyAt(site.x, site.y, site.z, planet.finestLevel());

  @Test
  void sunEarthChunkPlayerCamera() {
    Body sun = Body.builder("Sun").gravitationalParameter(1.327e20).radius(7e8).createRoot(world);
    Body earth =
        Body.builder("Earth")
            .gravitationalParameter(3.986e14)
            .radius(planet.radius())
            .orbit(Orbit.around(1.327e20).periapsis(1.496e11).build())
            .spin(new Vector3d(0, 1, 0), 7.292115e-5)
            .groundAltitude(100_000)
            .create(sun.frame());
    Spatial player = world.create("Player", earth.ground(), Pose.at(site));
    Spatial camera = world.create("Camera", player, Pose.at(0, 1.7, 0));
    player.track().setUsesChunkFrames(true);
    int nodes = world.size();
    Streamer<Long> streamer = keys(earth.ground()).chunkFrames(true).build();
    Volume volume = streamer.addVolume(camera, SCREEN);

    Time time = Time.ZERO;
    for (Detail detail : List.of(Detail.faceSize(1, 50), Detail.faceSize(500, 50), SCREEN)) {
      volume.setDetail(detail);
      while (!streamer.isSettled()) {
        streamer.update();
        time = time.plus(60);
        world.advanceTo(time);
        assertThat(standing(player, earth.ground()).distance(site)).isLessThan(1e-6);
        if (streamer.activeCount() > 0) {
          assertThat(player.parent()).isSameAs(streamer.chunkFrame(activeOver(streamer)));
        }
      }
      assertThat(world.size()).isEqualTo(nodes + streamer.activeCount());
    }
    assertThat(player.parent().parent()).isSameAs(earth.ground());
    assertThat(camera.isWithin(sun.frame())).isTrue();
    assertThat(player.localPose().distance()).isLessThan(tree.bounds(activeOver(streamer)).size());

    streamer.close();
    assertThat(player.parent()).isSameAs(earth.ground());
    assertThat(standing(player, earth.ground()).distance(site)).isLessThan(1e-6);
    assertThat(world.size()).isEqualTo(nodes);
  }

  @Test
  void aChunksFrameIsAtItsMeshesOriginAlsoAfterAnEdit() {
    Spatial ground = world.createRoot("Earth");
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(tree, planet::mesh)
            .frame(ground)
            .executor(Runnable::run)
            .chunkFrames(true)
            .build()) {
      streamer.addVolume(world.create("Player", ground, Pose.at(site)), Detail.finest(40));
      settle(streamer);
      Spatial crate = world.create("Crate", streamer.chunkFrame(underfoot), new Pose());
      Vector3d place = standing(crate, ground);
      streamer.invalidate(planet.edits().raise(site, 30, 2).region());
      settle(streamer);

      assertThat(standing(crate, ground).distance(place)).isLessThan(1e-6);
      streamer.forEachActive(
          (key, mesh) ->
              assertThat(standing(streamer.chunkFrame(key), ground).distance(mesh.origin()))
                  .isLessThan(1e-6));
    }
  }

  @Test
  void anEditDuringARebuildEndsWithBothEditsInTheMesh() {
    Spatial ground = world.createRoot("Earth");
    List<Runnable> held = new ArrayList<>();
    List<Runnable> meanwhile = new ArrayList<>();
    List<Throwable> failures = new ArrayList<>();
    Map<Long, ChunkMesh> shown = new HashMap<>();
    try (Streamer<ChunkMesh> streamer =
        Streamer.<ChunkMesh>builder(
                tree,
                key -> {
                  ChunkMesh mesh = planet.mesh(key);
                  if (key == underfoot && !meanwhile.isEmpty()) {
                    meanwhile.remove(0).run();
                  }
                  return mesh;
                })
            .frame(ground)
            .executor(held::add)
            .onFailed((key, cause) -> failures.add(cause))
            .onShown(shown::put)
            .onHidden((key, mesh) -> shown.remove(key))
            .build()) {
      streamer.addVolume(world.create("Player", ground, Pose.at(site)), Detail.finest(30));
      drain(streamer, held);
      ChunkMesh before = shown.get(underfoot);
      Vector3d vertex = firstVertex(before);

      // The first rebuild is held, with its mesh built, while the second comes and goes.
      meanwhile.add(
          () -> {
            streamer.invalidate(planet.edits().raise(vertex, 5, 1).region());
            streamer.update();
            assertThat(shown.get(underfoot)).isSameAs(before);
            runAll(held);
            streamer.update();
            assertThat(shown.get(underfoot)).isNotSameAs(before);
          });
      streamer.invalidate(planet.edits().raise(vertex, 5, 1).region());
      drain(streamer, held);

      assertThat(meanwhile).isEmpty();
      assertThat(failures).isEmpty();
      assertThat(firstVertex(shown.get(underfoot)).length())
          .isCloseTo(vertex.length() + 2, within(1e-3));
      shown.forEach(
          (key, mesh) -> assertThat(mesh.positions()).isEqualTo(planet.mesh(key).positions()));
    }
  }

  @Test
  void farAwayOrInsideThePlanetIsCoveredByCoarseChunks() {
    Spatial ground = world.createRoot("Earth");
    Spatial camera = world.create("Camera", ground, new Pose());
    try (Streamer<Long> streamer = keys(ground).build()) {
      streamer.addVolume(camera, SCREEN);
      for (double x : new double[] {0, 3e6, 1e9, 1e29}) {
        camera.setLocalTranslation(x, 0, 0);
        settle(streamer);
        double[] faces = {0};
        streamer.forEachActive((key, same) -> faces[0] += Math.pow(4, -Icosphere.level(key)));
        assertThat(faces[0]).isEqualTo(20);
        assertThat(streamer.shortfall()).isZero();
        assertThat(streamer.isActive(underfoot)).isFalse();
      }
    }
  }

  private Streamer.Builder<Long> keys(Spatial ground) {
    return Streamer.<Long>builder(tree, key -> key).frame(ground).executor(Runnable::run);
  }

  private long activeOver(Streamer<?> streamer) {
    long key = underfoot;
    while (!streamer.isActive(key)) {
      key = tree.parent(key);
    }
    return key;
  }

  private Vector3d standing(Spatial node, Spatial ground) {
    return world.aRelativeToB(node, ground).translation(new Vector3d());
  }

  private static Vector3d firstVertex(ChunkMesh mesh) {
    float[] xyz = mesh.positions();
    return new Vector3d(xyz[0], xyz[1], xyz[2]).add(mesh.origin());
  }

  private static void settle(Streamer<?> streamer) {
    drain(streamer, new ArrayList<>());
  }

  private static void drain(Streamer<?> streamer, List<Runnable> held) {
    for (int updates = 0; !streamer.isSettled(); updates++) {
      assertThat(updates).isLessThan(1000);
      streamer.update();
      runAll(held);
    }
  }

  private static void runAll(List<Runnable> held) {
    while (!held.isEmpty()) {
      held.remove(0).run();
    }
  }
}
