package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/** The calls that nearly every game makes, written as a game writes them. */
class EverydayApiTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial sun = world.createRoot("Sun");
  private final Spatial earth = world.create("Earth", sun, Pose.at(1.496e11, 0, 0));
  private final Spatial moon =
      world.create("Moon", earth, Pose.of(new Vector3d(3.844e8, 0, 0), new Quaterniond()));
  private final Spatial camera = world.create("Camera", earth, Pose.at(0, 6_380_000, 0));
  private final Planet planet = Planet.earthLike(42);

  @Test
  void frames() throws IOException {
    Pose seen = world.aRelativeToB(moon, camera);
    assertThat(seen).isEqualTo(Pose.at(3.844e8, -6_380_000, 0));
    assertThat(camera.localPose().rotation(new Quaterniond())).isEqualTo(new Quaterniond());
    assertThat(world.lowestCommonAncestor(moon, camera)).isSameAs(earth);
    camera.translate(0, 0.001, 0);
    world.reparent(camera, moon);
    assertThat(world.aRelativeToB(moon, camera, seen).y()).isEqualTo(-6_380_000.001);

    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    world.writeTo(saved);
    ByteArrayInputStream in = new ByteArrayInputStream(saved.toByteArray());
    assertThat(SpatialHierarchy.readFrom(in).get(moon.id()).name()).isEqualTo("Moon");
  }

  @Test
  void orbits() {
    Orbit orbit =
        Orbit.around(3.986004418e14)
            .periapsis(6.8e6)
            .eccentricity(0.7)
            .inclination(0.5)
            .meanAnomaly(0.4, Time.ZERO)
            .build();
    Vector3d where = orbit.positionAt(Time.ofSeconds(3600), new Vector3d());
    assertThat(where.length()).isBetween(6.8e6, 6.8e6 * 1.7 / 0.3);
  }

  @Test
  void terrain() {
    ChunkMesh mesh = planet.mesh(Icosphere.keyAt(0.3, 0.8, -0.5, 18));
    Vector3dc origin = mesh.origin();
    assertThat(planet.groundRadius(new Vector3d(0.3, 0.8, -0.5)))
        .isCloseTo(origin.length(), within(mesh.boundingRadius()));
    assertThat(mesh.positions()).hasSize(3 * mesh.vertexCount());
    assertThat(mesh.indices()).hasSizeGreaterThan(mesh.surfaceIndexCount());
    assertThat(planet.finestLevel()).isEqualTo(18);
    assertThat(planet.heightAtDegrees(48.2, 16.4)).isBetween(planet.lowest(), planet.highest());
  }

  @Test
  void streamedChunksCoverThePlanetOnce() {
    List<Long> active = new ArrayList<>();
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(earth)
            .executor(Runnable::run)
            .build()) {
      streamer.addVolume(camera, Detail.screenError(2, 1080, Math.toRadians(60)));
      while (!streamer.isSettled()) {
        streamer.update();
      }
      streamer.forEachActive((chunkKey, chunk) -> active.add(chunkKey));
    }
    assertThat(active.stream().mapToDouble(key -> Math.scalb(1.0, -2 * Icosphere.level(key))).sum())
        .isEqualTo(20);
  }
}
