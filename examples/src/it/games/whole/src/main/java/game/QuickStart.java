package game;

import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/** The README's quick start. */
public final class QuickStart {
  private QuickStart() {}

  public static void main(String[] args) {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial sun = world.createRoot("Sun");
    Spatial earth = world.create("Earth", sun, Pose.at(1.496e11, 0, 0));

    Planet planet = Planet.temperate(42).build(); // radius 6,371 km
    Vector3d spawn = planet.findSpawn(1).orElseThrow();
    Pose eyes = planet.uprightPose(Pose.at(spawn), 1.7, new Pose());
    Spatial camera = world.create("Camera", earth, eyes);
    System.out.println("The Sun is " + world.aRelativeToB(sun, camera).distance() + " m away");
    planet.nearestRiver(spawn, 50_000).ifPresent(river -> System.out.println(river));

    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(earth)
            .executor(Runnable::run)
            .build()) {
      streamer.addVolume(camera, Detail.screenError(4, 720, Math.toRadians(60)).inView(16.0 / 9));
      while (!streamer.isSettled()) {
        streamer.update(); // once a frame in a game
      }
      System.out.println(streamer.activeCount() + " chunks to draw");
    }
  }
}
