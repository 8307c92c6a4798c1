package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.passages;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;
import static org.orrery.spatial.Scenes.seconds;
import static org.orrery.spatial.Scenes.velocity;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

class ImpactTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);
  private final List<Impact> impacts = new ArrayList<>();

  @Test
  void warpCannotPassThroughAPlanet() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial ship = falling();
    List<Seen> seen = handOvers(ship);
    Time expected = ship.orbit().nextTimeAtRadius(RADIUS, Time.ZERO).orElseThrow();
    advance(world, 1e9, 1);

    assertThat(impacts).hasSize(1);
    Impact impact = impacts.get(0);
    assertThat(seconds(impact.time()))
        .isCloseTo(5484.93, within(0.005))
        .isCloseTo(seconds(expected), within(1e-5));
    assertThat(names(seen)).containsExactly("ENTERED_GROUND Earth");
    assertThat(ship.isDocked()).isTrue();
    assertThat(position(ship, earth.ground())).isEqualTo(impact.point(new Vector3d()));
    assertThat(velocity(ship, earth.ground()).length()).isZero();
    assertThat(impact.normal(new Vector3d()).mul(RADIUS).distance(impact.point(new Vector3d())))
        .isLessThan(1e-6);
  }

  @Test
  void nothingHitsWithoutASurfaceOrWhenToldNotTo() {
    Spatial ship = falling();
    advance(world, 2e4, 1);
    earth.setSurface(Surface.sphere(RADIUS));
    ship.track().setHitsSurfaces(false);
    advance(world, 2e4, 1);
    assertThat(impacts).isEmpty();
    assertThat(ship.orbit().periapsis()).isCloseTo(3e6, within(1e-3));
  }

  @Test
  void aShipRestsAboveTheGroundAltitudeEvenAfterALoad() throws IOException {
    earth.setSurface(Surface.sphere(RADIUS + 2e5));
    Spatial ship = falling();
    List<Seen> seen = handOvers(ship);
    advance(world, 1e4, 1);
    SpatialHierarchy loaded = load(save(world));
    advance(loaded, 1e4, 2);
    assertThat(names(seen)).containsExactly("ENTERED_GROUND Earth");
    assertThat(loaded.get(ship.id()).parent().id()).isEqualTo(earth.ground().id());
    assertThat(loaded.get(ship.id()).localPose()).isEqualTo(ship.localPose());
  }

  @Test
  void aRocketStaysDownUntilItsThrustLiftsIt() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial rocket = at("Rocket", earth.ground(), RADIUS, 0, 0);
    rocket.track().onImpact(impacts::add);
    rocket.dock(earth.ground());
    rocket.setThrust(new Vector3d(9, 0, 0));
    advance(world, 10, 600);
    assertThat(rocket.localPose()).isEqualTo(Pose.at(RADIUS, 0, 0));
    rocket.setThrust(new Vector3d(20, 0, 0));
    advance(world, 10, 600);
    assertThat(position(rocket, earth.ground()).length() - RADIUS).isCloseTo(510.7, within(0.2));
    assertThat(impacts).isEmpty();
    rocket.setThrust(new Vector3d());
    advance(world, 1e6, 1);
    assertThat(impacts).hasSize(1);
  }

  @Test
  void aListenerCanMakeItBounce() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial ball = launch(at("Ball", earth.ground(), RADIUS + 100, 0, 0), Motion.ORBIT, 0, 0, 0);
    ball.track()
        .onImpact(impacts::add)
        .onImpact(
            hit -> ball.burn(hit.normal(new Vector3d()).mul(hit.speed() / 2), earth.ground()));
    for (int bounce = 0; bounce < 3; bounce++) {
      world.advanceUntil(Time.ofSeconds(1e6), event -> event instanceof Impact);
    }
    assertThat(impacts.get(2).speed()).isCloseTo(impacts.get(0).speed() / 4, within(0.01));
  }

  @Test
  void aNodeUnderTheGroundClimbsOutOrIsPutOnIt() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial rising = launch(at("Rising", earth.ground(), RADIUS - 1, 0, 0), Motion.ORBIT, 50, 0, 0);
    Spatial sunk = launch(at("Sunk", earth.ground(), RADIUS - 1, 0, 0), Motion.ORBIT, 0, 0, 0);
    rising.track().onImpact(impacts::add);
    sunk.track().onImpact(impacts::add);
    advance(world, 100, 1);
    assertThat(impacts).extracting(Impact::node).containsExactly(sunk, rising);
    assertThat(impacts.get(1).speed()).isCloseTo(49.8, within(0.05));
    assertThat(position(sunk, earth.ground()).length()).isCloseTo(RADIUS, within(1e-6));
  }

  @Test
  void warpStopsAtTheFirstEventThatAFilterAccepts() {
    earth.setSurface(Surface.sphere(RADIUS));
    Spatial ship = falling();
    Trigger zone = earth.frame().addTrigger(1e7);
    List<Seen> seen = passages(zone);
    Time end = Time.ofSeconds(1e6);
    Time expected = ship.orbit().nextTimeAtRadius(1e7, Time.ZERO).orElseThrow();

    Trigger.Passage passage = (Trigger.Passage) world.advanceUntil(end, event -> true);
    assertThat(passage.entered()).isTrue();
    assertThat(world.time()).isEqualTo(passage.time());
    assertThat(world.time().secondsSince(expected)).isCloseTo(0, within(1e-6));
    assertThat(ship.parent()).isSameAs(earth.frame());
    assertThat(world.advanceUntil(end, event -> event instanceof Impact)).isSameAs(impacts.get(0));
    assertThat(world.advanceUntil(end, event -> true)).isNull();
    assertThat(names(seen)).containsExactly("enter Ship");
  }

  @Test
  void aFilterThatChangesTheWorldIsRefusedAndTheStepStopsWhole() {
    Spatial ship = falling();
    assertThatIllegalStateException()
        .isThrownBy(
            () ->
                world.advanceUntil(
                    Time.ofSeconds(1e6),
                    event -> {
                      world.remove(ship);
                      return false;
                    }))
        .withMessageContaining("a filter must not");
    assertThat(position(ship, earth.frame()).length()).isCloseTo(RADIUS + 1e5, within(1e-3));
  }

  @Test
  void aTriggerReportsOnlyWhatItsFilterAccepts() {
    Spatial ship = falling();
    falling();
    Trigger zone = earth.frame().addTrigger(3e7).setFilter(node -> node == ship);
    List<Seen> seen = passages(zone);
    advance(world, 1, 2);
    assertThat(names(seen)).containsExactly("enter Ship");
    zone.setFilter(node -> false);
    advance(world, 1, 2);
    assertThat(names(seen)).containsExactly("enter Ship", "leave Ship");
  }

  private Spatial falling() {
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(
        Orbit.around(EARTH_MU)
            .periapsis(3e6)
            .eccentricity(17.0 / 23)
            .meanAnomaly(Math.PI, Time.ZERO)
            .build());
    ship.track().onImpact(impacts::add);
    return ship;
  }
}
