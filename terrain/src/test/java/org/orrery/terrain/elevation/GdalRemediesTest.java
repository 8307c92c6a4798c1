package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Has GDAL write a sloping plane in many forms, and follows every remedy that is printed, word for
 * word, until the file is read. The heights must then be the plane's.
 */
class GdalRemediesTest {
  private static final Pattern COMMAND = Pattern.compile(": (gdal\\w.*)$");
  private static final String UTM = "gdalwarp -t_srs EPSG:32631 -r bilinear ";
  private static final String WARP = "gdalwarp -r bilinear -t_srs ";

  @TempDir Path folder;

  @BeforeAll
  static void needsGdal() {
    Gdal.require();
  }

  /** Every file is 40 x 40 cells of 0.01 degrees, from 46 N 2 E, with a void in its middle. */
  @BeforeEach
  void writePlane() throws Exception {
    Files.writeString(folder.resolve("plane.asc"), plane(true));
    Gdal.run(folder, "gdal_translate -a_srs EPSG:4326 -ot Int16 plane.asc plane.tif");
  }

  static Stream<Arguments> forms() {
    String feet = "gdal_translate -ot Float32 -scale 0 0.3048 0 1 ";
    String scaled = "gdal_translate -scale 100 101 0 2 -a_scale 0.5 -a_offset 100 ";
    String bare = "gdal_translate -a_nodata none ";
    String moon = "gdal_translate -scale 0 1 0 2 -a_scale 0.5 -a_offset 1737400 ";
    String moonMap =
        "-a_srs '+proj=eqc +R=1737400' -a_ullr 60646.70 1407003.46 72776.04 1394874.12 ";
    return Stream.of(
        form(1, "it's $1.tif", "gdal_translate -co COMPRESS=ZSTD plane.tif \"it's \\$1.tif\""),
        form(1, "a.tif", scaled + "-co COMPRESS=LERC plane.tif a.tif"),
        form(1, "a.tif", "gdal_translate -b 1 -b 1 plane.tif a.tif"),
        form(1, "a.tif", "gdal_translate -ot Int64 plane.tif a.tif"),
        form(1, "a.tif", UTM + "plane.tif a.tif"),
        form(2, "a.tif", UTM + "-co COMPRESS=ZSTD plane.tif a.tif"),
        form(1, "a.tif", scaled + "plane.tif b.tif && " + UTM + "b.tif a.tif"),
        form(1, "a.tif", WARP + "EPSG:4807 plane.tif a.tif"),
        form(1, "a.tif", UTM + "plane.tif b.tif && " + feet + "-a_srs EPSG:32631+8228 b.tif a.tif"),
        form(0, "a.tif", feet + "-a_srs EPSG:4326+8228 plane.tif a.tif"),
        form(0, "a.tif", scaled + "-a_srs EPSG:4326+3855 plane.tif a.tif"),
        form(0, "a.tif", "gdal_translate -scale 0 1 0 -1 -a_srs EPSG:4326+5715 plane.tif a.tif"),
        form(
            1,
            "a.tif",
            UTM
                + "plane.tif b.tif && gdal_translate -scale 0 1 0 -1 -a_srs EPSG:32631+5715 b.tif a.tif"),
        form(1, "a.tif", UTM + "-dstnodata -32768 plane.tif b.tif && " + bare + "b.tif a.tif"),
        form(1, "a.asc", UTM + "plane.tif b.tif && gdal_translate b.tif a.asc"),
        form(1, "a.asc", UTM + "plane.tif b.tif && " + feet + "-a_srs EPSG:32631+8228 b.tif a.asc"),
        form(
            1,
            "a.asc",
            UTM + "plane.tif b.tif && gdal_translate b.tif a.asc && rm a.prj a.asc.aux.xml"),
        form(0, "a.tif", bare + "-mask mask --config GDAL_TIFF_INTERNAL_MASK YES plane.tif a.tif"),
        form(0, "a.tif", bare + "-mask mask --config GDAL_TIFF_INTERNAL_MASK NO plane.tif a.tif"),
        form(1, "a.tif", bare + "-b 1 -b mask -co ALPHA=YES plane.tif a.tif"),
        form(1, "a.tif", scaled + "-co PROFILE=BASELINE plane.tif a.tif"),
        form(1, "a.tif.gz", "gdal_translate -co COMPRESS=ZSTD plane.tif a.tif && gzip a.tif"),
        form(1, "a.nc", "gdal_translate plane.tif a.nc"),
        form(1, "a.img", "gdal_translate -of HFA plane.tif a.img"),
        form(
            1,
            "a.zip",
            "gdal_translate -of EHdr plane.tif a.bil && python3 -m zipfile -c a.zip a.bil a.hdr a.prj"),
        form(
            1,
            "a.zip",
            "gdalwarp -r bilinear -te 1.9995833 45.9995833 3.0004167 47.0004167 -ts 1201 1201 plane.tif b.tif && gdal_translate -of DTED b.tif a.dt1 && python3 -m zipfile -c a.zip a.dt1"),
        form(1, "a.tif", moon + moonMap + "plane.tif a.tif"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("forms")
  void aFileGivesItsHeightsOrARemedyThatDoes(int remedies, String name, String making)
      throws Exception {
    Gdal.run(folder, making);
    assertIsThePlane(mended(ElevationMap.builder(), folder.resolve(name), remedies));
  }

  @Test
  void aFileOverTheLimitIsShrunkToFitIt() throws Exception {
    Gdal.run(folder, "gdal_translate -outsize 400 400 -r bilinear plane.tif large.tif");
    assertIsThePlane(
        mended(ElevationMap.builder().maxSamples(2000), folder.resolve("large.tif"), 1));
  }

  @Test
  void twoFilesOfOneNameAreMendedSideBySide() throws Exception {
    for (String place : List.of("north", "south")) {
      Gdal.run(folder, "mkdir " + place + " && " + UTM + "plane.tif " + place + "/dem.tif");
      assertIsThePlane(mended(ElevationMap.builder(), folder.resolve(place + "/dem.tif"), 1));
    }
  }

  @ParameterizedTest
  @CsvSource({"256, 8388608, png", "10, 100000, png", "256, 8388608, tif", "10, 100000, tif"})
  void coloursAreDecodedInEitherEncoding(int steps, int zero, String ending) throws Exception {
    BufferedImage image = new BufferedImage(40, 40, BufferedImage.TYPE_INT_ARGB);
    for (int i = 0; i < 1600; i++) {
      int colour = 0xff000000 | (zero + steps * height(i % 40, i / 40));
      image.setRGB(i % 40, i / 40, isVoid(i % 40, i / 40) ? 0 : colour);
    }
    ImageIO.write(image, "png", folder.resolve("colours.png").toFile());
    Gdal.run(folder, "gdal_translate colours.png colours.tif");
    ElevationMap.Builder placed = ElevationMap.builder().edgesDegrees(46, 46.4, 2, 2.4);
    assertIsThePlane(mended(placed, folder.resolve("colours." + ending), 1));
  }

  @Test
  void aPaletteOfGreysIsExpanded() throws Exception {
    byte[] greys = {50, 10, (byte) 200};
    BufferedImage image =
        new BufferedImage(
            2, 1, BufferedImage.TYPE_BYTE_INDEXED, new IndexColorModel(8, 3, greys, greys, greys));
    image.getRaster().setSample(1, 0, 0, 2);
    ImageIO.write(image, "png", folder.resolve("greys.png").toFile());
    Gdal.run(folder, "gdal_translate greys.png greys.tif");
    ElevationMap map =
        mended(ElevationMap.builder().edgesDegrees(0, 1, 0, 1), folder.resolve("greys.tif"), 1);
    assertThat(new double[] {map.sample(0, 0), map.sample(1, 0)}).containsExactly(50, 200);
  }

  @Test
  void aPlanetaryProductWithItsLabelGivesHeightsNotRadii() throws Exception {
    ByteBuffer samples = ByteBuffer.allocate(2 * 360 * 180).order(ByteOrder.LITTLE_ENDIAN);
    while (samples.hasRemaining()) {
      samples.putShort((short) 3000);
    }
    Files.write(folder.resolve("moon.img"), samples.array());
    Files.writeString(
        folder.resolve("moon.lbl"),
        """
        PDS_VERSION_ID = PDS3
        RECORD_TYPE = FIXED_LENGTH
        RECORD_BYTES = 720
        FILE_RECORDS = 180
        TARGET_NAME = MOON
        ^IMAGE = "moon.img"
        OBJECT = IMAGE
          LINES = 180
          LINE_SAMPLES = 360
          SAMPLE_TYPE = LSB_INTEGER
          SAMPLE_BITS = 16
          UNIT = METER
          SCALING_FACTOR = 0.5
          OFFSET = 1737400.
        END_OBJECT = IMAGE
        OBJECT = IMAGE_MAP_PROJECTION
          MAP_PROJECTION_TYPE = "SIMPLE CYLINDRICAL"
          A_AXIS_RADIUS = 1737.4 <km>
          B_AXIS_RADIUS = 1737.4 <km>
          C_AXIS_RADIUS = 1737.4 <km>
          CENTER_LATITUDE = 0 <deg>
          CENTER_LONGITUDE = 180 <deg>
          MAP_SCALE = 30.3233504 <km/pix>
          LINE_PROJECTION_OFFSET = 89.5 <pix>
          SAMPLE_PROJECTION_OFFSET = 179.5 <pix>
        END_OBJECT = IMAGE_MAP_PROJECTION
        END
        """);
    ElevationMap moon = mended(ElevationMap.builder(), folder.resolve("moon.img"), 2);
    assertThat(moon.isGlobal()).isTrue();
    assertThat(moon.heightAtDegrees(10, -100)).isEqualTo(1500);
  }

  /** The places are GDAL's, so this checks proj4j, and what it is told, against PROJ. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "EPSG:32631|tif|46|2",
        "EPSG:32631|asc|46|2",
        "EPSG:32760|asc|-17|179.8",
        "EPSG:27700|tif|54|-3",
        "EPSG:27700|asc|54|-3",
        "EPSG:2056|asc|46.5|8",
        "EPSG:31287|asc|47|11",
        "EPSG:28992|asc|52|5",
        "EPSG:2154|asc|45|6",
        "EPSG:3035|asc|60|10",
        "EPSG:5070|asc|40|-105",
        "EPSG:2232|asc|39|-105",
        "EPSG:3413|asc|72|-40",
        "EPSG:3031|tif|-75|120",
        "EPSG:3857|asc|46|2",
        "+proj=utm +zone=33 +south +ellps=GRS80|tif|-20|14",
        "+proj=lcc +lat_1=33 +lat_2=45 +lat_0=39 +lon_0=-96 +datum=WGS84|tif|40|-105",
        "+proj=tmerc +lon_0=3.5 +k=0.9999 +x_0=1000 +datum=WGS84 +units=ft|tif|46|2"
      })
  void aProjectedGridIsBakedWhereGdalPutsIt(String system, String ending, double south, double west)
      throws Exception {
    Files.writeString(folder.resolve("whole.asc"), plane(false));
    Gdal.run(
        folder,
        "gdal_translate -ot Float32 -a_srs EPSG:4326 -a_ullr %s %s %s %s whole.asc b.tif && %s'%s' -et 0 -tr 300 300 b.tif c.tif && gdal_translate c.tif a.%s && rm -f *.xml"
            .formatted(west, south + 0.4, west + 0.4, south, WARP, system, ending));
    ElevationSet.baker()
        .add(folder.resolve("a." + ending), ElevationMap.builder().scale(1))
        .bakeTo(folder.resolve("set"));
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"))) {
      for (int cell = 8; cell < 32; cell += 3) {
        // The plane rises 30 m a cell, so this is about 10 m on the ground.
        assertThat(set.heightAtDegrees(south + 0.395 - cell / 100.0, west + 0.005 + cell / 100.0))
            .isCloseTo(height(cell, cell), within(0.4));
      }
    }
  }

  private ElevationMap mended(ElevationMap.Builder layout, Path start, int remedies)
      throws Exception {
    Path file = start;
    for (int step = 0; step < remedies; step++) {
      Path refused = file;
      Throwable refusal = catchThrowable(() -> layout.read(refused));
      assertThat(refusal).isInstanceOf(IOException.class).hasMessageNotContaining("damaged");
      Matcher command = COMMAND.matcher(refusal.getMessage());
      assertThat(command.find()).as(refusal.getMessage()).isTrue();
      file = folder.resolve(command.group(1).substring(command.group(1).lastIndexOf(' ') + 1));
      assertThat(file).doesNotExist();
      Gdal.run(folder, command.group(1).replace("EPSG:CODE", "EPSG:32631"));
    }
    return layout.read(file);
  }

  private static void assertIsThePlane(ElevationMap map) {
    for (int cell : new int[] {5, 10, 30, 34}) {
      // Warping twice through whole metres costs about 1 m, and a wrong unit hundreds.
      assertThat(map.heightAtDegrees(46.395 - cell / 100.0, 2.005 + cell / 100.0))
          .isCloseTo(height(cell, cell), within(2.0));
    }
    assertThat(map.voidCount()).isPositive();
    assertThat(map.lowestPoint().height()).isGreaterThan(height(0, 0) - 2);
  }

  private static String plane(boolean withVoid) {
    StringBuilder text =
        new StringBuilder(
            "ncols 40\nnrows 40\nxllcorner 2\nyllcorner 46\ncellsize 0.01\nNODATA_value -9999\n");
    for (int i = 0; i < 1600; i++) {
      text.append(withVoid && isVoid(i % 40, i / 40) ? -9999 : height(i % 40, i / 40));
      text.append(i % 40 == 39 ? '\n' : ' ');
    }
    return text.toString();
  }

  private static int height(int column, int row) {
    return 500 + 20 * column + 30 * row;
  }

  private static boolean isVoid(int column, int row) {
    return Math.abs(column - 20) < 3 && Math.abs(row - 20) < 3;
  }

  private static Arguments form(int remedies, String name, String making) {
    return Arguments.of(remedies, name, making);
  }
}
