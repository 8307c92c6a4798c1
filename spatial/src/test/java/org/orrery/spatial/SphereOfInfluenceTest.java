package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.SUN_MU;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.velocity;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

class SphereOfInfluenceTest {
  private static final double AU = 1.495978707e11;

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial space = world.createRoot("Space");

  @Test
  void aShipNearTheSmallerOfTwoStarsBelongsToIt() {
    Orbit ofLarge = Orbit.around(SUN_MU * 1e-3 / 1.21).periapsis(20 * AU / 11).build();
    Orbit ofSmall =
        Orbit.around(SUN_MU / 1.21)
            .periapsis(200 * AU / 11)
            .meanAnomaly(Math.PI, Time.ZERO)
            .build();
    Body large = star("Large", 1).orbit(ofLarge).create(space);
    Body small = star("Small", 0.1).orbit(ofSmall).create(space);
    Spatial ship = at("Ship", large.frame(), 1e9 - 20 * AU, 0, 0);
    ship.track();
    world.advanceTo(world.time());
    assertThat(ship.parent()).isSameAs(small.frame());
    assertThat(world.accelerationOf(ship, small.frame(), new Vector3d()).length())
        .isCloseTo(13.27, within(0.005));
    assertThat(large.sphereOfInfluence() + small.sphereOfInfluence())
        .isCloseTo(20 * AU, within(1e3));
  }

  @Test
  void aShipCirclesAPairMadeInOneCall() {
    Orbit relative =
        Orbit.around(2 * SUN_MU).semiMajorAxis(0.2 * AU).eccentricity(0.3).inclination(0.2).build();
    Body.Pair pair = Body.builder("Pair").createPair(space, star("A", 1), star("B", 1), relative);
    Spatial ship =
        launch(
            at("Ship", pair.centre().frame(), 2 * AU, 0, 0),
            Motion.ORBIT,
            0,
            0,
            -Math.sqrt(SUN_MU / AU));
    List<Seen> seen = handOvers(ship);
    for (int step = 0; step < 20; step++) {
      advance(world, 1e7, 1);
      assertThat(position(ship, space).length()).isCloseTo(2 * AU, within(1.0));
      assertThat(
              position(pair.second().frame(), pair.first().frame())
                  .distance(relative.positionAt(world.time(), new Vector3d())))
          .isLessThan(1);
    }
    assertThat(seen).isEmpty();
    ship.setPoseRelativeTo(pair.second().frame(), Pose.at(2e9, 0, 0));
    world.advanceTo(world.time());
    assertThat(ship.parent()).isSameAs(pair.second().frame());
    assertThatIllegalArgumentException()
        .isThrownBy(
            () -> Body.builder("Bad").createPair(space, star("A", 1), star("B", 2), relative));
  }

  @Test
  void anEccentricGiantLeavesAShipNearItsStarAlone() {
    Body sun = star("Sun", 1).create(space);
    star("Giant", 0.004)
        .orbit(Orbit.around(SUN_MU).semiMajorAxis(0.46 * AU).eccentricity(0.93).build())
        .create(sun.frame());
    Spatial ship = at("Ship", sun.frame(), 0, 0, 0);
    ship.setOrbit(circle(SUN_MU, 2e9));
    List<Seen> seen = handOvers(ship);
    advance(world, 1e8, 10);
    assertThat(seen).isEmpty();
    assertThat(position(ship, sun.frame()).length()).isCloseTo(2e9, within(1.0));
  }

  @Property(tries = 200, seed = "2")
  void aDefaultSphereNeverHoldsTheBodyAbove(@ForAll long seed) {
    Random random = new Random(seed);
    Body sun = star("Sun", 1).createRoot(new SpatialHierarchy());
    Orbit orbit =
        Orbit.around(SUN_MU)
            .periapsis(AU)
            .eccentricity(1.5 * random.nextDouble())
            .meanAnomaly(3, Time.ZERO)
            .build();
    Body.Builder other = star("Other", Math.pow(10, 2 - 8 * random.nextDouble()));
    assertThat(other.pose(Pose.at(AU, 0, 0)).create(sun.frame()).sphereOfInfluence())
        .isBetween(1.0, 0.9 * AU);
    assertThat(other.orbit(orbit).create(sun.frame()).sphereOfInfluence()).isBetween(1.0, 0.9 * AU);
  }

  @Test
  void removingAnAsteroidCanSpareTheShipsAroundIt() {
    Body sun = star("Sun", 1).create(space);
    Body rock = star("Rock", 1e-12).orbit(circle(SUN_MU, 3 * AU)).create(sun.frame());
    Spatial ship = launch(at("Ship", rock.frame(), 1e5, 0, 0), Motion.ORBIT, 0, 500, 0);
    Spatial lander = at("Lander", rock.ground(), 900, 0, 0);
    Spatial flag = at("Flag", rock.ground(), 900, 5, 0);
    ship.track();
    lander.track();
    lander.dock(rock.ground());
    Vector3d before = velocity(ship, space);
    world.removeSparingTracked(rock.frame());
    assertThat(flag.isRemoved()).isTrue();
    assertThat(sun.frame().children()).contains(ship, lander);
    assertThat(velocity(ship, space).distance(before)).isLessThan(1e-9);
    assertThat(lander.orbit().eccentricity()).isLessThan(1e-6);
  }

  private static Body.Builder star(String name, double suns) {
    return Body.builder(name).gravitationalParameter(suns * SUN_MU);
  }
}
