package org.orrery.benchmarks.terrain;

import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.infra.Blackhole;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;

/** A chunk and two levels of its descendants, 21 meshes in a new place, from a costly function. */
@State(Scope.Thread)
public class SharedVertexBenchmark {
  @Param("32768")
  public int cachedHeights;

  private final Random random = new Random(4);
  private Planet planet = Planet.builder(6_371_000).build();

  @Setup
  public void setUp() {
    Feature costly = Feature.function(SharedVertexBenchmark::waves).range(-48, 48).build();
    planet = planet.toBuilder().add(costly).cachedHeights(cachedHeights).build();
  }

  @Benchmark
  public void family(Blackhole sink) {
    mesh(Icosphere.keyAt(ChunkBenchmark.direction(random), 10), 2, sink);
  }

  private void mesh(long key, int levels, Blackhole sink) {
    sink.consume(planet.mesh(key));
    for (int child = 0; levels > 0 && child < 4; child++) {
      mesh(Icosphere.child(key, child), levels - 1, sink);
    }
  }

  private static double waves(double x, double y, double z) {
    double sum = 0;
    for (int wave = 1; wave <= 48; wave++) {
      sum += Math.sin(wave * (1000 * x + 700 * y) + 900 * z);
    }
    return sum;
  }
}
