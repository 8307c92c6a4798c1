package org.orrery.spatial.internal.snapshot;

import java.util.Arrays;

/** How much of a disc on the sky is left uncovered by other discs. All sizes are angles. */
final class CoveredDisc {
  /*
   * The disc is summed in rings about its centre. Each cover hides one arc of a ring, and the arcs
   * are joined exactly, so two moons that overlap are not counted twice. The sum is split wherever a
   * cover starts or stops cutting the rings, and its rings crowd towards those ends.
   */
  private static final int RINGS = 48;

  private double radius;
  private boolean isHidden;
  private int count;

  // For each cover: its radius, the angle to its centre, and its bearing about the disc's centre.
  private double[] covers = new double[0];
  private double[] edges = new double[2];
  private double[] arcStarts = new double[0];
  private double[] arcEnds = new double[0];

  void reset(double discRadius) {
    radius = discRadius;
    isHidden = false;
    count = 0;
  }

  /** Adds a cover, with a bearing from -pi to pi. */
  void cover(double size, double apart, double bearing) {
    if (apart >= size + radius) {
      return;
    }
    isHidden |= apart + radius <= size;
    if (3 * count == covers.length) {
      int capacity = 2 * count + 2;
      covers = Arrays.copyOf(covers, 3 * capacity);
      edges = new double[2 * capacity + 2];
      arcStarts = new double[2 * capacity];
      arcEnds = new double[2 * capacity];
    }
    covers[3 * count] = size;
    covers[3 * count + 1] = apart;
    covers[3 * count + 2] = bearing;
    count++;
  }

  /** The share of the disc's solid angle that nothing covers. */
  double uncoveredShare() {
    if (isHidden || count == 0) {
      return isHidden ? 0 : 1;
    }
    for (int i = 0; i < count; i++) {
      edges[2 * i] = Math.min(radius, Math.abs(covers[3 * i + 1] - covers[3 * i]));
      edges[2 * i + 1] = Math.min(radius, covers[3 * i + 1] + covers[3 * i]);
    }
    edges[2 * count] = 0;
    edges[2 * count + 1] = radius;
    Arrays.sort(edges, 0, 2 * count + 2);
    double hidden = 0;
    double whole = 0;
    for (int edge = 0; edge <= 2 * count; edge++) {
      double width = edges[edge + 1] - edges[edge];
      for (int i = 0; i < RINGS && width > 0; i++) {
        // The smootherstep curve and its slope place and weigh the rings.
        double t = (i + 0.5) / RINGS;
        double ring = edges[edge] + width * t * t * t * (10 + t * (6 * t - 15));
        double weight = width * t * t * (1 - t) * (1 - t) * StrictMath.sin(ring);
        hidden += weight * hiddenShareOfRing(ring);
        whole += weight;
      }
    }
    return whole > 0 ? Math.max(0, 1 - hidden / whole) : 1;
  }

  private double hiddenShareOfRing(double ring) {
    int arcs = 0;
    for (int i = 0; i < count; i++) {
      double size = covers[3 * i];
      double apart = covers[3 * i + 1];
      if (ring + apart <= size) {
        return 1;
      }
      if (Math.abs(ring - apart) < size) {
        // The law of haversines, which keeps its digits for the smallest angles.
        double haversine =
            StrictMath.sin((size + (ring - apart)) / 2)
                * StrictMath.sin((size - (ring - apart)) / 2)
                / (StrictMath.sin(ring) * StrictMath.sin(apart));
        double half = 2 * StrictMath.asin(Math.sqrt(Math.min(1, haversine)));
        double start = covers[3 * i + 2] - half;
        start += start < 0 ? 2 * Math.PI : 0;
        double end = start + 2 * half;
        arcStarts[arcs] = start;
        arcEnds[arcs++] = Math.min(end, 2 * Math.PI);
        arcStarts[arcs] = 0;
        arcEnds[arcs++] = Math.max(0, end - 2 * Math.PI);
      }
    }
    // Sorting starts and ends apart changes which belong together, but not what they cover.
    Arrays.sort(arcStarts, 0, arcs);
    Arrays.sort(arcEnds, 0, arcs);
    double hidden = 0;
    for (int i = 0; i < arcs; i++) {
      hidden += arcEnds[i] - Math.max(arcStarts[i], i == 0 ? 0 : arcEnds[i - 1]);
    }
    return hidden / (2 * Math.PI);
  }
}
