package org.orrery.terrain.elevation.internal.set;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.MadeUpGround;

/** What a planet asks of a set: smooth samples and safe bounds, against a random search. */
class TileSetTest {
  /** A latitude, a longitude and the degrees to search round them. */
  private static final double[][] PLACES = {
    {46.1, 8.1, 0.15}, {46.2, 8.2, 1}, {-17, 180, 0.5}, {90, 0, 1.5}, {-60, -70, 3}
  };

  @TempDir static Path folder;

  private static TileSet set;

  private final Random random = new Random(6);
  private final SetSample sample = new SetSample();
  private final SetBounds bounds = new SetBounds();

  @BeforeAll
  static void bake() throws IOException {
    Random noise = new Random(1);
    DoubleBinaryOperator spiky =
        (latitude, longitude) ->
            switch (noise.nextInt(3000)) {
              case 0 -> 6000;
              case 1 -> Double.NaN;
              default -> MadeUpGround.hills(latitude, longitude) + 30 * noise.nextDouble();
            };
    set =
        TileSets.of(
            new MadeUpGround(folder)
                .add(46, 8, 0.0005, 400, 400, spiky)
                .add(45.7, 7.7, 0.01, 90, 90, spiky)
                .add(-17.3, 179.7, 0.002, 301, 301, spiky)
                .add(89, -180, 0.25, 1441, 5, spiky)
                .add(
                    -61,
                    -71,
                    0.02,
                    101,
                    101,
                    (latitude, longitude) -> Math.max(0, 500 * (longitude + 70)))
                .bake());
  }

  @Test
  void boundsHoldEverySample() {
    for (int cap = 0; cap < 1500; cap++) {
      Vector3d centre = somewhere();
      double radius = Math.pow(10, random.nextDouble(-7.5, cap % 20 == 0 ? 0.5 : -2));
      double spacing = cap % 2 == 0 ? 0 : radius / 16;
      set.bound(centre.x, centre.y, centre.z, radius, spacing, bounds);
      for (int i = 0; i < 30; i++) {
        Vector3d at = near(centre, radius * (i % 2 == 0 ? 1 : random.nextDouble()));
        set.sample(at.x, at.y, at.z, i % 3 == 0 ? 0 : spacing, sample);
        if (sample.cover > 0) {
          assertThat(sample.height).isBetween(bounds.low - 1e-6, bounds.high + 1e-6);
        }
        assertThat(!bounds.covered || sample.cover == 1).isTrue();
      }
    }
  }

  @Test
  void boundsOfASmallCapAreThoseOfItsCellAndASpikeCountsAsError() {
    Vector3d at = LatLon.directionAtDegrees(-60.01, -69.51, new Vector3d());
    set.bound(at.x, at.y, at.z, 1e-6, 0, bounds);
    assertThat(new double[] {bounds.low, bounds.high}).containsExactly(240, 250);
    assertThat(bounds.covered).isTrue();
    LatLon.directionAtDegrees(46.1, 8.1, at);
    assertThat(set.bound(at.x, at.y, at.z, 2e-3, 1e-4, bounds).error).isGreaterThan(3000);
    assertThat(set.bound(1, 0, 0, 0.1, 0, bounds).isEmpty()).isTrue();
  }

  @Test
  void heightAndCoverAreContinuousAtEverySpacing() {
    for (int walk = 0; walk < 300; walk++) {
      Vector3d from = somewhere();
      Vector3d to = near(from, 2e-3);
      double spacing = walk % 2 == 0 ? 0 : Math.pow(10, random.nextDouble(-5, -2));
      // Halving towards the larger change closes in on a cliff, if there is one.
      for (int i = 0; i < 30; i++) {
        Vector3d middle = new Vector3d(from).add(to).normalize();
        double there = blended(middle, spacing);
        boolean first =
            Math.abs(there - blended(from, spacing)) > Math.abs(there - blended(to, spacing));
        (first ? to : from).set(middle);
      }
      assertThat(blended(from, spacing)).isCloseTo(blended(to, spacing), within(0.01));
    }
  }

  @Test
  void aFlatSeaStaysExactlyFlatAndASlopeIsMeasured() {
    Vector3d at = LatLon.directionAtDegrees(-60.013, -70.005, new Vector3d());
    assertThat(set.sample(at.x, at.y, at.z, 0, sample).height).isZero();
    LatLon.directionAtDegrees(-60, -69.51, at);
    set.sample(at.x, at.y, at.z, 0, sample);
    assertThat(sample.slope).isCloseTo(Math.toDegrees(500 / 0.5), within(1.0));
    assertThat(sample.spacing).isCloseTo(Math.toRadians(0.02), within(1e-12));
  }

  @Test
  void openingReadsNoTileAndACoarseViewReadsFew() throws IOException {
    TileSet fresh = TileSet.open(set.folder(), 4 << 20);
    assertThat(fresh.reads()).isZero();
    for (int i = 0; i < 1000; i++) {
      Vector3d at = LatLon.directionAtDegrees(46 + i / 5000.0, 8 + i / 5000.0, new Vector3d());
      fresh.sample(at.x, at.y, at.z, 0.01, sample);
    }
    assertThat(fresh.reads()).isBetween(1L, 4L);
  }

  @Test
  void threadsThatShareASmallCacheAgree() throws IOException {
    TileSet small = TileSet.open(set.folder(), 4 << 20);
    List<Vector3d> places = Stream.generate(this::somewhere).limit(400).toList();
    assertThat(
            places.parallelStream()
                .map(at -> small.sample(at.x, at.y, at.z, 0, new SetSample()).height)
                .toList())
        .isEqualTo(
            places.stream().map(at -> set.sample(at.x, at.y, at.z, 0, sample).height).toList());
  }

  @Test
  void aTileOfAnyHeightsComesBackWithinItsRounding() throws IOException {
    for (int bits : new int[] {2, 4, 8}) {
      float[] heights = new float[Tile.SIDE * Tile.SIDE];
      for (int i = 0; i < heights.length; i++) {
        double size = Math.pow(10, i / Tile.SIDE % 8 - 2);
        heights[i] =
            random.nextInt(9) == 0
                ? (i % 2 == 0 ? Tile.VOID : Tile.ABSENT)
                : (float) random.nextDouble(-size, size);
      }
      byte[] bytes = new TileCodec().encode(heights, bits);
      for (int i = 0; i < heights.length; i++) {
        heights[i] = TileCodec.rounded(heights[i], bits) + 0f;
      }
      assertThat(TileCodec.decode(bytes).heights()).isEqualTo(heights);
      for (int trial = 0; trial < 20; trial++) {
        byte[] damaged = Arrays.copyOf(bytes, 1 + random.nextInt(bytes.length));
        damaged[random.nextInt(damaged.length)] ^= 16;
        assertThat(catchThrowable(() -> TileCodec.decode(damaged)))
            .matches(e -> e == null || e instanceof IOException);
      }
    }
  }

  private double blended(Vector3d at, double spacing) {
    set.sample(at.x, at.y, at.z, spacing, sample);
    return sample.cover * (sample.height + 3000);
  }

  private Vector3d somewhere() {
    double[] place = PLACES[random.nextInt(PLACES.length)];
    Vector3d centre = LatLon.directionAtDegrees(place[0], place[1], new Vector3d());
    return near(centre, Math.toRadians(place[2]) * random.nextDouble());
  }

  private Vector3d near(Vector3d centre, double angle) {
    Vector3d away =
        new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
    return away.cross(centre).normalize(Math.sin(angle)).fma(Math.cos(angle), centre);
  }
}
