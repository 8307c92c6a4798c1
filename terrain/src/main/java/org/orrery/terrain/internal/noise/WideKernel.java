package org.orrery.terrain.internal.noise;

/** A kernel that works on several points at once, with the bits of the plain one. */
public interface WideKernel {
  /** How many points it takes at once. */
  int lanes();

  /** Multiplies the batch's sum by a gain and adds an octave. */
  void add(Octave octave, float gain, Batch batch);

  /** Does the same for a batch in its shared simplex. */
  void addShared(Octave octave, float gain, Batch batch);

  /** Sets the batch's windows from its cells, which times {@code toFixed} are under 2^51. */
  void split(double toFixed, int spare, Batch batch);

  /** Multiplies each sum by a gain and adds an octave in doubles. It may write past the count. */
  void addInDoubles(Octave octave, double gain, Batch batch, double[] sum);

  /** Does the same for a batch in its shared simplex. */
  void addSharedInDoubles(Octave octave, double gain, Batch batch, double[] sum);

  /** Whether every value is strictly between two others. */
  boolean allBetween(double from, double to, double[] values, int count);

  /**
   * Replaces each value, and some past the count, by a cubic that stops at its end.
   *
   * @param piece the first input and the inverse of the width; the four coefficients; the end
   */
  void cubic(double[] piece, double[] values, int count);

  /**
   * Sets each place's height on a surface of cubic B-splines. It reads and writes up to a vector
   * past the count.
   *
   * @param starts the first of each place's four rows of four nodes, which are {@code width} apart
   * @param runs how many places, from each on, have the same nodes
   * @param fractions how far each place is across and down its cell
   */
  void bicubic(
      float[] nodes,
      int width,
      int[] starts,
      int[] runs,
      double[][] fractions,
      int count,
      double[] dest);
}
