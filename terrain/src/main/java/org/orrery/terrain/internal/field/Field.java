package org.orrery.terrain.internal.field;

import org.orrery.terrain.internal.noise.Points;

/** A feature on a sphere of known radius. Immutable; it works in the caller's scratch. */
public interface Field {
  /** Sets each point's value, whose bits must not depend on the other points. */
  void fill(Points points, Scratch scratch, double[] dest);

  /** Returns the value that all the points share. If there is none, it fills and returns NaN. */
  default double fillUnlessUniform(Points points, Scratch scratch, double[] dest) {
    fill(points, scratch, dest);
    return allAre(dest[0], dest, points.count()) ? dest[0] : Double.NaN;
  }

  /** Sets bounds that may be loose but are never too small. */
  void bound(Patch patch, Scratch scratch, Span dest);

  static boolean allAre(double value, double[] values, int count) {
    for (int i = 0; i < count; i++) {
      if (values[i] != value) {
        return false;
      }
    }
    return true;
  }
}
