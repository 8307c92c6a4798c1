package org.orrery.terrain.internal.generator.v2.fluvial;

/** What the shaping of one place tells the choice of its cover. Mutable. */
final class Spot {
  double height;

  /** An estimate of rise over run, which is the same at every detail. */
  double slope;

  /** Of the land around, about 1 in young mountains. */
  double steepness;

  /** Metres above the nearest valley's floor. */
  double aboveFloor;

  /** Metres above the sea or lake that the place drains to. */
  double abovePool;

  boolean bySea;

  /** Metres from a stream's edge. */
  double fromStream;

  double unseenWater;

  /** From 0 to 1 under a cliff. */
  double scree;

  /** From about -1 in stony country to 1 in sandy. */
  double sandiness;

  /** From 0 to 1 in a field of dunes. */
  double sand;

  /** From 0 to 1 on a volcano. */
  double lava;

  /** From 0 to 1 across each bed of rock, plus its number. */
  double bed;

  /** From -1 in a gully to 1 on a rib. */
  double rib;

  double hardness;
  double temperature;

  /** Degrees Celsius in the warmest month, which is what trees and snow go by. */
  double summer;

  double rainfall;

  /** Noises from about -1 to 1: over tens of kilometres, hundreds of metres, and metres. */
  double region;

  double patch;
  double grain;
}
