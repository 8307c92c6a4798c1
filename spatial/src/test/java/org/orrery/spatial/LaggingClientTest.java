package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.orrery.spatial.FeedTest.apply;
import static org.orrery.spatial.FeedTest.message;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.handOvers;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.names;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Surface;
import org.orrery.core.Time;
import org.orrery.spatial.Scenes.Seen;

/** A client whose clock, messages and ids are not the server's. */
class LaggingClientTest {
  private static final double TICK = 0.05;

  private final SpatialHierarchy server = new SpatialHierarchy();
  private final Body earth = Scenes.earth().createRoot(server);

  LaggingClientTest() {
    server.advanceTo(Time.ofSeconds(10));
  }

  @Test
  void aMirrorReportsEachHandOverAndImpactOnceWhateverItsClock() throws IOException {
    earth.setSurface(Surface.sphere(Scenes.RADIUS + 99_000));
    for (double offset : new double[] {-0.2, 0, 0.2}) {
      Spatial ship = fallingShip();
      List<Seen> truth = watch(ship);
      SpatialHierarchy client = new SpatialHierarchy();
      Feed feed = server.feed();
      Mirror mirror = client.mirror();
      apply(mirror, message(feed));
      List<Seen> seen = watch(mirror.find(ship.id()));
      Queue<byte[]> wire = new ArrayDeque<>();
      for (int tick = 0; tick < 60; tick++) {
        server.advanceTo(server.time().plus(TICK));
        wire.add(message(feed));
        if (wire.size() > 2) {
          apply(mirror, wire.remove());
        }
        client.advanceTo(server.time().plus(offset));
      }

      assertThat(names(truth)).containsExactly("ENTERED_GROUND Earth", "impact");
      assertThat(seen).isEqualTo(truth);
      assertThat(mirror.find(ship.id()).localPose()).isEqualTo(ship.localPose());
    }
  }

  @Test
  void packetsNearABoundaryGiveOneHandOver() throws IOException {
    for (double offset : new double[] {-0.2, 0.2}) {
      Spatial ship = fallingShip();
      SpatialHierarchy client = load(save(server));
      Spatial copy = client.get(ship.id());
      List<Seen> seen = handOvers(copy);
      client.advanceTo(server.time().plus(offset));
      for (int tick = 0; tick < 40; tick++) {
        server.advanceTo(server.time().plus(TICK));
        copy.applyState(packetOf(ship), client::find);
        client.advanceTo(server.time().plus(offset));
      }

      assertThat(names(seen)).containsExactly("ENTERED_GROUND Earth");
    }
  }

  @Test
  void aShipThatTheGameFliesStaysBesideItsStationUnderLag() throws IOException {
    Spatial station = at("Station", earth.frame(), 0, 0, 0);
    station.setOrbit(Scenes.circle(Scenes.EARTH_MU, 6.8e6));
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    SpatialHierarchy byPacket = load(save(server));
    SpatialHierarchy byFeed = new SpatialHierarchy();
    Feed feed = server.feed();
    Mirror mirror = byFeed.mirror();
    for (int tick = 0; tick < 5; tick++) {
      server.advanceTo(server.time().plus(TICK));
      ship.setPoseRelativeTo(station, Pose.at(20, 0, 0));
      ship.setVelocityRelativeTo(station, new Vector3d());
      byPacket.advanceTo(server.time().plus(0.1));
      byPacket.get(ship.id()).applyState(packetOf(ship), byPacket::find);
      apply(mirror, message(feed));
      byFeed.advanceTo(server.time().plus(0.1));

      // In 0.1 s the station falls 4.3 cm from a straight line.
      assertThat(position(mirror.find(ship.id()), mirror.find(station.id())).distance(20, 0, 0))
          .isLessThan(0.05);
      assertThat(position(byPacket.get(ship.id()), byPacket.get(station.id())).distance(20, 0, 0))
          .isLessThan(0.05);
    }
    assertThat(byPacket.get(ship.id()).motion()).isEqualTo(Motion.NONE);

    server.advanceTo(server.time().plus(TICK));
    apply(mirror, message(feed));
    byFeed.advanceTo(server.time().plus(5));
    assertThat(mirror.find(ship.id()).localPose()).isEqualTo(ship.localPose());
  }

