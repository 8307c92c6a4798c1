package org.orrery.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.Worlds.bytes;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.SampleEncoding;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.height.BiomeRules;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.icosphere.Icosphere;

/** Saves of planets that name what they do not hold: the game's code and elevation files. */
class SavedReferencesTest {
  private static final int SIDE = 64;
  private static final Vector3d SITE = LatLon.directionAtDegrees(15, 180, new Vector3d());

  @Test
  void aGamesBiomeRulesAreSavedByName() throws IOException {
    Biome lava = Biome.of("lava", 0xff4000);
    BiomeRules rules =
        BiomeRules.of(
            "volcanic",
            List.of(Biome.ROCK, lava),
            (height, slope, latitude) -> latitude > 10 ? lava : Biome.ROCK);
    Planet original = Worlds.rough(1000).biomeRules(rules).build();
    byte[] saved = bytes(original);
    assertThatIOException()
        .isThrownBy(() -> read(saved, TerrainRegistry.empty()))
        .withMessageContainingAll("volcanic", "biomes(rules)");
    Planet loaded = read(saved, TerrainRegistry.builder().biomes(rules).build());
    assertThat(loaded.biomeAt(SITE)).isEqualTo(lava);
    assertThat(loaded.biomeAt(new Vector3d(0, -1, 0))).isEqualTo(Biome.ROCK);
    assertSame(loaded, original);
    assertThat(bytes(loaded)).isEqualTo(saved);
  }

  @Test
  void twoFunctionsCannotShareAName() {
    HeightFunction tilt = (x, y, z) -> y;
    PlanetBuilder builder = Planet.builder(1000).add(named(tilt, 1)).add(named(tilt, 2));
    assertThat(builder.build().heightAtDegrees(90, 0)).isEqualTo(2);
    assertThatIllegalArgumentException()
        .isThrownBy(builder.add(named((x, y, z) -> x, 1))::build)
        .withMessageContaining("\"tilt\"");
  }

  @Test
  void aBadRegistryIsNotReportedAsDamage() throws IOException {
    byte[] saved = bytes(Planet.builder(1000).build());
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(saved, null))
        .withMessageContaining("registry");
  }

  @Test
  void anElevationFileIsSavedByReference(@TempDir Path folder) throws IOException {
    Planet original = planetOn(write(folder.resolve("island.raw"), 0));
    byte[] saved = bytes(original);
    assertThat(saved.length).isLessThan(SIDE * SIDE);
    Planet loaded = read(saved, TerrainRegistry.empty());
    assertThat(loaded.heightAtDegrees(13, 183))
        .isCloseTo(open(folder.resolve("island.raw")).heightAtDegrees(13, 183), within(1e-6));
    assertSame(loaded, original);
    assertThat(bytes(loaded)).isEqualTo(saved);
  }

  @Test
  void aChangedElevationFileIsNoticed(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("island.raw");
    byte[] saved = bytes(planetOn(write(file, 0)));
    TerrainRegistry changed = TerrainRegistry.builder().elevation(open(write(file, 1))).build();
    for (TerrainRegistry registry : List.of(TerrainRegistry.empty(), changed)) {
      assertThatIOException()
          .isThrownBy(() -> read(saved, registry))
          .withMessageContainingAll("island.raw", "different");
    }
    Files.write(file, new byte[10]);
    assertThatIOException()
        .isThrownBy(() -> read(saved, TerrainRegistry.empty()))
        .withMessageContaining("island.raw");
  }

  @Test
  void aMovedElevationFileIsMissedUntilItIsOffered(@TempDir Path folder) throws IOException {
    Path file = write(folder.resolve("island.raw"), 0);
    Planet original = planetOn(file);
    byte[] saved = bytes(original);
    Path moved = Files.move(file, folder.resolve("moved.raw"));
    assertThatIOException()
        .isThrownBy(() -> read(saved, TerrainRegistry.empty()))
        .withMessageContainingAll("island.raw", "elevation(map)");
    Planet loaded = read(saved, TerrainRegistry.builder().elevation(open(moved)).build());
    assertSame(read(bytes(loaded), TerrainRegistry.empty()), original);
  }

  private static Feature named(HeightFunction function, double reach) {
    return Feature.function(function).range(-reach, reach).name("tilt").build();
  }

  private static Path write(Path file, int lastSample) throws IOException {
    ByteBuffer samples = ByteBuffer.allocate(2 * SIDE * SIDE);
    for (int n = 1; n < SIDE * SIDE; n++) {
      samples.putShort((short) (n * n % 301));
    }
    return Files.write(file, samples.putShort((short) lastSample).array());
  }

  private static ElevationMap open(Path file) throws IOException {
    return ElevationMap.builder()
        .size(SIDE, SIDE)
        .encoding(SampleEncoding.INT16_BIG_ENDIAN)
        .edgesDegrees(10, 20, 175, 185)
        .scale(0.5)
        .offset(-20)
        .voidValue(100)
        .read(file);
  }

  private static Planet planetOn(Path file) throws IOException {
    Feature hills = Feature.noise(1).wavelength(900).amplitude(30).build();
    Planet planet = Planet.builder(50_000).add(hills.overlay(open(file), 0.1)).build();
    planet.edits().flatten(SITE, 30, 12);
    return planet;
  }

  private static void assertSame(Planet loaded, Planet original) {
    for (int level = 0; level <= original.finestLevel(); level += 2) {
      long key = Icosphere.keyAt(SITE, level);
      assertThat(loaded.mesh(key).positions()).isEqualTo(original.mesh(key).positions());
      assertThat(loaded.mesh(key).colours()).isEqualTo(original.mesh(key).colours());
    }
  }

  private static Planet read(byte[] saved, TerrainRegistry registry) throws IOException {
    return Planet.readFrom(new ByteArrayInputStream(saved), registry);
  }
}
