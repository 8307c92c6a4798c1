package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.orrery.terrain.elevation.TestFiles.assertRefused;
import static org.orrery.terrain.elevation.TestFiles.zip;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Raw grids, SRTM tiles, PNG and archives. */
class BinaryGridTest {
  @TempDir Path folder;

  private final ElevationMap.Builder placed = ElevationMap.builder().edgesDegrees(0, 2, 0, 2);

  @ParameterizedTest
  @CsvSource({
    "UINT8, fe, 254",
    "INT16_BIG_ENDIAN, fe70, -400",
    "INT16_LITTLE_ENDIAN, 70fe, -400",
    "UINT16_BIG_ENDIAN, fe70, 65136",
    "UINT16_LITTLE_ENDIAN, 70fe, 65136",
    "FLOAT32_BIG_ENDIAN, c0200000, -2.5",
    "FLOAT32_LITTLE_ENDIAN, 000020c0, -2.5"
  })
  void eachEncodingKeepsItsSign(SampleEncoding encoding, String hex, double height)
      throws IOException {
    Path file = write("one.raw", HexFormat.of().parseHex(hex));
    assertThat(placed.size(1, 1).encoding(encoding).read(file).heightAtDegrees(1, 1))
        .isEqualTo(height);
  }

  @Test
  void aVoidIsNeverMixedIn() throws IOException {
    Path file = write("four.raw", HexFormat.of().parseHex("01f401f401f48000"));
    assertThat(
            placed
                .size(2, 2)
                .encoding(SampleEncoding.INT16_BIG_ENDIAN)
                .read(file)
                .heightAtDegrees(1, 1))
        .isEqualTo(500);
  }

  @Test
  void aRawGridOfTheWrongSizeIsRefusedBeforeAllocating() throws IOException {
    Path file = write("short.raw", new byte[10]);
    placed.encoding(SampleEncoding.INT16_BIG_ENDIAN);
    assertRefused(placed.size(2, 2), file, "10 bytes", "need 8");
    assertRefused(placed.size(40_000, 40_000), file, "limit of 268435456", "maxSamples");
    assertRefused(placed.maxSamples(2_000_000_000), file, "cut short");
  }

  @Test
  void anSrtmTileIsPlacedByItsNameHoweverItIsPacked() throws IOException {
    byte[] tile =
        ByteBuffer.allocate(2 * 1201 * 1201).putShort(2 * (1201 * 300 + 600), (short) -400).array();
    Path gzipped = folder.resolve("S29W072.hgt.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzipped))) {
      out.write(tile);
    }
    byte[] zipped = zip(tile, "tiles/s29w072.SRTMGL3.hgt", "__MACOSX/tiles/._s29w072.SRTMGL3.hgt");
    for (Path file :
        new Path[] {write("s29w072.HGT", tile), gzipped, write("download (1).ZIP", zipped)}) {
      assertThat(ElevationMap.read(file).lowestPoint()).hasToString("-400 m at 28.250 S 71.500 W");
    }
    ElevationMap.Builder plain = ElevationMap.builder();
    assertRefused(plain, write("tile.hgt", tile), "N46E008.hgt");
    assertRefused(plain, write("N01E001.hgt", Arrays.copyOf(tile, 2 * 600 * 600)), "cut short");
    assertRefused(plain, write("cut.zip", Arrays.copyOf(zipped, 1000)), "cut short");
    assertRefused(plain, write("two.zip", zip(new byte[2], "a.hgt", "b.hgt")), "more than one");
    assertRefused(plain.maxSamples(1000), gzipped, "maxSamples");
  }

  @Test
  void otherFilesAreRefusedWithWhatToDo() throws IOException {
    assertRefused(placed, write("mars.img", new byte[100]), "raw grid", "gdal_translate");
    assertRefused(placed, write("empty.tif", new byte[0]), "empty");
    assertRefused(placed, write("page.zip", new byte[100]), "not a zip");
    assertRefused(placed, folder.resolve("absent.tif"), "no such");
    assertRefused(placed, folder, "folder");
  }

  @Test
  void sixteenBitPngIsExact() throws IOException {
    ElevationMap map = placed.read(png(BufferedImage.TYPE_USHORT_GRAY));
    assertThat(
            new double[] {map.sample(0, 0), map.sample(1, 0), map.sample(0, 1), map.sample(1, 1)})
        .containsExactly(1000, 32768, 32769, 65535);
  }

  @Test
  void aPngMustBeGreyWholeAndPlaced() throws IOException {
    assertRefused(placed, png(BufferedImage.TYPE_INT_RGB), "grey");
    Path file = png(BufferedImage.TYPE_USHORT_GRAY);
    byte[] whole = Files.readAllBytes(file);
    assertRefused(ElevationMap.builder(), file, "edgesDegrees");
    assertRefused(placed, write("cut.png", Arrays.copyOf(whole, whole.length - 20)), "cut short");
    assertRefused(
        placed,
        write(
            "big.png",
            ByteBuffer.wrap(whole.clone()).putInt(16, 16_000).putInt(20, 16_000).array()),
        "cut short");
    assertThat(TestFiles.refusalsAfterDamage(placed, file, whole)).isGreaterThan(140);
  }

  private Path png(int type) throws IOException {
    BufferedImage image = new BufferedImage(2, 2, type);
    image.getRaster().setSamples(0, 0, 2, 2, 0, new int[] {1000, 32768, 32769, 65535});
    Path file = folder.resolve("grey.png");
    ImageIO.write(image, "png", file.toFile());
    return file;
  }

  private Path write(String name, byte[] bytes) throws IOException {
    return Files.write(folder.resolve(name), bytes);
  }
}
