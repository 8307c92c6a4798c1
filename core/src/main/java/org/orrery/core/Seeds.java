package org.orrery.core;

/**
 * Derives seeds from seeds, so that what is generated depends on where it is and never on the order
 * of visits. The results are the same in every version. Safe from any thread; allocates nothing.
 */
public final class Seeds {
  private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

  private Seeds() {}

  /** A seed for one numbered part of a seeded whole. No two parts of one whole get the same. */
  public static long derive(long seed, long part) {
    return scramble(scramble(seed + GOLDEN_RATIO) + (part + 1) * GOLDEN_RATIO);
  }

  /** An evenly spread number, 0 or more and below 1, for one numbered part of a seeded whole. */
  public static double fraction(long seed, long part) {
    return (double) (derive(seed, part) >>> 11) * 0x1p-53;
  }

  // The shifts and multipliers are those of David Stafford's mixer number 13.
  private static long scramble(long bits) {
    long once = (bits ^ (bits >>> 30)) * 0xbf58476d1ce4e5b9L;
    long twice = (once ^ (once >>> 27)) * 0x94d049bb133111ebL;
    return twice ^ (twice >>> 31);
  }
}
