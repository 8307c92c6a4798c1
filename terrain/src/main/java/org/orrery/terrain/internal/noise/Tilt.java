package org.orrery.terrain.internal.noise;

import org.orrery.core.Seeds;

/** Seeded rotations, which keep lattices from lining up with the planet or with each other. */
public final class Tilt {
  private Tilt() {}

  /** A rotation matrix, row by row. */
  public static double[] of(long seed) {
    double a = Seeds.fraction(seed, 0) - 0.5;
    double b = Seeds.fraction(seed, 1) - 0.5;
    double c = Seeds.fraction(seed, 2) - 0.5;
    double d = Seeds.fraction(seed, 3) + 0.125;
    double s = 2 / (a * a + b * b + c * c + d * d);
    return new double[] {
      1 - s * (b * b + c * c),
      s * (a * b - c * d),
      s * (a * c + b * d),
      s * (a * b + c * d),
      1 - s * (a * a + c * c),
      s * (b * c - a * d),
      s * (a * c - b * d),
      s * (b * c + a * d),
      1 - s * (a * a + b * b)
    };
  }
}
