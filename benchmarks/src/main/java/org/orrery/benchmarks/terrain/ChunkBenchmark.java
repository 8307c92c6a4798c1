package org.orrery.benchmarks.terrain;

import java.util.Arrays;
import java.util.Random;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.ChunkMesh;

/** A finished chunk of 16 octaves on an Earth-sized planet, at random places and at every level. */
@State(Scope.Thread)
public class ChunkBenchmark {
  private static final double RADIUS = 6_371_000;
  private static final double WAVELENGTH = 100_000;
  private static final float AMPLITUDE = 4000;
  private static final int OCTAVES = 16;

  private final Planet planet =
      Planet.builder(RADIUS)
          .add(
              Feature.noise(42)
                  .wavelength(WAVELENGTH)
                  .amplitude(AMPLITUDE)
                  .octaves(OCTAVES)
                  .build())
          .build();
  private final long[] keys = keys(planet);
  private final PlainMesher plain = plainMesher(planet);
  private int next;

  /** The two noises differ, so the check is that both put the same vertices on the same sphere. */
  @Setup
  public void check() {
    NoisePath.require(true);
    for (long key : keys) {
      ChunkMesh mesh = planet.mesh(key);
      PlainMesher.Mesh other = plain.mesh(key);
      boolean same = mesh.positions().length == other.positions().length;
      for (int vertex = 0; vertex < mesh.surfaceVertexCount(); vertex += 40) {
        Vector3d one = point(mesh.origin(), mesh.positions(), vertex);
        Vector3d two = point(other.origin(), other.positions(), vertex);
        same &= Math.abs(one.length() - two.length()) < 2 * AMPLITUDE;
        same &=
            one.normalize(RADIUS).distance(two.normalize(RADIUS)) < 1e-3 * mesh.boundingRadius();
      }
      if (!same) {
        throw new IllegalStateException("the two meshers disagree on chunk " + key);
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

  /** 256 chunks, as many of each level, which is about how a player on foot needs them. */
  static long[] keys(Planet planet) {
    Random random = new Random(1);
    long[] keys = new long[256];
    Arrays.setAll(keys, i -> Icosphere.keyAt(direction(random), i % (planet.finestLevel() + 1)));
    return keys;
  }

  static Vector3d direction(Random random) {
    return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian())
        .normalize();
  }

  /** The other side: a mesher of the same triangles, on 16 octaves of FastNoiseLite. */
  static PlainMesher plainMesher(Planet planet) {
    ChunkMesh example = planet.mesh(Icosphere.root(0));
    int[] surface = Arrays.copyOf(example.indices(), example.surfaceIndexCount());
    return new PlainMesher(planet.resolution(), surface, RADIUS, WAVELENGTH, AMPLITUDE, OCTAVES);
  }

  private static Vector3d point(Vector3dc origin, float[] xyz, int vertex) {
    return new Vector3d(origin).add(xyz[3 * vertex], xyz[3 * vertex + 1], xyz[3 * vertex + 2]);
  }
}
