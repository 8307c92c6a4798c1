package org.orrery.streaming;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;

/** Places nodes in the frame of a streamer's tree. A result is valid until the next call. */
final class TreeFrame {
  private final Spatial frame;
  private final Pose pose = new Pose();
  private final Vector3d result = new Vector3d();

  TreeFrame(Spatial frame) {
    this.frame = frame;
  }

  /** Where a node is, or null if the frame is gone or there is no path between the two. */
  @Nullable Vector3d positionOf(Spatial node) {
    if (frame.equals(node.parent())) {
      return node.localPose(pose).translation(result);
    }
    return isConnected(node)
        ? frame.hierarchy().aRelativeToB(node, frame, pose).translation(result)
        : null;
  }

  Vector3d velocityOf(Spatial node) {
    return node.velocityRelativeTo(frame, result);
  }

  void checkConnected(Spatial node) {
    if (!isConnected(node)) {
      throw Checks.bad(
          "the volume's node",
          node,
          "one that is not removed and shares a root with the streamer's frame, " + frame);
    }
  }

  private boolean isConnected(Spatial node) {
    return !frame.isRemoved()
        && !node.isRemoved()
        && node.hierarchy().equals(frame.hierarchy())
        && frame.hierarchy().areConnected(node, frame);
  }
}
