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
 * A ready-made planet's chunks on land, as a streamer asks for them: 64 neighbours at each level
 * from 3 down, around several places. They are too many for a generator's caches to hold.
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
    int count = 0;
    while (count < keys.length) {
      Vector3d site = ChunkBenchmark.direction(random);
      if (planet.waterDepth(site) == 0) {
        count = addChunksAround(site, count);
      }
    }
  }

  // Levels take turns, so that any stretch of the run has its share of each.
  private int addChunksAround(Vector3d site, int first) {
    int count = first;
    for (int family = 0; family < 16; family++) {
      for (int level = 0; level <= planet.finestLevel() - 3; level++) {
        long block = Icosphere.keyAt(site, level);
        long parent = Icosphere.child(Icosphere.child(block, family / 4), family % 4);
        for (int child = 0; child < 4 && count < keys.length; child++) {
          long key = Icosphere.child(parent, child);
          if (isLand(key)) {
            keys[count++] = key;
          }
        }
      }
    }
    return count;
  }

  private boolean isLand(long key) {
    return planet.mesh(key).heightsAboveSea()[0] >= 0;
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
