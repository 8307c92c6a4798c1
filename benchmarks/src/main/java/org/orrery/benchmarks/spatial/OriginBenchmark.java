package org.orrery.benchmarks.spatial;

import com.jme3.math.Matrix4f;
import com.jme3.scene.Node;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.PoseBuffer;

/** Float matrices of 10,000 nodes, after the origin and each of the root's children have moved. */
@State(Scope.Thread)
public class OriginBenchmark {
  private static final int NODES = 10_000;
  private static final int MOVERS = 4;

  private final Scene scene = new Scene(NODES);
  private final FloatingOrigin origin = new FloatingOrigin(scene.nodes[0]);
  private final float[] ourFloats = new float[16 * origin.indexLimit()];
  private final PoseBuffer matrices = PoseBuffer.ofMatrices(ourFloats);
  private final Node[] jmeNodes = new Node[NODES];
  private final float[] otherFloats = new float[16 * NODES];
  private final Matrix4f matrix = new Matrix4f();
  private float step = 1e8f;

  @Setup
  public void buildAndCheck() {
    jmeNodes[0] = new Node();
    for (int i = 1; i < NODES; i++) {
      jmeNodes[i] = JmeNodes.child(jmeNodes[Scene.parentOf(i)], scene.nodes[i].localPose());
    }
    ours();
    step = -step;
    other();
    for (int i = 0; i < otherFloats.length; i++) {
      double tolerance = i % 16 < 12 ? 1e-5 : 1e5;
      Scene.checkAgreement("jMonkeyEngine", otherFloats[i] - ourFloats[i], tolerance);
    }
    System.gc();
  }

  @Benchmark
  public float[] ours() {
    step = -step;
    origin.node().translate(step, 0, 0);
    for (int i = 1; i <= MOVERS; i++) {
      scene.nodes[i].translate(0, step, 0);
    }
    origin.writeAll(matrices.rewind());
    return ourFloats;
  }

  @Benchmark
  public float[] other() {
    step = -step;
    // A scene graph's origin floats by moving its root the other way.
    jmeNodes[0].move(-step, 0, 0);
    for (int i = 1; i <= MOVERS; i++) {
      jmeNodes[i].move(0, step, 0);
    }
    jmeNodes[0].updateGeometricState();
    for (int i = 0; i < NODES; i++) {
      copy(jmeNodes[i].getWorldTransform().toTransformMatrix(matrix), otherFloats, 16 * i);
    }
    return otherFloats;
  }

  /** The least that any way of filling the array can cost. */
  @Benchmark
  public float[] plainCopy() {
    System.arraycopy(ourFloats, 0, otherFloats, 0, otherFloats.length);
    return otherFloats;
  }

  private static void copy(Matrix4f m, float[] dest, int at) {
    dest[at] = m.m00;
    dest[at + 1] = m.m10;
    dest[at + 2] = m.m20;
    dest[at + 3] = m.m30;
    dest[at + 4] = m.m01;
    dest[at + 5] = m.m11;
    dest[at + 6] = m.m21;
    dest[at + 7] = m.m31;
    dest[at + 8] = m.m02;
    dest[at + 9] = m.m12;
    dest[at + 10] = m.m22;
    dest[at + 11] = m.m32;
    dest[at + 12] = m.m03;
    dest[at + 13] = m.m13;
    dest[at + 14] = m.m23;
    dest[at + 15] = m.m33;
  }
}
