package org.orrery.streaming;

import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.want.VolumeSet;

/**
 * Volumes of interest that several streamers serve, such as one streamer for each planet. Hand it
 * to {@link Streamer.Builder#volumes}, and update all those streamers on one thread. A streamer
 * that is given none has a set of its own.
 */
public final class Volumes {
  final VolumeSet set = new VolumeSet();

  /** Makes an empty set. */
  public Volumes() {}

  /**
   * Adds a volume that rides on a node, for every streamer that shares this set now or later. A
   * streamer whose frame is not connected to the node loads nothing for it.
   */
  public Volume add(Spatial node, Detail detail) {
    if (node.isRemoved()) {
      throw Checks.bad("the volume's node", "removed", "a node that is still in its hierarchy");
    }
    return new Volume(set.add(node, Objects.requireNonNull(detail, "detail").rule), detail);
  }
}
