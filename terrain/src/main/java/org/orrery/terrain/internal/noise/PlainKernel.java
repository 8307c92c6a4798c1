package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Simplex.FRACTION_BITS;
import static org.orrery.terrain.internal.noise.Simplex.FRACTION_MASK;
import static org.orrery.terrain.internal.noise.Simplex.ONE;
import static org.orrery.terrain.internal.noise.Simplex.SIXTH;
import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

/** One octave in floats, point by point: the fastest way for a few points. */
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

    float[] sum = batch.sum;
    int salt = octave.salt();
    for (int i = 0, count = batch.count; i < count; i++) {
      int wu = window(octave, batch, 0, i);
      int wv = window(octave, batch, 1, i);
      int ww = window(octave, batch, 2, i);
      int key =
          (wu >>> FRACTION_BITS)
              + (wv >>> FRACTION_BITS) * STEP_Y
              + (ww >>> FRACTION_BITS) * STEP_Z;
      int a = (wu & FRACTION_MASK) | ONE;
      int b = (wv & FRACTION_MASK) | ONE;
      int c = (ww & FRACTION_MASK) | ONE;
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

  private static int window(Octave octave, Batch batch, int axis, int point) {
    int up = octave.index();
    return ((batch.high[axis][point] << up) | (batch.low[axis][point] >>> (31 - up)))
        + octave.offset(axis);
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
