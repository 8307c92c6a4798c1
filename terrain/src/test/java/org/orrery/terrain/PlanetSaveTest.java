package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.orrery.terrain.Worlds.bytes;

import com.sun.management.ThreadMXBean;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.zip.CRC32C;
import org.joml.Vector3d;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.FunctionBuilder;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.testing.GoldenHash;

class PlanetSaveTest {
  private static final Vector3d SITE = new Vector3d(0.3, 0.8, -0.5);
  private static final int HEADER = 20;

  @Test
  void aLoadedPlanetContinuesBitForBit() throws IOException {
    Planet original = Planet.earthLike(9007199254740993L, 6371.1);
    Random random = new Random(1);
    for (int n = 0; n < 200; n++) {
      Worlds.edit(original, SITE, 50, random);
    }
    original.edits().remove(original.edits().since(199).get(0));
    Locale host = Locale.getDefault();
    byte[] saved;
    try {
      Locale.setDefault(Locale.GERMANY);
      saved = bytes(original);
    } finally {
      Locale.setDefault(host);
    }
    InputStream in = new ByteArrayInputStream(Arrays.copyOf(saved, saved.length + 3));
    Planet loaded = Planet.readFrom(in);
    assertThat(in.available()).isEqualTo(3);
    assertThat(bytes(loaded)).isEqualTo(saved);
    assertThat(loaded.edits().raise(SITE, 5, 1)).isEqualTo(original.edits().raise(SITE, 5, 1));
    for (int level = 0; level <= original.finestLevel(); level++) {
      long key = Icosphere.keyAt(SITE, level);
      assertThat(loaded.mesh(key).positions()).isEqualTo(original.mesh(key).positions());
      assertThat(loaded.mesh(key).colours()).isEqualTo(original.mesh(key).colours());
    }
  }

  @Test
  void anEditTravelsAsBytes() throws IOException {
    ByteArrayOutputStream wire = new ByteArrayOutputStream();
    Edits edits = sample().edits();
    for (Edit edit : edits.since(0)) {
      edit.writeTo(wire);
    }
    assertThat(wire.size()).isEqualTo(73 * edits.size());
    InputStream in = new ByteArrayInputStream(wire.toByteArray());
    for (Edit edit : edits.since(0)) {
      assertThat(Edit.readFrom(in)).isEqualTo(edit).hasSameHashCodeAs(edit);
    }
    assertThatIOException()
        .isThrownBy(() -> Planet.readFrom(new ByteArrayInputStream(wire.toByteArray())))
        .withMessageContaining("EDIT");
  }

  @Test
  void aGamesFunctionIsSavedByName() throws IOException {
    HeightFunction tilt = (x, y, z) -> 10 * y;
    FunctionBuilder function = Feature.function(tilt).range(-10, 10);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Planet unnamed = Planet.builder(1000).add(function.build()).build();
    assertThatThrownBy(() -> unnamed.writeTo(out)).hasMessageContaining("name");
    assertThat(out.size()).isZero();
    byte[] saved = bytes(Planet.builder(1000).add(function.name("tilt").build()).build());
    assertThatIOException().isThrownBy(() -> read(saved)).withMessageContaining("tilt");
    TerrainRegistry registry = TerrainRegistry.builder().function("tilt", tilt).build();
    assertThat(Planet.readFrom(new ByteArrayInputStream(saved), registry).heightAtDegrees(90, 0))
        .isEqualTo(10);
  }

  @Test
  void everyCutAndEveryFlippedBitIsNoticed() throws IOException {
    byte[] saved = bytes(sample());
    for (int at = 0; at < saved.length; at++) {
      byte[] cut = Arrays.copyOf(saved, at);
      assertThatIOException().isThrownBy(() -> read(cut)).withMessageContaining("cut short");
      byte[] flipped = saved.clone();
      flipped[at] ^= (byte) (1 << at % 8);
      assertThatIOException().isThrownBy(() -> read(flipped)).withMessageContaining("damaged");
    }
  }

