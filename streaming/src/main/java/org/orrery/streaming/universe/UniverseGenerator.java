package org.orrery.streaming.universe;

import java.util.List;
import org.orrery.streaming.internal.universe.standard.StandardGenerator;

/**
 * Decides what a universe holds. Both methods must give the same result for the same argument,
 * whenever and on whichever thread they are called, so take all chance from {@link BodyPlan#seed}.
 */
public interface UniverseGenerator {
  /**
   * Over 1e12 galaxies of a million stars or more each, with planets and moons, at true sizes. What
   * it makes of a seed is the same in every version.
   */
  static UniverseGenerator standard() {
    return new StandardGenerator();
  }

  /** What a save calls this generator. Change it whenever a seed would give other bodies. */
  String name();

  /** The body that holds all others. It has no motion but spin. */
  BodyPlan root(long seed);

  /**
   * A body's children, 4,096 at most. Each one's {@link BodyPlan#reachFromParent} must be within
   * the parent's {@link BodyPlan#reach}.
   */
  List<BodyPlan> children(BodyPlan parent);
}
