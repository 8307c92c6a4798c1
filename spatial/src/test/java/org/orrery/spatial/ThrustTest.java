package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.SPIN;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;
import static org.orrery.spatial.Scenes.velocity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

class ThrustTest {
  private static final Vector3dc ZERO = new Vector3d();

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);

  @Property(tries = 8, seed = "1")
  void aTurningThrustInAirMatchesAFineIntegration(@ForAll long seed) {
    Random random = new Random(seed);
    Body planet = Scenes.earth().createRoot(new SpatialHierarchy());
    planet.setAtmosphere(1.225, 8500);
    Vector3d thrust = new Vector3d(12 * random.nextDouble(), random.nextGaussian(), -5);
    double turning = 0.02 * random.nextGaussian();
    double drag = random.nextBoolean() ? 0 : 0.002;
    double[] state = {RADIUS + 4e4 + 2e5 * random.nextDouble(), 0, 0, 300, 2000, -7000};
    Spatial ship = at("Ship", planet.frame(), state[0], 0, 0);
    launch(ship, Motion.ORBIT, state[3], state[4], state[5]).setSpin(NORTH, turning);
    ship.setDrag(drag);
    ship.setThrust(thrust);
    ship.track();

    advance(ship.hierarchy(), 600, 1 + random.nextInt(50));

    double dt = 0.01;
    for (int i = 0; i < 60_000; i++) {
      double[] k1 = rates(state, i * dt, thrust, turning, drag);
      double[] k2 = rates(plus(state, dt / 2, k1), (i + 0.5) * dt, thrust, turning, drag);
      double[] k3 = rates(plus(state, dt / 2, k2), (i + 0.5) * dt, thrust, turning, drag);
      double[] k4 = rates(plus(state, dt, k3), (i + 1) * dt, thrust, turning, drag);
      state = plus(state, dt / 6, plus(plus(k1, 1, k4), 2, plus(k2, 1, k3)));
    }
    assertThat(position(ship, planet.frame()).distance(state[0], state[1], state[2]))
        .isLessThan(0.01);
  }

  @Test
  @Tag("golden")
  void thePathIsTheSameHoweverTimeIsSlicedOrSaved() throws IOException {
    Spatial ship = spiralling();
    byte[] start = save(world);
    SpatialHierarchy sliced = load(start);
    double days = 30 * 86_400;
    advance(world, days, 1);
    for (int part = 0; part < 3; part++) {
      advance(sliced, days / 3, 320);
      sliced = load(save(sliced));
    }
    assertThat(save(sliced)).isEqualTo(save(world));
    assertThat(ship.thrust(new Vector3d()).z).isEqualTo(-1e-4);
    assertThat(HierarchySaveTest.hash(world)).isEqualTo("8440beea6dda9e28");
  }

  @Test
  void theClockRunsBackThroughAThrust() {
    Spatial ship = spiralling();
    advance(world, 5 * 86_400, 5);
    world.advanceTo(Time.ZERO);
    assertThat(position(ship, earth.frame()).distance(7e6, 0, 0)).isLessThan(10);
  }

  @Test
  void aPacketCarriesThrustAndDragWithin512Bytes() throws IOException {
    earth.setAtmosphere(1.225, 8500);
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    SpatialHierarchy client = load(save(world));
    ship.setOrbit(circle(EARTH_MU, RADIUS + 1.3e5));
    ship.setSpin(NORTH, 0.01);
    ship.setDrag(0.01);
    ship.setThrust(new Vector3d(1, 2, 3));
    advance(world, 10, 1);
    ByteBuffer packet = ByteBuffer.allocate(512);
    ship.writeState(packet);
    Spatial copy = client.get(ship.id());
    copy.applyState(packet.flip(), client::find);
    world.advanceTo(Time.ofSeconds(100));
    client.advanceTo(world.time());
    assertThat(save(client)).isEqualTo(save(world));
  }

  @Test
  void thrustLastsThroughAHandOver() {
    Spatial space = world.createRoot("Space");
    Body.builder("Rock").sphereOfInfluence(1e4).pose(Pose.at(0, 0, -5e4)).create(space);
    Spatial ship = at("Ship", space, 0, 0, 0);
    List<Seen> seen = handOvers(ship);
    ship.setThrust(new Vector3d(0, 0, -2));
    advance(world, 1000, 1);
    assertThat(names(seen)).containsExactly("ENTERED_SPHERE Rock", "LEFT_SPHERE Rock");
    assertThat(seen.get(0).seconds()).isCloseTo(200, within(1e-6));
    assertThat(position(ship, space).distance(0, 0, -1e6)).isLessThan(1e-5);
  }

  @Test
  void theCrewFeelsTheThrustAndTheOrbitCanBeRead() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    Spatial crew = at("Crew", ship, 0, 0, 0);
    ship.setOrbit(circle(EARTH_MU, 6.8e6));
    assertThat(world.accelerationOf(crew, ship, new Vector3d()).length()).isLessThan(1e-12);
    ship.setThrust(new Vector3d(0, 0, -9));
    advance(world, 20, 1);
    assertThat(world.accelerationOf(crew, ship, new Vector3d()).distance(0, 0, 9))
        .isLessThan(1e-12);
    Orbit underThrust = ship.orbit();
    assertThat(underThrust.apoapsis()).isGreaterThan(7.3e6);
    ship.setThrust(ZERO);
    advance(world, 3000, 1);
    assertThat(
            position(ship, earth.frame())
                .distance(underThrust.positionAt(world.time(), new Vector3d())))
        .isLessThan(1e-4);
  }

  @Test
  void aParachuteFallsAtTerminalSpeedWithTheTurningAir() {
    Spatial capsule =
        launch(at("Capsule", earth.ground(), RADIUS + 2000, 0, 0), Motion.ORBIT, 0, 80, 0);
    capsule.setDrag(0.3);
    earth.setAtmosphere(1.225, 8500);
    earth.setSurface(Surface.sphere(RADIUS));
    capsule.track();
    Impact impact = (Impact) world.advanceUntil(Time.ofSeconds(1e12), event -> true);
    double weight = EARTH_MU / (RADIUS * RADIUS) - SPIN * SPIN * RADIUS;
    assertThat(impact.speed())
        .isCloseTo(Math.sqrt(2 * weight / (earth.airDensity(0) * 0.3)), within(0.01));
    assertThat(impact.point(new Vector3d()).distance(RADIUS, 0, 0)).isLessThan(100);
  }

  @Test
  void anOrbitAboveTheAirIsLeftAsItIs() {
    earth.setAtmosphere(1.225, 8500);
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setDrag(0.01);
    Orbit high = circle(EARTH_MU, 7e6);
    ship.setOrbit(high);
    advance(world, 1e12, 1);
    assertThat(ship.orbit()).isSameAs(high);
  }

  @Test
  void aThrustThatCannotBeFollowedToTheEndOfAStepIsCut() {
    Spatial ship = spiralling();
    ship.setSpin(NORTH, 50);
    advance(world, 1e15, 1);
    assertThat(ship.thrust(new Vector3d())).isEqualTo(ZERO);
    assertThat(ship.orbit().periapsis()).isCloseTo(7e6, within(1e5));
  }

  @Test
  void aBurnNamesItsAxes() {
    advance(world, 19_000, 1);
    Spatial ship = at("Ship", earth.ground(), 0, 0, 0);
    ship.setOrbit(circle(EARTH_MU, RADIUS + 9e4));
    Vector3d before = ship.orbit().velocityAt(world.time(), new Vector3d());
    ship.burn(before.normalize(100, new Vector3d()), earth.frame());
    assertThat(velocity(ship, earth.frame()).length() - before.length())
        .isCloseTo(100, within(1e-9));
  }

  @Test
  void badSettingsAreRefusedAndChangeNothing() {
    Spatial ship = spiralling();
    byte[] before = save(world);
    List<Runnable> calls =
        List.of(
            () -> ship.setThrust(new Vector3d(Double.NaN, 0, 0)),
            () -> ship.setThrust(new Vector3d(1e10, 0, 0)),
            () -> earth.ground().setThrust(NORTH),
            () -> ship.setDrag(-1),
            () -> earth.setAtmosphere(1, 0),
            () -> Body.builder("Point").createRoot(new SpatialHierarchy()).setAtmosphere(1, 8500),
            () -> ship.undock(ZERO),
            () -> ship.dock(ship),
            () -> ship.burn(NORTH, new SpatialHierarchy().createRoot("Other")));
    for (Runnable call : calls) {
      assertThatThrownBy(call::run).hasMessageContaining("; ");
      assertThat(save(world)).isEqualTo(before);
    }
  }

  // The ship turns once a revolution, so that it keeps pushing along its way.
  private Spatial spiralling() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    Orbit orbit = circle(EARTH_MU, 7e6);
    ship.setOrbit(orbit);
    ship.setSpin(NORTH, 2 * Math.PI / orbit.period());
    ship.setThrust(new Vector3d(0, 0, -1e-4));
    return ship;
  }

  private static double[] rates(
      double[] s, double t, Vector3dc thrust, double turning, double drag) {
    Vector3d r = new Vector3d(s[0], s[1], s[2]);
    Vector3d wind = new Vector3d(0, SPIN, 0).cross(r).sub(s[3], s[4], s[5]);
    double density = 1.225 * Math.exp(Math.min(3, (RADIUS - r.length()) / 8500));
    Vector3d a = thrust.rotateY(turning * t, new Vector3d());
    a.fma(-EARTH_MU / Math.pow(r.length(), 3), r).fma(drag * density * wind.length() / 2, wind);
    return new double[] {s[3], s[4], s[5], a.x, a.y, a.z};
  }

  private static double[] plus(double[] a, double factor, double[] b) {
    double[] sum = new double[a.length];
    Arrays.setAll(sum, i -> a[i] + factor * b[i]);
    return sum;
  }
}
