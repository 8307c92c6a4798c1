package org.orrery.terrain.internal.noise;

import static org.orrery.terrain.internal.noise.Simplex.STEP_ALL;
import static org.orrery.terrain.internal.noise.Simplex.STEP_X;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Y;
import static org.orrery.terrain.internal.noise.Simplex.STEP_Z;

/** One octave in doubles. */
final class DoubleKernel {
  private static final double SIXTH = 1.0 / 6;
  private static final double THIRD = 1.0 / 3;

  private DoubleKernel() {}

  static void add(Octave octave, double amplitude, Windows batch, double[] dest) {
    double scale = (double) (1L << octave.index());
    int salt = octave.salt();
    for (int i = 0; i < batch.count; i++) {
      double u = batch.u[i] * scale + octave.offsetX() * 0x1p-23;
      double v = batch.v[i] * scale + octave.offsetY() * 0x1p-23;
      double w = batch.w[i] * scale + octave.offsetZ() * 0x1p-23;
      double fx = u - Math.floor(u);
      double fy = v - Math.floor(v);
      double fz = w - Math.floor(w);
      int key =
          (int)
              (((long) Math.floor(u) & 511)
                  + ((long) Math.floor(v) & 511) * STEP_Y
                  + ((long) Math.floor(w) & 511) * STEP_Z);
      double skew = (fx + fy + fz) * SIXTH;
      double x = fx - skew;
      double y = fy - skew;
      double z = fz - skew;
      int first = fx >= fy && fx >= fz ? STEP_X : fy >= fz ? STEP_Y : STEP_Z;
      int last = fx >= fz && fy >= fz ? STEP_Z : fx >= fy ? STEP_Y : STEP_X;
      double value = corner(key, salt, x, y, z);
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
      value += corner(key + STEP_ALL, salt, x - 0.5, y - 0.5, z - 0.5);
      dest[i] += amplitude * value;
    }
  }

  private static double corner(int key, int salt, double x, double y, double z) {
    double room = 0.5 - x * x - y * y - z * z;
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
