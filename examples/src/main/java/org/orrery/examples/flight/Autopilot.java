package org.orrery.examples.flight;

import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

/**
 * A glide from high orbit to a shore, halving its height at a steady beat; a look back at the sea;
 * and a hop inland, to hover before a mountain.
 */
final class Autopilot {
  /** A moment of the flight that is worth a picture. */
  record View(String name, double seconds) {}

  static final double SUN_BEARING_DEGREES = 115;

  private static final double START_HEIGHT = 4e7;
  private static final double EYE_HEIGHT = 1.8;
  private static final double HOP_HEIGHT = 30_000;
  private static final double HOVER_HEIGHT = 1200;
  private static final double DESCENT_SECONDS = 60;
  private static final double LOOK_SECONDS = 24;
  private static final double HOP_SECONDS = 50;

  static final List<View> VIEWS =
      List.of(
          new View("1-far", 0),
          new View("2-orbit", secondsAt(1e7)),
          new View("3-low-orbit", secondsAt(4e5)),
          new View("4-approach", secondsAt(8000)),
          new View("5-coast", secondsAt(400)),
          new View("6-landed", DESCENT_SECONDS),
          new View("7-sea", DESCENT_SECONDS + LOOK_SECONDS / 2),
          new View("8-mountains", DESCENT_SECONDS + LOOK_SECONDS + HOP_SECONDS));

  private final Globe globe;
  private final Site shore;
  private final double hopAngle;

  Autopilot(Globe globe, Site shore) {
    this.globe = globe;
    this.shore = shore;
    hopAngle = shore.angleToViewpoint(globe.planet());
  }

  /** The camera's pose in the ground's frame, so many seconds into the flight. */
  Pose poseAt(double seconds) {
    double landed = seconds - DESCENT_SECONDS;
    if (landed < 0) {
      double height = between(START_HEIGHT, EYE_HEIGHT, seconds / DESCENT_SECONDS);
      Site below =
          shore.moved(-0.4 * Math.tanh(8 * (height - EYE_HEIGHT) / globe.planet().radius()));
      return pose(below, globe.surfaceRadius(below.up()), height, 0);
    }
    if (landed < LOOK_SECONDS) {
      double turn = smooth(1 - Math.abs(2 * landed / LOOK_SECONDS - 1));
      return pose(
          shore, globe.surfaceRadius(shore.up()), EYE_HEIGHT, (SUN_BEARING_DEGREES + 25) * turn);
    }
    double share = Math.min(1, (landed - LOOK_SECONDS) / HOP_SECONDS);
    double height =
        between(
            share < 0.5 ? EYE_HEIGHT : HOVER_HEIGHT,
            HOP_HEIGHT,
            smooth(1 - Math.abs(2 * share - 1)));
    // Easing three times keeps the speed low until the height is great.
    double progress = smooth(smooth(smooth(share)));
    Site below = shore.moved(hopAngle * progress);
    // Following every ridge would shake the camera, so it keeps to a line unless one is in the way.
    double line =
        between(
            globe.surfaceRadius(shore.up()),
            globe.surfaceRadius(shore.moved(hopAngle).up()),
            progress);
    return pose(below, Math.max(line, globe.surfaceRadius(below.up()) - height / 2), height, 0);
  }

  private Pose pose(Site below, double surfaceRadius, double height, double bearing) {
    // The horizon stays near the top of the view, until the whole planet fits in it.
    double dip = Math.toDegrees(Math.acos(surfaceRadius / (surfaceRadius + height)));
    double pitch = -Math.min(90, 1.1 * dip + 24 * smooth(Math.log10(height) / 8) - 3);
    Vector3d forward = below.skyDegrees(bearing, pitch);
    return Pose.of(
        new Vector3d(below.up()).mul(surfaceRadius + height),
        Rotations.lookingAlong(forward, below.skyDegrees(bearing, pitch + 90), new Quaterniond()));
  }

  private static double secondsAt(double height) {
    return DESCENT_SECONDS * Math.log(height / START_HEIGHT) / Math.log(EYE_HEIGHT / START_HEIGHT);
  }

  /** A share of the way from one length to another, by equal ratios. */
  private static double between(double from, double to, double share) {
    return from * Math.pow(to / from, share);
  }

  private static double smooth(double share) {
    double clamped = Math.max(0, Math.min(1, share));
    return clamped * clamped * (3 - 2 * clamped);
  }
}
