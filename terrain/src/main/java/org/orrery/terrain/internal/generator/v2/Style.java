package org.orrery.terrain.internal.generator.v2;

/** The kinds of planet that the second generator makes. */
public enum Style {
  TEMPERATE,
  DESERT,
  BARREN,
  ICY
}
