package org.orrery.spatial.internal.frames;

import org.orrery.core.Pose;
import org.orrery.spatial.internal.math.WidePose;

/**
 * Walks between two nodes in {@link Wide} numbers. Each thread has its own, and a result is good
 * until that thread's next walk.
 */
public final class WideWalker {
  private final WidePose near = new WidePose();
  private final WidePose far = new WidePose();
  private final WidePose hop = new WidePose();

  /** A pose given in {@code a}'s frame, as seen from {@code b}. Both are within {@code top}. */
  public WidePose convert(NodeStore store, Pose pose, int a, int b, int top) {
    climb(store, near.set(pose), a, top);
    climb(store, far.setIdentity(), b, top);
    near.into(far);
    return near;
  }

  /**
   * The vector from {@code b} to a point in {@code a}'s frame, along {@code top}'s axes, as the
   * translation of the result. Leaving out the rotations halves the work.
   */
  public WidePose separation(NodeStore store, int a, double x, double y, double z, int b, int top) {
    climbPoint(store, near.setTranslation(x, y, z), a, top);
    climbPoint(store, far.setTranslation(0, 0, 0), b, top);
    near.subtractTranslation(far);
    return near;
  }

  private void climb(NodeStore store, WidePose pose, int from, int top) {
    for (int slot = from; slot != top; slot = store.tree.parents[slot]) {
      pose.outOf(store.widePose(slot, hop));
    }
  }

  private void climbPoint(NodeStore store, WidePose point, int from, int top) {
    for (int slot = from; slot != top; slot = store.tree.parents[slot]) {
      point.translationOutOf(store.widePose(slot, hop));
    }
  }
}
