package org.orrery.streaming.internal.universe.standard;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.spatial.Orbit;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;

/**
 * The standard planets and moons. They are laid from the inside out, each clear of the one before,
 * so that no two siblings' spheres of influence ever meet. A game's own star or planet will do as
 * the parent.
 */
final class Worlds {
  private static final double AU = 1.495978707e11;
  private static final double EARTH_RADIUS = 6.371e6;
  private static final double EARTH_PARAMETER = 3.986004418e14;
  private static final double SMALLEST_MOON = 1.5e5;
  private static final double SMALLEST_GIANT = 2e7;

  /** What a world is made of. Its density is in Earths. */
  private record Make(String type, double radius, double density, double kelvin) {
    double parameter() {
      double size = radius / EARTH_RADIUS;
      return EARTH_PARAMETER * density * size * size * size;
    }
  }

  private Worlds() {}

  static List<BodyPlan> planetsOf(BodyPlan star) {
    List<BodyPlan> planets = new ArrayList<>();
    double mu = star.gravitationalParameter();
    Dice dice = Dice.forChildren(star);
    Plane ecliptic = Plane.about(star.axis(new Vector3d()));
    double earthlike = AU * Math.sqrt(star.luminosity() / Stars.SUN_WATTS); // For its warmth.
    int wanted = mu == 0 || dice.chance(0.08) ? 0 : dice.whole(2, 10);
    double clear = 4 * star.radius();
    double axis = Math.max(Math.max(earthlike, 0.1 * AU) * dice.between(0.15, 0.6), 1.5 * clear);
    for (int tries = 0; tries < 14 && planets.size() < wanted; tries++) {
      long seed = Seeds.derive(star.seed(), planets.size());
      Make make = planet(255 * Math.sqrt(earthlike / axis), dice);
      double eccentricity = 0.15 * dice.fraction() * dice.fraction();
      Plane plane = ecliptic.tilted(0.06 * dice.fraction(), dice);
      double tilt = dice.chance(0.06) ? dice.between(0.6, Math.PI) : dice.between(0, 0.5);
      double hours =
          make.radius() < SMALLEST_GIANT ? dice.scaleBetween(12, 60) : dice.between(9, 18);
      Orbit orbit = plane.ellipse(mu, axis, eccentricity, dice);
      if (fits(make, orbit, clear, star.sphereOfInfluence() / 2)) {
        String name = Names.ofPlanet(star, planets.size());
        BodyPlan planet =
            world(BodyPlan.builder(BodyKind.PLANET, name, seed), make, orbit)
                .spin(plane.tilted(tilt, dice).normal(), 2 * Math.PI / (3600 * hours))
                .build();
        planets.add(planet);
        clear = planet.reachFromParent();
      }
      axis *= dice.between(1.4, 2);
    }
    return planets;
  }

  static List<BodyPlan> moonsOf(BodyPlan planet) {
    List<BodyPlan> moons = new ArrayList<>();
    double mu = planet.gravitationalParameter();
    double largest = Math.min(0.28 * planet.radius(), 2.8e6);
    if (mu == 0 || largest < SMALLEST_MOON) {
      return moons;
    }
    Dice dice = Dice.forChildren(planet);
    Plane equator = Plane.about(planet.axis(new Vector3d()));
    boolean giant = planet.radius() >= SMALLEST_GIANT;
    int wanted = giant ? dice.whole(2, 8) : dice.whole(0, 2);
    double limit = Math.min(0.9 * planet.sphereOfInfluence(), stableRadius(planet) / 2);
    double clear = 2.5 * planet.radius(); // Any nearer, and the tide would break a moon up.
    double axis = planet.radius() * (giant ? dice.between(3, 7) : dice.scaleBetween(5, 40));
    for (int tries = 0; tries < 10 && moons.size() < wanted; tries++) {
      Make make = moon(dice.scaleBetween(SMALLEST_MOON, largest), planet, dice);
      Plane plane = equator.tilted(0.09 * dice.fraction(), dice);
      Orbit orbit = plane.ellipse(mu, axis, 0.05 * dice.fraction(), dice);
      if (fits(make, orbit, clear, limit)) {
        long seed = Seeds.derive(planet.seed(), moons.size());
        String name = Names.ofMoon(planet, moons.size());
        BodyPlan moon =
            world(BodyPlan.builder(BodyKind.MOON, name, seed), make, orbit)
                .spin(plane.normal(), 2 * Math.PI / orbit.period()) // One face to the planet.
                .build();
        moons.add(moon);
        clear = moon.reachFromParent();
      }
      axis *= dice.between(1.35, 2);
    }
    return moons;
  }

  /** Hill's radius where the planet is nearest its star; moons last only within half of it. */
  static double stableRadius(BodyPlan planet) {
    Orbit orbit = planet.orbit();
    if (orbit == null) {
      return Double.POSITIVE_INFINITY;
    }
    double ratio = planet.gravitationalParameter() / orbit.gravitationalParameter();
    return orbit.periapsis() * StrictMath.cbrt(ratio / 3);
  }

  private static Make planet(double kelvin, Dice dice) {
    if (dice.chance(kelvin < 160 ? 0.7 : 0.08)) {
      return kelvin < 90 && dice.chance(0.7)
          ? new Make(
              "ice giant", dice.between(SMALLEST_GIANT, 3e7), dice.between(0.2, 0.32), kelvin)
          : new Make("gas giant", dice.between(5e7, 8e7), dice.between(0.12, 0.3), kelvin);
    }
    double radius = dice.between(1.8e6, 9e6);
    double density = (0.6 + 0.4 * radius / EARTH_RADIUS) * dice.between(0.9, 1.1);
    if (radius > 4.5e6 && kelvin > 225 && kelvin < 280) {
      return new Make("temperate", radius, density, kelvin + 33); // Its air keeps it warm.
    }
    if (kelvin < 140) {
      return new Make("icy", radius, 0.5 * density, kelvin);
    }
    return new Make(radius > 3e6 && kelvin < 400 ? "desert" : "barren", radius, density, kelvin);
  }

  private static Make moon(double radius, BodyPlan planet, Dice dice) {
    double kelvin = planet.temperature() - (planet.type().equals("temperate") ? 33 : 0);
    return kelvin < 140 && dice.chance(0.7)
        ? new Make("icy", radius, dice.between(0.22, 0.36), kelvin)
        : new Make("barren", radius, dice.between(0.5, 0.65), kelvin);
  }

  /** Whether a world stays between two distances, with room in its sphere for a ship to orbit. */
  private static boolean fits(Make make, Orbit orbit, double inner, double outer) {
    double sphere = sphere(make, orbit);
    return sphere > 2 * make.radius()
        && orbit.periapsis() - 1.5 * sphere > inner
        && orbit.apoapsis() + sphere < outer;
  }

  private static double sphere(Make make, Orbit orbit) {
    double ratio = make.parameter() / orbit.gravitationalParameter();
    return orbit.semiMajorAxis() * StrictMath.pow(ratio, 0.4);
  }

  private static BodyPlan.Builder world(BodyPlan.Builder plan, Make make, Orbit orbit) {
    return plan.type(make.type())
        .radius(make.radius())
        .gravitationalParameter(make.parameter())
        .sphereOfInfluence(sphere(make, orbit))
        .groundAltitude(Math.max(30_000, 0.02 * make.radius())) // Above any mountain.
        .temperature(make.kelvin())
        .orbit(orbit);
  }
}
