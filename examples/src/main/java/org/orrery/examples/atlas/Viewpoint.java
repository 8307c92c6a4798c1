package org.orrery.examples.atlas;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.examples.render.Air;
import org.orrery.examples.render.Picture;
import org.orrery.examples.render.Shot;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Planet;

/** A camera over a planet: its place and heading in degrees, and its metres above the ground. */
record Viewpoint(double latitude, double longitude, double heading, double height, double pitch) {
  private static final double EYES = 1.8;
  private static final double[] NEAR = {5, 15, 40, 100};
  private static final double[] FAR = {300, 700, 1_500, 3_000, 6_000};

  /** Stands in a direction, and turns as a player would: away from a bank, to the widest view. */
  static Viewpoint onFoot(Planet planet, Vector3dc direction) {
    double latitude = LatLon.latitudeDegrees(direction);
    double longitude = LatLon.longitudeDegrees(direction);
    return IntStream.range(0, 12)
        .mapToObj(turn -> new Viewpoint(latitude, longitude, 30.0 * turn, EYES, 0))
        .max(Comparator.comparingDouble(view -> view.interest(planet)))
        .orElseThrow();
  }

  Viewpoint raised(double metres, double pitchDegrees) {
    return new Viewpoint(latitude, longitude, heading, metres, pitchDegrees);
  }

  /** Takes a picture, 16 by 9, with a low sun to the left and a little behind. */
  Picture photograph(Planet planet, Air.@Nullable Kind air, int width) {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial ground = world.createRoot("Ground");
    Pose level = pose(planet);
    Pose tilt = Pose.of(new Vector3d(), new Quaterniond().rotateX(Math.toRadians(pitch)));
    Spatial camera = world.create("Camera", ground, level.compose(tilt, new Pose()));
    Shot shot = new Shot(new FloatingOrigin(camera), camera, width, width * 9 / 16);
    shot.draw(planet, ground);
    Vector3d sunlight = new Vector3d(0.88, air == null ? -0.4 : -0.5, -0.15);
    sunlight.rotateX(-Math.toRadians(pitch));
    Vector3d centre = world.aRelativeToB(ground, camera).translation(new Vector3d());
    return shot.shade(sunlight, air == null ? null : air.around(centre, planet.radius()));
  }

  private Pose pose(Planet planet) {
    return planet.uprightPoseAtDegrees(latitude, longitude, heading, height, new Pose());
  }

  private double interest(Planet planet) {
    Pose eye = pose(planet);
    double inTheWay = Arrays.stream(NEAR).map(d -> rise(planet, eye, d)).max().orElseThrow();
    double skyline = Arrays.stream(FAR).map(d -> rise(planet, eye, d)).max().orElseThrow();
    double water =
        Arrays.stream(FAR).anyMatch(d -> planet.waterDepth(ahead(eye, d / 3)) > 0) ? 0.1 : 0;
    return Math.min(skyline, 0.3) - 1.5 * Math.max(inTheWay, -0.1) + water;
  }

  private static double rise(Planet planet, Pose eye, double metres) {
    return (planet.groundRadius(ahead(eye, metres)) - eye.distance()) / metres;
  }

  private static Vector3d ahead(Pose eye, double metres) {
    return eye.transformPoint(new Vector3d(0, 0, -metres), new Vector3d());
  }
}
