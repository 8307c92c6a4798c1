package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Simplex.AXIS_BITS;
import static org.orrery.terrain.internal.noise.Simplex.CELL_MASK;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_BITS;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_MASK;
import static org.orrery.terrain.internal.noise.Simplex.ONE;
import static org.orrery.terrain.internal.noise.Simplex.SIXTH;
import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_X;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

import java.util.Arrays;

/** One octave in floats for a whole batch, in plain loops that the JIT vectorises by itself. */
final class LoopKernel {
  /*
   * JDK 17 vectorises a loop only if it is short, has no branch or look-up, and is all ints or all
   * floats. So int loops find the corners and hash them, a Bridge copies the resulting bits into
   * float arrays in bulk, and float loops add the corners up.
   *
   * r + |r| stands for twice max(r, 0), so the gradients are an eighth of their length.
   */
  private static final int EIGHTH = Float.floatToIntBits(0.125f);

  private LoopKernel() {}

  /** Multiplies the batch's sum by a gain and adds an octave. */
  static void add(Octave octave, float gain, Batch batch) {
    int count = batch.count;
    int[][] ints = batch.ints;
    int[] bits = ints[3];
    int[] ranks = batch.keys[1];
    int[] steps = batch.keys[2];
    int[] hashes = batch.keys[3];
    locate(octave, gain, batch);
    keys(ints[0], ints[1], ints[2], count, batch.keys[0]);
    // For each axis, in its place in a key, how many of the other two it is ahead of.
    Arrays.fill(ranks, 0, count, STEP_Y + 2 * STEP_Z);
    addIfAhead(ints[0], ints[1], STEP_X - STEP_Y, count, ranks);
    addIfAhead(ints[1], ints[2], STEP_Y - STEP_Z, count, ranks);
    addIfAhead(ints[0], ints[2], STEP_X - STEP_Z, count, ranks);
    float[] shifts = batch.offsets[1][0];
    float[] gradients = batch.offsets[1][1];
    for (int corner = 0; corner < 4; corner++) {
      steps(ranks, corner, count, steps);
      hashes(batch.keys[0], steps, octave.salt(), count, hashes);
      startCorner(batch);
      for (int axis = 0; axis < 3; axis++) {
        gradients(hashes, axis, count, bits);
        batch.floatBits.copy(bits, count, gradients);
        if (corner == 1 || corner == 2) {
          shifts(steps, corner, axis, count, bits);
          batch.floatBits.copy(bits, count, shifts);
        } else if (axis == 0) {
          Arrays.fill(shifts, 0, count, corner == 0 ? 0 : -0.5f);
        }
        addAxis(batch.offsets[0][axis], shifts, gradients, count, batch.room, batch.dot);
      }
      finishCorner(batch.room, batch.dot, count, batch.sum);
    }
  }

  /** Does the same for a batch in its shared simplex. */
  static void addShared(Octave octave, float gain, Batch batch) {
    locate(octave, gain, batch);
    for (int corner = 0; corner < batch.shared.corners(); corner++) {
      startCorner(batch);
      for (int axis = 0; axis < 3; axis++) {
        float shift = Simplex.shift(batch.shared.step(corner), axis);
        float gradient = Simplex.sign(batch.shared.hash(corner), axis) * 0.125f;
        addSharedAxis(batch.offsets[0][axis], shift, gradient, batch.count, batch.room, batch.dot);
      }
      finishCorner(batch.room, batch.dot, batch.count, batch.sum);
    }
  }

  /** Finds the windows, and each point's offset from corner 0. */
  private static void locate(Octave octave, float gain, Batch batch) {
    float[][] offsets = batch.offsets[0];
    for (int axis = 0; axis < 3; axis++) {
      windows(octave, batch, axis, batch.ints[axis], batch.ints[3]);
      batch.floatBits.copy(batch.ints[3], batch.count, offsets[axis]);
    }
    unskew(offsets[0], offsets[1], offsets[2], batch.count);
    multiply(gain, batch.count, batch.sum);
  }

