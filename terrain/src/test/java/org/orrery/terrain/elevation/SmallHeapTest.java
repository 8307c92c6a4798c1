package org.orrery.terrain.elevation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bakes in a process of its own, which has a small heap and no proj4j, and can be killed. */
class SmallHeapTest {
  @TempDir Path folder;

  /** Bakes a folder, and prints the progress or the failure. */
  static final class Child {
    private Child() {}

    public static void main(String[] args) {
      try {
        ElevationSet.baker()
            .add(Path.of(args[0]))
            .onProgress(System.out::println)
            .bakeTo(Path.of(args[1]));
      } catch (IOException e) {
        System.out.println(e.getMessage());
      }
    }
  }

  @Test
  void aFileLargerThanTheHeapIsBakedEvenAfterAKill() throws Exception {
    Files.write(folder.resolve("A.tif"), TestFiles.resource("plain.tif"));
    try (RandomAccessFile tile =
        new RandomAccessFile(folder.resolve("N46E008.hgt").toFile(), "rw")) {
      tile.setLength(2L * 7201 * 7201);
      tile.seek(2L * (7201 * 7000 + 3600));
      tile.writeShort(4321);
    }
    Process killed = start();
    assertThat(killed.inputReader(UTF_8).lines().anyMatch(line -> !line.equals("0.0"))).isTrue();
    killed.destroyForcibly().waitFor();
    assertThatIOException().isThrownBy(() -> ElevationSet.open(folder.resolve("set")));

    assertThat(start().inputReader(UTF_8).lines().toList()).endsWith("1.0");
    try (ElevationSet set = ElevationSet.open(folder.resolve("set"))) {
      assertThat(set.heightAtDegrees(47 - 7000 / 7200.0, 8.5)).isCloseTo(4321, within(1e-3));
      assertThat(set.heightAtDegrees(39.875, -9.875)).isEqualTo(-1500);
    }
  }

  @Test
  void onlyAProjectedFileNeedsTheOptionalLibrary() throws Exception {
    Files.write(folder.resolve("plain.tif"), TestFiles.resource("plain.tif"));
    Files.write(folder.resolve("utm.tif"), TestFiles.resource("utm.tif"));
    assertThat(new String(start().getInputStream().readAllBytes(), UTF_8))
        .contains("1 of 2", "utm.tif", "org.locationtech.proj4j:proj4j", "gdalwarp");
  }

  private Process start() throws IOException {
    String classPath =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getProperty("java.class.path"))
            .filter(entry -> !entry.contains("proj4j"))
            .collect(Collectors.joining(File.pathSeparator));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    return new ProcessBuilder(
            java,
            "-Xmx64m",
            "-cp",
            classPath,
            Child.class.getName(),
            folder.toString(),
            folder.resolve("set").toString())
        .redirectError(ProcessBuilder.Redirect.INHERIT)
        .start();
  }
}
