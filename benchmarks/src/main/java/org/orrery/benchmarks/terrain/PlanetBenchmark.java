package org.orrery.benchmarks.terrain;

import static org.orrery.terrain.mesh.VertexAttribute.COLOUR;
import static org.orrery.terrain.mesh.VertexAttribute.NORMAL;
import static org.orrery.terrain.mesh.VertexAttribute.POSITION;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Random;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.terrain.Planet;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.mesh.VertexFormat;

/** An Earth-like planet's chunks, with and without edits elsewhere on it. */
@State(Scope.Thread)
public class PlanetBenchmark {
  private static final VertexFormat FORMAT = VertexFormat.of(POSITION, NORMAL, COLOUR);

  @Param("0")
  public int edits;

  /** Which noise path the run is meant to measure. */
  @Param("true")
  public boolean vector;

  private final Planet planet = Planet.earthLike(42);
  private final long[] keys = ChunkBenchmark.keys(planet);
  private final long[] fineKeys = new long[256];
  private final ByteBuffer buffer =
      ByteBuffer.allocateDirect(1 << 16).order(ByteOrder.nativeOrder());
  private int next;

  /** The edits are 20 m mounds all over the planet, some 70 km apart when there are 100,000. */
  @Setup
  public void setUp() {
    NoisePath.require(vector);
    Random random = new Random(2);
    Arrays.setAll(fineKeys, i -> Icosphere.keyAt(ChunkBenchmark.direction(random), 15 + i % 4));
    for (int n = 0; n < edits; n++) {
      Vector3d direction = ChunkBenchmark.direction(random);
      planet.edits().raise(direction, 20, 2);
    }
  }

  @Benchmark
  public Object mesh() {
    return planet.mesh(keys[next++ & 255]);
  }

  @Benchmark
  public Object meshIntoBuffer() {
    return planet.mesh(keys[next++ & 255]).writeVertices(FORMAT, buffer.clear());
  }

  @Benchmark
  public double bounds() {
    return planet.chunks().bounds(keys[next++ & 255]).geometricError();
  }

  @Benchmark
  public Object fineMesh() {
    return planet.mesh(fineKeys[next++ & 255]);
  }
}
