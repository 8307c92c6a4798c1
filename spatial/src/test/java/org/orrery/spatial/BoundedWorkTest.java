package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.SUN_MU;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.passages;
import static org.orrery.spatial.Scenes.save;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;
import org.orrery.testing.RealData;

/** Work is counted in positions worked out, and never timed. */
class BoundedWorkTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);

  @Test
  void aSavedOrbitThroughTheCentreStepsAtOnce() throws IOException {
    SpatialHierarchy loaded = load(Files.readAllBytes(RealData.file("saves/centre-orbit.bin")));
    assertThat(work(loaded, 1 / 60.0, 1)).isLessThan(50_000);
  }

  @Test
  void noOrbitOrSpinMakesATickUnbounded() {
    Spatial ship = launch(at("Ship", earth.frame(), 1e-9, 0, 0), Motion.ORBIT, 0, 1e-3, 0);
    Tracker tracker = ship.track();
    earth.frame().addTrigger(1e-3);
    Spatial hub = at("Hub", earth.frame(), 1, 0, 0);
    at("Blade", hub, 1, 0, 0).addTrigger(0.5);
    hub.setSpin(NORTH, 1e12);
    assertThat(work(world, 1 / 60.0, 1)).isLessThan(50_000);
    assertThat(tracker.wasFollowedFully()).isFalse();
    hub.setSpin(NORTH, 0);
    advance(world, 1 / 60.0, 1);
    assertThat(tracker.wasFollowedFully()).isTrue();
  }

  @Test
  void aYearOfDippingIntoTheGroundFrameIsFollowedFully() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    Orbit orbit =
        Orbit.around(EARTH_MU).periapsis(6.4e6).eccentricity(0.1).meanAnomaly(3, Time.ZERO).build();
    ship.setOrbit(orbit);
    List<Seen> seen = handOvers(ship);
    advance(world, 5000 * orbit.period(), 1);
    assertThat(seen).hasSize(10_000);
  }

  @Test
  void absurdPacketsAreRefused() throws IOException {
    Spatial node = at("Node", earth.frame(), 0, 0, 0);
    SpatialHierarchy server = load(save(world));
    byte[] before = save(server);
    List<Runnable> absurdities =
        List.of(
            () -> node.setSpin(NORTH, 1e12),
            () -> launch(node, Motion.COAST, 1e40, 0, 0).setSpin(NORTH, 0),
            () -> node.setCoast(new Vector3d(4.9e29, 0, 0), new Vector3d(9e16, 0, 0), Time.ZERO));
    for (Runnable absurdity : absurdities) {
      absurdity.run();
      ByteBuffer packet = ByteBuffer.allocate(512);
      node.writeState(packet);
      assertThatIOException()
          .isThrownBy(() -> server.get(node.id()).applyState(packet.flip(), server::find));
      assertThat(save(server)).isEqualTo(before);
    }
  }

  @Test
  void aHandOverThatWouldFlingANodeOutOfSpaceStopsItAndNotTheWorld() {
    Body moon = Body.builder("Moon").sphereOfInfluence(1e6).create(earth.frame());
    Spatial hub = at("Hub", moon.frame(), 0, 0, 0);
    hub.setSpin(NORTH, 1e6);
    Spatial flung = launch(at("Flung", hub, 1e29, 0, 0), Motion.COAST, 0, 0, 0);
    Spatial beyond = at("Beyond", at("Far", moon.frame(), 9e29, 0, 0), 9e29, 0, 0);
    flung.track();
    beyond.track();
    advance(world, 10, 3);
    assertThat(flung.motion()).isEqualTo(Motion.NONE);
    assertThat(beyond.isWithin(moon.frame())).isTrue();
  }

  @Test
  void tenTimesTheEscapingShipsCostTenTimesTheWork() {
    assertThat(work(escapingShips(1000), 2 * 86_400, 2))
        .isLessThan(12 * work(escapingShips(100), 2 * 86_400, 2));
  }

  @Test
  void aCrowdCostsWhatComesNearABoundaryEvenUnderWarp() {
    Random random = new Random(1);
    int ships = 2000;
    for (int i = 0; i < ships; i++) {
      Spatial ship =
          at(
              "Ship",
              earth.frame(),
              7e6 + 5e3 * random.nextDouble(),
              5e3 * random.nextDouble(),
              5e3 * random.nextDouble());
      launch(ship, Motion.ORBIT, 0, 0, i % 2 == 0 ? -7546 : -7545).track();
      ship.addTrigger(20);
    }
    assertThat(work(world, 1 / 60.0, 1)).isLessThan(8L * ships);
    assertThat(work(world, 100 / 60.0, 1)).isLessThan(8L * ships);
    assertThat(work(world, 10_000 / 60.0, 1)).isLessThan(60L * ships);
  }

  @Test
  void triggersAtRestCostNothing() {
    for (int i = 0; i < 5000; i++) {
      at("Mine", earth.ground(), RADIUS, 30 * i, 0).addTrigger(5);
    }
    Spatial walker = at("Walker", earth.ground(), RADIUS, 0, 10);
    walker.track();
    assertThat(work(world, 1, 60)).isLessThan(10 * 60);
  }

  @Test
  void aFormationCostsLittleOverAYear() {
    Spatial station = at("Station", earth.frame(), 0, 0, 0);
    station.setOrbit(circle(EARTH_MU, 7e6));
    List<Seen> seen = passages(station.addTrigger(50));
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(Orbit.around(EARTH_MU).periapsis(7e6).meanAnomaly(-100 / 7e6, Time.ZERO).build());
    Tracker tracker = ship.track();
    assertThat(work(world, 3.156e7, 1)).isLessThan(200);
    // A slow drift takes the ship through the trigger after some months.
    ship.setOrbit(
        Orbit.around(EARTH_MU)
            .periapsis(7e6 - 0.004)
            .meanAnomaly(station.orbit().meanAnomalyAt(world.time()) - 100 / 7e6, world.time())
            .build());
    assertThat(work(world, 3.156e7, 1)).isLessThan(300_000);
    assertThat(names(seen)).containsExactly("enter Ship", "leave Ship");
    assertThat(tracker.wasFollowedFully()).isTrue();
  }

  @Test
  void removedNodesAreNotKeptUntilAStep() {
    at("Player", earth.frame(), 7e6, 0, 0).track();
    List<WeakReference<Spatial>> gone = new ArrayList<>();
    for (int i = 0; i < 1000; i++) {
      Spatial node = at("Node", earth.frame(), 7e6, i, 0);
      node.addTrigger(1);
      node.track();
      node.translate(1, 0, 0);
      world.remove(node);
      gone.add(new WeakReference<>(node));
    }
    System.gc();
    assertThat(gone.stream().filter(each -> each.get() != null).count()).isLessThan(5);
  }

  private static SpatialHierarchy escapingShips(int ships) {
    Random random = new Random(1);
    SpatialHierarchy world = new SpatialHierarchy();
    Body sun = Body.builder("Sun").gravitationalParameter(SUN_MU).createRoot(world);
    List<Body> planets = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      planets.add(
          Scenes.earth()
              .sphereOfInfluence(2e8)
              .orbit(circle(SUN_MU, 1e11 + 1e10 * i))
              .create(sun.frame()));
    }
    at("Base", planets.get(0).ground(), RADIUS, 0, 0).addTrigger(1000);
    for (int i = 0; i < ships; i++) {
      Spatial ship =
          at("Ship", planets.get(i / 2 % 20).frame(), 7e6 + 1e6 * random.nextDouble(), 0, 0);
      launch(ship, Motion.ORBIT, 0, 0, i % 2 == 0 ? 7600 : 11_000 + 2000 * random.nextDouble())
          .track();
    }
    return world;
  }

  static long work(SpatialHierarchy world, double seconds, int steps) {
    long before = world.clock.positionsWorkedOut();
    advance(world, seconds, steps);
    return world.clock.positionsWorkedOut() - before;
  }
}
