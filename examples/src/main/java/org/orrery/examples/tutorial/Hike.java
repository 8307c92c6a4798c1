package org.orrery.examples.tutorial;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.spatial.Body;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Planet;

/** A planet, and someone standing on it. */
final class Hike {
  private static final Vector3dc UP = new Vector3d(0, 1, 0);

  final Planet planet = Planet.temperate(42).build();
  final SpatialHierarchy world = new SpatialHierarchy();
  final Spatial ground = Body.builder("Home").spin(UP, 7.29e-5).createRoot(world).ground();
  final Vector3d highland = planet.findSpawn(1, at -> planet.heightAt(at) > 2000).orElseThrow();
  final Spatial eyes = world.create("Eyes", ground, Pose.at(highland));
  final FloatingOrigin origin = new FloatingOrigin(ground);

  Hike() {
    walk(0, 0);
    origin.followUpright(ground, eyes, 500);
  }

  /** Steps ahead, turns to the right, and stands upright again with the eyes 1.7 m up. */
  void walk(double metres, double turnDegrees) {
    Quaterniond turn = Rotations.about(UP, -Math.toRadians(turnDegrees), new Quaterniond());
    Pose pose = eyes.localPose().compose(Pose.at(0, 0, -metres).setRotation(turn), new Pose());
    eyes.setLocalPose(planet.uprightPose(pose, 1.7, pose));
  }
}
