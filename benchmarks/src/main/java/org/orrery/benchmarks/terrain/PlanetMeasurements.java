package org.orrery.benchmarks.terrain;

import java.util.List;
import org.openjdk.jmh.runner.RunnerException;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Measurement;
import org.orrery.benchmarks.Report;

/** Meshes, ground queries, the height cache and edits. */
final class PlanetMeasurements {
  // On two cores the JIT can need five seconds to compile the vector kernel behind a planet.
  private static final int WARM_UP_SECONDS = 7;

  private PlanetMeasurements() {}

  static List<Measurement> all() {
    return List.of(
        new Measurement("chunk", PlanetMeasurements::chunk),
        ratio("chunk-land", land("earthLike"), Jmh.of(LandBenchmark.class), "other"),
        ratio("chunk-temperate", land("temperate"), Jmh.of(LandBenchmark.class), "other"),
        ratio(
            "vector-temperate",
            land("temperate"),
            land("temperate").withoutVectorApi().parameter("vector", false),
            "ours"),
        new Measurement("planet-chunks", PlanetMeasurements::chunks),
        new Measurement("planet-ground", PlanetMeasurements::ground),
        new Measurement("planet-cache", PlanetMeasurements::cache),
        new Measurement("planet-edits", PlanetMeasurements::edits),
        new Measurement("planet-digging", DigBenchmark::report));
  }

  private static void chunk(Report report) throws RunnerException {
    Jmh other = Jmh.of(ChunkBenchmark.class);
    warmed(ChunkBenchmark.class).compare("chunk", "ours", other, "other", 3, report);
  }

  private static void chunks(Report report) throws RunnerException {
    Jmh jmh = warmed(PlanetBenchmark.class);
    report.cost("earthLike: a chunk's mesh", jmh.measure("mesh"));
    report.cost("earthLike: the same, coloured and interleaved", jmh.measure("meshIntoBuffer"));
    report.cost("earthLike: a chunk's bounds and error", jmh.measure("bounds"));
    Jmh plain =
        Jmh.of(PlanetBenchmark.class)
            .warmUpSeconds(3)
            .withoutVectorApi()
            .parameter("vector", false);
    jmh.contrast("Vector API: an earthLike chunk's mesh", "mesh", plain, report);
  }

  private static void ground(Report report) throws RunnerException {
    Jmh jmh = warmed(GroundBenchmark.class);
    report.cost("groundRadius, walking", jmh.measure("walking"));
    report.cost("groundRadius, in a new place", jmh.measure("anywhere"));
    report.cost("Raycast in a new place, eye height to 10 m ahead", jmh.measure("shortRay"));
    report.cost("Raycast in a new place, 1 km up to 10 km ahead", jmh.measure("longRay"));
  }

  private static void cache(Report report) throws RunnerException {
    gain("groundRadius, walking", GroundBenchmark.class, "walking", report);
    gain("21 related chunks, costly feature", SharedVertexBenchmark.class, "family", report);
  }

  private static void edits(Report report) throws RunnerException {
    Jmh edited = warmed(PlanetBenchmark.class).parameter("edits", 100_000);
    edited.contrast(
        "100,000 edits elsewhere: a fine chunk", "fineMesh", warmed(PlanetBenchmark.class), report);
  }

  private static void gain(String what, Class<?> benchmark, String method, Report report)
      throws RunnerException {
    Jmh without = Jmh.of(benchmark).warmUpSeconds(4).parameter("cachedHeights", 0);
    Jmh.of(benchmark).warmUpSeconds(4).contrast("Height cache: " + what, method, without, report);
  }

  private static Jmh land(String preset) {
    return warmed(LandBenchmark.class).parameter("preset", preset);
  }

  /** Compares our chunks with another run's method, by the faster of two JVMs each. */
  private static Measurement ratio(String id, Jmh ours, Jmh other, String otherMethod) {
    return new Measurement(id, report -> ours.compare(id, "ours", other, otherMethod, 2, report));
  }

  private static Jmh warmed(Class<?> benchmark) {
    return Jmh.of(benchmark).warmUpSeconds(WARM_UP_SECONDS);
  }
}
