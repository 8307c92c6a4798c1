package org.orrery.spatial;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.orrery.spatial.Scenes.advance;
import static org.orrery.spatial.Scenes.at;
import static org.orrery.spatial.Scenes.launch;
import static org.orrery.spatial.Scenes.load;
import static org.orrery.spatial.Scenes.position;
import static org.orrery.spatial.Scenes.save;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.zip.CRC32C;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.testing.GoldenHash;

class HierarchySaveTest {
  private static final int HEADER = 20;

  @Property(tries = 25, seed = "7")
  void aLoadedWorldContinuesBitForBit(@ForAll long seed) throws IOException {
    RandomSystem system = new RandomSystem(seed);
    long[] ships = system.ships.stream().mapToLong(Spatial::id).toArray();
    play(system.world, ships, seed);
    SpatialHierarchy loaded = load(save(system.world));
    assertThat(save(loaded)).isEqualTo(save(system.world));
    play(system.world, ships, seed + 1);
    play(loaded, ships, seed + 1);
    assertThat(save(loaded)).isEqualTo(save(system.world));
  }

  @Test
  void bitsSurviveAChangeOfLocaleAndANewerFormatIsRefused() throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    Pose pose = Pose.at(149597870700.00003, 0.1, -0.0);
    world.createWithId(-9007199254740993L, "Größe", world.createRoot("Root"), pose);
    Locale original = Locale.getDefault();
    try {
      Locale.setDefault(Locale.GERMANY);
      byte[] bytes = save(world);
      Locale.setDefault(Locale.US);
      InputStream in = new ByteArrayInputStream(Arrays.copyOf(bytes, bytes.length + 3));
      Spatial node = SpatialHierarchy.readFrom(in).get(-9007199254740993L);
      Pose back = node.localPose();
      assertThat(Arrays.asList(back.x(), back.y(), back.z()))
          .containsExactly(149597870700.00003, 0.1, -0.0);
      assertThat(node.name()).isEqualTo("Größe");
      assertThat(in.available()).isEqualTo(3);
      ByteBuffer.wrap(bytes).putInt(8, 3);
      mend(bytes, 0, HEADER - 4);
      assertThatIOException().isThrownBy(() -> load(bytes)).withMessageContaining("format 3");
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void aDeepChainIsSavedAndLoaded() throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial root = world.createRoot("");
    Spatial last = root;
    for (int i = 0; i < 100_000; i++) {
      last = at("", last, 0.25, 0, 0);
    }
    last.track();
    SpatialHierarchy loaded = load(save(world));
    advance(loaded, 1, 1);
    assertThat(position(loaded.get(last.id()), loaded.get(root.id())).x).isEqualTo(25_000);
  }

  @Test
  void scaffoldingAndUnusedGeneratedNodesAreLeftOut() throws IOException {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial root = world.createRoot("Root");
    Body visited = Scenes.earth().create(root);
    Body unvisited = Scenes.earth().create(root);
    visited.frame().markGenerated("a");
    unvisited.frame().markGenerated("b");
    Spatial chunk = at("Chunk", visited.ground(), 6e6, 0, 0);
    chunk.markTransient();
    assertThat(visited.frame().holdsGameNodes()).isFalse();
    Spatial cart = launch(at("Cart", chunk, 1, 2, 3), Motion.COAST, 1, 0, 0);
    assertThat(visited.frame().holdsGameNodes()).isTrue();

    SpatialHierarchy loaded = load(save(world));
    advance(loaded, 10, 1);
    assertThat(loaded.size()).isEqualTo(4);
    assertThat(loaded.get(visited.frame().id()).generatedKey()).isEqualTo("a");
    assertThat(loaded.get(cart.id()).parent()).isSameAs(loaded.get(visited.ground().id()));
    assertThat(loaded.get(cart.id()).localPose()).isEqualTo(Pose.at(6e6 + 11, 2, 3));
  }

  @Test
  void everyCutAndFlippedBitIsAnIoException() {
    byte[] bytes = save(sample());
    for (int at = 0; at < bytes.length; at++) {
      byte[] cut = Arrays.copyOf(bytes, at);
      assertThatIOException().isThrownBy(() -> load(cut)).withMessageContaining("cut short");
      byte[] flipped = bytes.clone();
      flipped[at] ^= (byte) (1 << (at % 8));
      assertThatIOException().isThrownBy(() -> load(flipped)).withMessageContaining("damaged");
    }
  }

  @Test
  void damageBehindAGoodChecksumIsRefusedOrGivesAWorldThatSaves() throws IOException {
    byte[] bytes = save(sample());
    int refused = 0;
    for (int bit = 8 * HEADER; bit < 8 * (bytes.length - 4); bit += 3) {
      byte[] flipped = bytes.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      mend(flipped, HEADER, bytes.length - 4);
      SpatialHierarchy world;
      try {
        world = load(flipped);
      } catch (IOException e) {
        refused++;
        continue;
      }
      assertThat(load(save(world)).size()).isEqualTo(world.size());
    }
    assertThat(refused).isGreaterThan(500);
  }

