package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.spatial.Feed;
import org.orrery.spatial.Mirror;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

class MirroredUniverseTest {
  private final SpatialHierarchy server = new SpatialHierarchy();
  private final Universe universe = Universe.builder(42).build(server);
  private final Address moon = first(BodyKind.MOON);
  private final Spatial ship =
      server.create("Ship", universe.body(moon).ground(), Pose.at(1e6, 2, 3));
  private final Feed feed = server.feed();
  private final SpatialHierarchy client = new SpatialHierarchy();
  private final Mirror mirror = client.mirror();

  @Test
  void generatedBodiesAreMatchedByAddressWhateverTheirIds() throws IOException {
    client.createRoot("Takes an id");
    Universe own = Universe.builder(42).build(client);
    int before = client.size();
    sync();
    own.update();
    Spatial copy = mirror.find(ship.id());
    assertThat(copy.parent()).isSameAs(own.body(moon).ground());
    assertThat(copy.localPose()).isEqualTo(ship.localPose());

    Address star = first(BodyKind.STAR);
    server.reparent(ship, universe.body(star).frame());
    universe.update();
    sync();
    own.update();
    assertThat(copy.parent()).isSameAs(own.body(star).frame());

    server.remove(ship);
    sync();
    own.update();
    assertThat(copy.isRemoved()).isTrue();
    assertThat(client.size()).isEqualTo(before);
  }

  @Test
  void aUniverseThatIsOpenedLaterTakesTheCopiesOver() throws IOException {
    sync();
    Spatial copy = mirror.find(ship.id());
    Universe own = Universe.builder(42).build(client);
    own.update();
    ship.translate(1, 0, 0);
    feed.restart();
    sync();
    assertThat(mirror.find(ship.id())).isSameAs(copy);
    assertThat(copy.parent()).isSameAs(own.body(moon).ground());
    assertThat(client.roots()).hasSize(1);

    server.remove(ship);
    sync();
    own.update();
    assertThat(own.body(moon).ground().hasChildren()).isFalse();
  }

  private Address first(BodyKind kind) {
    return universe.search(Address.ROOT, 1, plan -> plan.kind() == kind).orElseThrow();
  }

  private void sync() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    feed.writeChanges(bytes);
    mirror.applyChanges(new ByteArrayInputStream(bytes.toByteArray()));
  }
}
