package org.orrery.terrain.internal.generator.v2.segments;

/** Works out a group's sums. Every kernel gives the same bits. */
public interface GroupKernel {
  /**
   * Fills every sum, with weights that are all but infinite on a reach and zero from a range on.
   * The least distance is squared, and has the nearest row in its {@link Group#ROW_BITS}.
   */
  void weigh(Group group, double range);

  /** Fills the two least distances alone, in metres, counting a shallow reach as farther. */
  void findNearest(Group group, double radius);
}
