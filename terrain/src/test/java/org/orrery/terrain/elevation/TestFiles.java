package org.orrery.terrain.elevation;

import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Helps the tests that write elevation files and read them back. */
final class TestFiles {
  private TestFiles() {}

  static byte[] resource(String name) throws IOException {
    try (InputStream in = TestFiles.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  static byte[] zip(byte[] content, String... names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (String name : names) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write(content);
      }
    }
    return bytes.toByteArray();
  }

  static void assertRefused(ElevationMap.Builder layout, Path file, String... words) {
    assertThatIOException()
        .isThrownBy(() -> layout.read(file))
        .withMessageContaining(file.getFileName().toString())
        .withMessageContainingAll(words);
  }

  /**
   * Damages a file many ways. Each reading must succeed or be an IOException; counts the latter.
   */
  static int refusalsAfterDamage(ElevationMap.Builder layout, Path file, byte[] whole)
      throws IOException {
    Random random = new Random(5);
    int refusals = 0;
    for (int trial = 0; trial < 150; trial++) {
      byte[] damaged =
          trial % 5 == 0 ? Arrays.copyOf(whole, random.nextInt(whole.length)) : whole.clone();
      if (trial % 5 != 0) {
        int at = random.nextInt(trial % 2 == 0 ? whole.length : Math.min(400, whole.length));
        damaged[at] ^= (byte) (1 << random.nextInt(8));
      }
      Files.write(file, damaged);
      try {
        layout.read(file);
      } catch (IOException expected) {
        refusals++;
      }
    }
    return refusals;
  }
}
