package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.position;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

/** A crowded planet, whose ships keep running into moons, grounds and triggers. */
final class RandomSystem {
  /** About one revolution of the ships, in seconds. */
  static final double SPAN = 2e5;

  final SpatialHierarchy world = new SpatialHierarchy();
  final List<Spatial> ships = new ArrayList<>();
  final List<Seen> log = new ArrayList<>();

  private final List<Body> bodies = new ArrayList<>();
  private final List<Trigger> triggers = new ArrayList<>();
  private final Random random;

  RandomSystem(long seed) {
    random = new Random(seed);
    Spatial sun = world.createRoot("Sun");
    Body planet =
        Scenes.earth()
            .orbit(Scenes.circle(Scenes.SUN_MU, 1.5e11))
            .sphereOfInfluence(1.1e8)
            .create(sun);
    bodies.add(planet);
    for (int i = 0; i < 4; i++) {
      Body moon =
          Body.builder("Moon " + i)
              .gravitationalParameter(EARTH_MU / 1e4)
              .orbit(orbit(3e7 + 1.5e7 * i, 0.1))
              .sphereOfInfluence(1.4e7)
              .radius(6e6)
              .groundAltitude(2e6)
              .spin(Scenes.NORTH, 1e-4)
              .create(planet.frame());
      bodies.add(moon);
      triggers.add(at("Base " + i, moon.ground(), 6e6, 0, 0).addTrigger(1.2e7));
    }
    for (int i = 0; i < 8; i++) {
      Spatial ship = at("Ship " + i, planet.frame(), 0, 0, 0);
      ship.setOrbit(orbit(5e6 + 4e7 * random.nextDouble(), 0.8));
      ship.setSpin(Scenes.NORTH, random.nextDouble());
      ships.add(ship);
      ship.track().onHandOver(event -> note(ship, event.kind() + " " + event.body(), event.time()));
    }
    triggers.add(ships.get(0).addTrigger(2e7));
    for (Trigger trigger : triggers) {
      trigger.onEnter((ship, time) -> note(ship, "enters " + trigger.node(), time));
      trigger.onLeave((ship, time) -> note(ship, "leaves " + trigger.node(), time));
    }
    world.advanceTo(Time.ZERO);
  }

  /** The log by kind of event, so that events of nearly one moment cannot swap. */
  List<Seen> sortedLog() {
    return log.stream().sorted(Comparator.comparing(Seen::what)).toList();
  }

  /** Checks each ship's frame and triggers against nothing but the present distances. */
  void checkAgainstDistances() {
    for (Spatial ship : ships) {
      Tracker tracker = ship.track();
      Body home = tracker.body();
      for (Body body : bodies) {
        double distance = position(ship, body.frame()).length();
        if (body == home) {
          double limit = tracker.isOnGround() ? body.state.groundRadius : body.sphereOfInfluence();
          assertThat(distance)
              .isBetween(tracker.isOnGround() ? 0 : body.state.groundRadius, 1.0001 * limit);
        } else if (Body.around(body.frame()) == home && !tracker.isOnGround()) {
          assertThat(distance).isGreaterThan(body.sphereOfInfluence());
        }
      }
      for (Trigger trigger : triggers) {
        double share = position(ship, trigger.node()).length() / trigger.radius();
        if (trigger.node() != ship && Math.abs(share - 1) > 1e-5) {
          assertThat(trigger.contains(ship)).isEqualTo(share < 1);
        }
      }
    }
  }

  private void note(Spatial ship, String what, Time time) {
    log.add(new Seen(ship + " " + what, Scenes.seconds(time)));
  }

  private Orbit orbit(double periapsis, double mostEccentricity) {
    return Orbit.around(EARTH_MU)
        .periapsis(periapsis)
        .eccentricity(mostEccentricity * random.nextDouble())
        .inclination(0.3 * random.nextDouble() + (random.nextBoolean() ? 0 : 2.8))
        .argumentOfPeriapsis(7 * random.nextDouble())
        .meanAnomaly(7 * random.nextDouble(), Time.ZERO)
        .build();
  }
}
