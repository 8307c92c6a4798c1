package org.orrery.benchmarks.spatial;

import java.util.Random;
import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.spatial.SpatialHierarchy;

/**
 * The tree that every side builds: four children to a node, each turned at random. The root's
 * children lie up to 1e11 m out, and each level is ten times smaller than the one above.
 */
final class Scene {
  final SpatialHierarchy world = new SpatialHierarchy();
  final Spatial[] nodes;
  private final Random random = new Random(1);

  Scene(int size) {
    this(size, 1e11, 10);
  }

  /**
   * A tree of the same shape with other lengths: the first level's, and the step between levels.
   */
  Scene(int size, double longest, double shrink) {
    nodes = new Spatial[size];
    nodes[0] = world.createRoot("node");
    for (int i = 1; i < size; i++) {
      Spatial parent = nodes[parentOf(i)];
      nodes[i] = world.create("node", parent, pose(longest / Math.pow(shrink, parent.depth())));
    }
  }

  static int parentOf(int index) {
    return (index - 1) / 4;
  }

  Pose pose(double size) {
    return new Pose()
        .set(
            size * random.nextDouble(-1, 1),
            size * random.nextDouble(-1, 1),
            size * random.nextDouble(-1, 1),
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian(),
            random.nextGaussian());
  }

  /** The last of a new chain of nodes, each about a distance from its parent. */
  Spatial chain(Spatial from, int length, double size) {
    Spatial end = from;
    for (int i = 0; i < length; i++) {
      end = world.create("link", end, pose(size));
    }
    return end;
  }

  int[] randomIndices(int count) {
    return random.ints(count, 0, nodes.length).toArray();
  }

  static void checkAgreement(String what, double difference, double tolerance) {
    if (!(Math.abs(difference) <= tolerance)) {
      throw new IllegalStateException(what + " differs from ours by " + difference);
    }
  }
}
