package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.spatial.Scenes.EARTH_MU;
import static org.orrery.spatial.Scenes.NORTH;
import static org.orrery.spatial.Scenes.RADIUS;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.circle;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;
import static org.orrery.spatial.Scenes.velocity;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;

/** Origins, blends and cameras together with chunk frames, motions, listeners and saves. */
class SeamsTest {
  private final SpatialHierarchy world = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(world);
  private final Spatial ground = earth.ground();

  @Test
  void anOriginOutlivesTheChunkFrameThatItWasPutUnder() {
    Spatial chunk = chunk(0);
    Spatial player = at("Player", chunk, 3, 0, 0);
    FloatingOrigin origin = new FloatingOrigin(chunk);
    origin.follow(chunk, player, 10);
    world.remove(chunk);
    assertThat(origin.node().parent()).isSameAs(ground);
    assertThat(origin.poseOf(player, new Pose()).distance()).isLessThan(1e-6);
    player.translate(11, 0, 0);
    assertThat(origin.update()).isTrue();
  }

  @Test
  void upIsAwayFromThePlanetAndNotFromAChunk() {
    Spatial chunk = chunk(0);
    FloatingOrigin origin = new FloatingOrigin(ground);
    origin.followUpright(chunk, at("Player", chunk, 3, 0, 0), 10);
    assertThat(origin.poseOf(ground, new Pose()).y()).isCloseTo(-RADIUS, within(1e-3));
  }

  @Test
  void anOriginRefusesANullTarget() {
    FloatingOrigin origin = new FloatingOrigin(ground);
    assertThatNullPointerException().isThrownBy(() -> origin.follow(earth.frame(), null, 10));
    assertThat(origin.node().parent()).isSameAs(ground);
  }

  @Test
  void jumpsMadeByAListenerReachOtherListenersInOrder() {
    Spatial first = at("First", ground, RADIUS, 0, 0);
    Spatial second = at("Second", ground, 0, 0, RADIUS);
    FloatingOrigin origin = new FloatingOrigin(ground);
    List<OriginJump> jumps = new ArrayList<>();
    origin.onJump(
        jump -> {
          jumps.add(jump);
          if (jumps.size() == 1) {
            origin.followUpright(ground, second, 10);
          }
        });
    TickBlend blend = new TickBlend(origin);
    blend.beginTick();
    origin.followUpright(ground, first, 10);
    blend.setFraction(0);
    assertThat(blend.poseOf(second, new Pose()).distance()).isLessThan(1e-6);
  }

  @Test
  void aChunkFrameMadeDuringATickStillMeetsItsNeighbour() {
    Spatial old = chunk(0);
    FloatingOrigin origin = new FloatingOrigin(earth.frame());
    origin.followCoasting(
        earth.frame(), launch(at("Ship", earth.frame(), 0, 7e6, 0), Motion.COAST, 7e3, 0, 0), 1e3);
    TickBlend blend = new TickBlend(origin);
    blend.beginTick();
    world.advanceTo(Time.ofSeconds(0.05));
    Spatial fresh = chunk(0);
    blend.setFraction(0.25);
    assertThat(seen(blend, fresh).distance(seen(blend, old))).isLessThan(1e-6);
  }

  @Test
  void theCameraDoesNotLurchWhenChunksGoOrAnOriginJumpsUnderItsTarget() {
    FloatingOrigin origin = new FloatingOrigin(ground);
    Spatial onGround = at("On the ground", ground, 0, RADIUS, 0);
    Spatial onChunks = at("On chunks", chunk(0), 0, 0, 0);
    Spatial onOrigin = at("On an origin", origin.node(), 0, RADIUS, 0);
    origin.follow(ground, onOrigin, 0.5);
    List<Spatial> walkers = List.of(onGround, onChunks, onOrigin);
    List<ChaseCamera> cameras =
        walkers.stream().map(walker -> ChaseCamera.following(walker).build()).toList();
    for (int tick = 0; tick < 30; tick++) {
      walkers.forEach(walker -> walker.translate(0.1, 0, 0));
      for (ChaseCamera camera : cameras) {
        camera.update(1 / 60.0);
        assertThat(world.aRelativeToB(camera.node(), cameras.get(0).node()).distance())
            .isLessThan(1e-6);
      }
      origin.update();
      world.remove(onChunks.parent());
      world.reparent(onChunks, chunk(tick));
    }
  }

  @Test
  void aCameraTakesTheVelocityOfItsNewTarget() {
    Spatial ship = launch(at("Ship", earth.frame(), 7e6, 0, 0), Motion.COAST, 0, 0, 7e3);
    ship.setSpin(NORTH, 1);
    Spatial player = at("Player", ground, RADIUS, 0, 0);
    ChaseCamera camera = ChaseCamera.following(ship).build();
    camera.setTarget(player);
    assertThat(velocity(camera.node(), ground).length()).isZero();
    assertThat(camera.node().angularVelocityRelativeTo(ground, new Vector3d()).length()).isZero();
  }

