package org.orrery.examples.goal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Finish;
import org.orrery.examples.render.Model;
import org.orrery.examples.render.Scenery;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.ChaseCamera;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.terrain.Planet;
import org.orrery.terrain.mesh.ChunkMesh;

/** Plays a level: turns toward the goal and walks over the ground until its trigger fires. */
public final class Walk {
  private static final double TICK = 1 / 30.0;
  private static final double SPEED = 1.5;
  private static final double TURN_DEGREES_A_SECOND = 45;
  private static final double TIME_LIMIT = 600;
  private static final Model BEACON =
      Scenery.turned(0xffc83c, Finish.PROP, 0, 0, 1.2, 0, 0.4, 0.6, 0.25, 6, 1, 7, 0, 8.5);

  private final Level level;
  private final SpatialHierarchy world;
  private final ChaseCamera camera;
  private final FloatingOrigin origin;
  private @Nullable Time wonAt;

  public Walk(Level level) {
    this.level = level;
    world = level.world();
    camera = ChaseCamera.following(level.player()).offset(Pose.at(2.5, 3.2, 11)).build();
    origin = new FloatingOrigin(level.ground());
    origin.followUpright(level.ground(), level.player(), 100);
    level.goal().triggers().get(0).onEnter((node, time) -> wonAt = time);
  }

  /** Returns whether the goal was reached in time, and writes two pictures to a folder. */
  public boolean play(Path folder) throws IOException {
    Planet planet = level.planet();
    Time start = world.time();
    try (Streamer<ChunkMesh> streamer =
        Streamer.builder(planet.chunks(), planet::mesh)
            .frame(level.ground())
            .executor(Runnable::run)
            .build()) {
      streamer.addVolume(camera.node(), Detail.screenError(2, Shot.HEIGHT, Shot.FIELD_OF_VIEW));
      photograph(streamer, folder.resolve("start.png"));
      while (wonAt == null && world.time().secondsSince(start) < TIME_LIMIT) {
        step();
        world.advanceTo(world.time().plus(TICK));
        camera.update(TICK);
        origin.update();
        streamer.update();
      }
      photograph(streamer, folder.resolve("end.png"));
    }
    System.out.println(
        wonAt == null
            ? "Lost: the time ran out."
            : String.format(
                Locale.ROOT, "Won after %.1f s of walking.", wonAt.secondsSince(start)));
    System.out.println("Pictures are in " + folder);
    return wonAt != null;
  }

  private void step() {
    Pose goal = world.aRelativeToB(level.goal(), level.player());
    double bearing = Math.toDegrees(Math.atan2(goal.x(), -goal.z()));
    double turn = Math.copySign(Math.min(Math.abs(bearing), TURN_DEGREES_A_SECOND * TICK), bearing);
    Pose now = level.player().localPose();
    Vector3d next = now.transformPoint(new Vector3d(0, 0, -SPEED * TICK), new Vector3d());
    double heading = level.planet().placeOf(now).headingDegrees() + turn;
    level.player().setLocalPose(Level.standingAt(level.planet(), next, heading));
  }

  private void photograph(Streamer<ChunkMesh> streamer, Path file) throws IOException {
    while (!streamer.isSettled()) {
      streamer.update();
    }
    Shot shot = new Shot(origin, camera.node());
    shot.draw(streamer, level.ground());
    shot.draw(Scenery.walker(), level.player());
    shot.draw(BEACON, level.goal());
    Vector3d light = origin.poseOf(level.sun(), new Pose()).translation(new Vector3d()).negate();
    Vector3d centre = world.aRelativeToB(level.ground(), camera.node()).translation(new Vector3d());
    shot.shade(light, Air.earthLike(centre, level.planet().radius())).save(file);
  }
}
