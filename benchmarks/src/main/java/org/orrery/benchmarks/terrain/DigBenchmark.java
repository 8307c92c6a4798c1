package org.orrery.benchmarks.terrain;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.runner.RunnerException;
import org.orrery.benchmarks.Jmh;
import org.orrery.benchmarks.Report;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;

/** A pit dug with brushes of 2 m in a square of 20 m, so that 3% of them cover each point. */
@State(Scope.Thread)
public class DigBenchmark {
  @Param("1000")
  public int brushes;

  private final Planet planet = Planet.earthLike(42);
  private final Random random = new Random(1);
  private final Vector3d[] spots = new Vector3d[256];
  private final long chunk = Icosphere.keyAt(planet.radius(), 1000, 2000, planet.finestLevel());
  private int next;

  /** Reports an untouched site, an evening's digging, and ten times that. */
  static void report(Report report) throws RunnerException {
    List<List<String>> rows = new ArrayList<>();
    for (int count : new int[] {0, 1000, 10_000}) {
      DigBenchmark pit = new DigBenchmark();
      pit.brushes = count;
      pit.setUp();
      List<String> row = new ArrayList<>(List.of(Integer.toString(count)));
      Jmh jmh = Jmh.of(DigBenchmark.class).parameter("brushes", count);
      for (String method : List.of("mesh", "query", "digAndUndo")) {
        jmh.warmUpSeconds(method.equals("mesh") ? 5 : 2);
        row.add(Report.duration(jmh.measure(method).nanos()));
      }
      row.add(Report.rounded(pit.depth()) + " m");
      long coarse = Icosphere.keyAt(pit.spots[0], 12);
      row.add(Report.rounded(pit.planet.chunks().bounds(coarse).geometricError()) + " m");
      rows.add(row);
    }
    report.table(
        "Digging: brushes of 2 m in a square of 20 m",
        List.of("Brushes", "Mesh", "Query", "Dig and undo", "Pit's depth", "Error at level 12"),
        rows);
  }

  @Setup
  public void setUp() {
    for (int n = 0; n < spots.length; n++) {
      spots[n] = spot();
    }
    for (int n = 0; n < brushes; n++) {
      planet.edits().lower(spot(), 2, 0.25);
    }
  }

  @Benchmark
  public Object mesh() {
    return planet.mesh(chunk);
  }

  @Benchmark
  public double query() {
    return planet.groundRadius(spots[next++ & 255]);
  }

  @Benchmark
  public boolean digAndUndo() {
    return planet.edits().remove(planet.edits().lower(spots[next++ & 255], 2, 0.25));
  }

  private double depth() {
    Planet untouched = planet.toBuilder().build();
    double depth = 0;
    for (Vector3d spot : spots) {
      depth = Math.max(depth, untouched.heightAt(spot) - planet.heightAt(spot));
    }
    return depth;
  }

  private Vector3d spot() {
    return new Vector3d(
        planet.radius(), 990 + 20 * random.nextDouble(), 1990 + 20 * random.nextDouble());
  }
}
