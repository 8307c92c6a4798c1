package org.orrery.terrain.internal.surface;

import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.Water;

/** The surface at many directions, in flat arrays that each stage fills in turn. For one thread. */
public final class Samples {
  /** How many blend weights a sample has: one for each {@link GroundMaterial}. */
  public static final int MATERIALS = 4;

  /** The level where no water could stand, however deep the ground were dug. */
  public static final double NO_WATER = Double.NEGATIVE_INFINITY;

  /** Dry ground up to this many metres above its water is shore, which floods if it is dug. */
  private static final double SHORE_HEIGHT = 1.5;

  /** Metres above the radius. */
  public final double[] height;

  /** The ground is wet where it is below this. */
  public final double[] waterLevel;

  /** The kind of water that stands at {@link #waterLevel}. */
  public final Water[] water;

  /** The x, y and z of each velocity. */
  public final float[] flow;

  public final float[] temperature;
  public final float[] rainfall;
  public final float[] hardness;

  /** A place in the planet's list of biomes, unsigned. */
  public final byte[] biome;

  public final int[] rgb;

  /** {@link #MATERIALS} for each sample. */
  public final float[] weights;

  /** The values of each of the game's layers. */
  public final double[][] layers;

  public Samples(int capacity, int layerCount) {
    height = new double[capacity];
    waterLevel = new double[capacity];
    water = new Water[capacity];
    flow = new float[3 * capacity];
    temperature = new float[capacity];
    rainfall = new float[capacity];
    hardness = new float[capacity];
    biome = new byte[capacity];
    rgb = new int[capacity];
    weights = new float[MATERIALS * capacity];
    layers = new double[layerCount][capacity];
  }

  /** The shore rule: ground exactly at the water's level is dry. */
  public boolean isWet(int i) {
    return height[i] < waterLevel[i];
  }

  /** Takes the water from under ground that is well above it, so that a pit dug there stays dry. */
  public void dryInland(int count) {
    for (int i = 0; i < count; i++) {
      if (height[i] > waterLevel[i] + SHORE_HEIGHT) {
        waterLevel[i] = NO_WATER;
      }
    }
  }
}
