package org.orrery.terrain.internal.edit;

/** What an edit does. The order is saved, so new tools go at the end. */
public enum Tool {
  RAISE,
  LOWER,
  FLATTEN,
  ROAD,
  TRENCH,
  POND,
  HOLE,
  PAINT_BIOME,
  PAINT_LAYER,
  REMOVE_SCATTER;

  /** Whether format 1 can hold an edit of this tool. */
  public boolean isInFirstFormat() {
    return this == RAISE || this == LOWER || this == FLATTEN;
  }

  /** Whether it leaves alone the biome, the water and which scatter points there are. */
  public boolean onlyMovesGround() {
    return isInFirstFormat();
  }

  boolean needsPath() {
    return this == ROAD || this == TRENCH;
  }

  boolean hasStrength() {
    return isInFirstFormat() || this == TRENCH || this == POND || this == PAINT_LAYER;
  }

  boolean isPaint() {
    return this == PAINT_BIOME || this == PAINT_LAYER;
  }
}
