package org.orrery.terrain.height;

/** The kinds of water that may cover the ground. More may be added. */
public enum Water {
  /** Dry ground. */
  NONE,
  /** Level, at the planet's sea level. */
  SEA,
  /** Level, at a height of its own. */
  LAKE,
  /** Flowing downhill. */
  RIVER
}