  @Test
  void damageBehindAMendedChecksumGivesAnIoExceptionOrAWorkingPlanet() throws IOException {
    byte[] saved = bytes(sample());
    int refused = 0;
    for (int bit = 8 * HEADER; bit < 8 * (saved.length - 4); bit++) {
      byte[] flipped = saved.clone();
      flipped[bit / 8] ^= (byte) (1 << bit % 8);
      mend(flipped, HEADER, saved.length - 4);
      try {
        assertThat(read(flipped).groundRadius(SITE)).isPositive().isFinite();
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(200);
  }

  @Test
  void savesOfEveryKindOfFeatureAndPlanetLoadOrAreRefusedWhenMutated() throws IOException {
    Feature noise = Feature.noise(1).wavelength(300).amplitude(9).octaves(3).build();
    Feature all =
        Feature.sum(
            List.of(
                noise.warp(Feature.noise(2).wavelength(500).amplitude(20)).curve(-9, -3, 9, 12),
                Feature.craters(3)
                    .build()
                    .times(1e-3)
                    .blend(noise, Feature.spotAtDegrees(1, 2, 900)),
                Feature.fastNoiseLite(4).build()));
    Planet features = Planet.builder(5e4).add(all).layer("ore", noise).resolution(4).build();
    features.edits().flatten(SITE, 40, 12);
    byte[][] saves = {bytes(features), bytes(Planet.temperate(1).add(noise).build())};
    long[] extremes = {
      0,
      -1,
      Long.MAX_VALUE,
      Long.MIN_VALUE,
      Double.doubleToLongBits(1e12),
      Double.doubleToLongBits(1e-300)
    };
    Random random = new Random(1);
    int loaded = 0;
    int rounds = Integer.getInteger("rounds", 3000);
    for (int round = 0; round < rounds; round++) {
      byte[] mutated = saves[round % 2].clone();
      int at = HEADER + random.nextInt(mutated.length - HEADER - 12);
      if (random.nextBoolean()) {
        mutated[at] = (byte) random.nextInt();
      } else {
        ByteBuffer.wrap(mutated).putLong(at, extremes[random.nextInt(extremes.length)]);
      }
      mend(mutated, HEADER, mutated.length - 4);
      Planet planet = readOrNull(mutated);
      if (planet != null) {
        loaded++;
        // A climate takes too long to lay out to do it for each.
        assertThat(
                round % 2 == 0
                    ? planet.surfaceAt(SITE, SurfaceSample.create()).heightAboveSea()
                    : planet.highest())
            .isFinite();
      }
    }
    assertThat(loaded).isBetween(rounds / 10, rounds * 9 / 10);
  }

  @Test
  void aNewerGeneratorIsRefusedByName() throws IOException {
    byte[] saved = bytes(sample());
    ByteBuffer.wrap(saved).putInt(HEADER, 3);
    mend(saved, HEADER, saved.length - 4);
    assertThatIOException()
        .isThrownBy(() -> read(saved))
        .withMessageContainingAll("generator version 3", "upgrade");
  }

  @Test
  void savingAPlanetCopiesNoMap() throws IOException {
    ElevationMap map =
        ElevationMap.builder().size(1024, 1024).edgesDegrees(0, 1, 0, 1).build(new float[1 << 20]);
    Planet planet = Planet.builder(1e6).add(Feature.elevation(map)).build();
    planet.writeTo(OutputStream.nullOutputStream());
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    planet.writeTo(OutputStream.nullOutputStream());
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(1 << 19);
  }

  @Test
  void aNewerFormatIsRefusedByName() throws IOException {
    byte[] saved = bytes(sample());
    ByteBuffer.wrap(saved).putInt(8, 3);
    mend(saved, 0, HEADER - 4);
    assertThatIOException().isThrownBy(() -> read(saved)).withMessageContaining("format 3");
  }

  @Test
  @Tag("golden")
  void theFormatOneFixtureOpens() throws IOException {
    try (InputStream in = PlanetSaveTest.class.getResourceAsStream("planet-format-1.bin")) {
      Planet loaded = Planet.readFrom(in);
      assertThat(bytes(loaded)).isEqualTo(bytes(sample()));
      assertThat(loaded.edits().lastSequence()).isEqualTo(4);
      assertThat(loaded.heightAt(SITE)).isEqualTo(14);
    }
  }

  @Test
  @Tag("golden")
  void savedPresetsKeepTheirHeights() throws IOException {
    try (InputStream in = PlanetSaveTest.class.getResourceAsStream("presets-format-1.bin")) {
      checkPreset(Planet.readFrom(in), Planet.earthLike(42), "49da19790e35cea2");
      checkPreset(Planet.readFrom(in), Planet.moonLike(7, 1737.4), "70b2f6bd82e99317");
      checkPreset(Planet.readFrom(in), Planet.marsLike(5), "21a5188fe108f5d1");
      assertThat(in.read()).isEqualTo(-1);
    }
  }

  private static void checkPreset(Planet loaded, Planet fresh, String heights) throws IOException {
    GoldenHash hash = new GoldenHash();
    for (int latitude = -90; latitude <= 90; latitude += 6) {
      for (int longitude = 0; longitude < 360; longitude += 12) {
        hash.addDoubles(loaded.heightAtDegrees(latitude, longitude));
      }
    }
    assertThat(hash.hex()).isEqualTo(heights);
    fresh.edits().raise(new Vector3d(1, 0, 0), 50, 3);
    assertThat(bytes(loaded)).isEqualTo(bytes(fresh));
  }

  private static Planet sample() {
    Planet planet =
        Worlds.rough(5000).seaLevel(-2.5).seaRgb(0x102030).resolution(16).cachedHeights(64).build();
    planet.edits().flatten(SITE, 40, 12);
    planet.edits().lower(SITE, 30, 4);
    planet.edits().raise(SITE, 10, 6);
    planet.edits().remove(planet.edits().raise(SITE, 1, 1));
    return planet;
  }

  private static void mend(byte[] bytes, int from, int to) {
    CRC32C crc = new CRC32C();
    crc.update(bytes, from, to - from);
    ByteBuffer.wrap(bytes).putInt(to, (int) crc.getValue());
  }

  private static Planet readOrNull(byte[] bytes) {
    try {
      return read(bytes);
    } catch (IOException e) {
      return null;
    }
  }

  private static Planet read(byte[] bytes) throws IOException {
    return Planet.readFrom(new ByteArrayInputStream(bytes));
  }
}
