package org.orrery.benchmarks.spatial;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.Pose;

/** The hierarchy that a game would write for itself: JOML objects in plain doubles. */
final class JomlNode {
  private final Vector3d translation = new Vector3d();
  private final Quaterniond rotation = new Quaterniond();
  private final JomlNode parent;
  private final int depth;

  /** Makes a root, which is its own parent. */
  JomlNode() {
    parent = this;
    depth = 0;
  }

  JomlNode(JomlNode parent, Pose pose) {
    this.parent = parent;
    depth = parent.depth + 1;
    pose.translation(translation);
    pose.rotation(rotation);
  }

  static JomlNode[] copyOf(Scene scene) {
    JomlNode[] nodes = new JomlNode[scene.nodes.length];
    nodes[0] = new JomlNode();
    for (int i = 1; i < nodes.length; i++) {
      nodes[i] = new JomlNode(nodes[Scene.parentOf(i)], scene.nodes[i].localPose());
    }
    return nodes;
  }

  void translate(double dx, double dy, double dz) {
    translation.add(dx, dy, dz);
  }

  /** Climbs from both ends to the lowest common ancestor, allocating nothing. */
  static final class Walk {
    final Vector3d translation = new Vector3d();
    final Quaterniond rotation = new Quaterniond();
    private final Vector3d frameTranslation = new Vector3d();
    private final Quaterniond frameRotation = new Quaterniond();

    Walk relative(JomlNode a, JomlNode b) {
      translation.zero();
      rotation.identity();
      frameTranslation.zero();
      frameRotation.identity();
      JomlNode left = a;
      JomlNode right = b;
      while (left.depth > right.depth) {
        left = left.climb(translation, rotation);
      }
      while (right.depth > left.depth) {
        right = right.climb(frameTranslation, frameRotation);
      }
      while (left != right) {
        left = left.climb(translation, rotation);
        right = right.climb(frameTranslation, frameRotation);
      }
      frameRotation.conjugate().transformUnit(translation.sub(frameTranslation));
      rotation.premul(frameRotation);
      return this;
    }
  }

  private JomlNode climb(Vector3d position, Quaterniond turn) {
    rotation.transformUnit(position).add(translation);
    turn.premul(rotation);
    return parent;
  }
}
