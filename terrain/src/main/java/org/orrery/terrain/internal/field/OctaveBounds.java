package org.orrery.terrain.internal.field;

/**
 * The worst that one octave of amplitude 1 can do across a distance given in wavelengths. Each
 * formula lies 1% or more above the greatest values found by annealing over every placing of a
 * triangle and every choice of gradients.
 */
enum OctaveBounds {
  /** From -1 to 1. */
  SMOOTH {
    @Override
    double step(double distance) {
      return distance < 0.6 ? SLOPE * distance / (1 + 2.3 * distance * distance) : 2;
    }

    @Override
    double deviation(double edge) {
      return edge < 1.1 ? 5.85 * edge * edge / (1 + 2.05 * edge * edge) : 2.04;
    }
  },

  /** From 0 to 1. */
  RIDGED {
    @Override
    double step(double distance) {
      return distance < 0.28 ? SLOPE * distance / (1 + 8 * distance * distance) : 1.05;
    }

    @Override
    double deviation(double edge) {
      return edge < 0.37 ? 62.5 * edge * edge / Math.sqrt(1 + 520 * edge * edge) : 1.01;
    }
  };

  /** The steepest slope of either shape. */
  static final double SLOPE = 6.1;

  abstract double step(double distance);

  abstract double deviation(double edge);
}
