package org.orrery.terrain.internal.noise;

import org.orrery.core.Seeds;

/**
 * What sets one octave apart from the others.
 *
 * @param index how many times the first octave's wavelength has been halved
 * @param offsetX where its lattice starts, as a window (see {@link Simplex})
 * @param salt picks its gradients
 */
public record Octave(int index, int offsetX, int offsetY, int offsetZ, int salt) {
  static Octave of(long seed, int index) {
    long first = Seeds.derive(seed, 2L * index);
    long second = Seeds.derive(seed, 2L * index + 1);
    return new Octave(index, (int) first, (int) (first >> 32), (int) second, (int) (second >> 32));
  }

  public int offset(int axis) {
    return axis == 0 ? offsetX : axis == 1 ? offsetY : offsetZ;
  }

  public double offsetInCells(int axis) {
    return offset(axis) * 0x1p-23;
  }

  /** Cells of this octave to one cell of the first. */
  public double scale() {
    return (double) (1L << index);
  }
}
