package org.orrery.streaming.universe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.orrery.streaming.universe.Universes.settle;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.Pose;
import org.orrery.core.Time;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;
import org.orrery.streaming.internal.universe.standard.ToyGenerator;
import org.orrery.streaming.store.WorldStore;

class UniverseSaveTest {
  private static final long SEED = 9007199254740993L;

  private final SpatialHierarchy world = new SpatialHierarchy();

  @Test
  void aShipParkedOnAMoonIsStillThereBitForBit(@TempDir Path folder) throws Exception {
    Universe universe = Universe.builder(SEED).build(world);
    GeneratedBody moon = universe.body(Universes.first(universe, BodyKind.MOON));
    Spatial ship = world.create("Ship", moon.ground(), Pose.at(0.1, moon.plan().radius(), -0.0));
    universe.addViewer(ship, 1e12);
    world.advanceTo(Time.of(1_000_000_007, 0.3));
    settle(universe);
    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      store.put("world", world::writeTo);
      store.put("universe", universe::writeTo);
      store.commit().get();
    }

    try (WorldStore store = WorldStore.open(folder.resolve("slot.save"), Runnable::run)) {
      SpatialHierarchy loadedWorld = store.read("world", SpatialHierarchy::readFrom);
      Universe loaded = store.read("universe", in -> Universe.readFrom(in, loadedWorld));
      Spatial sameShip = loadedWorld.get(ship.id());
      assertThat(loaded.bodyAround(sameShip).address()).isEqualTo(moon.address());
      loaded.addViewer(sameShip, 1e12);
      settle(loaded);
      assertThat(Universes.live(loaded)).isEqualTo(Universes.live(universe));
      assertThat(loadedWorld.size()).isEqualTo(world.size());
      world.advanceTo(Time.ofSeconds(5e9));
      loadedWorld.advanceTo(world.time());
      for (Address address : Universes.live(universe)) {
        assertThat(loadedWorld.aRelativeToB(loaded.find(address).frame(), sameShip))
            .isEqualTo(world.aRelativeToB(universe.find(address).frame(), ship));
      }
    }
  }

  @Test
  void aSecondUniverseIsRefusedTheTreeUntilTheFirstIsClosed() throws IOException {
    Universe first = Universe.builder(SEED).build(world);
    GeneratedBody moon = first.body(Universes.first(first, BodyKind.MOON));
    Spatial ship = world.create("Ship", moon.ground(), new Pose());
    byte[] saved = bytes(first);
    int nodes = world.size();

    assertThatIllegalStateException()
        .isThrownBy(() -> Universe.builder(SEED).build(world))
        .withMessageContaining("already has an open universe");
    assertThatIOException()
        .isThrownBy(() -> Universe.readFrom(new ByteArrayInputStream(saved), world))
        .withMessageContaining("pass the hierarchy that was loaded");
    assertThat(world.size()).isEqualTo(nodes);

    first.close();
    Universe second = Universe.readFrom(new ByteArrayInputStream(saved), world);
    assertThat(second.bodyAround(ship).address()).isEqualTo(moon.address());
  }

  @Test
  void aSaveMadeUnderOneLocaleOpensUnderAnother() throws IOException {
    Locale original = Locale.getDefault();
    try {
      for (String tag : List.of("de-DE", "tr-TR", "ar-EG")) {
        Locale.setDefault(Locale.forLanguageTag(tag));
        SpatialHierarchy saved = new SpatialHierarchy();
        Universe universe = Universe.builder(SEED).hysteresis(0.1).maxBodies(5000).build(saved);
        GeneratedBody moon = universe.body(Universes.first(universe, BodyKind.MOON));
        long ship = saved.create("Ship", moon.ground(), new Pose()).id();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        saved.writeTo(out);
        universe.writeTo(out);

        Locale.setDefault(Locale.US);
        InputStream in = new ByteArrayInputStream(out.toByteArray());
        SpatialHierarchy loadedWorld = SpatialHierarchy.readFrom(in);
        Universe loaded = Universe.readFrom(in, loadedWorld);
        assertThat(loaded.seed()).isEqualTo(SEED);
        assertThat(bytes(loaded)).isEqualTo(bytes(universe));
        GeneratedBody same = loaded.bodyAround(loadedWorld.get(ship));
        assertThat(same.address()).isEqualTo(moon.address());
        assertThat(same.plan().name()).isEqualTo(moon.plan().name());
      }
    } finally {
      Locale.setDefault(original);
    }
  }

  @Test
  void format1StillOpensWithItsShipOnItsMoon() throws IOException {
    try (InputStream in = UniverseSaveTest.class.getResourceAsStream("format1.bin")) {
      SpatialHierarchy loadedWorld = SpatialHierarchy.readFrom(in);
      Universe loaded = Universe.readFrom(in, loadedWorld);
      assertThat(in.read()).isEqualTo(-1);
      assertThat(loaded.seed()).isEqualTo(SEED);
      assertThat(loaded.bodyAround(loadedWorld.get(-1)).plan().kind()).isEqualTo(BodyKind.MOON);
      Universe expected =
          Universe.builder(SEED)
              .hysteresis(0.25)
              .maxBodies(5000)
              .maxBodiesPerUpdate(99)
              .build(world);
      assertThat(bytes(loaded)).isEqualTo(bytes(expected));
    }
  }

  @Test
  void aGamesGeneratorIsFoundByNameAndAChangedOneIsNoticed() throws IOException {
    UniverseGenerator toy = new ToyGenerator();
    Universe universe = Universe.builder(1).generator(toy).build(world);
    Spatial ship = world.create("Ship", universe.body(Address.parse("/1/1")).frame(), new Pose());
    byte[] bytes = bytes(universe);
    universe.close();
    assertThatIOException().isThrownBy(() -> read(bytes)).withMessageContaining("\"toy\"");
    UniverseGenerator changed =
        new UniverseGenerator() {
          @Override
          public String name() {
            return toy.name();
          }

          @Override
          public BodyPlan root(long seed) {
            return toy.root(seed);
          }

          @Override
          public List<BodyPlan> children(BodyPlan parent) {
            return toy.children(parent).subList(1, 2);
          }
        };
    assertThatIOException().isThrownBy(() -> read(bytes, changed)).withMessageContaining("Toy1");
    assertThat(read(bytes, toy).bodyAround(ship).address()).hasToString("/1/1");
    assertThat(world.roots()).hasSize(1);
  }

  @Test
  void everyCutAndFlippedBitIsAnIoException() throws IOException {
    byte[] bytes = bytes(Universe.builder(SEED).build(new SpatialHierarchy()));
    for (int length = 0; length < bytes.length; length++) {
      byte[] cut = Arrays.copyOf(bytes, length);
      assertThatIOException().isThrownBy(() -> read(cut));
    }
    for (int bit = 0; bit < 8 * bytes.length; bit++) {
      byte[] flipped = bytes.clone();
      flipped[bit / 8] ^= (byte) (1 << (bit % 8));
      assertThatIOException().isThrownBy(() -> read(flipped));
      mendChecksum(flipped);
      try (Universe other = read(flipped)) { // With the checksum mended it may be a sound part.
        assertThat(bytes(other)).isEqualTo(flipped);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("universe");
      }
      assertThat(world.size()).isZero();
    }
  }

  @Test
  void theGamesOwnGeneratedNodesLoadWhateverTheirKeys() throws IOException {
    for (UniverseGenerator generator : List.of(UniverseGenerator.standard(), new ToyGenerator())) {
      for (String key : List.of("/stations/7", "/", "/7", "/1/1/0", "/1/1/999", "/01", "//")) {
        SpatialHierarchy saved = new SpatialHierarchy();
        Universe universe = Universe.builder(1).generator(generator).build(saved);
        Spatial station =
            saved.create("Station", universe.body(Address.parse("/1/1")).frame(), new Pose());
        station.markGenerated(key);
        long player = saved.create("Player", station, new Pose()).id();

        SpatialHierarchy loadedWorld =
            SpatialHierarchy.readFrom(new ByteArrayInputStream(bytes(saved)));
        Universe loaded =
            Universe.readFrom(new ByteArrayInputStream(bytes(universe)), loadedWorld, generator);
        settle(loaded);
        assertThat(loadedWorld.get(player).parent().generatedKey()).isEqualTo(key);
        assertThat(loaded.bodyAround(loadedWorld.get(player)).address()).hasToString("/1/1");
      }
    }
  }

  @Test
  void aBodyThatTheGameReparentedDoesNotStopTheSaveFromLoading() throws IOException {
    Universe universe = Universe.builder(1).build(world);
    Spatial stray = universe.body(Address.parse("/1/1")).frame();
    long ship = world.create("Ship", stray, new Pose()).id();
    world.reparent(stray, universe.body(Address.parse("/2")).frame());
    SpatialHierarchy loadedWorld =
        SpatialHierarchy.readFrom(new ByteArrayInputStream(bytes(world)));
    Universe loaded = Universe.readFrom(new ByteArrayInputStream(bytes(universe)), loadedWorld);
    assertThat(loaded.bodyAround(loadedWorld.get(ship)).address()).hasToString("/2");
  }

  @Test
  void aMutatedHierarchyWithSoundChecksumsIsRefusedOrSettles() throws IOException {
    UniverseGenerator toy = new ToyGenerator();
    Universe universe = Universe.builder(1).generator(toy).build(world);
    for (String address : List.of("/1/1/0", "/1/0", "/0")) {
      world.create("Ship", universe.body(Address.parse(address)).frame(), Pose.at(1, 2, 3));
    }
    byte[] sound = bytes(world);
    Random random = new Random(8);
    int settled = 0;
    for (int trial = 0; trial < 1500; trial++) {
      byte[] mutated = sound.clone();
      mutated[20 + random.nextInt(sound.length - 24)] ^= (byte) (1 << random.nextInt(8));
      mendChecksum(mutated);
      SpatialHierarchy loadedWorld;
      Universe loaded;
      try {
        loadedWorld = SpatialHierarchy.readFrom(new ByteArrayInputStream(mutated));
        loaded = Universe.readFrom(new ByteArrayInputStream(bytes(universe)), loadedWorld, toy);
      } catch (IOException e) {
        assertThat(e).hasMessageContaining("the saved");
        continue;
      }
      if (Math.abs(loadedWorld.time().secondsSince(Time.ZERO)) > Universe.SPAN_SECONDS) {
        assertThatIllegalStateException().isThrownBy(loaded::update).withMessageContaining("time");
        continue;
      }
      loaded.addFocus(Address.parse("/1/1"), 10);
      settle(loaded);
      loaded.close();
      settled++;
    }
    assertThat(settled).isGreaterThan(300);
  }

  private static void mendChecksum(byte[] part) {
    CRC32C crc = new CRC32C();
    crc.update(part, 20, part.length - 24);
    ByteBuffer.wrap(part).putInt(part.length - 4, (int) crc.getValue());
  }

  private Universe read(byte[] bytes, UniverseGenerator... generators) throws IOException {
    return Universe.readFrom(new ByteArrayInputStream(bytes), world, generators);
  }

  private static byte[] bytes(SpatialHierarchy hierarchy) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    hierarchy.writeTo(out);
    return out.toByteArray();
  }

  private static byte[] bytes(Universe universe) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    universe.writeTo(out);
    return out.toByteArray();
  }
}
