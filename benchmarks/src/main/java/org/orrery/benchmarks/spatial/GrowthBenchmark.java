package org.orrery.benchmarks.spatial;

import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.orrery.core.Pose;
import org.orrery.spatial.FloatingOrigin;
import org.orrery.spatial.PoseBuffer;
import org.orrery.spatial.Spatial;

/** How the hierarchy's costs grow with its size and with the depth of a path. */
public class GrowthBenchmark {
  /** A tree of some size. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH sets the parameter and then calls build.
  public static class Tree {
    private static final int ENDS = 1 << 20;

    @Param("10000")
    public int nodes;

    private final Pose pose = new Pose();
    private Scene scene;
    private int[] ends;
    private FloatingOrigin origin;
    private PoseBuffer matrices;
    private int next;

    @Setup
    public void build() {
      scene = new Scene(nodes);
      ends = scene.randomIndices(ENDS);
      origin = new FloatingOrigin(scene.nodes[nodes - 1]);
      matrices = PoseBuffer.ofMatrices(new float[16 * origin.indexLimit()]);
    }

    private Spatial any() {
      next = (next + 1) & (ENDS - 1);
      return scene.nodes[ends[next]];
    }
  }

  /** Two branches of some depth, whose ends are far apart, and a third node beside the first. */
  @State(Scope.Thread)
  @SuppressWarnings("NullAway.Init") // JMH sets the parameter and then calls build.
  public static class Branches {
    @Param("8")
    public int depth;

    private final Scene scene = new Scene(1);
    private final Pose pose = new Pose();
    private final Vector3d vector = new Vector3d();
    private Spatial left;
    private Spatial right;
    private Spatial besideLeft;
    private Spatial traveller;

    @Setup
    public void build() {
      Spatial leftStar = scene.chain(scene.nodes[0], 1, 1e17);
      Spatial rightStar = scene.chain(scene.nodes[0], 1, 1e17);
      left = scene.chain(leftStar, depth - 1, 1e6);
      right = scene.chain(rightStar, depth - 1, 1e6);
      besideLeft =
          scene.chain(depth == 1 ? scene.nodes[0] : scene.chain(rightStar, depth - 2, 1e6), 1, 1);
      besideLeft.setPoseRelativeTo(left, scene.pose(10));
      traveller = scene.chain(left, 1, 10);
    }
  }

  @Benchmark
  public Pose randomPair(Tree tree) {
    return tree.scene.world.aRelativeToB(tree.any(), tree.any(), tree.pose);
  }

  @Benchmark
  public PoseBuffer originPass(Tree tree) {
    return tree.origin.writeAll(tree.matrices.rewind());
  }

  @Benchmark
  public Pose plainWalk(Branches branches) {
    return branches.scene.world.aRelativeToB(branches.left, branches.right, branches.pose);
  }

  @Benchmark
  public Pose wideWalk(Branches branches) {
    return branches.scene.world.aRelativeToB(branches.left, branches.besideLeft, branches.pose);
  }

  @Benchmark
  public Vector3d velocity(Branches branches) {
    return branches.left.velocityRelativeTo(branches.right, branches.vector);
  }

  @Benchmark
  public Spatial reparent(Branches branches) {
    Spatial node = branches.traveller;
    branches.scene.world.reparent(
        node, node.parent() == branches.left ? branches.right : branches.left);
    return node;
  }
}
