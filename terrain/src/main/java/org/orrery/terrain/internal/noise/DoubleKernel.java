package org.orrery.terrain.internal.noise;

import java.util.Arrays;

/** One octave in doubles, for amplitudes at which the steps of floats would show. */
final class DoubleKernel {
  private static final double SIXTH = 1.0 / 6;
  private static final int[] STEPS = new int[32];
  private static final double[] SHIFTS = new double[128];

  /** An eighth of their length, because r + |r| stands for twice max(r, 0). */
  private static final double[] GRADIENTS = new double[32];

  static {
    for (int index = 0; index < 32; index++) {
      STEPS[index] = Simplex.step(index / 4, index % 4);
      for (int axis = 0; axis < 3; axis++) {
        SHIFTS[4 * index + axis] = Simplex.wideShift(STEPS[index], axis);
        GRADIENTS[index / 4 * 4 + axis] = Simplex.sign((index / 4) << 29, axis) * 0.125;
      }
    }
  }

  private DoubleKernel() {}

  /** Multiplies each sum by a gain and adds an octave. */
  static void add(Octave octave, double gain, Batch batch, double[] sum) {
    double[] u = batch.cells()[0];
    double[] v = batch.cells()[1];
    double[] w = batch.cells()[2];
    for (int i = 0, count = batch.count; i < count; i++) {
      sum[i] = add(octave, u[i], v[i], w[i], sum[i] * gain);
    }
  }

  /** Adds an octave's value at one point, given in cells of the first octave, to a sum. */
  static double add(Octave octave, double firstU, double firstV, double firstW, double sum) {
    double u = firstU * octave.scale() + octave.offsetInCells(0);
    double v = firstV * octave.scale() + octave.offsetInCells(1);
    double w = firstW * octave.scale() + octave.offsetInCells(2);
    double cellU = Math.floor(u);
    double cellV = Math.floor(v);
    double cellW = Math.floor(w);
    u -= cellU;
    v -= cellV;
    w -= cellW;
    int key = Simplex.key(cellU, cellV, cellW);
    int order = Simplex.order(u > v, v > w, u > w);
    double skew = (u + v + w) * SIXTH;
    double total = sum;
    for (int corner = 0; corner < 4; corner++) {
      int at = (4 * order + corner) & 31;
      int g = (Simplex.hash(key + STEPS[at], octave.salt()) >>> 27) & 28;
      total +=
          share(
              u - skew + SHIFTS[4 * at],
              v - skew + SHIFTS[4 * at + 1],
              w - skew + SHIFTS[4 * at + 2],
              GRADIENTS[g],
              GRADIENTS[g + 1],
              GRADIENTS[g + 2]);
    }
    return total;
  }

  /** Does the same for a batch in its shared simplex, in loops that the JIT can vectorise. */
  static void addShared(Octave octave, double gain, Batch batch, double[] sum) {
    double[][] offsets = batch.wideOffsets;
    for (int axis = 0; axis < 3; axis++) {
      fractions(octave, batch, axis, offsets[axis]);
    }
    unskew(offsets[0], offsets[1], offsets[2], batch.count);
    for (int i = 0, count = batch.count; i < count; i++) {
      sum[i] *= gain;
    }
    for (int corner = 0; corner < batch.shared.corners(); corner++) {
      addCorner(batch.shared.step(corner), batch.shared.hash(corner), batch, sum);
    }
  }

  private static void fractions(Octave octave, Batch batch, int axis, double[] dest) {
    double[] cells = batch.cells()[axis];
    double scale = octave.scale();
    double offset = octave.offsetInCells(axis);
    double cell = batch.shared.cell(axis);
    for (int i = 0, count = batch.count; i < count; i++) {
      dest[i] = cells[i] * scale + offset - cell;
    }
  }

  private static void unskew(double[] x, double[] y, double[] z, int count) {
    for (int i = 0; i < count; i++) {
      double u = x[i];
      double v = y[i];
      double w = z[i];
      double skew = (u + v + w) * SIXTH;
      x[i] = u - skew;
      y[i] = v - skew;
      z[i] = w - skew;
    }
  }

  // One axis at a time, because the JIT vectorises only short loops.
  private static void addCorner(int step, int hash, Batch batch, double[] sum) {
    double[] room = batch.wideRoom;
    double[] dot = batch.wideDot;
    int count = batch.count;
    Arrays.fill(room, 0, count, 0.5);
    Arrays.fill(dot, 0, count, 0);
    for (int axis = 0; axis < 3; axis++) {
      addAxis(
          batch.wideOffsets[axis],
          Simplex.wideShift(step, axis),
          Simplex.sign(hash, axis) * 0.125,
          count,
          room,
          dot);
    }
    for (int i = 0; i < count; i++) {
      double twice = room[i] + Math.abs(room[i]);
      sum[i] += twice * twice * (twice * dot[i]);
    }
  }

  private static void addAxis(
      double[] offsets, double shift, double gradient, int count, double[] room, double[] dot) {
    for (int i = 0; i < count; i++) {
      double offset = offsets[i] + shift;
      room[i] -= offset * offset;
      dot[i] += gradient * offset;
    }
  }

  private static double share(double x, double y, double z, double gx, double gy, double gz) {
    double room = 0.5 - x * x - y * y - z * z;
    room += Math.abs(room);
    return room * room * (room * (gx * x + gy * y + gz * z));
  }
}
