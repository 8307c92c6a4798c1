package org.orrery.examples.voyage;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.SpatialHierarchy;

/** The Sun, Earth and Mars with their true sizes, masses, orbits, tilts and days. */
final class SolarSystem {
  private static final double SUN_GRAVITY = 1.32712440018e20;
  private static final double GROUND_ALTITUDE = 100_000;
  private static final double MOON_DISTANCE = 3.844e8;

  final SpatialHierarchy world = new SpatialHierarchy();
  final Body sun;
  final Body earth;
  final Body mars;

  SolarSystem(double earthRadius, double marsRadius) {
    sun = Body.builder("Sun").gravitationalParameter(SUN_GRAVITY).radius(6.957e8).createRoot(world);
    earth =
        planet("Earth", earthRadius, 23.44, 86_164.1)
            .gravitationalParameter(3.986004418e14)
            .orbit(solarOrbit(1.495979e11, 0.0167, 0, 1.2))
            .create(sun.frame());
    mars =
        planet("Mars", marsRadius, 25.19, 88_642.7)
            .gravitationalParameter(4.282837e13)
            .orbit(solarOrbit(2.279392e11, 0.0934, 1.85, 1.6))
            .create(sun.frame());
    earth.setAtmosphere(1.225, 8_500);
    mars.setAtmosphere(0.02, 11_100);
  }

  /** Adds the Moon on a round orbit, now in a direction along the axes of Earth's frame. */
  Body addMoon(Vector3dc direction, double radius) {
    double gravity = earth.gravitationalParameter();
    Vector3d position = direction.normalize(MOON_DISTANCE, new Vector3d());
    Vector3d velocity =
        new Vector3d(0, 1, 0).cross(position).normalize(Math.sqrt(gravity / MOON_DISTANCE));
    Orbit orbit = Orbit.fromState(gravity, position, velocity, world.time());
    return Body.builder("Moon")
        .gravitationalParameter(4.9028e12)
        .radius(radius)
        .orbit(orbit)
        .spin(position.cross(velocity, new Vector3d()), 2 * Math.PI / orbit.period())
        .create(earth.frame());
  }

  private static Body.Builder planet(String name, double radius, double tiltDegrees, double day) {
    double tilt = Math.toRadians(tiltDegrees);
    return Body.builder(name)
        .radius(radius)
        .spin(new Vector3d(0, Math.cos(tilt), Math.sin(tilt)), 2 * Math.PI / day)
        .groundAltitude(GROUND_ALTITUDE);
  }

  private static Orbit solarOrbit(
      double semiMajorAxis, double eccentricity, double inclinationDegrees, double meanAnomaly) {
    return Orbit.around(SUN_GRAVITY)
        .semiMajorAxis(semiMajorAxis)
        .eccentricity(eccentricity)
        .inclination(Math.toRadians(inclinationDegrees))
        .meanAnomaly(meanAnomaly, Time.ZERO)
        .build();
  }
}
