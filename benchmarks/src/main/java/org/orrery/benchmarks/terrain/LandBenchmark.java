package org.orrery.benchmarks.terrain;

import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;

/**
 * A ready-made planet's chunks on land, at random places and at every level alike. They come in
 * fours, as a streamer asks for them, and are too many for a generator's caches to hold.
 */
@State(Scope.Thread)
public class LandBenchmark {
  @Param("earthLike")
  public String preset = "";

  /** Which noise path the run is meant to measure. */
  @Param("true")
  public boolean vector;

  private final long[] keys = new long[4096];
  private Planet planet = Planet.earthLike(42);
  private final PlainMesher plain = ChunkBenchmark.plainMesher(planet);
  private int next;

  @Setup
  public void setUp() {
    NoisePath.require(vector);
    if (preset.equals("temperate")) {
      planet = Planet.temperate(42).build();
    }
    Random random = new Random(1);
    for (int i = 0; i < keys.length; ) {
      Vector3d direction = ChunkBenchmark.direction(random);
      if (planet.waterDepth(direction) == 0) {
        long parent = Icosphere.keyAt(direction, i / 4 % planet.finestLevel());
        for (int child = 0; child < 4; child++) {
          keys[i++] = Icosphere.child(parent, child);
        }
      }
    }
  }

  @Benchmark
  public Object ours() {
    return planet.mesh(keys[next++ & (keys.length - 1)]);
  }

  @Benchmark
  public Object other() {
    return plain.mesh(keys[next++ & (keys.length - 1)]);
  }
}
