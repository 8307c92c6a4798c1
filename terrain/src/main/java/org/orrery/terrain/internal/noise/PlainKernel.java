package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Simplex.FRACTION_BITS;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_MASK;
import static org.orrery.terrain.internal.noise.Simplex.ONE;
import static org.orrery.terrain.internal.noise.Simplex.SIXTH;
import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

/** One octave in floats, in plain Java. */
final class PlainKernel {
  /*
   * Nothing here branches on the data. r + |r| stands for twice max(r, 0), so the gradients are an
   * eighth of their length.
   */
  private static final float[] GRADIENTS = new float[32];
  private static final float[] SHIFTS = new float[64];
  private static final int[] STEPS = new int[16];

  static {
    for (int index = 0; index < 8; index++) {
      for (int axis = 0; axis < 3; axis++) {
        GRADIENTS[4 * index + axis] = Simplex.sign(index << 29, axis) * 0.125f;
        SHIFTS[8 * index + axis] = Simplex.shift(Simplex.step(index, 1), axis);
        SHIFTS[8 * index + 4 + axis] = Simplex.shift(Simplex.step(index, 2), axis);
      }
      STEPS[2 * index] = Simplex.step(index, 1);
      STEPS[2 * index + 1] = Simplex.step(index, 2);
    }
  }

  private PlainKernel() {}

  /** Multiplies the batch's sum by a gain and adds an octave. */
  static void add(Octave octave, float gain, Batch batch) {
    int[] us = windows(octave, batch, 0);
    int[] vs = windows(octave, batch, 1);
    int[] ws = windows(octave, batch, 2);
    float[] sum = batch.sum;
    int salt = octave.salt();
    for (int i = 0, count = batch.count; i < count; i++) {
      int key =
          (us[i] >>> FRACTION_BITS)
              + (vs[i] >>> FRACTION_BITS) * STEP_Y
              + (ws[i] >>> FRACTION_BITS) * STEP_Z;
      int a = (us[i] & FRACTION_MASK) | ONE;
      int b = (vs[i] & FRACTION_MASK) | ONE;
      int c = (ws[i] & FRACTION_MASK) | ONE;
      int order = (((b - a) >>> 31) | ((c - b) >>> 31 << 1) | ((c - a) >>> 31 << 2)) & 7;
      float u = Float.intBitsToFloat(a);
      float v = Float.intBitsToFloat(b);
      float w = Float.intBitsToFloat(c);
      float skew = (u + v + w) * SIXTH + 0.5f;
      float x = u - skew;
      float y = v - skew;
      float z = w - skew;
      int at = 8 * order;
      sum[i] =
          sum[i] * gain
              + corner(key, salt, x, y, z)
              + corner(
                  key + STEPS[2 * order],
                  salt,
                  x + SHIFTS[at],
                  y + SHIFTS[at + 1],
                  z + SHIFTS[at + 2])
              + corner(
                  key + STEPS[2 * order + 1],
                  salt,
                  x + SHIFTS[at + 4],
                  y + SHIFTS[at + 5],
                  z + SHIFTS[at + 6])
              + corner(key + STEP_ALL, salt, x - 0.5f, y - 0.5f, z - 0.5f);
    }
  }

  /** Does the same for a batch in its shared simplex, in loops that the JIT can vectorise. */
  static void addShared(Octave octave, float gain, Batch batch) {
    float[][] offsets = batch.offsets[0];
    for (int axis = 0; axis < 3; axis++) {
      fractions(windows(octave, batch, axis), batch.count, offsets[axis]);
    }
    unskew(offsets[0], offsets[1], offsets[2], gain, batch.sum, batch.count);
    for (int corner = 0; corner < batch.shared.corners(); corner++) {
      addCorner(batch.shared.step(corner), batch.shared.hash(corner), batch);
    }
  }

  private static int[] windows(Octave octave, Batch batch, int axis) {
    int[] high = batch.high[axis];
    int[] low = batch.low[axis];
    int[] dest = batch.keys[axis];
    int up = octave.index();
    int down = 31 - up;
    int offset = octave.offset(axis);
    for (int i = 0, count = batch.count; i < count; i++) {
      dest[i] = ((high[i] << up) | (low[i] >>> down)) + offset;
    }
    return dest;
  }

  private static void fractions(int[] windows, int count, float[] dest) {
    for (int i = 0; i < count; i++) {
      dest[i] = Float.intBitsToFloat((windows[i] & FRACTION_MASK) | ONE);
    }
  }

  private static void unskew(float[] x, float[] y, float[] z, float gain, float[] sum, int count) {
    for (int i = 0; i < count; i++) {
      float u = x[i];
      float v = y[i];
      float w = z[i];
      float skew = (u + v + w) * SIXTH + 0.5f;
      x[i] = u - skew;
      y[i] = v - skew;
      z[i] = w - skew;
    }
    for (int i = 0; i < count; i++) {
      sum[i] *= gain;
    }
  }

  private static void addCorner(int step, int hash, Batch batch) {
    float[] x = batch.offsets[0][0];
    float[] y = batch.offsets[0][1];
    float[] z = batch.offsets[0][2];
    float[] sum = batch.sum;
    float dx = Simplex.shift(step, 0);
    float dy = Simplex.shift(step, 1);
    float dz = Simplex.shift(step, 2);
    int at = hash >>> 29 << 2;
    float gx = GRADIENTS[at];
    float gy = GRADIENTS[at + 1];
    float gz = GRADIENTS[at + 2];
    for (int i = 0, count = batch.count; i < count; i++) {
      sum[i] += share(x[i] + dx, y[i] + dy, z[i] + dz, gx, gy, gz);
    }
  }

  private static float corner(int key, int salt, float x, float y, float z) {
    int at = (Simplex.hash(key, salt) >>> 27) & 28;
    return share(x, y, z, GRADIENTS[at], GRADIENTS[at + 1], GRADIENTS[at + 2]);
  }

  private static float share(float x, float y, float z, float gx, float gy, float gz) {
    float room = 0.5f - x * x - y * y - z * z;
    room += Math.abs(room);
    return room * room * (room * (gx * x + gy * y + gz * z));
  }
}
