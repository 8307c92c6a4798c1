package org.orrery.benchmarks.terrain;

import java.util.Arrays;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.terrain.Planet;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.mesh.ChunkMesh;

/** 16 octaves over a chunk's vertices on an Earth-sized planet, at every level alike. */
@State(Scope.Thread)
public class NoiseBenchmark {
  private static final double RADIUS = 6_371_000;
  private static final double WAVELENGTH = 100_000;
  private static final float AMPLITUDE = 2000;
  private static final int OCTAVES = 16;
  private static final int CHUNKS = 64;

  /** Which path the run is meant to measure. */
  @Param("true")
  public boolean vector;

  private final HeightField field =
      HeightField.of(
          Feature.noise(42).wavelength(WAVELENGTH).amplitude(AMPLITUDE).octaves(OCTAVES).build(),
          RADIUS);
  private final Scratch scratch = new Scratch();
  private final PlainNoise plain = new PlainNoise(RADIUS / WAVELENGTH, AMPLITUDE, OCTAVES);
  private final double[][][] chunks = new double[CHUNKS][][];
  private double[] heights = new double[0];
  private int next;

  /** The two noises differ, so the check is that both fill the same range about as widely. */
  @Setup
  public void setUp() {
    NoisePath.require(vector);
    Planet sphere = Planet.builder(RADIUS).build();
    long[] keys = ChunkBenchmark.keys(sphere);
    Arrays.setAll(chunks, i -> directions(sphere.mesh(keys[i])));
    heights = new double[chunks[0][0].length];
    double ourSquares = 0;
    double otherSquares = 0;
    for (int i = 0; i < CHUNKS; i++) {
      ourSquares += Arrays.stream(ours()).map(h -> h * h).sum();
    }
    for (int i = 0; i < CHUNKS; i++) {
      otherSquares += Arrays.stream(other()).map(h -> h * h).sum();
    }
    if (!(ourSquares < 4 * otherSquares && otherSquares < 4 * ourSquares)) {
      throw new IllegalStateException("the noises' powers are " + ourSquares + ", " + otherSquares);
    }
  }

  @Benchmark
  public double[] ours() {
    double[][] chunk = chunks[next++ & (CHUNKS - 1)];
    field.heights(chunk[0], chunk[1], chunk[2], heights.length, heights, scratch);
    return heights;
  }

  @Benchmark
  public double[] other() {
    double[][] chunk = chunks[next++ & (CHUNKS - 1)];
    for (int i = 0; i < heights.length; i++) {
      heights[i] = plain.height(chunk[0][i], chunk[1][i], chunk[2][i]);
    }
    return heights;
  }

  private static double[][] directions(ChunkMesh mesh) {
    double[][] axes = new double[3][mesh.surfaceVertexCount()];
    float[] xyz = mesh.positions();
    for (int i = 0; i < mesh.surfaceVertexCount(); i++) {
      Vector3d up =
          new Vector3d(mesh.origin()).add(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]).normalize();
      for (int axis = 0; axis < 3; axis++) {
        axes[axis][i] = up.get(axis);
      }
    }
    return axes;
  }
}
