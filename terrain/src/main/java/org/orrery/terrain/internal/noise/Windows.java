package org.orrery.terrain.internal.noise;

/** A batch of points in one lattice, and the room to work on them. For one thread at a time. */
public final class Windows {
  /** The most points in a batch: a multiple of every vector length, small enough for the cache. */
  public static final int CAPACITY = 384;

  /** Coordinates in cells of the first octave. */
  final double[] u = new double[CAPACITY];

  final double[] v = new double[CAPACITY];
  final double[] w = new double[CAPACITY];

  /** The first octave's windows. */
  public final int[] highX = new int[CAPACITY];

  public final int[] highY = new int[CAPACITY];
  public final int[] highZ = new int[CAPACITY];

  /** The 31 bits below them, which later octaves shift in. */
  public final int[] lowX = new int[CAPACITY];

  public final int[] lowY = new int[CAPACITY];
  public final int[] lowZ = new int[CAPACITY];

  /** What the float octaves add up to. */
  public final float[] sum = new float[CAPACITY];

  int count;

  public int count() {
    return count;
  }
}
