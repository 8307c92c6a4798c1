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

/** A ready-made planet's chunks on land, at random places and at every level alike. */
@State(Scope.Thread)
public class LandBenchmark {
  @Param("earthLike")
  public String preset = "";

  /** Which noise path the run is meant to measure. */
  @Param("true")
  public boolean vector;

  private final long[] keys = new long[256];
  private Planet planet = Planet.earthLike(42);
  private final PlainMesher plain = ChunkBenchmark.plainMesher(planet);
  private int next;

  @Setup
  public void setUp() {
    NoisePath.require(vector);
    Random random = new Random(1);
    for (int i = 0; i < keys.length; ) {
      Vector3d direction = ChunkBenchmark.direction(random);
      if (planet.waterDepth(direction) == 0) {
        keys[i] = Icosphere.keyAt(direction, i % (planet.finestLevel() + 1));
        i++;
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
