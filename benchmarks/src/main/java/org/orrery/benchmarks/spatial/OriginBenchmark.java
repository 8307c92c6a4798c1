package org.orrery.benchmarks.spatial;

import com.jme3.math.Quaternion;
import com.jme3.math.Transform;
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

  private final Scene scene;
  private final FloatingOrigin origin;
  private final float[] ourFloats;
  private final PoseBuffer matrices;
  private final Node[] jmeNodes = new Node[NODES];
  private final float[] otherFloats = new float[16 * NODES];
  private float step;

  public OriginBenchmark() {
    this(new Scene(NODES), 1e8f);
  }

  private OriginBenchmark(Scene scene, float step) {
    this.scene = scene;
    this.step = step;
    origin = new FloatingOrigin(scene.nodes[0]);
    ourFloats = new float[16 * origin.indexLimit()];
    matrices = PoseBuffer.ofMatrices(ourFloats);
    jmeNodes[0] = new Node();
    for (int i = 1; i < NODES; i++) {
      jmeNodes[i] = JmeNodes.child(jmeNodes[Scene.parentOf(i)], scene.nodes[i].localPose());
    }
  }

  /**
   * Floats step by 8 km at the timed scene's size, which would hide a lost level of the tree. So
   * the two sides are compared to a millimetre on a twin whose every level is 100 m.
   */
  @Setup
  public void check() {
    OriginBenchmark twin = new OriginBenchmark(new Scene(NODES, 100, 1), 10);
    twin.ours();
    twin.step = -twin.step;
    twin.other();
    for (int i = 0; i < otherFloats.length; i++) {
      double tolerance = i % 16 < 12 ? 1e-5 : 1e-3;
      Scene.checkAgreement("jMonkeyEngine", twin.otherFloats[i] - twin.ourFloats[i], tolerance);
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
      putMatrix(jmeNodes[i].getWorldTransform(), otherFloats, 16 * i);
    }
    return otherFloats;
  }

  /** The least that any way of filling the array can cost. */
  @Benchmark
  public float[] plainCopy() {
    System.arraycopy(ourFloats, 0, otherFloats, 0, otherFloats.length);
    return otherFloats;
  }

  // The formula that Orrery uses. The engine's toTransformMatrix also normalises and scales.
  private static void putMatrix(Transform transform, float[] m, int at) {
    Quaternion q = transform.getRotation();
    float x2 = 2 * q.getX();
    float y2 = 2 * q.getY();
    float z2 = 2 * q.getZ();
    float xx = q.getX() * x2;
    float yy = q.getY() * y2;
    float zz = q.getZ() * z2;
    m[at + 15] = 1;
    m[at] = 1 - yy - zz;
    m[at + 1] = q.getX() * y2 + q.getW() * z2;
    m[at + 2] = q.getX() * z2 - q.getW() * y2;
    m[at + 3] = 0;
    m[at + 4] = q.getX() * y2 - q.getW() * z2;
    m[at + 5] = 1 - xx - zz;
    m[at + 6] = q.getY() * z2 + q.getW() * x2;
    m[at + 7] = 0;
    m[at + 8] = q.getX() * z2 + q.getW() * y2;
    m[at + 9] = q.getY() * z2 - q.getW() * x2;
    m[at + 10] = 1 - xx - yy;
    m[at + 11] = 0;
    m[at + 12] = transform.getTranslation().x;
    m[at + 13] = transform.getTranslation().y;
    m[at + 14] = transform.getTranslation().z;
  }
}
