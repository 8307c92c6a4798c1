package org.orrery.benchmarks.spatial;

import org.hipparchus.geometry.euclidean.threed.Vector3D;
import org.joml.Quaterniond;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orekit.frames.Frame;
import org.orekit.frames.StaticTransform;
import org.orrery.core.Pose;

/** One node's pose in another's frame, for random pairs among 10,000. */
@State(Scope.Thread)
public class RelativeBenchmark {
  private static final int NODES = 10_000;

  // Too many pairs for a branch predictor to learn.
  private static final int ENDS = 1 << 17;

  private final Scene scene = new Scene(NODES);
  private final int[] ends = scene.randomIndices(ENDS);
  private final JomlNode[] jomlNodes = JomlNode.copyOf(scene);
  private final Frame[] frames = new Frame[NODES];
  private final JomlNode.Walk walk = new JomlNode.Walk();
  private final Pose pose = new Pose();
  private int next;

  @Setup
  public void buildAndCheck() {
    frames[0] = Frame.getRoot();
    for (int i = 1; i < NODES; i++) {
      frames[i] = OrekitFrames.child(frames[Scene.parentOf(i)], scene.nodes[i].localPose());
    }
    for (int pair = 0; pair < 200; pair += 2) {
      int a = ends[pair];
      int b = ends[pair + 1];
      scene.world.aRelativeToB(scene.nodes[a], scene.nodes[b], pose);
      walk.relative(jomlNodes[a], jomlNodes[b]);
      Vector3D orekit =
          OrekitFrames.relative(frames[a], frames[b]).transformPosition(Vector3D.ZERO);
      Vector3D ours = new Vector3D(pose.x(), pose.y(), pose.z());
      double turn = walk.rotation.dot(pose.rotation(new Quaterniond()));
      Scene.checkAgreement("JOML", walk.translation.distance(pose.x(), pose.y(), pose.z()), 0.01);
      Scene.checkAgreement("JOML's rotation", 1 - Math.abs(turn), 1e-12);
      Scene.checkAgreement("Orekit", orekit.distance(ours), 0.01);
    }
    // Packs every side's objects together, as they are in a game that has run for a while.
    System.gc();
  }

  @Benchmark
  public Pose ours() {
    int at = nextPair();
    return scene.world.aRelativeToB(scene.nodes[ends[at]], scene.nodes[ends[at + 1]], pose);
  }

  @Benchmark
  public Object joml() {
    int at = nextPair();
    return walk.relative(jomlNodes[ends[at]], jomlNodes[ends[at + 1]]);
  }

  @Benchmark
  public StaticTransform orekit() {
    int at = nextPair();
    return OrekitFrames.relative(frames[ends[at]], frames[ends[at + 1]]);
  }

  private int nextPair() {
    next = (next + 2) & (ENDS - 1);
    return next;
  }
}
