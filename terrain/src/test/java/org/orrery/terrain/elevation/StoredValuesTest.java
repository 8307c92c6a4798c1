package org.orrery.terrain.elevation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.orrery.testing.RealData;

/** Units, scales, voids and colours: whatever stands between a stored value and a height. */
class StoredValuesTest {
  private static final String GRID =
      "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n100 7\n";

  @TempDir Path folder;

  private final ElevationMap.Builder placed = ElevationMap.builder().edgesDegrees(0, 1, 0, 1);

  @Test
  void filesWithUnusualMetadataGiveGdalsHeights() throws IOException {
    for (Map<String, String> row : RealData.table("quirks/expected.csv")) {
      ElevationMap.Builder layout = ElevationMap.builder();
      if (row.get("file").endsWith(".png")) {
        layout.centresDegrees(
            43 - 431 / 1200.0, 43 - 384 / 1200.0, 1 + 448 / 1200.0, 1 + 511 / 1200.0);
      }
      ElevationMap map = layout.read(RealData.file("quirks/" + row.get("file")));
      assertThat(map.voidCount()).as("%s", row).isEqualTo(116);
      if (!row.get("height").equals("void")) {
        assertThat(
                map.heightAtDegrees(
                    Double.parseDouble(row.get("lat")), Double.parseDouble(row.get("lon"))))
            .as("%s", row)
            .isCloseTo(Double.parseDouble(row.get("height")), within(0.05));
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "<UnitType>Foot_US</UnitType>, 30.48006",
    "<UnitType>US survey foot</UnitType>, 30.48006",
    "<UnitType>feet</UnitType>, 30.48",
    "<UnitType>Kilometers</UnitType>, 100000",
    "<UnitType>dm</UnitType>, 10",
    "<UnitType>m a.s.l.</UnitType>, 100",
    "<UnitType>metres above sea level</UnitType>, 100",
    "<Offset>2000</Offset><Scale>0.1</Scale>, 2010",
    "<NoDataValue>1.0E+02</NoDataValue>, NaN"
  })
  void aSidecarIsReadBesideTheFileOrInItsZip(String band, double height) throws IOException {
    Path file = withSidecar(band);
    Path zip = folder.resolve("both.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (String name : List.of("grid.asc.aux.xml", "grid.asc")) {
        out.putNextEntry(new ZipEntry("data/" + name));
        Files.copy(folder.resolve(name), out);
      }
    }
    assertThat(ElevationMap.read(file).sample(0, 0)).isCloseTo(height, within(1e-5));
    assertThat(ElevationMap.read(zip).sample(0, 0)).isCloseTo(height, within(1e-5));
  }

  @Test
  void valuesOfUnknownMeaningAreRefusedUntilTheCallerGivesIt() throws IOException {
    Path cubits = withSidecar("<UnitType>cubit</UnitType>");
    TestFiles.assertRefused(ElevationMap.builder(), cubits, "cubit", "scale");
    assertThat(ElevationMap.builder().scale(0.5).read(cubits).sample(0, 0)).isEqualTo(50);
    Path radii = withSidecar("<Offset>1737400</Offset>");
    TestFiles.assertRefused(ElevationMap.builder(), radii, "1737400", "offset");
    assertThat(ElevationMap.builder().offset(0).read(radii).sample(0, 0)).isEqualTo(100);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "VERTCS[\"x\",PARAMETER[\"Direction\",1.0],UNIT[\"Foot\",0.3048]]|30.48",
        "VERTCS[\"x\",PARAMETER[\"Direction\",-1.0],UNIT[\"Meter\",1.0]]|-100",
        "VERT_CS[\"x\",UNIT[\"metre\",1],AXIS[\"Depth\",DOWN]]|-100",
        "Zunits FEET|30.48",
        "Zunits NO|100"
      })
  void aProjectionFileGivesTheUnitAndDirectionOfHeights(String text, double height)
      throws IOException {
    Files.writeString(folder.resolve("grid.prj"), text);
    Path file = Files.writeString(folder.resolve("grid.asc"), GRID);
    assertThat(ElevationMap.read(file).sample(0, 0)).isCloseTo(height, within(1e-5));
  }

  @Test
  void aPalettesIndicesAreNeverTakenForHeights() throws IOException {
    byte[] greys = {50, 10, (byte) 200};
    ElevationMap map =
        placed.read(indexed(new IndexColorModel(8, 3, greys, greys, greys, 1), "png"));
    assertThat(new Double[] {map.sample(0, 0), map.sample(1, 0), map.sample(2, 0)})
        .containsExactly(50.0, Double.NaN, 200.0);
    IndexColorModel colours = new IndexColorModel(8, 3, greys, new byte[3], greys);
    TestFiles.assertRefused(placed, indexed(colours, "png"), "picture");
    Path tiff = indexed(colours, "tif");
    TestFiles.assertRefused(placed, tiff, "palette", "scale(1)");
    assertThat(placed.scale(1).read(tiff).sample(2, 0)).isEqualTo(2);
  }

  @Test
  void aWebTileGivesHeightsNotItsRed() throws IOException {
    Path tile = RealData.file("web/terrarium-11-385-803.png");
    TestFiles.assertRefused(ElevationMap.builder(), tile, "web tile", "ElevationSet");
    ElevationMap map = placed.read(tile);
    assertThat(map.lowestPoint().height()).isCloseTo(715.168, within(1e-3));
    assertThat(map.highestPoint().height()).isCloseTo(2488.953, within(1e-3));
  }

  @Test
  void aSoundFileOfAnotherFormatIsNotCalledDamaged() throws IOException {
    Path dted =
        Files.write(
            folder.resolve("d.zip"),
            TestFiles.zip("UHL1".getBytes(UTF_8), "n46.dt1", "readme.txt"));
    TestFiles.assertRefused(placed, dted, "gdal_translate", "/vsizip/", "n46.dt1");
    Path netCdf =
        Files.write(folder.resolve("n.zip"), TestFiles.zip("CDF\1".getBytes(UTF_8), "sea.nc"));
    TestFiles.assertRefused(placed, netCdf, "NetCDF", "unpack it");
  }

  @Test
  void aSidecarThatWasCutShortIsNotPassedOver() throws IOException {
    Path file = withSidecar("<Offset>2000</Offset><Scale>0.1</Scale>");
    Path sidecar = folder.resolve("grid.asc.aux.xml");
    String whole = Files.readString(sidecar);
    for (int length = 0; length < whole.length(); length++) {
      Files.writeString(sidecar, whole.substring(0, length));
      TestFiles.assertRefused(ElevationMap.builder(), file, ".aux.xml");
    }
  }

  private Path indexed(IndexColorModel palette, String format) throws IOException {
    BufferedImage image = new BufferedImage(3, 1, BufferedImage.TYPE_BYTE_INDEXED, palette);
    image.getRaster().setSamples(0, 0, 3, 1, 0, new int[] {0, 1, 2});
    Path file = folder.resolve("indexed." + format);
    ImageIO.write(image, format, file.toFile());
    return file;
  }

  private Path withSidecar(String band) throws IOException {
    Files.writeString(
        folder.resolve("grid.asc.aux.xml"),
        "<PAMDataset><PAMRasterBand band=\"1\">" + band + "</PAMRasterBand></PAMDataset>");
    return Files.writeString(folder.resolve("grid.asc"), GRID);
  }
}
