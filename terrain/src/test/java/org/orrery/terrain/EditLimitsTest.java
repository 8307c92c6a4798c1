package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;

/** Edits from files and networks whose checksums are sound and whose values are not. */
class EditLimitsTest {
  private static final int HEADER = 20;
  private static final Vector3d SITE = new Vector3d(3000, 0, 0);
  private static final double[] ODD = {
    0, -0.0, -1, 1, 0.01, 1e-300, 750, 1500, 3000, 1e9, 1e40, Double.NaN, Double.POSITIVE_INFINITY
  };

  private final Planet planet = Planet.builder(3000).resolution(4).build();
  private final Edits edits = planet.edits();

  @Test
  void anAbsurdNumberIsRefusedOnArrivalAndEditingGoesOn() throws IOException {
    byte[] packet = AnyEdit.bytes(edits.raise(SITE, 5, 1));
    assertThatIOException()
        .isThrownBy(() -> Edit.readFrom(forged(packet, bytes -> bytes.putLong(HEADER, 1L << 62))))
        .withMessageContaining("sequence number");
    Edit high = Edit.readFrom(forged(packet, bytes -> bytes.putLong(HEADER, 1L << 51)));
    assertThatIllegalArgumentException().isThrownBy(() -> edits.add(high));
    assertThat(edits.raise(SITE, 5, 1).sequence()).isEqualTo(2);

    edits.add(Edit.readFrom(forged(packet, bytes -> bytes.putLong(HEADER, 1L << 40))));
    edits.raise(SITE, 5, 1);
    Edits copy = planet.toBuilder().build().edits();
    edits.since(0).forEach(copy::add);
    assertThat(copy.lastSequence()).isEqualTo((1L << 40) + 1);
  }

  @Test
  void aSaveThatHoldsAnAbsurdNumberOpensWithItsGroundAndTakesMoreEdits() throws IOException {
    edits.raise(SITE, 5, 1);
    edits.flatten(SITE, 2, 7);
    byte[] save = Worlds.bytes(planet);
    int lastEdit = save.length - 4 - 49;
    int count = lastEdit - 49 - 4 - 8;
    Planet loaded =
        Planet.readFrom(
            forged(save, bytes -> bytes.putLong(count, 1L << 62).putLong(lastEdit, 1L << 62)));
    assertThat(loaded.heightAt(SITE)).isEqualTo(7);
    assertThat(loaded.edits().raise(SITE, 5, 1).sequence()).isEqualTo(3);
  }

  @Test
  void aSmallEditCannotCoverThePlanetByLyingNearItsCentre() throws IOException {
    byte[] packet = AnyEdit.bytes(planet.toBuilder().build().edits().lower(SITE, 5, 100));
    Edit deep = Edit.readFrom(forged(packet, bytes -> bytes.putDouble(HEADER + 9, 1)));
    assertThatIllegalArgumentException().isThrownBy(() -> edits.add(deep));
    assertThatIllegalArgumentException().isThrownBy(() -> edits.accept(deep));
    assertThat(edits.size()).isZero();
  }

