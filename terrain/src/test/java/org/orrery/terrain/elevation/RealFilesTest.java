package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.RealData;

/** Real files, against what GDAL reads from them. */
class RealFilesTest {
  private static final String PROJECTED = "forms/utm31n.tif";

  private final Map<String, ElevationMap> opened = new HashMap<>();

  @ParameterizedTest
  @CsvSource({"'', 84", "crops/, 60", "forms/, 156"})
  void everyFileGivesItsExpectedHeights(String folder, int places) throws IOException {
    int checked = 0;
    for (Map<String, String> row : RealData.table(folder + "expected.csv")) {
      String name = folder + row.get("file");
      if (!name.equals(PROJECTED)) {
        ElevationMap map = open(name);
        double height = map.heightAtDegrees(number(row, "lat"), number(row, "lon"));
        if (row.get("height").equals("void")) {
          assertThat(height)
              .as("%s", row)
              .isBetween(map.lowestPoint().height(), map.highestPoint().height());
        } else {
          // Places have 9 decimals: up to 0.06 mm of ground, on slopes of less than 10.
          assertThat(height).as("%s", row).isCloseTo(number(row, "height"), within(1e-3));
        }
        checked++;
      }
    }
    assertThat(checked).isEqualTo(places);
  }

  @Test
  void heightmapsGiveTheirStoredValues() throws IOException {
    for (Map<String, String> row : RealData.table("heightmaps/expected.csv")) {
      ElevationMap map = open("heightmaps/" + row.get("file"));
      assertThat(map.sample((int) number(row, "col"), (int) number(row, "row")))
          .isEqualTo(number(row, "value"));
    }
  }

  @Test
  void statisticsMatch() throws IOException {
    for (Map<String, String> row : RealData.table("statistics.csv")) {
      ElevationMap map = open(row.get("file"));
      double sum = 0;
      for (int i = 0; i < map.columns() * map.rows(); i++) {
        double sample = map.sample(i % map.columns(), i / map.columns());
        sum += Double.isNaN(sample) ? 0 : sample;
      }
      double mean = sum / (map.columns() * map.rows() - map.voidCount());
      assertThat(
              new double[] {
                map.columns(),
                map.rows(),
                map.voidCount(),
                map.lowestPoint().height(),
                map.highestPoint().height(),
                mean
              })
          .as("%s", row)
          .containsExactly(
              new double[] {
                number(row, "cols"),
                number(row, "rows"),
                number(row, "voids"),
                number(row, "min"),
                number(row, "max"),
                number(row, "mean")
              },
              within(1e-4));
    }
  }

  @Test
  void everyFormHoldsTheSamplesOfTheTile() throws IOException {
    ElevationMap tile = open("srtm/N42E001.hgt.zip");
    for (String name :
        RealData.table("forms/expected.csv").stream()
            .map(row -> "forms/" + row.get("file"))
            .distinct()
            .toList()) {
      if (!name.equals(PROJECTED)) {
        ElevationMap form = open(name);
        for (int i = 0; i < 64 * 48; i++) {
          assertThat((Double) form.sample(i % 64, i / 64))
              .as(name)
              .isEqualTo((Double) tile.sample(448 + i % 64, 384 + i / 64));
        }
      }
    }
  }

  @Test
  void marsPeaksAtOlympusMons() throws IOException {
    ElevationMap mars = open("mars/megt90n000cb.img");
    assertThat(mars.isGlobal()).isTrue();
    assertThat(mars.highestPoint()).hasToString("21,134 m at 17.375 N 226.875 E");
    assertThat(mars.lowestPoint()).hasToString("-8,068 m at 32.875 S 62.125 E");
  }

  @Test
  void aProjectedFileIsRefusedWithItsCure() {
    Path file = RealData.file(PROJECTED);
    assertThatIOException()
        .isThrownBy(() -> ElevationMap.read(file))
        .withMessageContainingAll(
            "projected", "EPSG:32631", "gdalwarp -t_srs EPSG:4326", "utm31n.tif\" utm31n-");
  }

  private ElevationMap open(String name) throws IOException {
    if (!opened.containsKey(name)) {
      opened.put(name, layoutOf(name).read(RealData.file(name)));
    }
    return opened.get(name);
  }

  private static ElevationMap.Builder layoutOf(String name) {
    ElevationMap.Builder crop =
        ElevationMap.builder()
            .size(64, 48)
            .centresDegrees(
                43 - 431 / 1200.0, 43 - 384 / 1200.0, 1 + 448 / 1200.0, 1 + 511 / 1200.0);
    ElevationMap.Builder anywhere = ElevationMap.builder().edgesDegrees(0, 1, 0, 1);
    return switch (name) {
      case "mars/megt90n000cb.img" ->
          anywhere
              .size(1440, 720)
              .encoding(SampleEncoding.INT16_BIG_ENDIAN)
              .edgesDegrees(-90, 90, 0, 360);
      case "forms/uint16.png" -> crop.voidValue(0);
      case "forms/int16-le.raw" -> crop.encoding(SampleEncoding.INT16_LITTLE_ENDIAN);
      case "forms/uint16-le.r16" -> crop.encoding(SampleEncoding.UINT16_LITTLE_ENDIAN).voidValue(0);
      case "heightmaps/heightmap.r16" ->
          anywhere.size(256, 256).encoding(SampleEncoding.UINT16_LITTLE_ENDIAN);
      case "heightmaps/alps-montblanc.png", PROJECTED -> anywhere;
      default -> ElevationMap.builder();
    };
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.get(column));
  }
}
