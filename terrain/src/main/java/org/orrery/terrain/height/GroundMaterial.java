package org.orrery.terrain.height;

/** What the ground is textured with. A vertex has a blend weight for each, in this order. */
public enum GroundMaterial {
  /** Grass, moss and the forest's floor. */
  PLANTS,
  /** Sand, soil and dust. */
  SOIL,
  /** Bare rock and scree. */
  ROCK,
  /** Snow and ice. */
  SNOW
}