  @Test
  void badArgumentsToTheBuildingToolsAreRefusedAndChangeNothing() {
    Vector3d beside = new Vector3d(3000, 50, 0);
    Edit hole = edits.hole(SITE, 2);
    List<Runnable> calls =
        List.of(
            () -> edits.road(List.of(SITE), 4, 2),
            () -> edits.road(List.of(SITE, SITE), 4, 2),
            () -> edits.road(List.of(SITE, new Vector3d(-3000, 0, 0)), 4, 2),
            () -> edits.road(List.of(new Vector3d(1, 0, 0), new Vector3d(1, 0.1, 0)), 0.1, 0.1),
            () -> edits.road(List.of(SITE, new Vector3d(3100, 1, 0)), 4, 2),
            () -> edits.road(List.of(SITE, beside), -1, 2),
            () -> edits.road(List.of(SITE, beside), 4, 0),
            () -> edits.trench(List.of(SITE, beside), 4, Double.NaN),
            () -> edits.pond(SITE, 5, 0, 0),
            () -> edits.pond(SITE, 5, 1e6, 1),
            () -> edits.hole(SITE, 0),
            () -> edits.paintBiome(List.of(), 5, Biome.ROCK),
            () -> edits.paintBiome(List.of(SITE), 5, Biome.of("lava", 0xff4000)),
            () -> edits.paintLayer(List.of(SITE), 5, "ore", 1),
            () -> edits.replace(hole, 1));
    calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call::run));
    assertThat(edits.since(0)).containsExactly(hole);
    assertThat(edits.lastSequence()).isEqualTo(1);
  }

  @Test
  void aShortMessageCannotAskForMoreDiscsThanThePlanetHolds() throws IOException {
    List<Vector3d> path = new ArrayList<>();
    for (int n = 0; n < 32; n++) {
      path.add(new Vector3d(3000, 100 * n, 0).normalize(3000));
    }
    edits.paintBiome(path, 0.1, planet.biomeAt(SITE));
    byte[] one = changes(planet);
    int start = HEADER + 48;
    int size = one.length - 4 - start;
    int copies = 2000;
    ByteBuffer many = ByteBuffer.allocate(start + copies * size + 4).put(one, 0, start);
    long digest = 0;
    for (int n = 1; n <= copies; n++) {
      many.putLong(n).put(one, start + 8, size - 8);
      digest += edits.since(0).get(0).stroke().digest(n);
    }
    many.putInt(12, many.capacity() - HEADER - 4).putInt(start - 4, copies);
    many.putLong(HEADER + 24, digest).putLong(HEADER + 32, copies);
    Edits client = planet.toBuilder().build().edits();
    assertThatIOException()
        .isThrownBy(() -> client.applyChanges(forged(many.array(), bytes -> {})))
        .withMessageContaining("the limit is 4000000");
  }

  @Property(seed = "6", tries = 40)
  void aMutatedEditIsRefusedOrLeavesAWorkingPlanet(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    byte[] packet = AnyEdit.bytes(AnyEdit.make(planet, SITE, 60, random));
    AtomicLong samples = new AtomicLong();
    Feature counted =
        Feature.function((x, y, z) -> 0 * samples.incrementAndGet()).range(-1, 1).build();
    for (int n = 0; n < 25; n++) {
      Planet server = planet.toBuilder().add(counted).build();
      samples.set(0);
      try {
        server.edits().add(Edit.readFrom(forged(packet, bytes -> mutate(bytes, HEADER, random))));
      } catch (IOException | IllegalArgumentException refused) {
        assertThat(server.edits().lastSequence()).isZero();
        continue;
      }
      assertWorks(server);
      assertThat(samples.get()).isLessThan(100_000);
    }
  }

  @Property(seed = "7", tries = 10)
  void aMutatedMessageOrSaveIsRefusedOrLeavesAWorkingPlanet(@ForAll long seed) throws IOException {
    Random random = new Random(seed);
    Planet server = planet.toBuilder().build();
    int firstEdit = Worlds.bytes(server).length - 16;
    for (int n = 0; n < 4; n++) {
      AnyEdit.make(server, SITE, 60, random);
    }
    byte[] message = changes(server);
    byte[] save = Worlds.bytes(server);
    for (int n = 0; n < 40; n++) {
      Planet client = planet.toBuilder().build();
      try {
        if (n % 2 == 0) {
          client.edits().applyChanges(forged(message, bytes -> mutate(bytes, HEADER, random)));
          assertThat(client.edits().since(0)).isEqualTo(server.edits().since(0));
        } else {
          client = Planet.readFrom(forged(save, bytes -> mutate(bytes, firstEdit, random)));
        }
      } catch (IOException refused) {
        assertThat(client.edits().lastSequence()).isZero();
      }
      assertWorks(client);
    }
  }

  private static void assertWorks(Planet planet) {
    for (Edit edit : planet.edits().since(0)) {
      Vector3d centre = edit.centre(new Vector3d());
      assertThat(planet.heightAt(centre)).isBetween(planet.lowest(), planet.highest());
      for (float value : planet.mesh(Icosphere.keyAt(centre, 6)).positions()) {
        assertThat(Float.isFinite(value)).isTrue();
      }
      assertThat(planet.chunks().bounds(Icosphere.keyAt(centre, 3)).geometricError()).isFinite();
      assertThat(edit.regions()).isNotEmpty();
    }
    planet.raycast(new Vector3d(3030, 90, 0), new Vector3d(-1, -3, 0), 1e9, new RayHit());
    assertThat(planet.edits().remove(planet.edits().raise(SITE, 5, 1))).isTrue();
  }

  // Counting from the end puts most odd numbers exactly on a field.
  private static void mutate(ByteBuffer bytes, int first, Random random) {
    int end = bytes.capacity() - 4;
    int at = first + random.nextInt(end - first - 7);
    int field = end - (random.nextBoolean() ? 0 : 12) - 8 * (1 + random.nextInt(5));
    switch (random.nextInt(4)) {
      case 0 -> bytes.put(at, (byte) (bytes.get(at) ^ 1 << random.nextInt(8)));
      case 1 -> bytes.putLong(first, 1L << random.nextInt(64));
      case 2 -> bytes.putDouble(Math.max(first, field), ODD[random.nextInt(ODD.length)]);
      default -> bytes.putLong(at, random.nextLong());
    }
  }

  private static byte[] changes(Planet planet) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    planet.edits().writeChanges(0, out);
    return out.toByteArray();
  }

  /** A changed copy of a part, with both of its checksums made sound again. */
  private static InputStream forged(byte[] part, Consumer<ByteBuffer> change) {
    byte[] copy = part.clone();
    ByteBuffer bytes = ByteBuffer.wrap(copy);
    change.accept(bytes);
    bytes.putInt(HEADER - 4, checksum(copy, 0, HEADER - 4));
    bytes.putInt(part.length - 4, checksum(copy, HEADER, part.length - 4));
    return new ByteArrayInputStream(copy);
  }

  private static int checksum(byte[] bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, from, to - from);
    return (int) crc.getValue();
  }
}
