package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_X;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

/** One octave in floats. */
final class PlainKernel {
  private static final float SIXTH = 1.0f / 6;
  private static final float THIRD = 1.0f / 3;

  private PlainKernel() {}

  static void add(Octave octave, float amplitude, Windows batch) {
    int up = octave.index();
    int salt = octave.salt();
    for (int i = 0; i < batch.count; i++) {
      int wx = (batch.highX[i] << up | batch.lowX[i] >>> (31 - up)) + octave.offsetX();
      int wy = (batch.highY[i] << up | batch.lowY[i] >>> (31 - up)) + octave.offsetY();
      int wz = (batch.highZ[i] << up | batch.lowZ[i] >>> (31 - up)) + octave.offsetZ();
      int key = (wx >>> 23) + (wy >>> 23) * STEP_Y + (wz >>> 23) * STEP_Z;
      float fx = (float) (wx & Simplex.FRACTION_MASK) * 0x1p-23f;
      float fy = (float) (wy & Simplex.FRACTION_MASK) * 0x1p-23f;
      float fz = (float) (wz & Simplex.FRACTION_MASK) * 0x1p-23f;
      float skew = (fx + fy + fz) * SIXTH;
      float x = fx - skew;
      float y = fy - skew;
      float z = fz - skew;
      int first = fx >= fy && fx >= fz ? STEP_X : fy >= fz ? STEP_Y : STEP_Z;
      int last = fx >= fz && fy >= fz ? STEP_Z : fx >= fy ? STEP_Y : STEP_X;
      float value = corner(key, salt, x, y, z);
      value +=
          corner(
              key + first,
              salt,
              x + (first == STEP_X ? SIXTH - 1 : SIXTH),
              y + (first == STEP_Y ? SIXTH - 1 : SIXTH),
              z + (first == STEP_Z ? SIXTH - 1 : SIXTH));
      value +=
          corner(
              key + STEP_ALL - last,
              salt,
              x + (last == STEP_X ? THIRD : THIRD - 1),
              y + (last == STEP_Y ? THIRD : THIRD - 1),
              z + (last == STEP_Z ? THIRD : THIRD - 1));
      value += corner(key + STEP_ALL, salt, x - 0.5f, y - 0.5f, z - 0.5f);
      batch.sum[i] += amplitude * value;
    }
  }

  private static float corner(int key, int salt, float x, float y, float z) {
    float room = 0.5f - x * x - y * y - z * z;
    if (room <= 0) {
      return 0;
    }
    int g = Simplex.gradientAt(key, salt);
    return room
        * room
        * room
        * (Simplex.gradient(g) * x + Simplex.gradient(g + 1) * y + Simplex.gradient(g + 2) * z);
  }
}
