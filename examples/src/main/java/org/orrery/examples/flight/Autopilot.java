package org.orrery.examples.flight;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

/** A glide from high orbit to a site, which halves its height at a steady beat. */
record Autopilot(Globe globe, Site site) {
  static final double SECONDS = 60;

  private static final double START_HEIGHT = 4e7;
  private static final double END_HEIGHT = 3;

  /** The camera's pose in the ground's frame, so many seconds into the flight. */
  Pose poseAt(double seconds) {
    double height =
        START_HEIGHT * Math.pow(END_HEIGHT / START_HEIGHT, Math.min(1, seconds / SECONDS));
    // The last 40 m are straight down, between the trees.
    double behind = 0.4 * Math.tanh(8 * Math.max(0, height - 40) / globe.planet().radius());
    Site below = site.moved(-behind);
    // Following every ridge would shake the camera, so it rises only for one that is in the way.
    double surface = globe.surfaceRadius(site.up());
    if (height < 2 * globe.planet().highest()) {
      surface = Math.max(surface, globe.surfaceRadius(below.up()) - height / 2);
    }
    // The horizon stays near the top of the view, until the whole planet fits in it.
    double dip = Math.toDegrees(Math.acos(surface / (surface + height)));
    double pitch = -Math.min(90, 1.1 * dip + 3 * Math.log10(height));
    return Pose.of(
        new Vector3d(below.up()).mul(surface + height),
        Rotations.lookingAlong(
            below.skyDegrees(0, pitch), below.skyDegrees(0, pitch + 90), new Quaterniond()));
  }

  /** When the glide is so many metres up. */
  static double secondsAt(double height) {
    return SECONDS * Math.log(height / START_HEIGHT) / Math.log(END_HEIGHT / START_HEIGHT);
  }
}
