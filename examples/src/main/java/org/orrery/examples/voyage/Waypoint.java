package org.orrery.examples.voyage;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.terrain.Place;
import org.orrery.terrain.Planet;

/** A place over a planet and a heading, in degrees, with a height above the ground in metres. */
record Waypoint(double latitude, double longitude, double heading, double height) {
  private static final int CANDIDATES = 3_000;
  private static final double[] SIGHT_LINE = {30, 100, 300, 1_000, 2_000};
  private static final double VIEW_DISTANCE = 7_000;

  static Waypoint of(Place place) {
    return new Waypoint(
        place.latitudeDegrees(),
        place.longitudeDegrees(),
        place.headingDegrees(),
        Math.max(0, place.heightAboveGround()));
  }

  /** Finds low, level ground away from the poles, with a clear view of high mountains. */
  static Waypoint withAView(Planet planet) {
    return IntStream.range(0, CANDIDATES)
        .mapToObj(planet::findSpawn)
        .flatMap(spawn -> spawn.stream())
        .map(point -> of(planet.placeOf(Pose.at(point))))
        .filter(at -> Math.abs(at.latitude) < 40 && at.groundAhead(planet, 0) < 2_000)
        .flatMap(at -> IntStream.range(0, 8).mapToObj(eighth -> at.facing(45.0 * eighth)))
        .max(Comparator.comparingDouble(at -> at.view(planet)))
        .orElseThrow();
  }

  Waypoint facing(double degrees) {
    return new Waypoint(latitude, longitude, degrees, height);
  }

  Waypoint raisedTo(double metres) {
    return new Waypoint(latitude, longitude, heading, metres);
  }

  /** The waypoint so many metres ahead. */
  Waypoint ahead(Planet planet, double metres) {
    Place there = planet.placeOf(Pose.at(pointAhead(planet, metres)));
    return new Waypoint(there.latitudeDegrees(), there.longitudeDegrees(), heading, height);
  }

  /** The waypoint part of the way to another. Height changes by ratios, so landings slow down. */
  Waypoint toward(Waypoint end, double share) {
    double raised = Math.expm1(Math.log1p(height) * (1 - share) + Math.log1p(end.height) * share);
    // Tying the way made good to the height keeps the speed low near the ground.
    double along =
        Math.abs(end.height - height) < 1 ? share : (raised - height) / (end.height - height);
    return new Waypoint(
        latitude + along * (end.latitude - latitude),
        longitude + along * Math.IEEEremainder(end.longitude - longitude, 360),
        heading + share * Math.IEEEremainder(end.heading - heading, 360),
        raised);
  }

  Pose pose(Planet planet) {
    return planet.uprightPoseAtDegrees(latitude, longitude, heading, height, new Pose());
  }

  // How steeply the mountains rise above whatever is in the way.
  private double view(Planet planet) {
    double eye = groundAhead(planet, 0) + 2;
    double inTheWay = 0;
    for (double metres : SIGHT_LINE) {
      inTheWay = Math.max(inTheWay, (groundAhead(planet, metres) - eye) / metres);
    }
    return (groundAhead(planet, VIEW_DISTANCE) - eye) / VIEW_DISTANCE - 2 * inTheWay;
  }

  private double groundAhead(Planet planet, double metres) {
    return planet.heightAt(pointAhead(planet, metres));
  }

  private Vector3d pointAhead(Planet planet, double metres) {
    return pose(planet).transformPoint(new Vector3d(0, 0, -metres), new Vector3d());
  }
}
