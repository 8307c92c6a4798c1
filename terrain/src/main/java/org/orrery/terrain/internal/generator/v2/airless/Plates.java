package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.noise.Points.CAPACITY;

import java.util.Arrays;

/** Angular plates of ice of one class of size, with gaps between them. Immutable. */
final class Plates implements Plots.Shape {
  /** A plate's corners are within this many of its sizes. */
  private static final double REACH = 1.3;

  private final Sites sites;
  private final double planetRadius;

  /** The plate that each of a batch of plots is on. For one thread. */
  static final class Nearest {
    /** How far out in its plate a plot is, from 0 to 1, and how far in the next nearest. */
    private final double[] out = new double[CAPACITY];

    private final double[] next = new double[CAPACITY];
    private final long[] traits = new long[CAPACITY];

    /** How far along its plate a plot is, from -1 to 1. */
    final double[] along = new double[CAPACITY];

    /** 0 on the edge of a plate or off them all, and up to 1 within one. */
    double inside(int i) {
      return next[i] - out[i];
    }

    /** One of the plate's {@link Site#trait traits}. */
    double trait(int i, int index) {
      return Site.trait(traits[i], index);
    }
  }

  /** Plates that reach up to {@code size} metres from their middles. */
  Plates(int number, long seed, double planetRadius, double size) {
    this.planetRadius = planetRadius;
    sites = new Sites(number, seed, size / planetRadius, 1.8, REACH, REACH, 20, 1);
  }

  double size() {
    return sites.largest() * planetRadius;
  }

  /** Sets the plots' {@link Plots#plates}. */
  void find(Plots plots) {
    Nearest nearest = plots.plates;
    Arrays.fill(nearest.out, 0, plots.count, 1);
    Arrays.fill(nearest.next, 0, plots.count, 1);
    Arrays.fill(nearest.along, 0, plots.count, 0);
    Arrays.fill(nearest.traits, 0, plots.count, 0);
    plots.lay(sites, this);
  }

  @Override
  public void lay(Site site, Plots plots, int[] listed, int count) {
    Nearest nearest = plots.plates;
    double perSize = 1 / site.size;
    double skew = 0.4 + 0.4 * site.trait(0);
    for (int n = 0; n < count; n++) {
      int i = listed[n];
      double along = site.along(plots.x[i], plots.y[i], plots.z[i]) * perSize;
      double across = site.across(plots.x[i], plots.y[i], plots.z[i]) * perSize;
      double corner = Math.abs(0.8 * along + skew * across);
      double out = max(max(Math.abs(along), 1.25 * Math.abs(across)), corner);
      nearest.next[i] = min(nearest.next[i], max(nearest.out[i], out));
      if (out < nearest.out[i]) {
        nearest.out[i] = out;
        nearest.along[i] = along;
        nearest.traits[i] = site.traits;
      }
    }
  }
}
