package org.orrery.examples.gdx;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Place;
import org.orrery.terrain.Planet;

/** A planet, and a camera that follows its ground from above. It knows no engine. */
final class Glider {
  private static final double HEIGHT = 400;
  private static final double SPEED = 120;
  private static final double TURN_DEGREES_A_SECOND = 30;
  private static final Pose LOOKING_DOWN =
      Pose.of(new Vector3d(), new Quaterniond().rotationX(-0.2));

  final Planet planet = Planet.temperate(42).build();
  final Spatial ground = new SpatialHierarchy().createRoot("Ground");
  final Spatial node = ground.hierarchy().create("Glider", ground, new Pose());
  final FloatingOrigin origin = new FloatingOrigin(ground);

  Glider() {
    node.setLocalPose(Pose.at(planet.findSpawn(1, at -> planet.heightAt(at) > 2000).orElseThrow()));
    moveTo(planet.placeOf(node.localPose()), 0, HEIGHT);
    origin.followUpright(ground, node, 1000);
  }

  /** Flies on for so many seconds, turning right for 1 and left for -1. */
  void fly(double seconds, int turn) {
    Pose ahead = node.localPose().compose(Pose.at(0, 0, -SPEED * seconds), new Pose());
    Place place = planet.placeOf(ahead);
    Vector3d at = ahead.translation(new Vector3d());
    double now = at.length() - planet.groundRadius(at);
    double eased = now + (HEIGHT + planet.waterDepth(at) - now) * seconds;
    moveTo(place, turn * TURN_DEGREES_A_SECOND * seconds, Math.max(50, eased));
  }

  private void moveTo(Place place, double turnDegrees, double height) {
    Pose pose =
        planet.uprightPoseAtDegrees(
            place.latitudeDegrees(),
            place.longitudeDegrees(),
            place.headingDegrees() + turnDegrees,
            height,
            new Pose());
    node.setLocalPose(pose.compose(LOOKING_DOWN, pose));
  }
}
