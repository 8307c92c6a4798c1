package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.orrery.spatial.FeedTest.apply;
import static org.orrery.spatial.FeedTest.message;
import static org.orrery.spatial.LaggingClientTest.packetOf;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.save;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.core.Time;

/** Saves, packets and feeds with sound checksums and unsound contents. */
class AbsurdInputTest {
  private static final int HEADER = 20;
  private static final int TRIALS = Integer.getInteger("trials", 300);
  private static final double[] ODD_NUMBERS = {
    0, -1, 1e-300, 1e-25, 1e-9, 9e5, 1e12, 9e16, 1e25, 4e29, 1e40, 1e99, 1e300, Double.NaN
  };

  // Each of three trackers may spend two allowances of 8,192 and more, and overdraw them as much.
  private static final long MOST_POSITIONS = 200_000;

  private final Random random = new Random(Long.getLong("seed", 1));

  @Test
  void aPacketBeyondTheLimitsIsRefusedOnArrival() throws IOException {
    SpatialHierarchy sender = sample();
    SpatialHierarchy world = load(save(sender));
    byte[] before = save(world);
    Spatial spinning = sender.get(4);
    spinning.setSpin(Scenes.NORTH, 1e12);
    Spatial racing = launch(sender.get(5), Motion.COAST, 1e40, 0, 0);

    for (Spatial node : Arrays.asList(spinning, racing)) {
      assertThatIOException()
          .isThrownBy(() -> world.get(node.id()).applyState(packetOf(node), world::find))
          .withMessageContaining("pass a number from 0.0 to");
    }
    assertThatIOException().isThrownBy(() -> apply(world.mirror(), message(sender.feed())));
    assertThat(save(world)).isEqualTo(before);
  }

  @Test
  void aSavedNodeThatWouldLeaveSpaceAtOnceIsLoadedStopped() throws IOException {
    SpatialHierarchy world = sample();
    Spatial racing = launch(world.get(5), Motion.COAST, 1e40, 0, 0);
    world.get(4).setSpin(Scenes.NORTH, 1e12);

    SpatialHierarchy loaded = load(save(world));
    assertSteps(loaded);

    assertThat(loaded.get(5).motion()).isEqualTo(Motion.NONE);
    assertThat(loaded.get(5).localPose().x()).isEqualTo(racing.localPose().x());
  }

  @Test
  void aMutatedSaveIsRefusedOrGivesAWorldThatSteps() throws IOException {
    byte[] sound = save(sample());
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      SpatialHierarchy world;
      try {
        world = load(mutated(sound));
      } catch (IOException e) {
        refused++;
        continue;
      }
      assertSteps(world);
    }
    assertThat(refused).isBetween(TRIALS / 10, TRIALS * 9 / 10);
  }

  @Test
  void aMutatedPacketChangesNothingOrLeavesAWorldThatSteps() throws IOException {
    SpatialHierarchy sender = sample();
    byte[] before = save(sender);
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      Spatial node = sender.get(1 + random.nextInt(sender.size()));
      ByteBuffer sound = packetOf(node);
      byte[] bytes = new byte[sound.remaining()];
      sound.get(bytes);
      ByteBuffer packet = ByteBuffer.wrap(mutated(bytes));
      SpatialHierarchy world = load(before);
      try {
        world.get(node.id()).applyState(packet, world::find);
      } catch (IOException | IllegalArgumentException e) {
        // The second is for a parent that the game's function does not know.
        assertThat(save(world)).isEqualTo(before);
        refused++;
        continue;
      }
      assertSteps(world);
    }
    assertThat(refused).isBetween(TRIALS / 10, TRIALS * 9 / 10);
  }

  @Test
  void aMutatedFeedChangesNothingOrLeavesAWorldThatSteps() throws IOException {
    SpatialHierarchy server = sample();
    Feed feed = server.feed();
    byte[] whole = message(feed);
    server.remove(server.get(7));
    server.reparent(server.get(5), server.get(4));
    Body.builder("Rock").radius(5).create(server.get(5));
    Scenes.advance(server, 100, 1);
    byte[] changes = message(feed);
    int refused = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      SpatialHierarchy client = new SpatialHierarchy();
      Mirror mirror = client.mirror();
      if (trial % 2 == 0) {
        apply(mirror, whole);
      }
      byte[] before = save(client);
      try {
        apply(mirror, mutated(trial % 2 == 0 ? changes : whole));
      } catch (IOException e) {
        assertThat(save(client)).as("%s", e).isEqualTo(before);
        refused++;
        continue;
      }
      assertSteps(client);
    }
    assertThat(refused).isBetween(TRIALS / 10, TRIALS * 9 / 10);
  }

  private static SpatialHierarchy sample() {
    SpatialHierarchy world = HierarchySaveTest.sample();
    at("Buoy", world.get(4), 10, 0, 0).addTrigger(5);
    Spatial rocket = at("Rocket", world.get(2), Scenes.RADIUS + 1.1e5, 0, 0);
    world.get(2).body().setAtmosphere(1.2, 8500);
    launch(rocket, Motion.ORBIT, -500, 0, 100).setThrust(new Vector3d(0, 0, -3));
    rocket.setDrag(0.01);
    rocket.setSpin(Scenes.NORTH, 0.1);
    rocket.track();
    return world;
  }

  private static void assertSteps(SpatialHierarchy world) throws IOException {
    long before = world.clock.positionsWorkedOut();
    Time start = world.time();
    world.advanceTo(start.plus(1 / 60.0));
    world.advanceTo(start.plus(1));
    assertThat(world.clock.positionsWorkedOut() - before).isLessThan(2 * MOST_POSITIONS);
    Spatial root = world.roots().get(0);
    assertThat(world.snapshot().nearest(root, 3, node -> true)).doesNotContain(root);
    assertThat(world.create("New", root, root.localPose()).id()).isPositive();
    assertThat(load(save(world)).time()).isEqualTo(world.time());
  }

  private byte[] mutated(byte[] sound) {
    byte[] bytes = sound.clone();
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      int at = HEADER + random.nextInt(bytes.length - HEADER - 11);
      switch (random.nextInt(4)) {
        case 0 -> bytes[at] ^= (byte) (1 << random.nextInt(8));
        case 1 -> bytes[at] = (byte) random.nextInt(10);
        default -> {
          // Most numbers start with one of these bytes, and other fields seldom do.
          while (at < bytes.length - 12
              && ((bytes[at] & 0x7f) < 0x3f || (bytes[at] & 0x7f) > 0x43)) {
            at++;
          }
          buffer.putDouble(at, ODD_NUMBERS[random.nextInt(ODD_NUMBERS.length)]);
        }
      }
    }
    HierarchySaveTest.mend(bytes, HEADER, bytes.length - 4);
    return bytes;
  }
}
