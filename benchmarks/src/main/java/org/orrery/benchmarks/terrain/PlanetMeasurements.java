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
        Measurement.ratio("chunk", Jmh.of(ChunkBenchmark.class).warmUpSeconds(WARM_UP_SECONDS)),
        new Measurement("planet-chunks", PlanetMeasurements::chunks),
        new Measurement("planet-ground", PlanetMeasurements::ground),
        new Measurement("planet-cache", PlanetMeasurements::cache),
        new Measurement("planet-edits", PlanetMeasurements::edits));
  }

  private static void chunks(Report report) throws RunnerException {
    Jmh jmh = Jmh.of(PlanetBenchmark.class).warmUpSeconds(WARM_UP_SECONDS);
    report.cost("earthLike: a chunk's mesh", jmh.measure("mesh"));
    report.cost("earthLike: the same, coloured and interleaved", jmh.measure("meshIntoBuffer"));
    report.cost("earthLike: a chunk's bounds and error", jmh.measure("bounds"));
    report.cost("earthLike: a chunk's mesh, no Vector API", jmh.withoutVectorApi().measure("mesh"));
  }

  private static void ground(Report report) throws RunnerException {
    Jmh jmh = Jmh.of(GroundBenchmark.class).warmUpSeconds(WARM_UP_SECONDS);
    report.cost("groundRadius, walking", jmh.measure("walking"));
    report.cost("groundRadius, in a new place", jmh.measure("anywhere"));
    report.cost("Raycast in a new place, eye height to 10 m ahead", jmh.measure("shortRay"));
    report.cost("Raycast in a new place, 1 km up to 10 km ahead", jmh.measure("longRay"));
  }

  private static void cache(Report report) throws RunnerException {
    gain("groundRadius, walking", Jmh.of(GroundBenchmark.class), "walking", report);
    gain(
        "21 related chunks, costly feature", Jmh.of(SharedVertexBenchmark.class), "family", report);
  }

  private static void edits(Report report) throws RunnerException {
    Jmh jmh = Jmh.of(PlanetBenchmark.class).warmUpSeconds(WARM_UP_SECONDS);
    report.cost("A fine chunk, no edits", jmh.measure("fineMesh"));
    report.cost(
        "A fine chunk, 100,000 edits elsewhere",
        jmh.parameter("edits", 100_000).measure("fineMesh"));
  }

  private static void gain(String what, Jmh jmh, String method, Report report)
      throws RunnerException {
    double with = jmh.warmUpSeconds(WARM_UP_SECONDS).measure(method).nanos();
    double without = jmh.parameter("cachedHeights", 0).measure(method).nanos();
    report.figure(
        "Height cache: " + what,
        "%s with, %s without: %s times"
            .formatted(
                Report.duration(with), Report.duration(without), Report.rounded(without / with)));
  }
}
