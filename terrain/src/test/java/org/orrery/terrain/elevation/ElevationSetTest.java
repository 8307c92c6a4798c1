package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.RealData;

/** The heights of baked sets, against the files that they were baked from. */
class ElevationSetTest {
  /** Half of the sixteenth of a metre that heights are rounded to, and a float's own rounding. */
  private static final double ROUNDING = 0.033;

  @TempDir Path folder;

  private final Random random = new Random(3);

  @ParameterizedTest
  @CsvSource({"tiles/, 0.05", "crops/, 0.05", "bodies/, 0.5", "projected/, 4", "web/, 6"})
  void realFilesGiveGdalsHeights(String data, double tolerance) throws IOException {
    ElevationSet.Baker baker = ElevationSet.baker();
    List<Map<String, String>> rows = new ArrayList<>(RealData.table(data + "expected.csv"));
    rows.removeIf(row -> row.get("file").endsWith(".img") || row.get("height").equals("void"));
    rows.forEach(row -> baker.add(RealData.file(data + row.get("file"))));
    baker.bakeTo(folder.resolve("set"));
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"))) {
      for (Map<String, String> row : rows) {
        assertThat(
                set.heightAtDegrees(
                    Double.parseDouble(row.get("lat")), Double.parseDouble(row.get("lon"))))
            .as("%s", row)
            .isCloseTo(Double.parseDouble(row.get("height")), within(tolerance));
      }
    }
  }

  @Test
  void neighbouringSrtmTilesKeepTheirSamplesAndMeet() throws IOException {
    ElevationSet.baker().add(RealData.file("srtm")).bakeTo(folder.resolve("set"));
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"), 4 << 20)) {
      for (int south = 41; south <= 42; south++) {
        ElevationMap map = ElevationMap.read(RealData.file("srtm/N" + south + "E001.hgt.zip"));
        double worst = 0;
        for (int i = 0; i < 1201 * 1201; i += 7) {
          int row = i / 1201;
          double height = set.heightAtDegrees(south + 1 - row / 1200.0, 1 + i % 1201 / 1200.0);
          double sample = map.sample(i % 1201, row);
          worst = Math.max(worst, Double.isNaN(sample) ? height - 3100 : Math.abs(height - sample));
        }
        assertThat(worst).isLessThan(1e-6);
      }
      assertThat(greatestStep(set, 41.99, 1.5, 1e-5, 0, 2000)).isLessThan(2);
      assertThat(set.coversDegrees(43.01, 1.5)).isFalse();
      assertThatIllegalArgumentException()
          .isThrownBy(() -> set.heightAtDegrees(10, 10))
          .withMessageContaining("coversDegrees");
    }
  }

  @Test
  void sourcesOnAnyLatticeKeepTheirSamples() throws IOException {
    MadeUpGround ground = new MadeUpGround(folder);
    List<double[]> grids = new ArrayList<>();
    DoubleBinaryOperator rough =
        (latitude, longitude) -> 300 * Math.sin(4e3 * latitude) * Math.cos(3e3 * longitude);
    for (int i = 0; i < 12; i++) {
      double step = i % 2 == 0 ? 1 / 1200.0 : 0.0003 + 0.003 * random.nextDouble();
      double[] grid = {
        -80 + 13 * i + random.nextDouble(), i % 3 == 0 ? 179.97 : random.nextDouble(-360, 359), step
      };
      ground.add(grid[0], grid[1], step, 300, 40, rough);
      grids.add(grid);
    }
    try (ElevationSet set = ground.bake()) {
      for (double[] grid : grids) {
        for (int i = 0; i < 300 * 40; i += 13) {
          int row = i / 300;
          double latitude = grid[0] + row * grid[2];
          double longitude = grid[1] + i % 300 * grid[2];
          // A sample moves by up to 1/14,400 of a cell each way, and a cell rises by up to 600 m.
          assertThat(set.heightAtDegrees(latitude, longitude))
              .isCloseTo(
                  rough.applyAsDouble(latitude, longitude), within(ROUNDING + 1200 / 14_400.0));
        }
      }
    }
  }

  @Test
  void finerDataWinsAndBlendsIntoCoarser() throws IOException {
    try (ElevationSet set =
        new MadeUpGround(folder)
            .add(9, 19, 0.05, 61, 61, (latitude, longitude) -> 100)
            .add(
                10,
                20,
                0.001,
                301,
                301,
                (latitude, longitude) -> Math.abs(latitude - 10.15) < 0.004 ? Double.NaN : 600)
            .bake()) {
      assertThat(set.heightAtDegrees(10, 20)).isCloseTo(600, within(1e-6));
      assertThat(set.heightAtDegrees(10.15, 20.15)).as("a void").isCloseTo(600, within(1e-6));
      assertThat(set.heightAtDegrees(10.1, 20.4))
          .as("two coarse cells out")
          .isCloseTo(100, within(1e-6));
      // The 500 m are spread over at least a quarter of a coarse cell.
      assertThat(greatestStep(set, 10.1, 19.8, 0, 1e-4, 7000)).isBetween(0.1, 500 * 1e-4 / 0.0125);
      assertThat(greatestStep(set, 9.8, 19.8, 1e-4, 1e-4, 7000)).isLessThan(500 * 1e-4 / 0.01);
    }
  }

  @Test
  void neighboursOnDifferentLatticesLeaveNoGap() throws IOException {
    DoubleBinaryOperator slope = (latitude, longitude) -> 2000 + 1e4 * (latitude - 50);
    try (ElevationSet set =
        new MadeUpGround(folder)
            .add(49.9, 7, 0.001, 100, 100, slope)
            .add(50.0004, 7, 0.0015, 70, 70, slope)
            .bake()) {
      for (int i = -100; i <= 100; i++) {
        // Within a cell's rise of the plane.
        assertThat(set.heightAtDegrees(50 + i * 1e-4, 7.05)).isCloseTo(2000 + i, within(15.0));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"-90, -180, 361, 181", "-89.5, 0.5, 360, 180"})
  void thePolesAndTheDateLineHaveNoSeam(double south, double west, int columns, int rows)
      throws IOException {
    try (ElevationSet set =
        new MadeUpGround(folder).add(south, west, 1, columns, rows, MadeUpGround::hills).bake()) {
      for (int i = 0; i < 200; i++) {
        double latitude = random.nextDouble(-90, 90);
        assertThat(set.heightAtDegrees(latitude, 180 - 1e-9))
            .isCloseTo(set.heightAtDegrees(latitude, -180 + 1e-9), within(1e-4));
        for (int pole : new int[] {-90, 90}) {
          assertThat(set.heightAtDegrees(pole * (1 - 1e-11), random.nextDouble(360)))
              .isCloseTo(set.heightAtDegrees(pole, 0), within(1e-4))
              .isCloseTo(MadeUpGround.hills(pole, 0), within(200.0));
        }
      }
      assertThat(greatestStep(set, 30, 178, 0, 1e-3, 4000)).isLessThan(1);
      assertThat(set.eastDegrees() - set.westDegrees()).isEqualTo(360);
    }
  }

  @ParameterizedTest
  @CsvSource({"256, 8388608", "10, 100000"})
  void webTilesMeetAcrossTheDateLine(int steps, int zero) throws IOException {
    int side = 64;
    DoubleBinaryOperator slope =
        (latitude, longitude) -> 900 * (latitude - 39) + 700 * ((longitude + 360) % 360 - 179);
    for (int x : new int[] {511, 0}) {
      for (int y = 193; y <= 194; y++) {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < side * side; i++) {
          int row = i / side;
          double latitude =
              Math.toDegrees(Math.atan(Math.sinh(Math.PI * (1 - (y + (row + 0.5) / side) / 256))));
          double longitude = (x + (i % side + 0.5) / side) * 360 / 512 - 180;
          image.setRGB(
              i % side,
              row,
              zero + (int) Math.round(steps * slope.applyAsDouble(latitude, longitude)));
        }
        ImageIO.write(
            image,
            "png",
            Files.createDirectories(folder.resolve("web/9/" + x)).resolve(y + ".png").toFile());
      }
    }
    ElevationSet.baker().add(folder.resolve("web")).bakeTo(folder.resolve("set"));
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"))) {
      for (int i = 0; i < 2000; i++) {
        double latitude = random.nextDouble(39.4, 40.4);
        double longitude = 180 + random.nextGaussian() * 0.02;
        assertThat(set.heightAtDegrees(latitude, longitude))
            .isCloseTo(slope.applyAsDouble(latitude, longitude), within(0.3));
      }
      assertThat(set.westDegrees()).isCloseTo(180 - 360 / 512.0, within(1e-9));
      assertThat(set.eastDegrees()).isCloseTo(180 + 360 / 512.0, within(1e-9));
    }
  }

  @Test
  void aPolarStereographicGridCoversItsPole() throws IOException {
    StringBuilder text =
        new StringBuilder(
            "ncols 40\nnrows 40\nxllcorner -20000\nyllcorner -20000\ncellsize 1000\n");
    IntStream.range(0, 1600).forEach(i -> text.append(2605 + 10 * (i % 40)).append(' '));
    Path file = Files.writeString(folder.resolve("pole.asc"), text);
    Files.writeString(
        folder.resolve("pole.prj"), "PROJCS[\"Antarctic\",AUTHORITY[\"EPSG\",\"3031\"]]");
    ElevationSet.baker().add(file).bakeTo(folder.resolve("set"));
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"))) {
      for (int i = 0; i < 500; i++) {
        double away = i == 0 ? 0 : random.nextDouble(0.15);
        double longitude = random.nextDouble(-180, 180);
        // A degree there is 111,694 m, which the projection scales by 0.97277.
        double x = away * 111_694 * 0.97277 * Math.sin(Math.toRadians(longitude));
        assertThat(set.heightAtDegrees(away - 90, longitude))
            .isCloseTo(2800 + x / 100, within(0.3));
      }
    }
  }

  private static double greatestStep(
      ElevationSet set, double latitude, double longitude, double north, double east, int steps) {
    return IntStream.range(0, steps)
        .mapToDouble(
            i ->
                Math.abs(
                    set.heightAtDegrees(latitude + (i + 1) * north, longitude + (i + 1) * east)
                        - set.heightAtDegrees(latitude + i * north, longitude + i * east)))
        .max()
        .orElseThrow();
  }
}
