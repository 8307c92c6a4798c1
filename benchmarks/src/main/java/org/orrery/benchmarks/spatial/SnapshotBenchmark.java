package org.orrery.benchmarks.spatial;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.spatial.Snapshot;
import org.orrery.spatial.Spatial;

/** One tick of 10,000 nodes: the root's children move, and 40,000 random pairs are related. */
@State(Scope.Thread)
public class SnapshotBenchmark {
  private static final int NODES = 10_000;
  private static final int PAIRS = 40_000;
  private static final int MOVERS = 4;

  private final Scene scene = new Scene(NODES);
  private final int[] ends = scene.randomIndices(2 * PAIRS);
  private final JomlNode[] jomlNodes = JomlNode.copyOf(scene);
  private final JomlNode.Walk walk = new JomlNode.Walk();
  private final Snapshot snapshot = scene.world.snapshot();
  private final Pose pose = new Pose();
  private double step = 1e8;

  @Setup
  public void check() {
    double ours = ours();
    step = -step;
    Scene.checkAgreement("JOML's mean", (other() - ours) / PAIRS, 0.01);
    System.gc();
  }

  @Benchmark
  public double ours() {
    step = -step;
    Spatial[] nodes = scene.nodes;
    for (int i = 1; i <= MOVERS; i++) {
      nodes[i].translate(0, step, 0);
    }
    scene.world.snapshot(snapshot);
    double sum = 0;
    for (int at = 0; at < ends.length; at += 2) {
      snapshot.aRelativeToB(nodes[ends[at]], nodes[ends[at + 1]], pose);
      sum += pose.x() + pose.qw();
    }
    return sum;
  }

  @Benchmark
  public double other() {
    step = -step;
    for (int i = 1; i <= MOVERS; i++) {
      jomlNodes[i].translate(0, step, 0);
    }
    double sum = 0;
    for (int at = 0; at < ends.length; at += 2) {
      walk.relative(jomlNodes[ends[at]], jomlNodes[ends[at + 1]]);
      sum += walk.translation.x + walk.rotation.w;
    }
    return sum;
  }
}
