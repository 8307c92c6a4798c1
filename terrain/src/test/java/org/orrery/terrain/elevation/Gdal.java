package org.orrery.terrain.elevation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Path;

/** Runs GDAL's tools for the tests that use it as an oracle. */
final class Gdal {
  private Gdal() {}

  /** These tests take a minute, so they run only with -Dorrery.gdal, as .ci/checks/gdal.sh does. */
  static void require() {
    boolean asked = System.getProperty("orrery.gdal") != null;
    if (!asked) {
      System.out.println("Skipped: tests that need GDAL run with -Dorrery.gdal");
    }
    assumeTrue(asked, "GDAL was not asked for");
  }

  /** Runs a shell command in a folder, and returns what it printed. */
  static String run(Path folder, String command) throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder("sh", "-c", command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as("%s%n%s", command, output).isZero();
    return output;
  }
}
