package org.orrery.examples.voyage;

import java.util.function.BooleanSupplier;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Spatial;

/** The manoeuvres of a journey: steering over ground, flying on the engine, and coasting. */
final class Pilot {
  private static final int MOST_FRAMES = 5_000;
  private static final double ENGINE = 30;
  private static final double TOUCHDOWN_SPEED = 1.5;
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

  /** Runs the engine at full thrust, at so many seconds a frame, until something is so. */
  void thrustUntil(BooleanSupplier isDone, double warp) {
    player.setThrust(new Vector3d(0, ENGINE, 0));
    playUntil(isDone, () -> game.frame(warp));
  }

  void cutEngine() {
    player.setThrust(new Vector3d());
  }

  /** Comes straight down on the engine, more and more slowly, until the ship hits the ground. */
  void descend(StreamedPlanet onto) {
    Spatial ground = onto.body.ground();
    player.setMotion(Motion.ORBIT);
    playUntil(
        player::isDocked,
        () -> {
          Pose pose = game.world.aRelativeToB(player, ground);
          Vector3d up = pose.translation(new Vector3d()).normalize();
          double wanted = -TOUCHDOWN_SPEED - heightOver(onto) / 6;
          double climb = player.velocityRelativeTo(ground, new Vector3d()).dot(up);
          double weight = -game.world.accelerationOf(player, ground, new Vector3d()).dot(up);
          player.setThrust(new Vector3d(0, Math.max(0, weight + 3 * (wanted - climb)), 0));
          game.frame(0.1);
        });
    for (int frame = 0; frame < HOVER_FRAMES; frame++) {
      game.frame(Game.FRAME_SECONDS);
    }
  }

  /** Burns eastward into a round orbit. */
  void enterOrbit(Body body) {
    Vector3d up = positionIn(body);
    double speed = Math.sqrt(body.gravitationalParameter() / up.length());
    Vector3d wanted = new Vector3d(0, 1, 0).cross(up).normalize(speed);
    player.burn(wanted.sub(player.velocityRelativeTo(body.frame(), up)), body.frame());
    player.setAngularVelocityRelativeTo(body.frame(), new Vector3d());
  }

  /** Coasts to each of a plan's burns in so many frames, and makes it. */
  void fly(FlightPlan plan, int frames) {
    for (FlightPlan.Burn burn : plan.burns) {
      coastUntil(burn.time(), frames);
      player.burn(burn.deltaV(), burn.body().frame());
    }
  }

  /** Coasts until a time, in so many frames and one more for each hand-over. */
  void coastUntil(Time end, int frames) {
    double warp = end.secondsSince(game.world.time()) / frames;
    playUntil(
        () -> game.world.time().equals(end),
        () -> {
          Time next = game.world.time().plus(warp);
          game.frameUntil(next.compareTo(end) < 0 ? next : end);
        });
  }

  double heightOver(StreamedPlanet planet) {
    Pose pose = game.world.aRelativeToB(player, planet.body.ground());
    return planet.planet.placeOf(pose).heightAboveGround();
  }

  private static void playUntil(BooleanSupplier isDone, Runnable frame) {
    for (int frames = 0; !isDone.getAsBoolean(); frames++) {
      if (frames == MOST_FRAMES) {
        throw new IllegalStateException("a manoeuvre did not end; change its settings");
      }
      frame.run();
    }
  }

  Vector3d positionIn(Body body) {
    return game.world.aRelativeToB(player, body.frame()).translation(new Vector3d());
  }
}
