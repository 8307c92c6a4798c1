package org.orrery.terrain.internal.noise.simd;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.orrery.terrain.internal.noise.Simplex.AXIS_BITS;
import static org.orrery.terrain.internal.noise.Simplex.CELL_MASK;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_BITS;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_MASK;
import static org.orrery.terrain.internal.noise.Simplex.ONE;
import static org.orrery.terrain.internal.noise.Simplex.SIXTH;
import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;
import static org.orrery.terrain.internal.noise.Simplex.THIRD;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Octave;
import org.orrery.terrain.internal.noise.Simplex;
import org.orrery.terrain.internal.noise.WideKernel;

/** One octave in vector lanes, with the bits of the plain kernels at any vector length. */
public final class VectorKernel implements WideKernel {
  /*
   * No vector crosses a call: the JIT would box it whenever it chose not to inline. The work is cut
   * into short loops that meet in arrays, which compile sooner and run faster than one long loop.
   * Choices are made with integer bits, since masks and float maxima are slow on JDK 17. Loops run
   * past the batch's count to the end of a vector; those lanes hold old points and are not read.
   */
  private static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int LANES = INTS.length();
  private static final int SIGN = Integer.MIN_VALUE;

  // The bits of a middle corner's shift on an axis it does not step along, and what a step flips.
  private static final int STAY_1 = Float.floatToIntBits(SIXTH);
  private static final int FLIP_1 = Float.floatToIntBits(SIXTH - 1) ^ STAY_1;
  private static final int STAY_2 = Float.floatToIntBits(THIRD);
  private static final int FLIP_2 = Float.floatToIntBits(THIRD - 1) ^ STAY_2;

  @Override
  public int lanes() {
    return LANES;
  }

  @Override
  public void add(Octave octave, float gain, Batch batch) {
    locate(octave, gain, batch);
    findMiddleCorners(batch);
    addCorner(0, 0, 0, octave.salt(), batch);
    addCorner(1, 0, 0, octave.salt(), batch);
    addCorner(2, 0, 0, octave.salt(), batch);
    addCorner(0, STEP_ALL, -0.5f, octave.salt(), batch);
  }

  @Override
  public void addShared(Octave octave, float gain, Batch batch) {
    locate(octave, gain, batch);
    for (int corner = 0; corner < batch.shared.corners(); corner++) {
      addSharedCorner(batch.shared.step(corner), batch.shared.hash(corner), batch);
    }
  }

  @Override
  public void split(double toFixed, int spare, Batch batch) {
    for (int axis = 0; axis < 3; axis++) {
      DoubleLanes.split(axis, toFixed, spare, batch);
    }
  }

  @Override
  public void addInDoubles(Octave octave, double gain, Batch batch, double[] sum) {
    DoubleLanes.add(octave, gain, batch, sum);
  }

  @Override
  public void addSharedInDoubles(Octave octave, double gain, Batch batch, double[] sum) {
    DoubleLanes.addShared(octave, gain, batch, sum);
  }

  @Override
  public boolean allBetween(double from, double to, double[] values, int count) {
    return SplineLanes.allBetween(from, to, values, count);
  }

  @Override
  public void cubic(double[] piece, double[] values, int count) {
    SplineLanes.cubic(piece, values, count);
  }

  @Override
  public void bicubic(
      float[] nodes,
      int width,
      int[] starts,
      int[] runs,
      double[][] fractions,
      int count,
      double[] dest) {
    SplineLanes.bicubic(nodes, width, starts, runs, fractions, count, dest);
  }

