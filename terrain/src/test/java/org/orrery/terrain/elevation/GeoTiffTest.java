package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.orrery.terrain.elevation.TestFiles.assertRefused;
import static org.orrery.terrain.elevation.TestFiles.resource;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The fixtures were written by GDAL 3.6.2 from one made-up grid: 20 x 18 cells of a quarter degree
 * from 40 N 10 W, each of {@link #height}, with voids from column 16 of row 16 on.
 */
class GeoTiffTest {
  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "point",
        "bigendian-lzw-pred2",
        "bigtiff-tiled-sparse",
        "float32-pred3",
        "float64-bigendian-pred2",
        "int32-packbits",
        "uint16-scaled",
        "south-first",
        "overviews",
        "masked",
        "feet"
      })
  void everyFormReadsTheSame(String form) throws IOException {
    Path file = fixture(form);
    ElevationMap map = ElevationMap.read(file);
    for (int row = 0; row < 18; row++) {
      for (int column = 0; column < 20; column++) {
        if (row >= 16 && column >= 16) {
          assertThat(map.sample(column, row)).isNaN();
        } else {
          // Feet are stored as floats, which round by 0.1 mm here.
          assertThat(map.heightAtDegrees(39.875 - row / 4.0, -9.875 + column / 4.0))
              .isCloseTo(height(column, row), within(2e-4));
        }
      }
    }
    assertThat(TestFiles.refusalsAfterDamage(ElevationMap.builder(), file, resource(form + ".tif")))
        .isGreaterThanOrEqualTo(30);
  }

  @ParameterizedTest
  @CsvSource({
    "utm, projected (EPSG:32629), gdalwarp -t_srs EPSG:4326",
    "mars-projected, projected, +proj=longlat +R=3396190",
    "grads, not degrees, gdalwarp",
    "rotated, rotated, gdalwarp",
    "zstd, ZSTD, gdal_translate",
    "two-bands, 2 bands, gdal_translate -b 1",
    "unplaced, no place, edgesDegrees"
  })
  void anUnsupportedFormNamesItsCauseAndCure(String form, String cause, String cure)
      throws IOException {
    assertRefused(ElevationMap.builder(), fixture(form), cause, cure);
  }

  @Test
  void aFalseSizeOrACutIsRefusedBeforeAllocating() throws IOException {
    Path file = fixture("plain");
    byte[] whole = Files.readAllBytes(file);
    assertRefused(ElevationMap.builder().maxSamples(359), file, "20 x 18", "359", "maxSamples");
    assertRefused(ElevationMap.builder().size(18, 20), file, "20 x 18", "18 x 20");
    assertRefused(
        ElevationMap.builder(),
        Files.write(file, Arrays.copyOf(whole, whole.length - 1)),
        "cut short");
    // The first tag, the width, has its value at byte 18.
    ByteBuffer.wrap(whole).order(ByteOrder.LITTLE_ENDIAN).putChar(18, (char) 65_000);
    assertRefused(ElevationMap.builder(), Files.write(file, whole), "too small for its samples");
  }

  @ParameterizedTest
  @ValueSource(strings = {"LZW", "PackBits", "Deflate", "ZLib"})
  void largeBlocksFromTheJdksWriterReadBack(String compression) throws IOException {
    Random random = new Random(2);
    int[] values = new int[700 * 90];
    for (int i = 1; i < values.length; i++) {
      values[i] = random.nextInt(i / 700 + 1) > 0 ? values[i - 1] : random.nextInt(65_536);
    }
    BufferedImage image = new BufferedImage(700, 90, BufferedImage.TYPE_USHORT_GRAY);
    image.getRaster().setSamples(0, 0, 700, 90, 0, values);
    ImageWriter writer = ImageIO.getImageWritersByFormatName("tiff").next();
    ImageWriteParam settings = writer.getDefaultWriteParam();
    settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setCompressionType(compression);
    settings.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
    settings.setTiling(512, 64, 0, 0);
    Path file = folder.resolve("large.tif");
    try (ImageOutputStream out = ImageIO.createImageOutputStream(file.toFile())) {
      writer.setOutput(out);
      writer.write(null, new IIOImage(image, null, null), settings);
    }
    ElevationMap map = ElevationMap.builder().edgesDegrees(0, 1, 0, 1).read(file);
    int[] read = new int[values.length];
    Arrays.setAll(read, i -> (int) map.sample(i % 700, i / 700));
    assertThat(read).isEqualTo(values);
  }

  private static double height(int column, int row) {
    return column * 131 + row * row * 7 - 1500;
  }

  private Path fixture(String form) throws IOException {
    return Files.write(folder.resolve(form + ".tif"), resource(form + ".tif"));
  }
}
