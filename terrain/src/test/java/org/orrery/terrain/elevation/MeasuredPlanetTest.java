package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.LatLon;
import org.orrery.terrain.Planet;
import org.orrery.terrain.PlanetBuilder;
import org.orrery.terrain.elevation.internal.set.TileSets;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.SurfaceSample;
import org.orrery.terrain.height.TerrainRegistry;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.overlay.WorldPlan;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.Style;
import org.orrery.testing.RealData;

/** Planets that stand on elevation sets. */
class MeasuredPlanetTest {
  private static final double RADIUS = 6_371_000;

  @TempDir static Path folder;

  private static ElevationSet madeUp;
  private static Planet planet;

  private final Random random = new Random(4);

  /** Hills with a void, a walled basin, a shelf that falls from land into the sea, and a spike. */
  @BeforeAll
  static void bake() throws IOException {
    madeUp =
        new MadeUpGround(folder)
            .add(
                46,
                8,
                0.001,
                600,
                300,
                (latitude, longitude) ->
                    Math.hypot(latitude - 46.1, longitude - 8.1) < 0.005
                        ? Double.NaN
                        : MadeUpGround.hills(latitude, longitude))
            .add(
                40,
                8,
                0.001,
                101,
                101,
                (latitude, longitude) ->
                    Math.hypot(latitude - 40.05, longitude - 8.05) < 0.02 ? -80 : 300)
            .add(42, 8, 0.001, 101, 101, (latitude, longitude) -> 2000 * (longitude - 8.0505))
            .bake();
    planet = Planet.temperate(42).elevation(madeUp).build();
  }

  @Test
  void realGroundIsKeptAndGainsDetailThatSuitsItsSlopes() throws IOException {
    ElevationSet.baker()
        .add(RealData.file("srtm"))
        .add(RealData.file("web"))
        .bakeTo(folder.resolve("real.dem"));
    ElevationSet set = ElevationSet.open(folder.resolve("real.dem"));
    Planet real = planet.toBuilder().elevation(set).build();
    ElevationMap north = ElevationMap.read(RealData.file("srtm/N42E001.hgt.zip"));
    for (int i = 0; i < 3000; i++) {
      int row = random.nextInt(1201);
      int column = random.nextInt(1201);
      if (!Double.isNaN(north.sample(column, row))) {
        assertThat(real.heightAtDegrees(43 - row / 1200.0, 1 + column / 1200.0))
            .isCloseTo(north.sample(column, row), within(10.0));
      }
    }
    ElevationMap canyon =
        ElevationMap.builder()
            .edgesDegrees(0, 1, 0, 1)
            .read(RealData.file("web/terrarium-11-385-803.png"));
    double worst = 0;
    for (int i = 0; i < 256 * 256; i++) {
      int row = i / 256;
      double latitude =
          Math.toDegrees(Math.atan(Math.sinh(Math.PI * (1 - (803 + (row + 0.5) / 256) / 1024))));
      double longitude = (385 + (i % 256 + 0.5) / 256) * 360 / 2048 - 180;
      worst =
          Math.max(
              worst,
              Math.abs(real.heightAtDegrees(latitude, longitude) - canyon.sample(i % 256, row)));
    }
    assertThat(worst).isLessThan(10);
    // Real Alpine ground bends by 0.26 m in steps of 5 m.
    double mountain = bend(real, 42.62, 1.4);
    assertThat(mountain).isBetween(0.18, 0.8).isGreaterThan(2 * bend(real, 41.65, 1.02));

    // This coast's sea is stored as exactly 0.
    for (int i = 0; i < 200; i++) {
      assertThat(real.waterDepth(at(random.nextDouble(41, 41.15), random.nextDouble(1.6, 2))))
          .isPositive();
      assertThat(real.waterDepth(at(random.nextDouble(41.3, 42), random.nextDouble(1, 2))))
          .isZero();
    }
  }

  @Test
  void everyKindOfPlanetKeepsTheSamplesAndIsGeneratedElsewhere() {
    for (PlanetBuilder kind : List.of(planet.toBuilder(), Planet.barren(42).radius(60_000))) {
      Planet measured = kind.elevation(madeUp).build();
      for (int i = 0; i < 300; i++) {
        double latitude = 46.2 + random.nextInt(100) / 1000.0;
        double longitude = 8 + random.nextInt(600) / 1000.0;
        assertThat(measured.heightAtDegrees(latitude, longitude))
            .isCloseTo(MadeUpGround.hills(latitude, longitude), within(10.0));
      }
    }
    assertThat(planet.heightAtDegrees(-20, 100))
        .isEqualTo(Planet.temperate(42).build().heightAtDegrees(-20, 100));
  }

