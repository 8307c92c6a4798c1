package org.orrery.terrain.elevation.internal.set;

/** What a set's heights can do within a cap. Filled by a query; for one thread. */
public final class SetBounds {
  /** No height with any cover is lower. Above {@link #high} if the set is nowhere near. */
  public double low;

  public double high;

  /**
   * About the greatest gap between the heights at the spacing that was asked for and the finest.
   */
  public double error;

  /** Whether the cover is 1 throughout. If not, it may be anything. */
  public boolean covered;

  /**
   * For each radian moved, the cover changes by no more than this, and the height by no more than
   * this share of the range.
   */
  public double rate;

  /** The radians between the samples of the finest data in the cap; infinite if there is none. */
  public double finestSpacing;

  /** No height in the cap comes from samples farther apart than this many radians. */
  public double coarsestSpacing;

  // Working memory, so that a query allocates nothing.
  final LevelScanner scanner = new LevelScanner();

  /** Whether the set has no cover anywhere in the cap. */
  public boolean isEmpty() {
    return low > high;
  }
}
