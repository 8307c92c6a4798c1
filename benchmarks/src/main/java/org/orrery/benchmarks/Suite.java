package org.orrery.benchmarks;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.orrery.benchmarks.spatial.FlightMeasurements;
import org.orrery.benchmarks.spatial.SpatialMeasurements;
import org.orrery.benchmarks.streaming.StreamingMeasurements;
import org.orrery.benchmarks.terrain.TerrainMeasurements;

/** Runs every measurement, or those whose ids are given; a trailing {@code *} matches any end. */
public final class Suite {
  private Suite() {}

  public static void main(String[] args) throws Exception {
    List<Measurement> all =
        Stream.of(
                SpatialMeasurements.all(),
                FlightMeasurements.all(),
                TerrainMeasurements.all(),
                StreamingMeasurements.all())
            .flatMap(List::stream)
            .toList();
    List<String> filters =
        Arrays.stream(args).flatMap(arg -> Arrays.stream(arg.split(","))).toList();
    for (String filter : filters) {
      if (all.stream().noneMatch(each -> matches(filter, each))) {
        List<String> ids = all.stream().map(Measurement::id).toList();
        System.err.println("No benchmark is called " + filter + "; choose from " + ids);
        System.exit(2);
      }
    }
    List<Measurement> chosen =
        all.stream()
            .filter(each -> filters.isEmpty() || filters.stream().anyMatch(f -> matches(f, each)))
            .toList();

    Report report = new Report(Files.createDirectories(Path.of("benchmarks", "target")));
    String tables = "";
    for (int i = 0; i < chosen.size(); i++) {
      System.out.print("[" + (i + 1) + "/" + chosen.size() + "] " + chosen.get(i).id());
      System.out.flush();
      long start = System.nanoTime();
      chosen.get(i).work().run(report);
      System.out.println(": " + (System.nanoTime() - start) / 1_000_000_000 + " s");
      tables = report.write();
    }
    System.out.printf(
        "%nJDK %s, %s, %d processors%n%n%s",
        Runtime.version(),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        tables);
  }

  private static boolean matches(String filter, Measurement measurement) {
    return filter.endsWith("*")
        ? measurement.id().startsWith(filter.substring(0, filter.length() - 1))
        : measurement.id().equals(filter);
  }
}
