package org.orrery.spatial.internal.snapshot;

import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeStore;
import org.orrery.spatial.internal.frames.PoseWalker;

/** A copy of a store that relates any two slots quickly. Between fillings, any thread may read. */
public final class Moment {
  public final NodeStore store = new NodeStore();
  private final PoseWalker walker = new PoseWalker(store);

  private final AnchoredPoses poses = new AnchoredPoses(false);
  private final AnchoredPoses fromRoots = new AnchoredPoses(true);
  private boolean isPlacedFromRoots;

  public void fill(NodeStore source) {
    poses.placeAll(source);
    store.copyTreeFrom(source);
    // Only a pair with different anchors in one tree needs the local poses.
    if (poses.hasInnerAnchors()) {
      store.copyPosesFrom(source);
    }
    isPlacedFromRoots = false;
  }

  /** The pose of {@code a} in {@code b}'s frame, within the precision promise. */
  public Pose relative(int a, int b, Pose dest) {
    return poses.relate(a, b, dest) ? dest : walker.relative(a, b, dest);
  }

  /** Brings a node's pose and handle into the cache. The result means nothing. */
  double fetch(int slot, Class<?> type) {
    return type.isInstance(store.handleOrNull(slot)) ? poses.fetch(slot) : 0;
  }

  /** Every node's pose in its root's frame, as an index needs them. */
  synchronized AnchoredPoses fromRoots() {
    if (!poses.hasInnerAnchors()) {
      return poses;
    }
    if (!isPlacedFromRoots) {
      fromRoots.placeAll(store);
      isPlacedFromRoots = true;
    }
    return fromRoots;
  }
}
