package org.orrery.terrain.elevation;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.terrain.elevation.TestFiles.assertRefused;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AsciiGridTest {
  private static final String GRID =
      """
      ncols 3
      nrows 2
      xllcorner -10.5
      yllcorner 40
      cellsize 0.5
      NODATA_value -9999
      1200 -2.25 30
      4.125 -9999 6000
      """;

  @TempDir Path folder;

  static Stream<byte[]> spellings() {
    Stream<String> texts =
        Stream.of(
            GRID,
            GRID.replace("\n", "\r\n"),
            GRID.replace("\n", "\r"),
            "\ufeff" + GRID,
            GRID.toUpperCase(Locale.ROOT),
            GRID.replace(' ', '\t'),
            GRID.replace(' ', ';'),
            "\n# exported\n" + GRID.replace("\n", "  \n\n"),
            GRID.replace('.', ','),
            GRID.strip(),
            GRID + "\u001a",
            GRID.replace("1200", "+1.2E3").replace("4.125", "4.12500000000000000001"),
            GRID.replace("-9999", "nan"),
            GRID.replace("NODATA_value -9999\n", ""),
            GRID.replace("-9999\n", "-3.40282e+38\n").replace("-9999", "-3.4028235e38"),
            GRID.replace("30\n", "30 "),
            GRID.replace("cellsize 0.5", "dx 0.5\ndy 0.5"),
            GRID.replace("xllcorner -10.5", "xllcenter -10.25")
                .replace("yllcorner 40", "YLLCENTRE 40.25"));
    return Stream.concat(
        texts.map(text -> text.getBytes(UTF_8)),
        Stream.of(GRID.getBytes(UTF_16), ("\ufeff" + GRID).getBytes(UTF_16LE)));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("spellings")
  void everySpellingReadsTheSame(byte[] text) throws IOException {
    ElevationMap map = ElevationMap.read(Files.write(folder.resolve("grid.txt"), text));
    assertThat(map.heightAtDegrees(40.75, -10.25)).isEqualTo(1200);
    assertThat(map.heightAtDegrees(40.75, -9.75)).isEqualTo(-2.25);
    assertThat(map.heightAtDegrees(40.25, -10.25)).isEqualTo(4.125);
    assertThat(map.heightAtDegrees(40.25, -9.25)).isEqualTo(6000);
    assertThat(map.sample(1, 1)).isNaN();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1200|1,200|line 7 has \"1,200\"",
        "30|30m|line 7 has \"30m\"",
        " 6000|''|cut short",
        "6000|6000 7|line 8 goes beyond",
        "ncols 3|ncols 300000|cut short",
        "ncols 3|ncols 3000000000|maxSamples",
        "ncols 3|ncols 2.5|whole number",
        "ncols 3|ncols|line 1 gives no value",
        "nrows 2|ncols 2|line 2 gives ncols again",
        "cellsize|cellsise|no cellsize before \"cellsise\" on line 5",
        "yllcorner 40|yllcorner 4726620|gdalwarp -s_srs"
      })
  void aFaultIsNamed(String good, String bad, String cause) throws IOException {
    // The cells shrink with a huge grid, so that it still fits on the globe.
    String text = GRID.replace(good, bad).replace("0.5\nN", "0.0005\nN");
    assertRefused(
        ElevationMap.builder(), Files.writeString(folder.resolve("grid.asc"), text), cause);
  }

  @Test
  void swappedSizesAreNoticed() throws IOException {
    String text = GRID.replace("ncols 3\nnrows 2", "ncols 2\nnrows 3");
    assertRefused(
        ElevationMap.builder(),
        Files.writeString(folder.resolve("grid.asc"), text),
        "line 7 has 3 values");
  }

  @Test
  void aProjectionBesideTheGridIsRefusedUnlessTheCallerPlacesIt() throws IOException {
    Path file = Files.writeString(folder.resolve("grid.asc"), GRID);
    Files.writeString(folder.resolve("grid.prj"), "PROJCS[\"WGS_1984_UTM_Zone_31N\"]");
    assertRefused(ElevationMap.builder(), file, "projected", "gdalwarp -t_srs EPSG:4326");
    assertThat(ElevationMap.builder().centresDegrees(0, 1, 0, 2).read(file).heightAtDegrees(0, 2))
        .isEqualTo(6000);
  }

  @Test
  void damageIsOnlyEverAnIoException() throws IOException {
    assertThat(
            TestFiles.refusalsAfterDamage(
                ElevationMap.builder(), folder.resolve("grid.asc"), GRID.getBytes(UTF_8)))
        .isGreaterThan(75);
  }
}
