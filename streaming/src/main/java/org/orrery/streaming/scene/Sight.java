package org.orrery.streaming.scene;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

/** Decides what a camera may see. Everything is in the scene's frame. */
final class Sight {
  private final ChunkScene.Horizon horizon;
  private final Pose camera = new Pose();
  private final Vector3d eye = new Vector3d();
  private final Vector3d seen = new Vector3d();

  // Half of the angle between the top and bottom planes, and between the sides. All zeros pass all.
  private double sinHeight;
  private double cosHeight;
  private double sinWidth;
  private double cosWidth;

  Sight(ChunkScene.Horizon horizon) {
    this.horizon = horizon;
  }

  void setLens(double fieldOfView, double aspect) {
    double halfWidth = Math.atan(aspect * Math.tan(fieldOfView / 2));
    sinHeight = Math.sin(fieldOfView / 2);
    cosHeight = Math.cos(fieldOfView / 2);
    sinWidth = Math.sin(halfWidth);
    cosWidth = Math.cos(halfWidth);
  }

  /** Takes the poses of the scene's frame and of the camera, both in one other frame. */
  void moveTo(Pose framePose, Pose cameraPose) {
    framePose.invert(camera).compose(cameraPose, camera).translation(eye);
  }

  boolean maySee(Vector3dc centre, double radius) {
    camera.inverseTransformPoint(centre, seen);
    return Math.abs(seen.x) * cosWidth + seen.z * sinWidth <= radius
        && Math.abs(seen.y) * cosHeight + seen.z * sinHeight <= radius
        && !horizon.hides(eye, centre, radius);
  }
}
