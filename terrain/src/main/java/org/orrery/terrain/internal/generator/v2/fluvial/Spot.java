package org.orrery.terrain.internal.generator.v2.fluvial;

import org.orrery.terrain.internal.generator.v2.valleys.Hillside;

/** One place, as the stages of {@link Shaper} fill it in. Mutable. */
final class Spot {
  final Hillside hillside;

  /** The unit direction, once it is warped. */
  double x;

  double y;
  double z;

  // Noises from about -1 to 1.

  /** Over tens of kilometres. */
  double region;

  /** The same, but only for a mesh that leaves valleys out. */
  double massif;

  /** Over kilometres. */
  double rock;

  /** Over hundreds of metres: one for the ground's shape, and one for what grows on it. */
  double swell;

  double patch;

  /** Over about a kilometre. */
  double drift;

  /** Over hundreds and tens of metres, and drawn out down the slope. */
  double gully;

  double rill;

  /** Over metres. */
  double grain;

  /** Over a pace or two, for the cover alone. */
  double tuft;

  // From the globe.

  /** Degrees Celsius at sea level. */
  double warmth;

  double rainfall;

  /** See {@link Cover#wetness}; this is at sea level. */
  double wetness;

  /** From about -1 in stony country to 1 in sandy. */
  double sandiness;

  double layering;
  double tableTop;

  // From the slopes.

  /** The height of the bare hillside. */
  double base;

  /** An estimate of rise over run, which is the same at every detail. */
  double slope;

  /** Of the land around, about 1 in young mountains. */
  double steepness;

  /** What the shapes underfoot are scaled by: the steepness, but 0 on top of a tableland. */
  double ruggedness;

  /** Metres from the edge of the valley's level floor. */
  double fromFloor;

  /** Metres above that floor. */
  double aboveFloor = 10;

  double hardness;

  /** From 0 to 1 in the bed that floods take, where the mesh is fine enough to show one. */
  double wash;

  // From the shapes underfoot.

  /** The metres that they add. */
  double rough;

  /** From 0 to 1 under a cliff. */
  double scree;

  /** From 0 to 1 on and above a wall of rock. */
  double craggy;

  /** From 0 to 1 in a field of dunes. */
  double sand;

  /** From 0 to 1 across each bed of rock, plus its number. */
  double bed;

  /** From -1 in a gully to 1 on a rib. */
  double rib;

  // From the water.

  double height;

  /** Degrees Celsius at that height. */
  double temperature;

  /** From 0 to 1 on a volcano. */
  double lava;

  /** Metres above the sea or lake that the place drains to. */
  double abovePool;

  boolean bySea;

  /** Metres from a stream's edge. */
  double fromStream = Double.POSITIVE_INFINITY;

  /** The share of the place that is under streams too narrow for the mesh. */
  double unseenWater;

  Spot(Hillside hillside) {
    this.hillside = hillside;
  }
}
