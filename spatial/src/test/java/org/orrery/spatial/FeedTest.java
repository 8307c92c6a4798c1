package org.orrery.spatial;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.save;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.joml.Vector3d;
import org.orrery.core.Pose;

class FeedTest {
  static byte[] message(Feed feed) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    feed.writeChanges(bytes);
    return bytes.toByteArray();
  }

  static void apply(Mirror mirror, byte[] message) throws IOException {
    ByteArrayInputStream in = new ByteArrayInputStream(Arrays.copyOf(message, message.length + 1));
    mirror.applyChanges(in);
    assertThat(in.available()).isOne();
  }

  @Property(seed = "1", tries = 15, shrinking = ShrinkingMode.OFF)
  void aClientHasJustWhatItShouldAfterAnySequenceOfChanges(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    SpatialHierarchy server = new RandomSystem(seed).world;
    SpatialHierarchy client = new SpatialHierarchy();
    Spatial own = client.createRoot("The client's own");
    Feed feed = server.feed();
    Mirror mirror = client.mirror();
    Predicate<Spatial> concerns = node -> true;
    for (int turn = 0; turn < 60; turn++) {
      for (int left = random.nextInt(6); left > 0; left--) {
        change(server, random);
      }
      switch (random.nextInt(20)) {
        case 0 -> feed.restart();
        case 1 -> {
          concerns = node -> (node.id() + node.depth()) % 2 == 0;
          feed.setFilter(concerns);
        }
        case 2 -> {
          List<Spatial> some = new ArrayList<>(nodesOf(server));
          some.removeIf(node -> random.nextBoolean());
          concerns = some::contains;
          feed.limitTo(some);
        }
        case 3, 4, 5 -> {
          concerns = node -> true;
          feed.setFilter(null);
        }
        default -> {}
      }
      // A step puts an orbit back in its place after the game has moved what it hangs under.
      server.advanceTo(server.time());
      apply(mirror, message(feed));
      client.advanceTo(server.time());
      assertMirrors(server, concerns, mirror, client.size() - 1);
    }
    assertThat(mirror.serverIdOf(own)).isEmpty();
  }

  @Example
  void thingsOnRailsCostNothing() throws IOException {
    SpatialHierarchy server = new SpatialHierarchy();
    Body earth = Scenes.earth().createRoot(server);
    for (int i = 0; i < 200; i++) {
      Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
      ship.setOrbit(Scenes.circle(Scenes.EARTH_MU, 7e6 + 1e4 * i));
      ship.track();
      if (i % 50 == 0) {
        ship.setThrust(new Vector3d(0, 0, -0.1));
      }
    }
    SpatialHierarchy client = new SpatialHierarchy();
    Feed feed = server.feed();
    Mirror mirror = client.mirror();
    apply(mirror, message(feed));

    advance(server, 600, 7);
    advance(client, 600, 3);

    assertThat(message(feed)).hasSize(65);
    assertMirrors(server, node -> true, mirror, client.size());
  }

  @Example
  void aMessageThatIsDamagedRepeatedOrOutOfOrderChangesNothing() throws IOException {
    SpatialHierarchy server = HierarchySaveTest.sample();
    Spatial root = server.roots().get(0);
    SpatialHierarchy client = new SpatialHierarchy();
    Feed feed = server.feed();
    Mirror mirror = client.mirror();
    byte[] first = message(feed);
    apply(mirror, first);
    Spatial rootCopy = mirror.find(root.id());
    at("Lost", root, 1, 0, 0);
    byte[] second = message(feed);
    at("Late", root, 2, 0, 0);
    byte[] third = message(feed);
    byte[] damaged = second.clone();
    damaged[70] ^= 1;
    Feed another = server.feed();
    message(another);
    byte[] before = save(client);

    assertThatIOException().isThrownBy(() -> apply(mirror, first)).withMessageContaining("repeat");
    assertThatIOException().isThrownBy(() -> apply(mirror, third)).withMessageContaining("restart");
    assertThatIOException().isThrownBy(() -> apply(mirror, damaged));
    assertThatIOException().isThrownBy(() -> apply(mirror, message(another)));
    assertThatIOException().isThrownBy(() -> apply(client.mirror(), second));
    assertThat(save(client)).isEqualTo(before);

    feed.restart();
    apply(mirror, message(feed));
    assertMirrors(server, node -> true, mirror, client.size());
    assertThat(mirror.find(root.id())).isSameAs(rootCopy);
    assertThatIOException().isThrownBy(() -> apply(mirror, second));
  }

  @Example
  void aFailedWriteIsFollowedByAWholeWorld() throws IOException {
    SpatialHierarchy server = HierarchySaveTest.sample();
    SpatialHierarchy client = new SpatialHierarchy();
    Feed feed = server.feed();
    Mirror mirror = client.mirror();
    apply(mirror, message(feed));
    server.remove(server.get(4));
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();

    assertThatIOException().isThrownBy(() -> feed.writeChanges(closed));
    apply(mirror, message(feed));

    assertMirrors(server, node -> true, mirror, client.size());
  }

  @Example
  void copiesAndTheirCamerasOutliveARestartOfTheServer() throws IOException {
    SpatialHierarchy server = HierarchySaveTest.sample();
    byte[] saved = save(server);
    Spatial unsaved = at("Unsaved", server.roots().get(0), 1, 0, 0);
    SpatialHierarchy client = new SpatialHierarchy();
    Mirror mirror = client.mirror();
    byte[] old = message(server.feed());
    apply(mirror, old);
    ChaseCamera camera = ChaseCamera.following(mirror.find(4)).build();
    Spatial unsavedCopy = mirror.find(unsaved.id());

    SpatialHierarchy restarted = load(saved);
    Spatial sameId = at("Another", restarted.get(4), 5, 0, 0);
    apply(mirror, message(restarted.feed()));

    assertThat(sameId.id()).isEqualTo(unsaved.id());
    assertThat(unsavedCopy.isRemoved()).isTrue();
    assertThat(camera.node().parent()).isSameAs(mirror.find(4));
    assertThat(camera.node().localPose()).isEqualTo(Pose.at(0, 2, 8));
    assertMirrors(restarted, node -> true, mirror, client.size() - 1);
    assertThatIOException().isThrownBy(() -> apply(mirror, old));
  }

  @Example
  void aCopyThatTheClientRemovedComesBackWithAFreshStart() throws IOException {
    SpatialHierarchy server = HierarchySaveTest.sample();
    SpatialHierarchy client = new SpatialHierarchy();
    Feed feed = server.feed();
    Mirror mirror = client.mirror();
    apply(mirror, message(feed));
    client.remove(mirror.find(4));
    server.get(4).burn(new Vector3d(1, 0, 0));

    assertThatIOException()
        .isThrownBy(() -> apply(mirror, message(feed)))
        .withMessageContaining("removed by this client");
    feed.restart();
    apply(mirror, message(feed));

    assertMirrors(server, node -> true, mirror, client.size());
  }

  private static void change(SpatialHierarchy world, Random random) {
    List<Spatial> nodes = nodesOf(world);
    Spatial node = nodes.get(1 + random.nextInt(nodes.size() - 1));
    Spatial other = nodes.get(random.nextInt(nodes.size()));
    Vector3d way = new Vector3d(random.nextGaussian(), random.nextGaussian(), 1);
    boolean isPlain = node.body() == null;
    switch (random.nextInt(isPlain ? 14 : 5)) {
      case 0 -> at("Crate", other, 1e3 * way.x, 1e3 * way.y, 9e6);
      case 1 -> world.advanceTo(world.time().plus(1e3 * Math.abs(way.x)));
      case 2 -> {
        Body rock =
            Body.builder("Rock")
                .radius(1)
                .spin(way, 1e-3)
                .pose(Pose.at(way.mul(1e9)))
                .create(other);
        if (random.nextBoolean()) {
          rock.frame().markGenerated("rock " + rock.frame().id());
        }
      }
      case 3 -> at("Scaffold", other, way.x, way.y, 9e6).markTransient();
      case 4 -> {
        if (node.depth() > 2 && (isPlain || node.body().frame() == node)) {
          world.remove(node);
        }
      }
      case 5 -> node.burn(way.mul(10));
      case 6 -> node.setMotion(List.of(Motion.values()).get(random.nextInt(4)));
      case 7 -> node.translate(1e3 * way.x, 1e3 * way.y, 1e-9);
      case 8, 9 -> {
        if (!other.isWithin(node)) {
          world.reparent(node, other);
        }
      }
      case 10 -> node.track().setHysteresis(random.nextDouble() / 100);
      case 11 -> node.track().remove();
      case 12 -> {
        if (node.generatedKey() == null) {
          node.markTransient();
        }
      }
      default -> {
        if (!node.isTransient()) {
          node.markGenerated("node " + node.id());
        }
      }
    }
  }

  private static List<Spatial> nodesOf(SpatialHierarchy world) {
    List<Spatial> nodes = new ArrayList<>(world.roots());
    for (int i = 0; i < nodes.size(); i++) {
      nodes.addAll(nodes.get(i).children());
    }
    return nodes;
  }

  /** Works out from scratch what the client should have, and compares each node. */
  private static void assertMirrors(
      SpatialHierarchy server, Predicate<Spatial> concerns, Mirror mirror, int copies) {
    Set<Spatial> expected = new HashSet<>();
    for (Spatial node : nodesOf(server)) {
      boolean isGround = node.body() != null && node.body().ground() == node;
      if (!isGround && !node.isTransient() && node.generatedKey() == null && concerns.test(node)) {
        for (Spatial at = node; at != null; at = at.lastingParent()) {
          expected.add(at);
          expected.add(at.body() == null ? at : at.body().ground());
        }
      }
    }
    assertThat(copies).isEqualTo(expected.size());
    for (Spatial node : expected) {
      Spatial copy = requireNonNull(mirror.find(node.id()));
      Spatial parent = node.lastingParent();
      assertThat(mirror.serverIdOf(copy)).hasValue(node.id());
      assertThat(copy.parent()).isSameAs(parent == null ? null : mirror.find(parent.id()));
      assertThat(factsOf(copy)).isEqualTo(factsOf(node));
      if (parent != null) {
        // Only a state that is restated in another frame is rounded.
        Pose truth = server.aRelativeToB(node, parent);
        assertThat(Scenes.position(copy, copy.parent()).distance(truth.x(), truth.y(), truth.z()))
            .as("%s in %s under %s", node, node.motion(), node.parent())
            .isLessThanOrEqualTo(
                node.parent() == parent && node.motion() != Motion.ORBIT
                    ? 0
                    : 1e-6 + 1e-12 * truth.distance());
      }
    }
  }

  private static List<Object> factsOf(Spatial node) {
    Body body = node.body();
    Tracker tracker = node.tracker();
    return Arrays.asList(
        node.name(),
        node.generatedKey(),
        body == null ? null : body.state.settings(),
        tracker == null ? null : tracker.hysteresis(),
        node.motion() == Motion.ORBIT);
  }
}
