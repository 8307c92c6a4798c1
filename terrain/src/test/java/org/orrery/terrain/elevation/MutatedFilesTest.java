package org.orrery.terrain.elevation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.google.common.hash.Hashing;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file that has been changed at random is read or refused, and never costs much memory. */
class MutatedFilesTest {
  private static final int[] TELLING = {0, 1, -1, 0x7fffffff, 0x80000000, 0x10000000, 0xffff, 256};

  /** These files take some kilobytes each, and a map is held to 400 kB. */
  private static final long MOST_BYTES = 16 << 20;

  @TempDir Path folder;

  private final Random random = new Random(12);
  private final ElevationMap.Builder limited = ElevationMap.builder().maxSamples(100_000);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "plain",
        "bigendian-lzw-pred2",
        "bigtiff-tiled-sparse",
        "float32-pred3",
        "int32-packbits",
        "uint16-scaled",
        "masked",
        "feet",
        "utm",
        "rotated"
      })
  void aGeoTiffIsReadOrRefused(String form) throws IOException {
    byte[] whole = TestFiles.resource(form + ".tif");
    for (int trial = 0; trial < 100; trial++) {
      byte[] changed = mutated(whole);
      // A zip's checksum is made anew, so it hides nothing.
      boolean zipped = trial % 10 == 0;
      isRead(
          limited, zipped ? "a.zip" : "a.tif", zipped ? TestFiles.zip(changed, "a.tif") : changed);
    }
  }

  @ParameterizedTest
  @ValueSource(
      ints = {
        BufferedImage.TYPE_USHORT_GRAY,
        BufferedImage.TYPE_INT_ARGB,
        BufferedImage.TYPE_BYTE_INDEXED
      })
  void aPngWithSoundChecksumsIsReadOrRefused(int type) throws IOException {
    byte[] whole = png(type);
    limited.edgesDegrees(0, 1, 0, 1);
    int read = 0;
    for (int trial = 0; trial < 150; trial++) {
      read += isRead(limited, "a.png", withSoundChecksums(mutated(whole))) ? 1 : 0;
    }
    assertThat(read).isBetween(1, 149);
  }

  @Test
  void noBitOfAChunksLengthCanExhaustMemory() throws IOException {
    byte[] whole = png(BufferedImage.TYPE_USHORT_GRAY);
    limited.edgesDegrees(0, 1, 0, 1);
    for (int at = 8; at < whole.length; at += 12 + ByteBuffer.wrap(whole).getInt(at)) {
      for (int bit = 0; bit < 32; bit++) {
        ByteBuffer changed = ByteBuffer.wrap(whole.clone());
        changed.putInt(at, changed.getInt(at) ^ 1 << bit);
        assertThat(isRead(limited, "a.png", changed.array())).isFalse();
      }
    }
  }

  @Test
  void archivesAndSidecarsAreReadOrRefused() throws IOException {
    byte[] tiff = TestFiles.resource("plain.tif");
    byte[] zip = TestFiles.zip(tiff, "a.tif");
    byte[] sidecar =
        "<PAMDataset><SRS>GEOGCS[\"a\",DATUM[\"b\",SPHEROID[\"c\",1737400,0]],UNIT[\"d\",0.0174532925]]</SRS><PAMRasterBand band=\"1\"><Scale>0.5</Scale></PAMRasterBand></PAMDataset>"
            .getBytes(UTF_8);
    for (int trial = 0; trial < 60; trial++) {
      isRead(limited, "a.zip", mutated(zip));
      Files.write(folder.resolve("a.tif.aux.xml"), mutated(sidecar));
      isRead(limited, "a.tif", tiff);
      Files.write(folder.resolve("b.tif.msk"), mutated(tiff));
      isRead(limited, "b.tif", tiff);
    }
  }

  private boolean isRead(ElevationMap.Builder layout, String name, byte[] bytes)
      throws IOException {
    Path file = Files.write(folder.resolve(name), bytes);
    com.sun.management.ThreadMXBean threads =
        (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
    long before = threads.getCurrentThreadAllocatedBytes();
    Throwable failure =
        catchThrowable(
            () -> {
              ElevationMap map = layout.read(file);
              assertThat(map.highestPoint().height() - map.lowestPoint().height()).isFinite();
            });
    assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(MOST_BYTES);
    if (failure != null) {
      assertThat(failure).isInstanceOf(IOException.class).hasMessageContaining(name);
      assertThat(failure.getCause()).isNotInstanceOf(OutOfMemoryError.class);
    }
    return failure == null;
  }

  private byte[] mutated(byte[] whole) {
    ByteBuffer bytes = ByteBuffer.wrap(whole.clone());
    for (int changes = 1 + random.nextInt(3); changes > 0; changes--) {
      int at =
          random.nextInt(random.nextBoolean() ? whole.length - 3 : Math.min(300, whole.length - 3));
      if (random.nextBoolean()) {
        bytes.put(at, (byte) (bytes.get(at) ^ 1 << random.nextInt(8)));
      } else {
        bytes.order(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(at, TELLING[random.nextInt(TELLING.length)]);
      }
    }
    return bytes.array();
  }

  private static byte[] withSoundChecksums(byte[] png) {
    ByteBuffer bytes = ByteBuffer.wrap(png);
    for (int at = 8; at + 12 <= png.length; at += 12 + bytes.getInt(at)) {
      int length = bytes.getInt(at);
      if (length < 0 || length > png.length - at - 12) {
        break;
      }
      bytes.putInt(at + 8 + length, Hashing.crc32().hashBytes(png, at + 4, 4 + length).asInt());
    }
    return png;
  }

  private static byte[] png(int type) throws IOException {
    BufferedImage image = new BufferedImage(9, 9, type);
    for (int i = 0; i < 81; i++) {
      image.setRGB(i % 9, i / 9, 0xff000000 | i % 6 * 0x333333);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    ImageIO.write(image, "png", bytes);
    return bytes.toByteArray();
  }
}
