package org.orrery.examples.voyage;

import java.util.concurrent.Executor;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Model;
import org.orrery.examples.render.Scenery;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.Body;
import org.orrery.spatial.CelestialSphere;
import org.orrery.spatial.SkyBody;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volumes;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/** A body with ground: streamed chunks when it is near, and one mesh in the sky when it is far. */
final class StreamedPlanet {
  private static final double NEAR_IN_RADII = 30;

  final Body body;
  final Planet planet;
  final Streamer<ChunkMesh> streamer;
  private final SkyBody inSky;
  private final Model distantWorld;
  private boolean distant = true;

  StreamedPlanet(
      Body body, Planet planet, Volumes volumes, CelestialSphere sky, Executor pool, Logbook log) {
    this.body = body;
    this.planet = planet;
    inSky = sky.add(body.ground(), planet.radius() + planet.highest());
    distantWorld = Scenery.of(planet.distantMesh(5), Finish.MATTE);
    streamer =
        Streamer.<ChunkMesh>builder(
                planet.chunks(),
                key -> {
                  log.chunksBuilt.increment();
                  return planet.mesh(key);
                })
            .frame(body.ground())
            .executor(pool)
            .volumes(volumes)
            .distantBeyond(NEAR_IN_RADII * planet.radius(), far -> distant = far)
            .build();
  }

  void draw(Shot shot) {
    if (distant) {
      shot.draw(distantWorld, inSky);
    } else {
      shot.draw(streamer, body.ground());
      shot.drawCover(planet, body.ground());
    }
  }
}
