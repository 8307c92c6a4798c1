package org.orrery.spatial.internal.snapshot;

import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.PoseWalker;

/** A copy of a store that relates any two slots quickly. Between fillings, any thread may read. */
public final class Moment {
  public final NodeStore store = new NodeStore();
  public final PoseWalker walker = new PoseWalker(store);

  private final AnchoredPoses poses = new AnchoredPoses(store, false);
  private final AnchoredPoses fromRoots = new AnchoredPoses(store, true);
  private boolean isPlacedFromRoots;

  public void fill(NodeStore source) {
    store.copyFrom(source);
    poses.placeAll();
    isPlacedFromRoots = false;
  }

  /** The pose of {@code a} in {@code b}'s frame, within the precision promise. */
  public Pose relative(int a, int b, Pose dest) {
    return poses.relate(a, b, dest) ? dest : walker.relative(a, b, dest);
  }

  /** Every node's pose in its root's frame, as an index needs them. */
  synchronized AnchoredPoses fromRoots() {
    if (!poses.hasInnerAnchors()) {
      return poses;
    }
    if (!isPlacedFromRoots) {
      fromRoots.placeAll();
      isPlacedFromRoots = true;
    }
    return fromRoots;
  }
}
