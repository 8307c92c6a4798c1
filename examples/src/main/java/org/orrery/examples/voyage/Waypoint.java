package org.orrery.examples.voyage;

import org.joml.Vector3d;
import org.orrery.core.Pose;
import org.orrery.terrain.Place;
import org.orrery.terrain.Planet;

/** A place over a planet and a heading, in degrees, with a height above the ground in metres. */
record Waypoint(double latitude, double longitude, double heading, double height) {
  static Waypoint of(Place place) {
    return new Waypoint(
        place.latitudeDegrees(),
        place.longitudeDegrees(),
        place.headingDegrees(),
        Math.max(0, place.heightAboveGround()));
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

  Vector3d pointAhead(Planet planet, double metres) {
    return pose(planet).transformPoint(new Vector3d(0, 0, -metres), new Vector3d());
  }
}
