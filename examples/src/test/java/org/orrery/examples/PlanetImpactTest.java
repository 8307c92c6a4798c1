package org.orrery.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Body;
import org.orrery.spatial.Impact;
import org.orrery.spatial.Orbit;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.terrain.Planet;

/** A tracked node meets a real planet's spinning ground. */
class PlanetImpactTest {
  private static final double MOON_MU = 4.905e12;

  private final Planet planet = Planet.moonLike(7);

  @Test
  void steepAndGrazingFallsMeetTheGroundFirstAtAnyWarp() {
    Random random = new Random(1);
    for (int trial = 0; trial < 8; trial++) {
      double periapsis = trial % 2 == 0 ? 1e6 : planet.radius() + planet.lowest();
      Orbit orbit =
          Orbit.around(MOON_MU)
              .periapsis(periapsis)
              .eccentricity(trial % 2 == 0 ? 0.5 : 0.02)
              .inclination(3 * random.nextDouble())
              .argumentOfPeriapsis(6 * random.nextDouble())
              .meanAnomaly(Math.PI, Time.ZERO)
              .build();
      Impact impact = fall(orbit, 1e9);
      assertThat(fall(orbit, 7).time().secondsSince(impact.time())).isCloseTo(0, within(1e-3));

      // An untracked twin is where the orbit alone puts it.
      Body moon = moon();
      SpatialHierarchy world = moon.frame().hierarchy();
      Spatial twin = world.create("Twin", moon.frame(), new Pose());
      twin.setOrbit(orbit);
      Vector3d at = new Vector3d();
      for (int before = 300; before >= 0; before--) {
        world.advanceTo(impact.time().plus(-1e-3 * before * before));
        world.aRelativeToB(twin, moon.ground()).translation(at);
        assertThat(at.length() - planet.groundRadius(at)).isGreaterThan(-0.05);
      }
      assertThat(at.length()).isCloseTo(planet.groundRadius(at), within(0.05));
      assertThat(impact.point(new Vector3d()).distance(at)).isLessThan(0.05);
      assertThat(impact.normal(new Vector3d()).distance(planet.groundNormal(at, new Vector3d())))
          .isLessThan(1e-6);
      assertThat(impact.speed())
          .isCloseTo(twin.velocityRelativeTo(moon.ground(), at).length(), within(1e-6));
    }
  }

  private Impact fall(Orbit orbit, double warp) {
    Body moon = moon();
    SpatialHierarchy world = moon.frame().hierarchy();
    Spatial ship = world.create("Ship", moon.frame(), new Pose());
    ship.setOrbit(orbit);
    List<Impact> impacts = new ArrayList<>();
    ship.track().onImpact(impacts::add);
    for (int step = 0; step < 2_000 && impacts.isEmpty(); step++) {
      world.advanceTo(world.time().plus(warp));
      assertThat(ship.track().wasFollowedFully()).isTrue();
    }
    return impacts.get(0);
  }

  private Body moon() {
    Body moon =
        Body.builder("Moon")
            .gravitationalParameter(MOON_MU)
            .radius(planet.radius())
            .groundAltitude(20_000)
            .spin(new Vector3d(0.1, 1, 0), 1e-4)
            .createRoot(new SpatialHierarchy());
    moon.setSurface(planet.surface());
    return moon;
  }
}
