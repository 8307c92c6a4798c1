package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.logging.Logger;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Forecast;
import org.orrery.spatial.HandOver;
import org.orrery.spatial.Motion;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

class UniverseFlightTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Universe universe = Universe.builder(1).build(world);

  @Test
  void aForecastMeetsAPlanetThatHasNoNode() {
    Address planet = Universes.first(universe, BodyKind.PLANET);
    BodyPlan plan = universe.plan(planet);
    Spatial star = universe.body(planet.parent()).frame();
    Vector3d near = plan.positionAt(Time.ZERO, new Vector3d());
    Spatial ship =
        world.create(
            "Ship",
            star,
            Pose.at(near.add(plan.sphereOfInfluence() / 2, 3 * plan.sphereOfInfluence(), 0)));
    ship.setVelocityRelativeTo(
        star, plan.orbit().velocityAt(Time.ZERO, new Vector3d()).add(0, -5e4, 0));
    ship.setMotion(Motion.ORBIT);

    assertForecastMeets(ship, planet, 6 * plan.sphereOfInfluence() / 5e4);
  }

  @Test
  void aForecastBetweenTheStarsMeetsOneThatHasNoNode() {
    Address star = Universes.first(universe, BodyKind.STAR);
    double sphere = universe.plan(star).sphereOfInfluence();
    Spatial centre = universe.body(star).frame();
    Spatial ship = world.create("Ship", centre, Pose.at(sphere / 2, 0, 0));
    ship.setVelocityRelativeTo(centre, new Vector3d(0, 1e15, 0));
    ship.setMotion(Motion.COAST);
    ship.track();
    advanceBy(-1e3);
    Universes.settle(universe);
    assertThat(universe.find(star)).isNull();

    assertForecastMeets(ship, star, 2e3);
  }

  @Test
  void movingAGeneratedNodeIsWarnedOfOnce() {
    List<String> warnings = new ArrayList<>();
    Logger logger = Logger.getLogger("org.orrery.spatial");
    logger.setFilter(record -> !warnings.add(record.getMessage()));
    try {
      GeneratedBody moon = universe.body(Universes.first(universe, BodyKind.MOON));
      world.create("Rover", moon.ground(), new Pose()).translate(1, 0, 0);
      assertThat(warnings).isEmpty();
      moon.frame().translate(1, 0, 0);
      moon.frame().translate(1, 0, 0);
      assertThat(warnings).singleElement().asString().contains(moon.frame().name());
    } finally {
      logger.setFilter(null);
    }
  }

  private void assertForecastMeets(Spatial ship, Address target, double seconds) {
    int nodes = world.size();
    Forecast ahead = world.forecast(ship).until(world.time().plus(seconds));
    assertThat(world.size()).isEqualTo(nodes);
    assertThat(universe.find(target)).isNull();
    assertThat(ahead.end()).isEqualTo(world.time().plus(seconds));
    Forecast.Leg visit =
        ahead.legs().stream()
            .filter(leg -> target.toString().equals(leg.body().frame().generatedKey()))
            .findFirst()
            .orElseThrow();

    Body real = universe.body(target).frame().body();
    ship.track();
    world.advanceUntil(ahead.end(), event -> ((HandOver) event).to() == real.frame());
    assertThat(world.time().secondsSince(visit.start())).isCloseTo(0, within(1e-3));
    assertThat(visit.body().sphereOfInfluence()).isEqualTo(real.sphereOfInfluence());
  }

  private void advanceBy(double seconds) {
    world.advanceTo(world.time().plus(seconds));
  }
}
