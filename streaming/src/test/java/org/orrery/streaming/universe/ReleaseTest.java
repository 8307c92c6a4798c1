package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.streaming.universe.Universes.settle;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.orrery.core.ChunkGrid;
import org.orrery.core.Pose;
import org.orrery.spatial.ChaseCamera;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.Detail;
import org.orrery.streaming.Streamer;
import org.orrery.streaming.Volume;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;

/** What becomes of origins, streamers and listeners when the body under them is released. */
class ReleaseTest {
  private static final Address DEEP = Address.parse("/0/1/0");

  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Universe universe = Universe.builder(7).generator(new ToyGenerator()).build(world);

  @Test
  void anOriginOutlivesTheBodyThatItsTargetHasLeft() {
    GeneratedBody body = universe.body(DEEP);
    Spatial ship = world.create("Ship", body.frame(), Pose.at(1, 2, 3));
    FloatingOrigin origin = new FloatingOrigin(body.frame());
    origin.followCoasting(body.frame(), ship, 10);
    world.reparent(ship, universe.root().frame());
    settle(universe);
    assertThat(universe.bodyCount()).isOne();
    assertThat(origin.poseOf(ship, new Pose()).distance()).isLessThan(1e-6);
    ship.translate(11, 0, 0);
    assertThat(origin.update()).isTrue();
  }

  @Test
  void aStreamerOnAReleasedBodyGivesEverythingBack() {
    int nodesAtFirst = world.size();
    GeneratedBody body = universe.body(DEEP);
    Spatial ship = world.create("Ship", body.frame(), Pose.at(1, 2, 3));
    ship.track().setUsesChunkFrames(true);
    Set<Long> resident = new HashSet<>();
    try (Streamer<Boolean> streamer =
        Streamer.<Boolean>builder(ChunkGrid.cubes(16), resident::add)
            .frame(body.frame())
            .executor(Runnable::run)
            .chunkFrames(true)
            .releaser((key, payload) -> resident.remove(key))
            .build()) {
      Volume volume =
          streamer.addVolume(ChaseCamera.following(ship).build().node(), Detail.finest(20));
      while (!streamer.isSettled()) {
        streamer.update();
      }
      assertThat(resident).isNotEmpty();
      world.reparent(ship, universe.root().frame());
      settle(universe);
      streamer.update();
      assertThat(resident).isEmpty();
      assertThat(volume.isRemoved()).isFalse();
      assertThat(world.size() - nodesAtFirst).as("the ship and its camera").isEqualTo(2);
    }
  }

  @Test
  void aRemovalListenerThatThrowsStopsNeitherAnUpdateNorAClose() {
    List<GeneratedBody> released = new ArrayList<>();
    universe.onReleased(released::add);
    Spatial ship = world.create("Ship", universe.body(DEEP).frame(), new Pose());
    Spatial probe = world.create("Probe", universe.body(Address.parse("/1/0")).frame(), new Pose());
    settle(universe);
    world.remove(probe);
    RuntimeException failure = new IllegalStateException("the game's own");
    world.addRemovalListener(
        node -> {
          if (!node.equals(ship)) {
            throw failure;
          }
        });
    assertThatThrownBy(universe::update).isSameAs(failure);
    assertThat(released).hasSize(2);
    world.remove(ship);
    assertThatThrownBy(universe::close).isSameAs(failure);
    assertThat(released).hasSize(6);
    assertThat(world.size()).isZero();
  }
}
