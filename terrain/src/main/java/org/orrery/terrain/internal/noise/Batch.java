package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import org.jspecify.annotations.Nullable;

/** Points placed in one lattice, and the room to work on them. For one thread at a time. */
public final class Batch {
  /** Smaller batches go point by point, which allocates nothing even before the JIT has run. */
  public static final int LEAST = 12;

  /** Half of the longest vector of ints, by which a kernel may run past the capacity. */
  public static final int OVERRUN = 32;

  private final double[][] cells = new double[3][CAPACITY];
  private boolean hasCells;

  /** The points, and the matrix that turns them into cells of the first octave, row by row. */
  public Points points = new Points();

  public double[] toCells = new double[9];

  /** For each axis, the first octave's windows. */
  public final int[][] high = new int[3][CAPACITY + OVERRUN];

  /** For each axis, the 31 bits below the windows, which later octaves shift in. */
  public final int[][] low = new int[3][CAPACITY + OVERRUN];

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
  public final double[][] wideOffsets = new double[3][CAPACITY];

  /**
   * Room for the double lanes: each point's key and ranks, and its hash and offsets for a corner.
   */
  public final long[] wideKeys = new long[CAPACITY];

  public final long[] wideRanks = new long[CAPACITY];
  public final long[] wideHashes = new long[CAPACITY];
  public final double[][] cornerOffsets = new double[3][CAPACITY];

  /** Set when every point lies in one simplex of the octave in hand. */
  public final SharedSimplex shared = new SharedSimplex();

  /** The centre of a ball that holds every point, in cells of the first octave. */
  final double[] centre = new double[3];

  /** That ball's radius; infinite for a batch too small to gain from knowing it. */
  double radius;

  // The JIT compiles each vector kernel in its own time.
  public final WarmUp curveWarmUp = new WarmUp();
  final WarmUp splitWarmUp = new WarmUp();
  final WarmUp doubleWarmUp = new WarmUp();
  final WarmUp sharedDoubleWarmUp = new WarmUp();
  final WarmUp warmUp = new WarmUp();
  final WarmUp sharedWarmUp = new WarmUp();
  int count;
  boolean hasWindows;

  /** Null to use plain Java. */
  public final @Nullable WideKernel wide;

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

  void start(Points newPoints, double[] matrix) {
    points = newPoints;
    toCells = matrix;
    count = newPoints.count();
    hasCells = false;
    hasWindows = false;
    radius = Double.POSITIVE_INFINITY;
  }

  /**
   * For each axis, coordinates in cells. Vector kernels work them out faster than they store them.
   */
  double[][] cells() {
    if (!hasCells) {
      for (int axis = 0; axis < 3; axis++) {
        points.project(
            toCells[3 * axis], toCells[3 * axis + 1], toCells[3 * axis + 2], cells[axis]);
      }
      hasCells = true;
    }
    return cells;
  }
}
