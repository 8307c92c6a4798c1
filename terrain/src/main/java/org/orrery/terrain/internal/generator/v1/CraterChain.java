package org.orrery.terrain.internal.generator.v1;

import java.util.Arrays;

/** The craters of the nested cells around one point, largest first. For one thread at a time. */
final class CraterChain {
  /** One crater, on the unit sphere and in the axes of its face. */
  static final class Crater {
    int level;
    double u;
    double v;
    double w;

    /** The straight distance at which its ejecta end. */
    double reach;

    double depth;
    double flatness;

    double distanceSquared(double pointU, double pointV, double pointW) {
      return (pointU - u) * (pointU - u)
          + (pointV - v) * (pointV - v)
          + (pointW - w) * (pointW - w);
    }
  }

  final Crater[] craters = new Crater[Craters.MAX_LEVELS];
  int count;

  /** The point, turned so that its face looks along +w. */
  double u;

  double v;
  double w;

  /** Its face, or -1 before the first point, and its cell on the finest level. */
  int face;

  long column;
  long row;

  CraterChain() {
    Arrays.setAll(craters, level -> new Crater());
  }
}
