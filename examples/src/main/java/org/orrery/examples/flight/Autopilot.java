package org.orrery.examples.flight;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

/** A glide from high orbit to a shore, halving its height at a steady beat, then a look round. */
final class Autopilot {
  /** A moment of the flight that is worth a picture. */
  record View(String name, double seconds) {}

  static final double SUN_BEARING_DEGREES = 125;

  private static final double START_HEIGHT = 4e7;
  private static final double EYE_HEIGHT = 1.8;
  private static final double DESCENT_SECONDS = 60;
  private static final double TURN_SECONDS = 15;

  static final List<View> VIEWS =
      List.of(
          new View("1-far", 0),
          new View("2-orbit", secondsAt(1e7)),
          new View("3-low-orbit", secondsAt(4e5)),
          new View("4-approach", secondsAt(8000)),
          new View("5-coast", secondsAt(400)),
          new View("6-landed", DESCENT_SECONDS),
          new View("7-sea", DESCENT_SECONDS + TURN_SECONDS));

  private final Globe globe;
  private final Site site;

  Autopilot(Globe globe, Site site) {
    this.globe = globe;
    this.site = site;
  }

  /** The camera's pose in the ground's frame, so many seconds into the flight. */
  Pose poseAt(double seconds) {
    double radius = globe.planet().radius();
    double height =
        START_HEIGHT * Math.pow(EYE_HEIGHT / START_HEIGHT, Math.min(1, seconds / DESCENT_SECONDS));
    Site below = site.moved(-0.4 * Math.tanh(8 * (height - EYE_HEIGHT) / radius));
    Vector3d position = new Vector3d(below.up()).mul(globe.surfaceRadius(below.up()) + height);
    // The horizon stays near the top of the view, until the whole planet fits in it.
    double dip = Math.toDegrees(Math.acos(radius / (radius + height)));
    double pitch = -Math.min(90, 1.1 * dip + 24 * smooth(Math.log10(height) / 7) - 3);
    double bearing =
        (SUN_BEARING_DEGREES + 15) * smooth((seconds - DESCENT_SECONDS) / TURN_SECONDS);
    return Pose.of(
        position,
        Rotations.lookingAlong(
            below.skyDegrees(bearing, pitch),
            below.skyDegrees(bearing, pitch + 90),
            new Quaterniond()));
  }

  private static double secondsAt(double height) {
    return DESCENT_SECONDS * Math.log(height / START_HEIGHT) / Math.log(EYE_HEIGHT / START_HEIGHT);
  }

  private static double smooth(double share) {
    double clamped = Math.max(0, Math.min(1, share));
    return clamped * clamped * (3 - 2 * clamped);
  }
}
