package org.orrery.examples.flight;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;
import org.orrery.spatial.Spatial;
import org.orrery.terrain.Planet;

/** A planet's ground, and the spinning frame that it lies in. Points are in that frame. */
record Globe(Planet planet, Spatial ground) {
  /** Metres from the centre to the land or the water under a point. */
  double surfaceRadius(Vector3dc point) {
    // From orbit the ground passes too quickly to be worth working out, and hardly matters.
    return point.length() > planet.radius() + 4 * planet.highest()
        ? planet.radius()
        : planet.groundRadius(point) + planet.waterDepth(point);
  }

  /** An upright pose so many metres above the ground at a point, facing along a direction. */
  Pose standing(Vector3dc point, Vector3dc facing, double height) {
    Vector3d up = point.normalize(new Vector3d());
    Vector3d level = new Vector3d(facing).fma(-facing.dot(up), up);
    return Pose.of(
        new Vector3d(up).mul(planet.groundRadius(up) + height),
        Rotations.lookingAlong(level, up, new Quaterniond()));
  }

  /** Where a child of the ground is. */
  static Vector3d position(Spatial node) {
    return node.localPose().translation(new Vector3d());
  }

  /** Which way a child of the ground faces. */
  static Vector3d forward(Spatial node) {
    return node.localPose().transformDirection(new Vector3d(0, 0, -1), new Vector3d());
  }
}