  /** Finds each point's key and offset for corner 0. */
  private static void locate(Octave octave, float gain, Batch batch) {
    int[] highX = batch.high[0];
    int[] highY = batch.high[1];
    int[] highZ = batch.high[2];
    int[] lowX = batch.low[0];
    int[] lowY = batch.low[1];
    int[] lowZ = batch.low[2];
    int up = octave.index();
    int[] keys = batch.keys[0];
    float[] xs = batch.offsets[0][0];
    float[] ys = batch.offsets[0][1];
    float[] zs = batch.offsets[0][2];
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      IntVector wx =
          IntVector.fromArray(INTS, highX, i)
              .lanewise(LSHL, up)
              .or(IntVector.fromArray(INTS, lowX, i).lanewise(LSHR, 31 - up))
              .add(octave.offsetX());
      IntVector wy =
          IntVector.fromArray(INTS, highY, i)
              .lanewise(LSHL, up)
              .or(IntVector.fromArray(INTS, lowY, i).lanewise(LSHR, 31 - up))
              .add(octave.offsetY());
      IntVector wz =
          IntVector.fromArray(INTS, highZ, i)
              .lanewise(LSHL, up)
              .or(IntVector.fromArray(INTS, lowZ, i).lanewise(LSHR, 31 - up))
              .add(octave.offsetZ());
      wx.lanewise(LSHR, FRACTION_BITS)
          .or(wy.lanewise(LSHR, FRACTION_BITS - AXIS_BITS).and(CELL_MASK * STEP_Y))
          .or(wz.lanewise(LSHR, FRACTION_BITS - 2 * AXIS_BITS).and(CELL_MASK * STEP_Z))
          .intoArray(keys, i);
      FloatVector u = wx.and(FRACTION_MASK).or(ONE).reinterpretAsFloats();
      FloatVector v = wy.and(FRACTION_MASK).or(ONE).reinterpretAsFloats();
      FloatVector w = wz.and(FRACTION_MASK).or(ONE).reinterpretAsFloats();
      FloatVector skew = u.add(v).add(w).mul(SIXTH).add(0.5f);
      u.sub(skew).intoArray(xs, i);
      v.sub(skew).intoArray(ys, i);
      w.sub(skew).intoArray(zs, i);
      FloatVector.fromArray(FLOATS, batch.sum, i).mul(gain).intoArray(batch.sum, i);
    }
  }

  // Unskewing is exact, so the offsets are in the same order as the fractions.
  private static void findMiddleCorners(Batch batch) {
    float[][] first = batch.offsets[0];
    float[][] second = batch.offsets[1];
    float[][] third = batch.offsets[2];
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      FloatVector x = FloatVector.fromArray(FLOATS, first[0], i);
      FloatVector y = FloatVector.fromArray(FLOATS, first[1], i);
      FloatVector z = FloatVector.fromArray(FLOATS, first[2], i);
      IntVector xOverY = y.sub(x).reinterpretAsInts().lanewise(ASHR, 31);
      IntVector yOverZ = z.sub(y).reinterpretAsInts().lanewise(ASHR, 31);
      IntVector xOverZ = z.sub(x).reinterpretAsInts().lanewise(ASHR, 31);
      IntVector yReachesX = xOverY.lanewise(XOR, -1);
      IntVector xMost = xOverY.and(xOverZ);
      IntVector yMost = yReachesX.and(yOverZ);
      IntVector zNotMost = yOverZ.or(xOverZ);
      IntVector xNotLeast = xOverY.or(xOverZ);
      IntVector yNotLeast = yReachesX.or(yOverZ);
      IntVector zLeast = yOverZ.and(xOverZ);
      IntVector key = IntVector.fromArray(INTS, batch.keys[0], i).add(STEP_Z);
      key.sub(xMost).add(yMost.and(STEP_Y)).sub(zNotMost.and(STEP_Z)).intoArray(batch.keys[1], i);
      key.sub(xNotLeast)
          .add(yNotLeast.and(STEP_Y))
          .sub(zLeast.and(STEP_Z))
          .intoArray(batch.keys[2], i);
      x.add(xMost.and(FLIP_1).lanewise(XOR, STAY_1).reinterpretAsFloats()).intoArray(second[0], i);
      y.add(yMost.and(FLIP_1).lanewise(XOR, STAY_1).reinterpretAsFloats()).intoArray(second[1], i);
      z.add(zNotMost.and(FLIP_1).lanewise(XOR, STAY_1 ^ FLIP_1).reinterpretAsFloats())
          .intoArray(second[2], i);
      x.add(xNotLeast.and(FLIP_2).lanewise(XOR, STAY_2).reinterpretAsFloats())
          .intoArray(third[0], i);
      y.add(yNotLeast.and(FLIP_2).lanewise(XOR, STAY_2).reinterpretAsFloats())
          .intoArray(third[1], i);
      z.add(zLeast.and(FLIP_2).lanewise(XOR, STAY_2 ^ FLIP_2).reinterpretAsFloats())
          .intoArray(third[2], i);
    }
  }

  /** Adds the corner that is a step and a shift away from a stored one. */
  private static void addCorner(int stored, int step, float shift, int salt, Batch batch) {
    int[] keys = batch.keys[stored];
    float[] xs = batch.offsets[stored][0];
    float[] ys = batch.offsets[stored][1];
    float[] zs = batch.offsets[stored][2];
    float[] sum = batch.sum;
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      IntVector mixed =
          IntVector.fromArray(INTS, keys, i)
              .add(step)
              .and(Simplex.KEY_MASK)
              .lanewise(XOR, salt)
              .mul(Simplex.FIRST_MIX);
      IntVector hash =
          mixed.lanewise(XOR, mixed.lanewise(LSHR, Simplex.MIX_SHIFT)).mul(Simplex.SECOND_MIX);
      FloatVector x = FloatVector.fromArray(FLOATS, xs, i).add(shift);
      FloatVector y = FloatVector.fromArray(FLOATS, ys, i).add(shift);
      FloatVector z = FloatVector.fromArray(FLOATS, zs, i).add(shift);
      FloatVector dot =
          hash.and(SIGN)
              .lanewise(XOR, x.reinterpretAsInts())
              .reinterpretAsFloats()
              .add(
                  hash.lanewise(LSHL, 1)
                      .and(SIGN)
                      .lanewise(XOR, y.reinterpretAsInts())
                      .reinterpretAsFloats())
              .add(
                  hash.lanewise(LSHL, 2)
                      .and(SIGN)
                      .lanewise(XOR, z.reinterpretAsInts())
                      .reinterpretAsFloats());
      FloatVector room =
          FloatVector.broadcast(FLOATS, 0.5f)
              .sub(x.mul(x))
              .sub(y.mul(y))
              .sub(z.mul(z))
              .reinterpretAsInts()
              .max(0)
              .reinterpretAsFloats();
      room.mul(room)
          .mul(room.mul(dot))
          .add(FloatVector.fromArray(FLOATS, sum, i))
          .intoArray(sum, i);
    }
  }

  private static void addSharedCorner(int step, int hash, Batch batch) {
    float[] xs = batch.offsets[0][0];
    float[] ys = batch.offsets[0][1];
    float[] zs = batch.offsets[0][2];
    float[] sum = batch.sum;
    float dx = Simplex.shift(step, 0);
    float dy = Simplex.shift(step, 1);
    float dz = Simplex.shift(step, 2);
    float gx = Simplex.sign(hash, 0);
    float gy = Simplex.sign(hash, 1);
    float gz = Simplex.sign(hash, 2);
    for (int i = 0, count = batch.count(); i < count; i += LANES) {
      FloatVector x = FloatVector.fromArray(FLOATS, xs, i).add(dx);
      FloatVector y = FloatVector.fromArray(FLOATS, ys, i).add(dy);
      FloatVector z = FloatVector.fromArray(FLOATS, zs, i).add(dz);
      FloatVector dot = x.mul(gx).add(y.mul(gy)).add(z.mul(gz));
      FloatVector room =
          FloatVector.broadcast(FLOATS, 0.5f)
              .sub(x.mul(x))
              .sub(y.mul(y))
              .sub(z.mul(z))
              .reinterpretAsInts()
              .max(0)
              .reinterpretAsFloats();
      room.mul(room)
          .mul(room.mul(dot))
          .add(FloatVector.fromArray(FLOATS, sum, i))
          .intoArray(sum, i);
    }
  }
}
