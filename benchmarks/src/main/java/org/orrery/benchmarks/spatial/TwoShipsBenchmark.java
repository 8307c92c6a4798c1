package org.orrery.benchmarks.spatial;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;

/** What the query of {@link TwoShips} costs: ships 10 m apart, under turned stars 1e21 m out. */
@State(Scope.Thread)
public class TwoShipsBenchmark {
  private final Scene scene = new Scene(1);
  private final Spatial firstStar = scene.chain(scene.nodes[0], 1, 1e21);
  private final Spatial secondStar = scene.chain(scene.nodes[0], 1, 1e21);
  private final Spatial first = scene.chain(firstStar, 1, 100);
  private final Spatial second = scene.chain(secondStar, 1, 100);
  private final JomlNode.Walk walk = new JomlNode.Walk();
  private final Pose pose = new Pose();
  private final JomlNode plainFirst;
  private final JomlNode plainSecond;

  public TwoShipsBenchmark() {
    second.setPoseRelativeTo(first, Pose.at(10, 0, 0));
    JomlNode top = new JomlNode();
    plainFirst = new JomlNode(new JomlNode(top, firstStar.localPose()), first.localPose());
    plainSecond = new JomlNode(new JomlNode(top, secondStar.localPose()), second.localPose());
  }

  @Setup
  public void check() {
    Scene.checkAgreement("The gap", ours().distance() - 10, 1e-6);
  }

  @Benchmark
  public Pose ours() {
    return scene.world.aRelativeToB(second, first, pose);
  }

  @Benchmark
  public Object other() {
    return walk.relative(plainSecond, plainFirst);
  }
}
