package org.orrery.terrain.internal.edit;

import org.orrery.terrain.internal.cell.Cap;

/** What edits need to know of the planet that they change. */
public interface EditTarget {
  /** The heights between which some ground lies. */
  record Range(double low, double high) {}

  /** The radius that heights are measured from. */
  double radius();

  /** At least the longest edge of any of the finest triangles, on the unit sphere. */
  double spacing();

  /** Bounds the unedited ground within a cap. */
  Range uneditedRange(Cap cap);

  /** The place of a biome in the planet's list; refuses a name that is not in it. */
  int biomeIndex(String name);

  /** Refuses a name that is not that of one of the planet's layers. */
  void checkLayer(String name);
}
