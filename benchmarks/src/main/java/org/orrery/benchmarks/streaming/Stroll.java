package org.orrery.benchmarks.streaming;

import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.ChunkTree;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;

/** A camera at eye height that walks to and fro over 2 km of Earth, at 60 frames a second. */
final class Stroll {
  static final int FRAMES_A_METRE = 43;
  static final double PIXELS = 2;
  static final int LINES = 1080;
  static final double FIELD_OF_VIEW = Math.toRadians(60);
  static final Detail DETAIL = Detail.screenError(PIXELS, LINES, FIELD_OF_VIEW);

  private static final int METRES = 2000;

  final Planet planet = Planet.earthLike(42);
  final Spatial ground = new SpatialHierarchy().createRoot("Earth");
  final Spatial camera = ground.hierarchy().create("Camera", ground, new Pose());

  // One point for each metre, found beforehand so that no side pays for ground queries.
  private final Vector3d[] path = new Vector3d[METRES + 1];
  private final Vector3d eye = new Vector3d();
  private double walked;
  private double stride = 1.0 / FRAMES_A_METRE;

  Stroll() {
    Vector3d start = planet.findSpawn(1).orElseThrow().normalize(planet.radius());
    Vector3d east = new Vector3d(0, 1, 0).cross(start).normalize();
    for (int i = 0; i <= METRES; i++) {
      Vector3d up = new Vector3d(start).fma(i, east).normalize();
      path[i] = up.mul(planet.groundRadius(up) + 1.7);
    }
    step();
  }

  /** The eye's place at each metre of the walk. */
  List<Vector3d> path() {
    return List.of(path);
  }

  void step() {
    if (walked + stride < 0 || walked + stride >= METRES) {
      stride = -stride;
    }
    walked += stride;
    int metre = (int) walked;
    path[metre].lerp(path[metre + 1], walked - metre, eye);
    camera.setLocalTranslation(eye.x, eye.y, eye.z);
  }

  /** A settled streamer for the camera, whose chunks cost nothing to load and share one payload. */
  Streamer<String> streamer(ChunkTree tree) {
    Streamer<String> streamer =
        Streamer.builder(tree, key -> "chunk").frame(ground).executor(Runnable::run).build();
    streamer.addVolume(camera, DETAIL);
    while (!streamer.isSettled()) {
      streamer.update();
    }
    return streamer;
  }
}
