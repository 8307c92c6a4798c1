package org.orrery.terrain.elevation.internal;

/** Stored values as a decoder found them, north row first, and what the file says they mean. */
final class Raster {
  final SampleLattice lattice;
  final float[] values;
  double voidValue = Double.NaN;
  double scale = 1;
  double offset;

  Raster(SampleLattice lattice, float[] values) {
    this.lattice = lattice;
    this.values = values;
  }

  /** Allocates samples, turning a lack of memory into a refusal that says what to do. */
  static float[] allocate(int count) {
    try {
      return new float[count];
    } catch (OutOfMemoryError e) {
      throw new IllegalArgumentException(
          "its %s samples need %s MiB, more than the heap has free; raise -Xmx or shrink the map"
              .formatted(count, count >> 18),
          e);
    }
  }
}
