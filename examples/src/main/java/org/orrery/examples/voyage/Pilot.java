package org.orrery.examples.voyage;

import java.util.Objects;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Spatial;

/** The manoeuvres of a journey: steering over ground, burns, and coasting under time warp. */
final class Pilot {
  private static final int MOST_COASTING_FRAMES = 5_000;
  private static final int HOVER_FRAMES = 60;

  private final Game game;
  private final Spatial player;

  Pilot(Game game) {
    this.game = game;
    this.player = game.player;
  }

  /** Steers to a waypoint in so many frames, and holds still there while the camera settles. */
  void steer(StreamedPlanet over, Waypoint end, int frames) {
    Spatial ground = over.body.ground();
    Waypoint start = Waypoint.of(over.planet.placeOf(game.world.aRelativeToB(player, ground)));
    player.setMotion(Motion.NONE);
    for (int frame = 1; frame <= frames + HOVER_FRAMES; frame++) {
      Waypoint now = start.toward(end, Math.min(1, (double) frame / frames));
      player.setPoseRelativeTo(ground, now.pose(over.planet));
      player.setVelocityRelativeTo(ground, new Vector3d());
      player.setAngularVelocityRelativeTo(ground, new Vector3d());
      game.frame(Game.FRAME_SECONDS);
    }
  }

  /** Puts the camera some metres behind a point above the player's feet, looking up or down. */
  void look(double pitchDegrees, double behind, double aside, double above) {
    Quaterniond pitch =
        Rotations.about(new Vector3d(1, 0, 0), Math.toRadians(pitchDegrees), new Quaterniond());
    Pose pivot = Pose.of(new Vector3d(aside, above, 0), pitch);
    game.camera.setOffset(pivot.compose(Pose.at(0, 0, behind), pivot));
  }

  /** Burns eastward to a multiple of the speed of a round orbit; above 1.42 that escapes. */
  void enterOrbit(Body body, double multiple) {
    Vector3d up = positionIn(body);
    double speed = multiple * Math.sqrt(body.gravitationalParameter() / up.length());
    player.setVelocityRelativeTo(body.frame(), new Vector3d(0, 1, 0).cross(up).normalize(speed));
    player.setAngularVelocityRelativeTo(body.frame(), new Vector3d());
    player.setMotion(Motion.ORBIT);
  }

  /** Burns so as to reach a point in the frame of the body that is orbited, in so many seconds. */
  void aim(Body centre, Vector3dc point, double seconds) {
    Vector3d wanted =
        new Transfer(centre.gravitationalParameter(), positionIn(centre), point, seconds)
            .departureVelocity();
    player.burn(wanted.sub(player.velocityRelativeTo(centre.frame(), new Vector3d())));
  }

  /** Coasts, at so many seconds a frame, until the tracker hands the player to a body. */
  void coastTo(Body body, double warp) {
    for (int frame = 0; !Objects.equals(player.parent(), body.frame()); frame++) {
      if (frame == MOST_COASTING_FRAMES) {
        throw new IllegalStateException("the ship missed " + body + "; change its course");
      }
      game.frame(warp);
    }
  }

  /** Coasts until a time, in so many frames. */
  void coastUntil(Time end, int frames) {
    for (int left = frames; left > 0; left--) {
      game.frame(end.secondsSince(game.world.time()) / left);
    }
  }

  Vector3d positionIn(Body body) {
    return game.world.aRelativeToB(player, body.frame()).translation(new Vector3d());
  }
}
