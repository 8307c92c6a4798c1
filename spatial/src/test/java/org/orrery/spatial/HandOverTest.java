package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.SPIN;
import static org.orrery.spatial.Scenes.SUN_MU;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.velocity;

import java.util.List;
import java.util.Objects;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

class HandOverTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Spatial space = world.createRoot("Space");

  @Test
  void oneLongStepReportsWhatManyShortOnesDo() {
    rock();
    for (int steps : new int[] {1, 2000}) {
      for (int sign : new int[] {1, -1}) {
        world.advanceTo(Time.ZERO);
        Spatial probe = launch(at("Probe", space, -1e7, 6e5, 0), Motion.ORBIT, sign * 1e4, 0, 0);
        List<Seen> seen = handOvers(probe);
        advance(world, sign * 2000, steps);
        assertThat(names(seen)).containsExactly("ENTERED_SPHERE Rock", "LEFT_SPHERE Rock");
        assertThat(seen.get(0).seconds()).isCloseTo(sign * 920, within(0.01));
        assertThat(seen.get(1).seconds()).isCloseTo(sign * 1080, within(0.01));
        assertThat(position(probe, space).distance(1e7, 6e5, 0)).isLessThan(1e-3);
        world.remove(probe);
      }
    }
  }

  @Test
  void aProbeEntersAMoonWithoutAJump() {
    Body sun = Body.builder("Sun").gravitationalParameter(SUN_MU).create(space);
    Body earth = Scenes.earth().orbit(circle(SUN_MU, 1.496e11)).create(sun.frame());
    Body.Builder plan = Body.builder("Moon").gravitationalParameter(EARTH_MU / 100);
    Body moon =
        plan.coast(new Vector3d(4e8, 0, 0), new Vector3d(0, 0, 1000), Time.ZERO)
            .create(earth.frame());
    Body orbiting = plan.orbit(circle(EARTH_MU, 4e8)).create(earth.frame());
    assertThat(moon.sphereOfInfluence()).isCloseTo(63_395_727.7, within(1.0));
    assertThat(orbiting.sphereOfInfluence()).isCloseTo(63_395_727.7, within(1.0));
    world.remove(orbiting.frame());

    Spatial probe = launch(at("Probe", earth.frame(), 3e8, 0, 0), Motion.COAST, 300, 0, 1000);
    Spatial twin = launch(at("Twin", earth.frame(), 3e8, 0, 0), Motion.COAST, 300, 0, 1000);
    probe.track();
    HandOver stop = Objects.requireNonNull(world.advanceToFirstHandOver(Time.ofSeconds(1e9)));
    assertThat(List.of(stop.from(), stop.to())).containsExactly(earth.frame(), moon.frame());
    assertThat(world.time()).isEqualTo(stop.time());
    assertThat(Scenes.seconds(stop.time()))
        .isCloseTo((1e8 - moon.sphereOfInfluence()) / 300, within(1e-5));
    assertThat(probe.parent()).isSameAs(moon.frame());
    assertThat(velocity(probe, moon.frame()).distance(300, 0, 0)).isLessThan(1e-9);
    assertThat(position(probe, twin).length()).isLessThan(1e-6);
  }

  @Test
  void aFallReachesTheGroundFrameWhenKeplerSaysSo() {
    Body earth = Scenes.earth().createRoot(world);
    Spatial stone = launch(at("Stone", earth.frame(), 2e7, 0, 0), Motion.ORBIT, 0, 0, 0);
    Tracker tracker = stone.track();
    HandOver stop = Objects.requireNonNull(world.advanceToFirstHandOver(Time.ofSeconds(1e6)));
    double x = (RADIUS + 1e5) / 2e7;
    double fall = (Math.acos(Math.sqrt(x)) + Math.sqrt(x * (1 - x))) * Math.sqrt(4e21 / EARTH_MU);
    assertThat(stop.kind()).isEqualTo(HandOver.Kind.ENTERED_GROUND);
    assertThat(Scenes.seconds(stop.time())).isCloseTo(fall, within(1e-6));
    assertThat(tracker.isOnGround()).isTrue();
    assertThat(tracker.body()).isSameAs(earth);
  }

  @Property(tries = 15, seed = "5")
  void noCrossingIsMissedInOneLongStepEitherWay(@ForAll long seed, @ForAll boolean backwards) {
    RandomSystem once = new RandomSystem(seed);
    RandomSystem often = new RandomSystem(seed);
    double seconds = backwards ? -RandomSystem.SPAN : RandomSystem.SPAN;
    advance(once.world, seconds, 1);
    for (int step = 0; step < 200; step++) {
      advance(often.world, seconds / 200, 1);
      often.checkAgainstDistances();
    }
    assertThat(once.log).isNotEmpty();
    assertThat(names(once.sortedLog())).isEqualTo(names(often.sortedLog()));
    for (int i = 0; i < once.log.size(); i++) {
      assertThat(once.sortedLog().get(i).seconds())
          .isCloseTo(often.sortedLog().get(i).seconds(), within(0.01));
    }
    for (int i = 1; i < once.log.size(); i++) {
      assertThat(Math.abs(once.log.get(i).seconds()))
          .isGreaterThanOrEqualTo(Math.abs(once.log.get(i - 1).seconds()));
    }
  }

  @Property(tries = 10, seed = "6")
  void stoppingAtEachHandOverMissesNone(@ForAll long seed) {
    RandomSystem straight = new RandomSystem(seed);
    RandomSystem halting = new RandomSystem(seed);
    Time end = Time.ofSeconds(RandomSystem.SPAN);
    straight.world.advanceTo(end);
    for (HandOver stop = halting.world.advanceToFirstHandOver(end);
        stop != null;
        stop = halting.world.advanceToFirstHandOver(end)) {
      assertThat(halting.world.time()).isEqualTo(stop.time());
      assertThat(stop.node().parent()).isSameAs(stop.to());
    }
    assertThat(names(halting.sortedLog())).isEqualTo(names(straight.sortedLog()));
  }

  @Test
  void swayingOnTheBoundaryHandsOverOnce() {
    rock();
    Spatial ship = at("Ship", space, 1e6 + 5, 0, 0);
    List<Seen> seen = handOvers(ship);
    for (int swing = 0; swing < 21; swing++) {
      ship.translate(swing % 2 == 0 ? -10 : 10, 0, 0);
      advance(world, 1, 1);
    }
    assertThat(names(seen)).containsExactly("ENTERED_SPHERE Rock");
  }

  @Test
  void aGameMoveIsFollowedAndEndsWhereTheGamePutIt() {
    Body rock = rock();
    Spatial ship = at("Ship", space, -1e7, 6e5, 0);
    List<Seen> seen = handOvers(ship);
    ship.translate(2e7, 0, 0);
    advance(world, 2000, 1);
    assertThat(names(seen)).containsExactly("ENTERED_SPHERE Rock", "LEFT_SPHERE Rock");
    assertThat(seen.get(0).seconds()).isCloseTo(920, within(1e-6));
    assertThat(ship.localPose()).isEqualTo(Pose.at(1e7, 6e5, 0));

    ship.translate(-2e7, 0, 0);
    ship.markTeleported();
    advance(world, 1, 1);
    assertThat(seen).hasSize(2);

    ship.translate(2e7, 0, 0);
    assertThat(world.advanceToFirstHandOver(world.time())).isNotNull();
    assertThat(ship.parent()).isSameAs(rock.frame());
    assertThat(position(ship, space).distance(-8e5, 6e5, 0)).isLessThan(1e-5);
  }

  @Test
  void aPlayerStaysOnTheGroundWithTheFewestSettings() {
    Body sun = Body.builder("Sun").gravitationalParameter(SUN_MU).create(space);
    Body.Builder plan =
        Body.builder("Home").radius(RADIUS).spin(NORTH, SPIN).pose(Pose.at(1e11, 0, 0));
    List<Body> homes =
        List.of(
            plan.create(sun.frame()),
            plan.gravitationalParameter(EARTH_MU).create(sun.frame()),
            plan.gravitationalParameter(0).groundAltitude(1e4).create(sun.frame()));
    for (Body home : homes) {
      Spatial player = at("Player", home.ground(), RADIUS + 2, 0, 0);
      List<Seen> seen = handOvers(player);
      advance(world, 1e6, 3);
      assertThat(seen).isEmpty();
      assertThat(player.parent()).isSameAs(home.ground());
    }
  }

  @Test
  void cargoThatFallsFreelyStaysWithItsShip() {
    Body earth = Scenes.earth().createRoot(world);
    Body.builder("Moon")
        .gravitationalParameter(EARTH_MU / 100)
        .pose(Pose.at(4e8, 0, 0))
        .create(earth.frame());
    Spatial ship = launch(at("Ship", earth.frame(), 3e8, 1e7, 0), Motion.ORBIT, 3000, 0, 0);
    Spatial crate = launch(at("Crate", ship, 0, 0, 0), Motion.ORBIT, 0, 0, 0);
    List<Seen> seen = handOvers(ship);
    List<Seen> carried = handOvers(crate);
    advance(world, 1e5, 1);
    assertThat(seen).hasSize(2);
    assertThat(carried).isEmpty();
    assertThat(position(crate, ship).length()).isLessThan(1e-3);
  }

  @Test
  void aStarIsFoundThroughAMovingSectorFarOut() {
    Body galaxy = Body.builder("Galaxy").sphereOfInfluence(1e22).create(space);
    Spatial sector = launch(at("Sector", galaxy.frame(), 1e20, 0, 0), Motion.COAST, 0, 0, 2e5);
    Body.builder("Star").sphereOfInfluence(1e6).create(sector);
    Spatial ship = launch(at("Ship", sector, -1e7, 6e5, 0), Motion.COAST, 1e4, 0, 0);
    world.reparent(ship, galaxy.frame());
    List<Seen> seen = handOvers(ship);
    advance(world, 2000, 1);
    assertThat(names(seen)).containsExactly("ENTERED_SPHERE Star", "LEFT_SPHERE Star");
    assertThat(ship.parent()).isSameAs(galaxy.frame());
    assertThat(position(ship, sector).distance(1e7, 6e5, 0)).isLessThan(1e-5);
  }

  @Test
  void aPlayerIsSeatedOnChunksAndOutlivesThem() {
    Body earth = Scenes.earth().createRoot(world);
    Spatial north = at("North", earth.ground(), RADIUS, 10, 0);
    Spatial south = at("South", earth.ground(), RADIUS, -10, 0);
    north.markTransient();
    south.markTransient();
    earth.ground().setChunkFrames((x, y, z) -> y > 0 ? north : south.isRemoved() ? null : south);
    Spatial player = at("Player", earth.ground(), RADIUS, 3, 0);
    List<Seen> seen = handOvers(player);
    player.track().setUsesChunkFrames(true);
    advance(world, 1, 1);
    assertThat(player.parent()).isSameAs(north);
    player.translate(0, -5, 0);
    advance(world, 1, 1);
    assertThat(player.parent()).isSameAs(south);
    world.remove(south);
    advance(world, 1, 1);
    assertThat(player.parent()).isSameAs(earth.ground());
    assertThat(player.localPose().translation(new Vector3d()).distance(RADIUS, -2, 0)).isZero();
    assertThat(seen).isEmpty();
  }

  private Body rock() {
    return Body.builder("Rock").gravitationalParameter(1e-9).sphereOfInfluence(1e6).create(space);
  }
}