  private static void windows(
      Octave octave, Batch batch, int axis, int[] windows, int[] fractions) {
    int[] high = batch.high[axis];
    int[] low = batch.low[axis];
    int up = octave.index();
    int down = 31 - up;
    int offset = octave.offset(axis);
    for (int i = 0, count = batch.count; i < count; i++) {
      int window = ((high[i] << up) | (low[i] >>> down)) + offset;
      windows[i] = window;
      fractions[i] = (window & FRACTION_MASK) | ONE;
    }
  }

  private static void keys(int[] u, int[] v, int[] w, int count, int[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] =
          (u[i] >>> FRACTION_BITS)
              | ((v[i] >>> (FRACTION_BITS - AXIS_BITS)) & (CELL_MASK * STEP_Y))
              | ((w[i] >>> (FRACTION_BITS - 2 * AXIS_BITS)) & (CELL_MASK * STEP_Z));
    }
  }

  private static void addIfAhead(int[] first, int[] second, int amount, int count, int[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] += (((second[i] & FRACTION_MASK) - (first[i] & FRACTION_MASK)) >> 31) & amount;
    }
  }

  // A corner steps along the axes whose rank plus its own number is 3 or more.
  private static void steps(int[] ranks, int corner, int count, int[] dest) {
    int lift = (corner + 1) * STEP_ALL;
    for (int i = 0; i < count; i++) {
      dest[i] = ((ranks[i] + lift) >>> 2) & STEP_ALL;
    }
  }

  private static void hashes(int[] keys, int[] steps, int salt, int count, int[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] = Simplex.hash(keys[i] + steps[i], salt);
    }
  }

  private static void gradients(int[] hashes, int axis, int count, int[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] = ((hashes[i] << axis) & Integer.MIN_VALUE) | EIGHTH;
    }
  }

  private static void shifts(int[] steps, int corner, int axis, int count, int[] dest) {
    int stay = Float.floatToRawIntBits(corner / 6f);
    int flip = Float.floatToRawIntBits(corner / 6f - 1) ^ stay;
    int toSign = 31 - axis * AXIS_BITS;
    for (int i = 0; i < count; i++) {
      dest[i] = (((steps[i] << toSign) >> 31) & flip) ^ stay;
    }
  }

  private static void unskew(float[] x, float[] y, float[] z, int count) {
    for (int i = 0; i < count; i++) {
      float u = x[i];
      float v = y[i];
      float w = z[i];
      float skew = (u + v + w) * SIXTH + 0.5f;
      x[i] = u - skew;
      y[i] = v - skew;
      z[i] = w - skew;
    }
  }

  private static void multiply(float factor, int count, float[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] *= factor;
    }
  }

  private static void startCorner(Batch batch) {
    Arrays.fill(batch.room, 0, batch.count, 0.5f);
    Arrays.fill(batch.dot, 0, batch.count, 0);
  }

  private static void addAxis(
      float[] offsets, float[] shifts, float[] gradients, int count, float[] room, float[] dot) {
    for (int i = 0; i < count; i++) {
      float offset = offsets[i] + shifts[i];
      room[i] -= offset * offset;
      dot[i] += gradients[i] * offset;
    }
  }

  private static void addSharedAxis(
      float[] offsets, float shift, float gradient, int count, float[] room, float[] dot) {
    for (int i = 0; i < count; i++) {
      float offset = offsets[i] + shift;
      room[i] -= offset * offset;
      dot[i] += gradient * offset;
    }
  }

  private static void finishCorner(float[] room, float[] dot, int count, float[] sum) {
    for (int i = 0; i < count; i++) {
      float twice = room[i] + Math.abs(room[i]);
      sum[i] += twice * twice * (twice * dot[i]);
    }
  }
}
