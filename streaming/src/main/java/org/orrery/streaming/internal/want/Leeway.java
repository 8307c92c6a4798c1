package org.orrery.streaming.internal.want;

import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;

/**
 * The ball in which a volume may move before any of its claims comes due. While the volume stays in
 * it, an update reads this and the node's position, and nothing else of the volume.
 */
final class Leeway {
  private final Spatial node;
  private double x;
  private double y;
  private double z;
  private double radius;
  private long lastUpdate = -1;

  Leeway(Spatial node) {
    this.node = node;
  }

  /** Lets the volume be, within a radius of a point, up to the update with a number. */
  void grant(double x, double y, double z, double radius, long lastUpdate) {
    this.x = x;
    this.y = y;
    this.z = z;
    this.radius = radius;
    this.lastUpdate = lastUpdate;
  }

  /** Has the next update look at the volume. */
  void revoke() {
    lastUpdate = -1;
  }

  /** Whether an update may pass the volume by, if it has moved no more than {@code most} metres. */
  boolean holds(TreeFrame frame, long update, double most) {
    Pose pose = update <= lastUpdate && !node.isRemoved() ? frame.poseOf(node) : null;
    if (pose == null) {
      return false;
    }
    double dx = pose.x() - x;
    double dy = pose.y() - y;
    double dz = pose.z() - z;
    double squared = dx * dx + dy * dy + dz * dz;
    return squared <= radius * radius && squared <= most * most;
  }
}
