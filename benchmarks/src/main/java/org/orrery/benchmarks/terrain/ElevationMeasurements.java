package org.orrery.benchmarks.terrain;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.orrery.benchmarks.Measurement;
import org.orrery.benchmarks.Report;

/** Baking elevation sets, against GDAL and in a small heap. */
final class ElevationMeasurements {
  private static final int ROUNDS = 3;

  private ElevationMeasurements() {}

  static List<Measurement> all() {
    return List.of(
        new Measurement("bake-gdal", ElevationMeasurements::againstGdal),
        new Measurement("bake-thousand", ElevationMeasurements::thousand));
  }

  /**
   * Both sides read the same 16 tiles, use every core, and write compressed tiles with overviews.
   * Each takes its fastest round, so ours is warm. GDAL is not charged for listing the tiles.
   */
  private static void againstGdal(Report report) throws IOException, InterruptedException {
    try {
      run(report.folder(), "gdal_translate", "--version");
    } catch (IOException absent) {
      report.figure("bake-gdal", "skipped, as GDAL's tools are not installed");
      return;
    }
    Path folder = Files.createTempDirectory(report.folder(), "bake").toAbsolutePath();
    try {
      Path tiles = MadeUpTiles.write(folder.resolve("tiles"), 4, 4);
      Files.write(
          folder.resolve("list.txt"),
          MoreFiles.listFiles(tiles).stream().map(Path::toString).toList());
      run(folder, "gdalbuildvrt", "-input_file_list", "list.txt", "all.vrt");
      double ours = Double.POSITIVE_INFINITY;
      double theirs = ours;
      for (int round = 0; round < ROUNDS; round++) {
        ours = Math.min(ours, ThousandTiles.bake(tiles, folder.resolve(round + ".dem")));
        long start = System.nanoTime();
        run(
            folder,
            "gdal_translate",
            "-of",
            "COG",
            "-co",
            "COMPRESS=DEFLATE",
            "-co",
            "PREDICTOR=YES",
            "-co",
            "RESAMPLING=AVERAGE",
            "-co",
            "NUM_THREADS=ALL_CPUS",
            "all.vrt",
            round + ".tif");
        theirs = Math.min(theirs, (double) (System.nanoTime() - start));
      }
      report.ratio("bake-gdal", ours, theirs);
      report.figure(
          "16 SRTM tiles: a set's size, and GDAL's",
          ThousandTiles.megabytes(folder.resolve("0.dem"))
              + ", "
              + ThousandTiles.megabytes(folder.resolve("0.tif")));
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static void thousand(Report report) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory(report.folder(), "bake").toAbsolutePath();
    try {
      String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
      String classPath = System.getProperty("java.class.path");
      run(
              Path.of("."),
              java,
              "-Xmx256m",
              "--add-modules=jdk.incubator.vector",
              "-cp",
              classPath,
              ThousandTiles.class.getName(),
              folder.toString())
          .lines()
          .filter(line -> line.contains("\t"))
          .forEach(
              line ->
                  report.figure(
                      line.substring(0, line.indexOf('\t')),
                      line.substring(line.indexOf('\t') + 1)));
    } finally {
      MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private static String run(Path folder, String... command)
      throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.waitFor() != 0) {
      throw new IllegalStateException(command[0] + " failed:\n" + output);
    }
    return output;
  }
}