  @Test
  void anOrbitGivenOnAChunkIsAboutThePlanetAndIsSaved() throws IOException {
    Spatial chunk = chunk(0);
    Spatial ship = at("Ship", chunk, 0, 0, 0);
    Orbit orbit = circle(2 * EARTH_MU, 7e6);
    ship.setOrbit(orbit);
    SpatialHierarchy loaded = load(save(world));
    world.remove(chunk);
    assertThat(ship.orbit()).isSameAs(orbit);
    for (SpatialHierarchy each : List.of(world, loaded)) {
      each.advanceTo(Time.ofSeconds(1000));
      Spatial same = each.get(ship.id());
      assertThat(position(same, each.get(earth.frame().id())).length())
          .isCloseTo(7e6, within(1e-3));
      same.burn(new Vector3d(1, 0, 0));
      assertThat(same.orbit().gravitationalParameter()).isEqualTo(2 * EARTH_MU);
    }
  }

  @Test
  void nodesUnderAnOriginOrACameraAreSavedWhereTheyAre() throws IOException {
    Spatial player = at("Player", chunk(0), 1, 2, 3);
    FloatingOrigin origin = new FloatingOrigin(ground);
    origin.followUpright(ground, player, 10);
    Spatial crate = at("Crate", origin.node(), 4, 5, 6);
    Spatial lamp = at("Lamp", ChaseCamera.following(player).build().node(), 0, 1, 0);
    SpatialHierarchy loaded = load(save(world));
    assertThat(loaded.size()).isEqualTo(5);
    assertThat(loaded.get(lamp.id()).parent().id()).isEqualTo(player.id());
    for (Spatial node : List.of(crate, lamp)) {
      Vector3d place = position(loaded.get(node.id()), loaded.get(ground.id()));
      assertThat(place.distance(position(node, ground))).isLessThan(1e-6);
    }
  }

  @Test
  void aListenerThatThrowsAnErrorCostsNoOtherItsEvent() {
    Spatial goal = at("Goal", ground, 0, RADIUS, 0);
    List<Spatial> heard = new ArrayList<>();
    Error failure = new AssertionError("not written yet");
    goal.addTrigger(5)
        .onLeave(
            (node, time) -> {
              throw failure;
            })
        .onLeave((node, time) -> heard.add(node));
    Spatial first = at("First", ground, 1, RADIUS, 0).track().node();
    Spatial second = at("Second", ground, 2, RADIUS, 0).track().node();
    world.advanceTo(world.time());
    world.addRemovalListener(heard::add);
    assertThatThrownBy(() -> world.remove(goal)).isSameAs(failure);
    assertThat(heard).containsExactly(first, second, goal);
  }

  @Test
  void aDeepChainGoesThroughEveryOperation() throws IOException {
    Spatial top = launch(at("Top", earth.frame(), 7e6, 0, 0), Motion.COAST, -1e5, 0, 0);
    Spatial leaf = top;
    for (int i = 0; i < 100_000; i++) {
      leaf = at("", leaf, 0, 0.25, 0);
    }
    FloatingOrigin origin = new FloatingOrigin(leaf);
    TickBlend blend = new TickBlend(origin);
    ChaseCamera camera = ChaseCamera.following(leaf).build();
    CelestialSphere sky = new CelestialSphere(1000);
    SkyBody drawn = sky.add(earth.frame(), RADIUS);
    top.track();
    leaf.addTrigger(1);
    blend.beginTick();
    assertThat(world.advanceToFirstHandOver(Time.ofSeconds(10)).to()).isSameAs(ground);
    origin.followCoasting(earth.frame(), leaf, 10);
    camera.setTarget(top);
    camera.update(0.1);
    blend.setFraction(0.5);
    sky.update(blend, camera.node());
    assertThat(drawn.scale()).isLessThan(1);
    PoseBuffer poses = PoseBuffer.ofTranslationsAndQuaternions(new float[7 * blend.indexLimit()]);
    assertThat(blend.writeAll(poses).position()).isEqualTo(world.size());
    assertThat(world.accelerationOf(leaf, earth.frame(), new Vector3d()).length())
        .isCloseTo(9.52, within(0.01));
    ByteBuffer state = ByteBuffer.allocate(512);
    leaf.writeState(state);
    leaf.applyState(state.flip(), world::find);
    assertThat(load(save(world)).size()).isEqualTo(world.size() - 2);
    world.remove(top);
    assertThat(world.size()).isEqualTo(3);
  }

  private Spatial chunk(double x) {
    Spatial chunk = at("Chunk", ground, x, RADIUS, 0);
    chunk.markTransient();
    return chunk;
  }

  private static Vector3d seen(PoseView view, Spatial node) {
    return view.poseOf(node, new Pose()).translation(new Vector3d());
  }
}
