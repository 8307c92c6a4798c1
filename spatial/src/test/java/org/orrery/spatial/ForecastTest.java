package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;
import static org.orrery.spatial.Scenes.seconds;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Surface;
import org.orrery.core.Time;

class ForecastTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);

  @Property(tries = 40, seed = "11")
  void aForecastAgreesWithWhatThenHappens(@ForAll long seed) {
    Random random = new Random(seed);
    RandomSystem system = new RandomSystem(seed);
    SpatialHierarchy live = system.world;
    Spatial root = live.roots().get(0);
    Spatial ship = system.ships.get(1);
    for (long id = 1; id < ship.id(); id++) {
      Body body = live.get(id).body();
      if (body != null && random.nextBoolean()) {
        body.setSurface(Surface.sphere(body.radius()));
      }
    }
    if (random.nextBoolean()) {
      ship.setSpin(NORTH, 1e-4);
      ship.setThrust(new Vector3d(0, 0.002, 0.01));
    }
    Time burn = Time.ofSeconds(RandomSystem.SPAN * random.nextDouble() / 2);
    Vector3d deltaV = new Vector3d(random.nextGaussian(), random.nextGaussian(), 1).mul(300);
    byte[] before = save(live);

    Forecast ahead =
        live.forecast(ship).burnAt(burn, deltaV).until(Time.ofSeconds(RandomSystem.SPAN));

    assertThat(save(live)).isEqualTo(before);
    List<Time> changes = new ArrayList<>();
    List<Time> impacts = new ArrayList<>();
    ship.track().onImpact(impact -> impacts.add(impact.time()));
    ship.track()
        .onHandOver(
            event -> {
              if (event.kind().name().endsWith("SPHERE")) {
                changes.add(event.time());
              }
            });
    if (burn.compareTo(ahead.end()) < 0) {
      live.advanceTo(burn);
      Body body = ship.track().body();
      ship.burn(deltaV, body == null ? root : body.frame());
      changes.add(burn);
    }
    advance(live, ahead.end().secondsSince(live.time()) + (ahead.impact().isPresent() ? 1 : 0), 9);
    List<Time> distinct =
        changes.stream().filter(time -> !time.equals(Time.ZERO)).distinct().toList();
    assertThat(ahead.legs()).hasSize(distinct.size() + 1);
    for (int i = 0; i < distinct.size(); i++) {
      assertThat(ahead.legs().get(i).end().secondsSince(distinct.get(i)))
          .isCloseTo(0, within(1e-3));
    }
    assertThat(ahead.legs().get(distinct.size()).body()).isSameAs(ship.track().body());
    assertThat(impacts).hasSize(ahead.impact().isPresent() ? 1 : 0);
    if (impacts.isEmpty()) {
      assertThat(ahead.positionAt(ahead.end(), root, new Vector3d()).distance(position(ship, root)))
          .isLessThan(5);
    } else {
      assertThat(ahead.end().secondsSince(impacts.get(0))).isCloseTo(0, within(1e-3));
      assertThat(ahead.impact().get().point(new Vector3d()).distance(position(ship, ship.parent())))
          .isLessThan(1);
    }
  }

  @Property(tries = 10, seed = "12")
  void theClosestApproachIsNoFartherThanAnySample(@ForAll long seed) {
    RandomSystem system = new RandomSystem(seed);
    Spatial ship = system.ships.get(1);
    Spatial other = system.ships.get(2);
    Forecast.Approach approach =
        system.world.forecast(ship).until(Time.ofSeconds(RandomSystem.SPAN)).closestApproach(other);
    for (int i = 0; i < 300; i++) {
      advance(system.world, RandomSystem.SPAN / 300, 1);
      assertThat(position(ship, other).length()).isGreaterThan(approach.distance() - 1);
    }
    RandomSystem again = new RandomSystem(seed);
    again.world.advanceTo(approach.time());
    assertThat(position(again.ships.get(1), again.ships.get(2)).length())
        .isCloseTo(approach.distance(), within(1.0));
    assertThat(
            again
                .ships
                .get(1)
                .inertialVelocityRelativeTo(again.ships.get(2), new Vector3d())
                .length())
        .isCloseTo(approach.speed(), within(0.05));
  }

  @Test
  void pointsDrawOneRevolutionAndCrowdWhereItBends() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    Orbit orbit =
        Orbit.around(EARTH_MU).periapsis(7e6).eccentricity(0.95).meanAnomaly(2, Time.ZERO).build();
    ship.setOrbit(orbit);
    Forecast ahead = world.forecast(at("Seat", ship, 0, 0, 0)).until(Time.ofSeconds(1));
    assertThat(ahead.legs().get(0).orbit()).as("of a node at rest in an untracked one").isNull();

    Forecast.Leg leg = world.forecast(ship).until(Time.ofSeconds(1e10)).legs().get(0);
    ship.burn(new Vector3d(900, 0, 0));
    List<Vector3d> points = leg.points(200);
    assertThat(leg.orbit()).isSameAs(orbit);
    assertThat(points).hasSize(200);
    assertThat(points.get(0).distance(points.get(199))).isLessThan(1e-3);
    for (int i = 1; i < 199; i++) {
      Vector3d in = points.get(i).sub(points.get(i - 1), new Vector3d());
      assertThat(in.angle(points.get(i + 1).sub(points.get(i), new Vector3d()))).isLessThan(0.2);
    }
  }

  @Test
  void aLaunchAndADockedShipCanBeForecast() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial rocket = at("Rocket", earth.ground(), RADIUS, 0, 0);
    rocket.dock(earth.ground());
    Spatial probe = at("Probe", rocket, 10, 0, 0);
    probe.dock(rocket);
    Forecast ahead =
        world
            .forecast(probe)
            .burnAt(Time.ofSeconds(1), new Vector3d(98, 0, 0))
            .until(Time.ofSeconds(99));
    assertThat(ahead.legs()).hasSize(2);
    assertThat(seconds(ahead.impact().orElseThrow().time())).isCloseTo(21.03, within(0.01));
  }

  @Test
  void aForecastOfEndlessCrossingsEndsEarlyAndThePastIsRefused() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(Orbit.around(EARTH_MU).periapsis(6.4e6).eccentricity(0.1).build());
    assertThat(seconds(world.forecast(ship).until(Time.ofSeconds(1e18)).end())).isBetween(1e7, 2e7);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> world.forecast(ship).until(Time.ofSeconds(-1)));
    assertThat(world.forecast(earth.frame()).until(Time.ZERO).legs()).hasSize(1);
  }

  @Property(tries = 200, seed = "13")
  void anOrbitSaysWhenItNextReachesARadiusOrAnApsis(@ForAll long seed) {
    Random random = new Random(seed);
    double eccentricity = List.of(0.01, 0.6, 0.999, 1.0, 1.001, 4.0).get(random.nextInt(6));
    Orbit orbit = Orbit.around(EARTH_MU).periapsis(7e6).eccentricity(eccentricity).build();
    Time after = Time.ofSeconds(2e4 * random.nextGaussian());
    double radius = 7e6 + (Math.min(orbit.apoapsis(), 1e8) - 7e6) * random.nextDouble();
    double start = orbit.positionAt(after, new Vector3d()).length();

    Optional<Time> next = orbit.nextTimeAtRadius(radius, after);

    assertThat(next.isEmpty()).isEqualTo(eccentricity >= 1 && seconds(after) > 0 && start > radius);
    if (next.isPresent()) {
      assertThat(orbit.positionAt(next.get(), new Vector3d()).length())
          .isCloseTo(radius, within(1e-3));
      for (int i = 1; i < 50; i++) {
        Time between = after.plus(next.get().secondsSince(after) * i / 50);
        assertThat(orbit.positionAt(between, new Vector3d()).length() > radius)
            .isEqualTo(start > radius);
      }
      orbit
          .nextTimeAtRadius(radius, next.get())
          .ifPresent(later -> assertThat(later.secondsSince(next.get())).isGreaterThan(1));
    }
    assertThat(orbit.nextTimeAtRadius(6e6, after)).isEmpty();
    assertThat(orbit.nextPeriapsis(after).isPresent())
        .isEqualTo(eccentricity < 1 || seconds(after) < 0);
    assertThat(orbit.nextApoapsis(after).isPresent()).isEqualTo(eccentricity < 1);
    orbit
        .nextPeriapsis(after)
        .ifPresent(
            time ->
                assertThat(orbit.positionAt(time, new Vector3d()).length())
                    .isCloseTo(7e6, within(1e-3)));
    orbit
        .nextApoapsis(after)
        .ifPresent(
            time ->
                assertThat(orbit.nextApoapsis(time).orElseThrow().secondsSince(time))
                    .isCloseTo(orbit.period(), within(1e-3)));
  }
}