  @Test
  void aLatePacketStillSweepsThroughATrigger() throws IOException {
    Spatial bullet = launch(at("Bullet", earth.frame(), 1e7, -100, 0), Motion.NONE, 0, 200, 0);
    bullet.track();
    SpatialHierarchy client = load(save(server));
    List<Seen> seen = Scenes.passages(at("Gate", client.get(1), 1e7, 0, 0).addTrigger(1));
    client.advanceTo(server.time().plus(0.1));
    server.advanceTo(server.time().plus(TICK));
    bullet.translate(0, 200, 0);

    client.get(bullet.id()).applyState(packetOf(bullet), client::find);
    client.advanceTo(client.time().plus(TICK));

    assertThat(names(seen)).containsExactly("enter Bullet", "leave Bullet");
  }

  @Test
  void aPacketIsRefusedByANodeThatOnlySharesItsId() throws IOException {
    Spatial ship = fallingShip();
    SpatialHierarchy client = load(save(server));
    ChaseCamera camera = ChaseCamera.following(client.get(ship.id())).build();
    Spatial marker = at("Marker", client.get(ship.id()), 1, 0, 0);
    Spatial satellite = at("Satellite", earth.frame(), 4.2e7, 0, 0);
    Spatial probe = at("Probe", earth.frame(), 1e8, 0, 0);
    Spatial probeCopy = client.createWithId(-probe.id(), "Any name", marker, new Pose());

    for (Spatial sent : List.of(satellite, probe)) {
      assertThatIllegalArgumentException()
          .isThrownBy(() -> client.get(sent.id()).applyState(packetOf(sent), client::find))
          .withMessageContaining("can clash");
    }
    probeCopy.applyState(packetOf(probe), client::find);
    server.reparent(ship, satellite);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> client.get(ship.id()).applyState(packetOf(ship), client::find))
        .withMessageContaining("Chase camera");

    assertThat(camera.node().localPose()).isEqualTo(Pose.at(0, 2, 8));
    assertThat(probeCopy.localPose()).isEqualTo(probe.localPose());
  }

  @Test
  void aPacketInTheFirstFormatIsStillTaken() throws IOException {
    Spatial ship = fallingShip();
    Spatial copy = at("Copy", earth.frame(), 0, 0, 0);
    ByteBuffer packet = packetOf(ship);
    // The second format adds 32 bytes at the end of the payload.
    ByteBuffer first = ByteBuffer.allocate(packet.limit() - 32);
    first.put(packet.limit(first.capacity())).putInt(8, 1).putInt(12, first.capacity() - 24);
    HierarchySaveTest.mend(first.array(), 0, 16);
    HierarchySaveTest.mend(first.array(), 20, first.capacity() - 4);

    copy.applyState(first.flip(), server::find);

    assertThat(copy.localPose()).isEqualTo(ship.localPose());
  }

  /** A tracked ship that reaches the ground altitude in about a second. */
  private Spatial fallingShip() {
    Spatial ship = at("Ship", earth.frame(), Scenes.RADIUS + 101_000, 0, 0);
    launch(ship, Motion.ORBIT, -1000, 0, 0).track();
    return ship;
  }

  private static List<Seen> watch(Spatial node) {
    List<Seen> seen = handOvers(node);
    node.track().onImpact(impact -> seen.add(new Seen("impact", Scenes.seconds(impact.time()))));
    return seen;
  }

  static ByteBuffer packetOf(Spatial node) {
    ByteBuffer packet = ByteBuffer.allocate(512);
    node.writeState(packet);
    return packet.flip();
  }
}
