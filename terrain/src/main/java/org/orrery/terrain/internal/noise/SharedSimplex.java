package org.orrery.terrain.internal.noise;

/**
 * The simplex that holds a whole batch. An octave much longer than a chunk usually has one, and
 * then needs no hashing or sorting for each point. For one thread at a time.
 */
public final class SharedSimplex {
  /** Covers the rounding of windows and of float offsets. */
  private static final double MARGIN = 1e-5;

  private final int[] steps = new int[4];
  private final int[] hashes = new int[4];
  private int corners;
  private final double[] cell = new double[3];

  /** The coordinate of the simplex's cell along an axis. */
  public double cell(int axis) {
    return cell[axis];
  }

  /** How many of the corners reach the batch. */
  public int corners() {
    return corners;
  }

  public int step(int corner) {
    return steps[corner];
  }

  public int hash(int corner) {
    return hashes[corner];
  }

  /** Looks for the simplex, and says whether there is one. */
  boolean find(Octave octave, Batch batch) {
    double reach = batch.radius * octave.scale() + MARGIN;
    // Skewing stretches the distance to each wall of a simplex by root 2.
    double clear = 1.4143 * reach;
    if (!(clear < 0.25)) {
      return false;
    }
    double u = fraction(octave, batch, 0);
    double v = fraction(octave, batch, 1);
    double w = fraction(octave, batch, 2);
    if (Math.abs(u - 0.5) > 0.5 - clear
        || Math.abs(v - 0.5) > 0.5 - clear
        || Math.abs(w - 0.5) > 0.5 - clear
        || Math.abs(u - v) < clear
        || Math.abs(v - w) < clear
        || Math.abs(u - w) < clear) {
      return false;
    }
    int key = Simplex.key(cell[0], cell[1], cell[2]);
    int order = Simplex.order(u > v, v > w, u > w);
    double skew = (u + v + w) / 6;
    double range = 0.7072 + reach;
    corners = 0;
    for (int corner = 0; corner < 4; corner++) {
      int step = Simplex.step(order, corner);
      double x = u - skew + Simplex.shift(step, 0);
      double y = v - skew + Simplex.shift(step, 1);
      double z = w - skew + Simplex.shift(step, 2);
      if (x * x + y * y + z * z < range * range) {
        steps[corners] = step;
        hashes[corners++] = Simplex.hash(key + step, octave.salt());
      }
    }
    return true;
  }

  private double fraction(Octave octave, Batch batch, int axis) {
    double coordinate = batch.centre[axis] * octave.scale() + octave.offsetInCells(axis);
    cell[axis] = Math.floor(coordinate);
    return coordinate - cell[axis];
  }
}
