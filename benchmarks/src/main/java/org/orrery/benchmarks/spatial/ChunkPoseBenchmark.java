package org.orrery.benchmarks.spatial;

import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.PoseBuffer;
import org.orrery.spatial.Spatial;

/** The matrix of each chunk around a player on foot on an Earth. */
@State(Scope.Thread)
public class ChunkPoseBenchmark {
  private static final int CHUNKS = 5000;
  private static final double RADIUS = 6_371_000;

  private final Scene scene = new Scene(1);
  private final Spatial ground = scene.chain(scene.nodes[0], 2, 1e11);
  private final FloatingOrigin origin = new FloatingOrigin(ground);
  private final Vector3d[] chunks = new Vector3d[CHUNKS];
  private final PoseBuffer matrices = PoseBuffer.ofMatrices(new float[16 * CHUNKS]);

  @Setup
  public void build() {
    for (int i = 0; i < CHUNKS; i++) {
      double degrees = 40 * Math.pow(2, -20.0 * i / CHUNKS);
      chunks[i] = LatLon.directionAtDegrees(48 - degrees, 16, new Vector3d()).mul(RADIUS);
    }
    Spatial player = scene.world.create("player", ground, Pose.at(chunks[CHUNKS - 1]));
    origin.followUpright(ground, player, 1000);
  }

  @Benchmark
  @OperationsPerInvocation(CHUNKS)
  public PoseBuffer chunkMatrix() {
    matrices.rewind();
    for (Vector3d chunk : chunks) {
      origin.write(ground, chunk, matrices);
    }
    return matrices;
  }
}
