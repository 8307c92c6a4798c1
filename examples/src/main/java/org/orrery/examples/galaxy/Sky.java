package org.orrery.examples.galaxy;

import java.util.Comparator;
import java.util.PriorityQueue;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.examples.render.Picture;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.Orbit;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;
import org.orrery.streaming.universe.Universe;
import org.orrery.streaming.universe.Viewer;

/**
 * Draws the light of all that a viewer sees. A closed group is one spot, so the brightest are
 * broken up further from their plans, which costs no nodes.
 */
final class Sky {
  private static final double FOCAL_LENGTH = Shot.HEIGHT / 2.0 / Math.tan(Shot.FIELD_OF_VIEW / 2);
  private static final int ORBIT_STEPS = 4000;

  /** A body's plan, and its place in the camera's frame. */
  private record Source(BodyPlan plan, Vector3d place, double light) {}

  private final Universe universe;
  private final Time time;
  private final Vector3d subject;
  private final double range;
  private final Glow glow = new Glow(Shot.WIDTH, Shot.HEIGHT);
  private final PriorityQueue<Source> groups =
      new PriorityQueue<>(Comparator.comparingDouble(Source::light).reversed());

  // Every body's frame has the root's axes, so this one rotation serves for all.
  private final Pose toCamera;

  /**
   * Light fades out beyond a range in metres from a subject, or the far universe would be an even
   * fog.
   */
  Sky(Universe universe, Viewer viewer, int plans, Pose subject, double range) {
    this.subject = subject.translation(new Vector3d());
    this.range = range;
    this.universe = universe;
    time = viewer.node().hierarchy().time();
    toCamera = viewer.node().hierarchy().aRelativeToB(universe.root().frame(), viewer.node());
    viewer.forEachVisible(
        (body, pose, opened) -> {
          if (!opened || body.plan().kind() == BodyKind.STAR) {
            add(body.plan(), pose.translation(new Vector3d()));
          }
        });
    for (int left = plans; left > 0 && !groups.isEmpty(); ) {
      Source group = groups.remove();
      for (BodyPlan child : universe.childPlans(group.plan())) {
        add(child, inCamera(child.positionAt(time, new Vector3d()), group.place()));
        left--;
      }
    }
    groups.forEach(this::shine);
  }

  void develop(Picture picture, double shade) {
    glow.develop(picture, shade);
  }

  void developAsMap(Picture picture) {
    glow.developAsMap(picture);
  }

  /** Traces the orbits of a body's children, each fading away behind its child. */
  void traceOrbits(BodyPlan parent, Pose pose, Picture picture) {
    Vector3d centre = pose.translation(new Vector3d());
    Vector3d point = new Vector3d();
    for (BodyPlan child : universe.childPlans(parent)) {
      Orbit orbit = child.orbit();
      for (int step = 0; orbit != null && step < ORBIT_STEPS; step++) {
        double behind = step / (double) ORBIT_STEPS;
        inCamera(orbit.positionAt(time.plus(-behind * orbit.period()), point), centre);
        double stride = FOCAL_LENGTH * 2 * Math.PI * orbit.apoapsis() / ORBIT_STEPS / -point.z;
        double light = stride * (0.02 + 0.3 * Math.pow(1 - behind, 4));
        if (point.z < 0) {
          dot(picture, point, step == 0 ? 3 : 1, step == 0 ? 3 : light);
        }
      }
    }
  }

  private static void dot(Picture picture, Vector3d point, int radius, double light) {
    double x = column(point);
    double y = row(point);
    for (int row = (int) y - radius; row <= (int) y + radius; row++) {
      for (int column = (int) x - radius; column <= (int) x + radius; column++) {
        double share =
            light * Math.max(0, 1 - Math.hypot(column + 0.5 - x, row + 0.5 - y) / radius);
        picture.add(column, row, 0.45 * share, 0.7 * share, share);
      }
    }
  }

  private void add(BodyPlan plan, Vector3d place) {
    boolean outside =
        Math.abs(place.x) > -place.z * Shot.WIDTH / 2 / FOCAL_LENGTH + 1.5 * plan.reach()
            || Math.abs(place.y) > -place.z * Shot.HEIGHT / 2 / FOCAL_LENGTH + 1.5 * plan.reach();
    if (plan.luminosity() == 0 || outside) {
      return;
    }
    double fade = 1 + Math.pow(Math.max(0, place.distance(subject) - plan.radius()) / range, 10);
    Source source = new Source(plan, place, plan.luminosity() / place.lengthSquared() / fade);
    if (plan.kind() != BodyKind.STAR && FOCAL_LENGTH * plan.radius() > 1.5 * place.length()) {
      groups.add(source);
    } else {
      shine(source);
    }
  }

  private void shine(Source source) {
    Vector3d place = source.place();
    if (place.z >= 0) {
      return;
    }
    BodyPlan plan = source.plan();
    double radius = FOCAL_LENGTH * plan.radius() / -place.z;
    // In units that keep the faintest light within a float, and a sun from whiting out the frame.
    double light = Math.min(1e12 * source.light(), 3e7);
    glow.add(column(place), row(place), radius, light, plan.temperature());
    if (plan.kind() == BodyKind.STAR) { // A lens's halo, by which the eye tells bright from faint.
      glow.add(column(place), row(place), 3, 0.15 * light, plan.temperature());
      glow.add(column(place), row(place), 12, 0.05 * light, plan.temperature());
    }
  }

  private Vector3d inCamera(Vector3d offset, Vector3d centre) {
    return toCamera.transformDirection(offset, offset).add(centre);
  }

  private static double column(Vector3d place) {
    return Shot.WIDTH / 2.0 + FOCAL_LENGTH * place.x / -place.z;
  }

  private static double row(Vector3d place) {
    return Shot.HEIGHT / 2.0 - FOCAL_LENGTH * place.y / -place.z;
  }
}
