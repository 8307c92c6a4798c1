package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import org.jspecify.annotations.Nullable;

/** Points placed in one lattice, and the room to work on them. For one thread at a time. */
public final class Batch {
  /** For each axis, coordinates in cells of the first octave. */
  final double[][] cells = new double[3][CAPACITY];

  /** For each axis, the first octave's windows. */
  public final int[][] high = new int[3][CAPACITY];

  /** For each axis, the 31 bits below the windows, which later octaves shift in. */
  public final int[][] low = new int[3][CAPACITY];

  /** What the float octaves add up to. */
  public final float[] sum = new float[CAPACITY];

  /** For each corner, its keys. */
  public final int[][] keys = new int[4][CAPACITY];

  /** For each corner and axis, the offsets of the points from that corner. */
  public final float[][][] offsets = new float[4][3][CAPACITY];

  /** Room for the plain loops. */
  final int[][] ints = new int[4][CAPACITY];

  final float[] room = new float[CAPACITY];
  final float[] dot = new float[CAPACITY];
  final double[] wideRoom = new double[CAPACITY];
  final double[] wideDot = new double[CAPACITY];
  final FloatBits floatBits = new FloatBits();

  /** For each axis, the offsets of the points from corner 0, in doubles. */
  final double[][] wideOffsets = new double[3][CAPACITY];

  /** Set when every point lies in one simplex of the octave in hand. */
  public final SharedSimplex shared = new SharedSimplex();

  /** The centre of a ball that holds every point, in cells of the first octave. */
  final double[] centre = new double[3];

  /** That ball's radius; infinite for a batch too small to gain from knowing it. */
  double radius;

  final WarmUp warmUp = new WarmUp();
  final WarmUp sharedWarmUp = new WarmUp();
  int count;
  boolean hasWindows;

  /** Null to use plain Java. */
  final @Nullable WideKernel wide;

  /** A batch that is worked on in plain Java. */
  public Batch() {
    this(null);
  }

  public Batch(@Nullable WideKernel wide) {
    this.wide = wide;
  }

  public int count() {
    return count;
  }
}