  @Test
  void theSeaFillsWhatItReachesAndLeavesABasinDry() {
    assertThat(planet.waterDepth(at(40.05, 8.05))).isZero();
    assertThat(planet.heightAtDegrees(40.05, 8.05)).isCloseTo(-80, within(10.0));
    assertThat(planet.waterDepth(at(42.05, 8.02))).isCloseTo(61, within(10.0));
    assertThat(planet.waterDepth(at(42.05, 8.06))).isZero();
  }

  @Test
  void theRealContinentsGetTheirClimateAndRivers() throws IOException {
    Path file = RealData.file("bodies/etopo20.tif");
    ElevationSet.baker().add(file).add(RealData.file("tiles")).bakeTo(folder.resolve("earth.dem"));
    ElevationSet set = ElevationSet.open(folder.resolve("earth.dem"));
    Planet earth = Planet.temperate(42).elevation(set).build();
    for (int i = 0; i < 100; i++) {
      double latitude = (random.nextInt(540) + 0.5) / 3 - 90;
      double longitude = (random.nextInt(1080) + 0.5) / 3;
      assertThat(earth.heightAtDegrees(latitude, longitude))
          .isCloseTo(set.heightAtDegrees(latitude, longitude), within(10.0));
    }
    assertThat(earth.heightAtDegrees(40.495, 43.0225))
        .as("finer data")
        .isCloseTo(2085.8, within(10.0));
    SurfaceSample sample = SurfaceSample.create();
    assertThat(earth.surfaceAt(at(23, 10), sample).rainfallMillimetres())
        .as("the Sahara")
        .isLessThan(250);
    assertThat(earth.surfaceAt(at(-3, -62), sample).rainfallMillimetres())
        .as("the Amazon")
        .isGreaterThan(1200);
    assertThat(earth.waterDepth(at(56, 19))).as("the Baltic").isPositive();
    Vector3d afloat = earth.nearestRiver(at(-3, -60), 100_000).orElseThrow().point(new Vector3d());
    assertThat(afloat.length() - RADIUS)
        .isCloseTo(earth.heightAt(afloat) + earth.waterDepth(afloat), within(0.5));
    assertThat(earth.waterDepth(afloat)).isPositive();
    assertBoundsHold(set, new double[][] {{46, 9, 2}, {-3, -60, 1}, {40.5, 43, 0.5}});
  }

  @Test
  void boundsHoldOnTheDataInAVoidAndOnTheRim() {
    assertBoundsHold(
        madeUp,
        new double[][] {
          {46.1, 8.1, 0.01}, {46.15, 8.3, 0.5}, {42.05, 8.05, 0.003}, {40.05, 8.05, 0.3}
        });
  }

  @Test
  void aDamagedTileFailsItsOwnChunksAlone() throws IOException {
    Path place = Files.createDirectory(folder.resolve("damaged"));
    ElevationSet set =
        new MadeUpGround(place).add(1, 1, 0.001, 700, 20, MadeUpGround::hills).bake();
    Planet hurt = planet.toBuilder().elevation(set).build();
    try (Stream<Path> packs = Files.list(place.resolve("made.dem/0/0"))) {
      Path pack = packs.sorted().findFirst().orElseThrow();
      byte[] bytes = Files.readAllBytes(pack);
      bytes[20] ^= 1;
      Files.write(pack, bytes);
    }
    Vector3d west = at(1.01, 1.01);
    Vector3d east = at(1.01, 1.69);
    long key = hurt.chunks().keyAt(west.x, west.y, west.z, 14);
    assertThatThrownBy(() -> hurt.mesh(key))
        .isInstanceOf(UncheckedIOException.class)
        .hasMessageContaining("checksum");
    assertThat(hurt.mesh(hurt.chunks().keyAt(west.x, west.y, west.z, 8)).vertexCount())
        .isPositive();
    assertThat(hurt.mesh(hurt.chunks().keyAt(east.x, east.y, east.z, 14)).vertexCount())
        .isPositive();
  }