  @Test
  @Tag("golden")
  void theFirstFormatOpensAndContinuesToTheSameBits() throws IOException {
    SpatialHierarchy loaded;
    try (InputStream in = getClass().getResourceAsStream("hierarchy-format1.bin")) {
      loaded = SpatialHierarchy.readFrom(Objects.requireNonNull(in));
    }
    SpatialHierarchy built = sample();
    advance(loaded, 1e5, 7);
    advance(built, 1e5, 7);
    assertThat(save(loaded)).isEqualTo(save(built));
    assertThat(hash(loaded)).isEqualTo("7f1ab5db4e09a965");
  }

  @Test
  void aMirrorFollowsFromOneMessage() throws IOException {
    RandomSystem server = new RandomSystem(1);
    SpatialHierarchy client = load(save(server.world));
    Spatial ship = server.ships.get(1);
    Spatial mirror = client.get(ship.id());
    server.world.reparent(ship, server.world.roots().get(0));
    ship.burn(new Vector3d(1, 2, 3));
    ship.track().remove();
    mirror.track().remove();
    advance(client, 50, 1);
    ByteBuffer message = ByteBuffer.allocate(512);
    ship.writeState(message);
    message.flip();

    byte[] before = save(client);
    ByteBuffer cut = message.duplicate().limit(message.limit() - 1);
    assertThatIOException().isThrownBy(() -> mirror.applyState(cut, client::find));
    assertThatIllegalArgumentException().isThrownBy(() -> mirror.applyState(message, id -> null));
    assertThatIllegalArgumentException().isThrownBy(() -> ship.writeState(ByteBuffer.allocate(57)));
    assertThat(save(client)).isEqualTo(before);
    assertThat(cut.position() + message.position()).isZero();

    mirror.applyState(message, client::find);
    advance(server.world, 50, 1);
    assertThat(message.hasRemaining()).isFalse();
    assertThat(mirror.parent()).isSameAs(client.roots().get(0));
    assertThat(mirror.localPose()).isEqualTo(ship.localPose());
  }

  static String hash(SpatialHierarchy world) {
    GoldenHash hash = new GoldenHash();
    for (long id = 1; id <= world.size(); id++) {
      Pose pose = world.get(id).localPose();
      hash.addDoubles(pose.x(), pose.y(), pose.z(), pose.qx(), pose.qy(), pose.qz(), pose.qw());
    }
    return hash.hex();
  }

  // One of everything that the format holds. The ship dips to the ground on each revolution.
  static SpatialHierarchy sample() {
    SpatialHierarchy world = new SpatialHierarchy();
    Spatial sun = world.createRoot("Sun");
    Body earth = Scenes.earth().orbit(Scenes.circle(Scenes.SUN_MU, 1.5e11)).create(sun);
    earth.frame().markGenerated("3");
    Spatial ship = at("Ship", earth.frame(), 0, 0, 0);
    ship.setOrbit(Orbit.around(Scenes.EARTH_MU).periapsis(6.4e6).eccentricity(0.5).build());
    ship.track();
    launch(at("Dust", sun, 1e17, 0, 0), Motion.COAST, 1, 2, 3).setSpin(Scenes.NORTH, 0.1);
    Spatial player = at("Player", earth.ground(), Scenes.RADIUS, 0, 0);
    player.track().setUsesChunkFrames(true);
    at("Goal", earth.ground(), Scenes.RADIUS, 1, 0).addTrigger(5);
    world.advanceTo(Time.ofSeconds(1000.25));
    player.translate(1e-12, 20, 0);
    return world;
  }

  private static void play(SpatialHierarchy world, long[] ships, long seed) {
    Random random = new Random(seed);
    for (int turn = 0; turn < 25; turn++) {
      Spatial ship = world.get(ships[random.nextInt(ships.length)]);
      Vector3d way = new Vector3d(random.nextGaussian(), random.nextGaussian(), 1);
      switch (random.nextInt(9)) {
        case 0 -> ship.burn(way.mul(100));
        case 1 -> ship.setMotion(List.of(Motion.values()).get(random.nextInt(4)));
        case 2, 3 -> ship.translate(1e7 * way.x, 1e7 * way.y, 1e-9);
        case 4 -> world.reparent(ship, world.get(1 + random.nextInt(5)));
        case 5 -> at("Crate", ship, way.x, way.y, 0).setMotion(Motion.ORBIT);
        case 6 -> world.advanceTo(world.time());
        case 7 -> world.advanceToFirstHandOver(world.time().plus(3e4 * way.x));
        default -> world.advanceTo(world.time().plus(1e4 * way.x));
      }
    }
  }

  static void mend(byte[] bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, from, to - from);
    ByteBuffer.wrap(bytes).putInt(to, (int) crc.getValue());
  }
}
