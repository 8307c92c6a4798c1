package game;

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
    Spatial camera = world.create("Camera", earth, Pose.at(0, 6_380_000, 0));
    Pose seen = world.aRelativeToB(sun, camera); // the Sun in the camera's frame
    System.out.println("The Sun is " + seen.distance() + " m away");

    Planet planet = Planet.earthLike(42); // radius 6,371 km
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(earth)
            .executor(Runnable::run)
            .build()) {
      streamer.addVolume(camera, Detail.screenError(2, 1080, Math.toRadians(60)));
      while (!streamer.isSettled()) {
        streamer.update(); // once a frame in a game
      }
      System.out.println(streamer.activeCount() + " chunks to draw");
    }
  }
}
