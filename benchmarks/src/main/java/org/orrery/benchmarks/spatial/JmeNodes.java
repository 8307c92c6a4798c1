package org.orrery.benchmarks.spatial;

import com.jme3.math.Quaternion;
import com.jme3.scene.Node;
import org.orrery.core.Pose;

/** Builds jMonkeyEngine's scene graph from poses. */
final class JmeNodes {
  private JmeNodes() {}

  static Node child(Node parent, Pose pose) {
    Node node = new Node();
    node.setLocalTranslation((float) pose.x(), (float) pose.y(), (float) pose.z());
    node.setLocalRotation(
        new Quaternion((float) pose.qx(), (float) pose.qy(), (float) pose.qz(), (float) pose.qw()));
    parent.attachChild(node);
    return node;
  }
}
