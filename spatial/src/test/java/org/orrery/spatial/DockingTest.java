package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.save;

import java.io.IOException;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.spatial.Scenes.Seen;

class DockingTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);
  private final Spatial station = at("Station", earth.frame(), 0, 0, 0);

  @Test
  void aDockedShipStaysThroughBoundariesAndLeavesWithTheRimSpeed() throws IOException {
    station.setOrbit(Orbit.around(EARTH_MU).periapsis(6.4e6).eccentricity(0.3).build());
    station.setSpin(NORTH, 0.1);
    Spatial ship = at("Ship", earth.frame(), 6.4e6 + 50, 0, 0);
    List<Seen> seen = handOvers(ship);
    ship.dock(station);
    advance(world, 25_000, 7);
    assertThat(seen).isEmpty();
    assertThat(ship.localPose()).isEqualTo(Pose.at(50, 0, 0));
    assertThat(load(save(world)).get(ship.id()).isDocked()).isTrue();
    assertThatIllegalStateException().isThrownBy(() -> ship.setThrust(NORTH));

    ship.undock(new Vector3d(2, 0, 0));
    assertThat(ship.parent()).isSameAs(earth.frame());
    assertThat(ship.motion()).isEqualTo(Motion.ORBIT);
    assertThat(ship.isDocked()).isFalse();
    assertThat(ship.inertialVelocityRelativeTo(station, new Vector3d()).distance(2, 0, -5))
        .isLessThan(1e-9);
  }

  @Test
  void relativeVelocityIgnoresTumbleAndTheSpinOfASharedFrame() {
    launch(station, Motion.COAST, 10, 0, 0).setLocalTranslation(7e6, 0, 0);
    Spatial ship = launch(at("Ship", earth.frame(), 7e6, 0, 1000), Motion.COAST, 10, 3, 0);
    station.setSpin(new Vector3d(1, 2, 3), 2);
    assertThat(ship.inertialVelocityRelativeTo(station, new Vector3d()).distance(0, 3, 0))
        .isLessThan(1e-12);
    world.reparent(station, earth.ground());
    world.reparent(ship, earth.ground());
    assertThat(ship.inertialVelocityRelativeTo(station, new Vector3d()).distance(0, 3, 0))
        .isLessThan(1e-9);
  }
}
