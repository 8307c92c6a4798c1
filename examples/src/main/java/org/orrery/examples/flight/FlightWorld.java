package org.orrery.examples.flight;

import java.util.Comparator;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Planet;

/** A sun, a planet and a moon at true size and distance, and a camera. It knows no engine. */
public final class FlightWorld {
  static final double SUN_RADIUS = 6.957e8;

  private static final double STRAY_DISTANCE = 1000;
  private static final Vector3d NORTH = new Vector3d(0, 1, 0);

  final SpatialHierarchy hierarchy = new SpatialHierarchy();
  final Spatial sun = hierarchy.createRoot("Sun");
  final Globe earth;
  final Globe moon;
  final Spatial camera;
  final FloatingOrigin origin;
  final Autopilot autopilot;

  private final Pose pose = new Pose();
  private Globe nearest;
  private double seconds;

  public FlightWorld(long seed) {
    Planet planet = Planet.earthLike(seed);
    Site site = Site.find(planet, seed);
    // The sun and the moon start where they show the landing site at its best.
    Body home =
        Body.builder("Earth")
            .pose(Pose.at(site.skyDegrees(Autopilot.SUN_BEARING_DEGREES, 24).mul(-1.496e11)))
            .spin(NORTH, 7.292115e-5)
            .create(sun);
    Body satellite =
        Body.builder("Moon")
            .pose(Pose.at(site.skyDegrees(-24, 17).mul(3.844e8)))
            .spin(NORTH, 2.66e-6)
            .create(home.frame());
    earth = new Globe(planet, home.ground());
    moon = new Globe(Planet.moonLike(seed), satellite.ground());
    nearest = earth;
    autopilot = new Autopilot(earth, site);
    camera = hierarchy.create("Camera", earth.ground(), autopilot.poseAt(0));
    origin = new FloatingOrigin(earth.ground());
    origin.followUpright(earth.ground(), camera, STRAY_DISTANCE);
  }

  /** Lets time pass, and keeps the camera and the origin on the nearest ground. */
  void advance(double step) {
    seconds += step;
    hierarchy.advanceTo(Time.ofSeconds(seconds));
    Globe now = globes().stream().min(Comparator.comparingDouble(this::distanceTo)).orElseThrow();
    if (!now.equals(nearest)) {
      nearest = now;
      hierarchy.reparent(camera, now.ground());
      origin.followUpright(now.ground(), camera, STRAY_DISTANCE);
    }
    origin.update();
  }

  List<Globe> globes() {
    return List.of(earth, moon);
  }

  /** The globe whose ground is the camera's parent. */
  Globe nearest() {
    return nearest;
  }

  /** Metres from the camera down to land or water. */
  double clearance() {
    Vector3d position = camera.localPose(pose).translation(new Vector3d());
    return position.length() - nearest.surfaceRadius(position);
  }

  private double distanceTo(Globe globe) {
    return hierarchy.aRelativeToB(camera, globe.ground(), pose).distance();
  }
}
