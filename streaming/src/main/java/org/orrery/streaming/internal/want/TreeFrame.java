package org.orrery.streaming.internal.want;

import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;

/** Places nodes in the frame of a streamer's tree. A result is valid until the next call. */
public final class TreeFrame {
  private final Spatial frame;
  private final Pose pose = new Pose();
  private final Vector3d vector = new Vector3d();

  public TreeFrame(Spatial frame) {
    this.frame = frame;
  }

  /** Refuses a node that cannot be placed in the frame. */
  public void checkConnected(Spatial node) {
    if (!isConnected(node)) {
      throw Checks.bad(
          "the volume's node",
          node,
          "one that is not removed and shares a root with the streamer's frame, " + frame);
    }
  }

  /** Where a node is, or null if the frame is gone or there is no path between the two. */
  @Nullable Pose poseOf(Spatial node) {
    if (frame.equals(node.parent())) {
      return node.localPose(pose);
    }
    return isConnected(node) ? frame.hierarchy().aRelativeToB(node, frame, pose) : null;
  }

  Vector3d velocityOf(Spatial node) {
    return node.velocityRelativeTo(frame, vector);
  }

  private boolean isConnected(Spatial node) {
    return !frame.isRemoved()
        && !node.isRemoved()
        && node.hierarchy().equals(frame.hierarchy())
        && frame.hierarchy().areConnected(node, frame);
  }
}
