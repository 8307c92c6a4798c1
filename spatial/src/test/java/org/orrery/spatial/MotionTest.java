package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.SPIN;
import static org.orrery.spatial.Scenes.SUN_MU;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;
import static org.orrery.spatial.Scenes.velocity;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.testing.Allocation;

class MotionTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body sun = Body.builder("Sun").gravitationalParameter(SUN_MU).createRoot(world);
  private final Body earth = Scenes.earth().orbit(circle(SUN_MU, 1.496e11)).create(sun.frame());

  @Test
  void aMillisecondCountsOnAnOldClock() {
    Time start = Time.ofSeconds(1e12);
    Spatial early = launch(at("Early", sun.frame(), 0, 0, 0), Motion.COAST, 30_000, 0, 0);
    world.advanceTo(start);
    Spatial mark = at("Mark", sun.frame(), 3e16, 0, 0);
    Spatial late = launch(at("Late", sun.frame(), 0, 0, 0), Motion.COAST, 30_000, 0, 0);
    Vector3d planet = position(earth.frame(), sun.frame());
    for (int step = 0; step < 1000; step++) {
      world.advanceTo(world.time().plus(1e-3));
    }
    assertThat(world.time().secondsSince(start)).isCloseTo(1, within(1e-6));
    assertThat(position(late, sun.frame()).x).isCloseTo(30_000, within(1e-6));
    assertThat(position(early, mark).x).isCloseTo(30_000, within(1e-6));
    assertThat(position(earth.frame(), sun.frame()).distance(planet))
        .isCloseTo(Math.sqrt(SUN_MU / 1.496e11), within(1e-3));
  }

  @Test
  void theGroundCarriesWhatStandsOnIt() {
    Spatial rock = at("Rock", earth.ground(), RADIUS, 0, 0);
    assertThat(velocity(rock, earth.frame()).distance(0, 0, -464.58064665)).isLessThan(1e-8);
    world.advanceTo(Time.ofSeconds(Math.PI / 2 / SPIN));
    assertThat(position(rock, earth.frame()).distance(0, 0, -RADIUS)).isLessThan(1e-6);
  }

  @Test
  void manySmallTurnsEqualOneLargeTurn() {
    Spatial wheel = at("Wheel", sun.frame(), 0, 0, 0);
    Spatial rim = at("Rim", wheel, RADIUS, 0, 0);
    wheel.setSpin(NORTH, 0.04);
    advance(world, 1000, 1000);
    Vector3d expected = new Vector3d(RADIUS * Math.cos(40), 0, -RADIUS * Math.sin(40));
    assertThat(position(rim, sun.frame()).distance(expected)).isLessThan(1e-5);
  }

  @Test
  void aTiltedGroundTurnsAboutItsOwnNorth() {
    Vector3d axis = new Vector3d(Math.sin(0.4), Math.cos(0.4), 0);
    Body mars =
        Body.builder("Mars").spin(axis, 0.5).spinAngle(1, Time.ofSeconds(10)).create(sun.frame());
    world.advanceTo(Time.ofSeconds(14));
    Pose ground = mars.ground().localPose();
    assertThat(ground.transformDirection(NORTH, new Vector3d()).distance(axis)).isLessThan(1e-15);
    Vector3d meridian = ground.transformDirection(new Vector3d(1, 0, 0), new Vector3d());
    double cos = Math.cos(3);
    assertThat(meridian.distance(cos * Math.cos(0.4), -cos * Math.sin(0.4), -Math.sin(3)))
        .isLessThan(1e-14);
  }

  @Property(tries = 30, seed = "3")
  void whereThingsAreDoesNotDependOnHowTheClockGotThere(@ForAll long seed) {
    Random random = new Random(seed);
    Spatial ship = launch(at("Ship", earth.ground(), 7e6, 0, 0), Motion.ORBIT, 0, 7600, 0);
    ship.setSpin(new Vector3d(1, 2, 3), random.nextDouble());
    launch(at("Dust", earth.frame(), 1e7, 0, 0), Motion.COAST, 1, random.nextDouble(), 3);
    Time target = Time.ofSeconds(random.nextGaussian() * 1e7);
    world.advanceTo(target);
    byte[] direct = save(world);
    for (int step = 0; step < 20; step++) {
      world.advanceTo(Time.ofSeconds(random.nextGaussian() * Math.pow(10, random.nextInt(14))));
    }
    world.advanceTo(target);
    assertThat(save(world)).isEqualTo(direct);
  }

  @Test
  void aBodyIsInTheSamePlaceWheneverItWasMade() {
    Body.Builder moon = Scenes.earth().orbit(circle(EARTH_MU, 4e8));
    Body.Builder rogue = Scenes.earth().coast(NORTH, new Vector3d(1e3, 0, 7), Time.ofSeconds(5));
    List<Body> early = List.of(moon.create(earth.frame()), rogue.create(sun.frame()));
    world.advanceTo(Time.ofSeconds(1e9));
    List<Body> late = List.of(moon.create(earth.frame()), rogue.create(sun.frame()));
    Spatial plain = at("Plain", sun.frame(), 0, 0, 0);
    plain.setCoast(NORTH, new Vector3d(1e3, 0, 7), Time.ofSeconds(5));
    assertThat(position(plain, late.get(1).frame()).length()).isZero();
    assertThat(position(plain, sun.frame()).distance(1e12 - 5e3, 1, 7e9 - 35)).isZero();
    for (int i = 0; i < 2; i++) {
      assertThat(position(late.get(i).frame(), early.get(i).frame()).length()).isZero();
      assertThat(late.get(i).ground().localPose()).isEqualTo(early.get(i).ground().localPose());
    }
  }

  @Test
  void switchingDriverMovesNothingAndTheGamesNodesAreLeftAlone() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(Orbit.around(EARTH_MU).periapsis(7e6).eccentricity(0.3).inclination(1).build());
    Spatial twin = at("Twin", earth.frame(), 0, 0, 0);
    twin.setOrbit(Objects.requireNonNull(ship.orbit()));
    world.advanceTo(Time.ofSeconds(1234));
    Vector3d place = position(ship, earth.frame());
    Vector3d speed = velocity(ship, earth.frame());

    ship.setMotion(Motion.NONE);
    world.advanceTo(Time.ofSeconds(5000));
    assertThat(position(ship, earth.frame())).isEqualTo(place);
    assertThat(velocity(ship, earth.frame())).isEqualTo(speed);
    assertThat(ship.orbit()).isNull();

    world.advanceTo(Time.ofSeconds(1234));
    ship.setMotion(Motion.ORBIT);
    world.advanceTo(world.time());
    assertThat(position(ship, earth.frame())).isEqualTo(place);
    world.advanceTo(Time.ofSeconds(9000));
    assertThat(position(ship, twin).length()).isLessThan(1e-6);
  }

  @Test
  void twoBurnsMakeAHohmannTransfer() {
    double low = 7e6;
    double high = 4.2e7;
    double axis = (low + high) / 2;
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(circle(EARTH_MU, low));
    ship.burn(new Vector3d(0, 0, -Math.sqrt(EARTH_MU / low) * (Math.sqrt(high / axis) - 1)));
    world.advanceTo(Time.ofSeconds(Math.PI * Math.sqrt(axis * axis * axis / EARTH_MU)));
    assertThat(position(ship, earth.frame()).distance(-high, 0, 0)).isLessThan(1e-5);
    ship.burn(new Vector3d(0, 0, Math.sqrt(EARTH_MU / high) * (1 - Math.sqrt(low / axis))));
    assertThat(Objects.requireNonNull(ship.orbit()).eccentricity()).isLessThan(1e-12);
  }

  @Test
  void anOrbitIsTheSameInTheSpinningFrame() {
    Spatial inSpace = launch(at("A", earth.frame(), 7e6, 0, 0), Motion.ORBIT, 0, 5000, -6000);
    Spatial onGround = launch(at("B", earth.frame(), 7e6, 0, 0), Motion.ORBIT, 0, 5000, -6000);
    world.reparent(onGround, earth.ground());
    world.advanceTo(Time.ofSeconds(40_000));
    assertThat(position(onGround, inSpace).length()).isLessThan(1e-6);
    assertThat(velocity(onGround, inSpace).length()).isLessThan(1e-9);
    assertThat(onGround.angularVelocityRelativeTo(inSpace, new Vector3d()).length())
        .isLessThan(1e-18);
  }

  @Test
  void accelerationOnTheEquatorIsGravityCentrifugalAndCoriolis() {
    Spatial ball = launch(at("Ball", earth.ground(), RADIUS, 0, 0), Motion.NONE, 100, 0, 0);
    world.advanceTo(Time.ofSeconds(5000));
    double gravity = EARTH_MU / (RADIUS * RADIUS);
    Vector3d seen = world.accelerationOf(ball, earth.ground(), new Vector3d());
    // What rises is left behind, to the west.
    assertThat(seen.distance(SPIN * SPIN * RADIUS - gravity, 0, 2 * SPIN * 100)).isLessThan(1e-12);
    assertThat(world.accelerationOf(ball, earth.frame(), seen).length())
        .isCloseTo(gravity, within(1e-12));
  }

  @Property(tries = 50, seed = "4")
  void accelerationIsTheRateOfChangeOfVelocityInAnyFrame(@ForAll long seed) {
    Random random = new Random(seed);
    Spatial ring = launch(at("Ring", earth.frame(), 0, 8e6, 0), Motion.ORBIT, 7000, 0, 0);
    ring.setSpin(gaussian(random), 0.01);
    Spatial cabin = launch(at("Cabin", ring, 50, 0, 0), Motion.COAST, 1, 2, 3);
    cabin.setSpin(gaussian(random), 0.02);
    Spatial glider = launch(at("Glider", earth.ground(), 0, 0, 7e6), Motion.ORBIT, 6000, 0, 0);
    glider.setSpin(gaussian(random), 0.01);
    List<Spatial> frames = List.of(sun.frame(), earth.frame(), earth.ground(), ring, cabin, glider);
    Spatial ball = at("Ball", earth.frame(), 1e3, 8e6, 0);
    Vector3d speed = gaussian(random).mul(3000);
    launch(ball, Motion.ORBIT, speed.x, speed.y, speed.z);
    world.reparent(ball, frames.get(1 + random.nextInt(5)));
    Spatial frame = frames.get(random.nextInt(6));

    Time now = world.time();
    Vector3d claimed = world.accelerationOf(ball, frame, new Vector3d());
    world.advanceTo(now.plus(-0.005));
    Vector3d before = velocity(ball, frame);
    world.advanceTo(now.plus(0.005));
    Vector3d measured = velocity(ball, frame).sub(before).mul(100);
    // A central difference is wrong by about (rate * step)^2 / 6, which is 4e-9 here.
    assertThat(claimed.distance(measured)).isLessThan(1e-6 * (1 + measured.length()));
  }

  @Test
  void refusedCallsChangeNothing() {
    Spatial ship = launch(at("Ship", earth.frame(), 7e6, 0, 0), Motion.ORBIT, 0, 7600, 0);
    Spatial walker = at("Walker", earth.ground(), RADIUS, 0, 0);
    Tracker tracker = walker.track();
    launch(at("Warp", sun.frame(), 0, 0, 0), Motion.COAST, 1e20, 0, 0);
    Vector3d nan = new Vector3d(Double.NaN, 0, 0);
    Vector3d fast = new Vector3d(1e25, 0, 0);
    Spatial stranger = new SpatialHierarchy().createRoot("Stranger");
    List<ThrowingCallable> calls =
        List.of(
            () -> ship.burn(nan),
            () -> ship.setSpin(new Vector3d(), 1),
            () -> ship.setSpin(NORTH, Double.NaN),
            () -> ship.setCoast(nan, NORTH, Time.ZERO),
            () -> ship.setCoast(NORTH, fast, Time.ofSeconds(1e9)),
            () -> ship.setOrbit(circle(1, 1e40)),
            () -> ship.addTrigger(0),
            () -> walker.translate(1e31, 0, 0),
            () -> tracker.setHysteresis(-1),
            () -> sun.frame().setMotion(Motion.COAST),
            () -> sun.frame().track(),
            () -> earth.ground().setMotion(Motion.ORBIT),
            () -> earth.frame().markTransient(),
            () -> world.remove(earth.ground()),
            () -> world.reparent(earth.ground(), sun.frame()),
            () -> world.reparent(earth.frame(), ship),
            () -> world.accelerationOf(ship, stranger, new Vector3d()),
            () -> world.advanceTo(Time.ofSeconds(1e11)),
            () -> Scenes.earth().orbit(circle(1, 1e40)).create(sun.frame()),
            () -> Scenes.earth().orbit(circle(1, 1)).createRoot(world),
            () -> Scenes.earth().gravitationalParameter(-1));
    byte[] before = save(world);
    for (ThrowingCallable call : calls) {
      assertThatThrownBy(call)
          .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class)
          .hasMessageContaining("; ");
      assertThat(save(world)).isEqualTo(before);
    }
  }

  @Test
  void aStepWithNoCrossingAllocatesNothing() {
    for (int i = 1; i <= 20; i++) {
      Body moon =
          Scenes.earth()
              .sphereOfInfluence(1e7)
              .orbit(circle(EARTH_MU, 4e7 * i))
              .create(earth.frame());
      at("Lander", moon.ground(), RADIUS, 0, 0).track();
      launch(at("Ship", earth.frame(), 7e6, i, 0), Motion.ORBIT, 0, 7600, 0).track();
      moon.frame().addTrigger(8e6);
    }
    launch(at("Comet", sun.frame(), 1e10, 0, 0), Motion.ORBIT, 0, 1e6, 0).track();
    launch(at("Warp", sun.frame(), 0, 1e12, 0), Motion.COAST, 1e12, 0, 0).track();
    Spatial walker = at("Walker", earth.ground(), RADIUS, 0, 0);
    walker.track();
    at("Camp", earth.ground(), RADIUS, 0, 0).addTrigger(1000);
    Time[] times = new Time[500];
    Arrays.setAll(times, i -> Time.ofSeconds(1e5 + i / 60.0));
    world.advanceTo(times[0]);
    int[] next = {0};
    Vector3d dest = new Vector3d();
    Runnable tick =
        () -> {
          walker.translate(0, 0.01, 0);
          world.advanceTo(times[next[0]++]);
          world.accelerationOf(walker, earth.ground(), dest);
        };
    assertThat(Allocation.bytes(tick)).isZero();
  }

  private static Vector3d gaussian(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
  }
}