  @Test
  void aSaveNamesItsSetByContentAndFindsItAfterAMove() throws IOException {
    Path place = Files.createDirectory(folder.resolve("saved"));
    ElevationSet set = new MadeUpGround(place).add(0, 0, 0.01, 9, 9, MadeUpGround::hills).bake();
    Planet saved = planet.toBuilder().elevation(set).build();
    double height = saved.heightAtDegrees(0.033, 0.044);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    saved.writeTo(bytes);
    assertThat(
            Planet.readFrom(new ByteArrayInputStream(bytes.toByteArray()))
                .heightAtDegrees(0.033, 0.044))
        .isEqualTo(height);

    Path moved = Files.move(place.resolve("made.dem"), folder.resolve("moved.dem"));
    assertThatIOException()
        .isThrownBy(() -> Planet.readFrom(new ByteArrayInputStream(bytes.toByteArray())))
        .withMessageContainingAll("made.dem", "TerrainRegistry");
    new MadeUpGround(place).add(0, 0, 0.01, 9, 9, (latitude, longitude) -> 5).bake();
    assertThatIOException()
        .isThrownBy(() -> Planet.readFrom(new ByteArrayInputStream(bytes.toByteArray())))
        .withMessageContaining("different");
    TerrainRegistry registry =
        TerrainRegistry.builder().elevation(ElevationSet.open(moved)).build();
    assertThat(
            Planet.readFrom(new ByteArrayInputStream(bytes.toByteArray()), registry)
                .heightAtDegrees(0.033, 0.044))
        .isEqualTo(height);
  }

  /**
   * Searches triangles round some places, each a latitude, a longitude and the degrees to search.
   */
  private void assertBoundsHold(ElevationSet set, double[][] places) {
    Generator ground =
        WorldPlan.of(new Recipe(Style.TEMPERATE, 42, RADIUS, 1, 0.68), TileSets.of(set), null)
            .generator(Feature.constant(0));
    Scratch scratch = new Scratch();
    Directions corners = new Directions(4);
    double[] fine = new double[4];
    double[] coarse = new double[4];
    for (int cap = 0; cap < 60 * places.length; cap++) {
      double[] place = places[cap / 60];
      Vector3d centre =
          at(
              place[0] + place[2] * random.nextDouble(-1, 1),
              place[1] + place[2] * random.nextDouble(-1, 1));
      double spacing = Math.pow(10, random.nextDouble(-0.5, 4));
      double reach = spacing * (cap % 2 == 0 ? 1 : 8);
      double deviation = ground.deviation(centre.x, centre.y, centre.z, reach, spacing, scratch);
      double omitted = ground.omitted(centre.x, centre.y, centre.z, reach, spacing, scratch);
      for (int trial = 0; trial < 8; trial++) {
        Vector3d middle = near(centre, (reach - spacing / 2) * random.nextDouble());
        Vector3d sum = new Vector3d();
        for (int corner = 0; corner < 4; corner++) {
          Vector3d point = corner < 3 ? near(middle, spacing / 2) : sum.normalize();
          corners.set(corner, point.x, point.y, point.z);
          sum.add(point);
        }
        ground.heights(corners, 4, 0, fine, scratch);
        ground.heights(corners, 4, spacing, coarse, scratch);
        assertThat(Math.abs((fine[0] + fine[1] + fine[2]) / 3 - fine[3]))
            .as("cap %s at %s m", cap, spacing)
            .isLessThanOrEqualTo(deviation + 1e-6);
        assertThat(Math.abs(coarse[3] - fine[3]))
            .as("omitted in cap %s at %s m", cap, spacing)
            .isLessThanOrEqualTo(omitted + 1e-6);
      }
    }
  }

  private Vector3d near(Vector3d centre, double metres) {
    Vector3d away =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    return away.cross(centre).normalize(metres / RADIUS).add(centre).normalize();
  }

  /** The median second difference along a meridian, in steps of 5 m. */
  private static double bend(Planet planet, double latitude, double longitude) {
    double[] heights = new double[402];
    Arrays.setAll(
        heights, i -> planet.heightAtDegrees(latitude + Math.toDegrees(5 * i / RADIUS), longitude));
    return IntStream.range(0, 400)
        .mapToDouble(i -> Math.abs(heights[i] - 2 * heights[i + 1] + heights[i + 2]))
        .sorted()
        .toArray()[200];
  }

  private static Vector3d at(double latitude, double longitude) {
    return LatLon.directionAtDegrees(latitude, longitude, new Vector3d());
  }
}
