package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Points;

/**
 * A feature raised or lowered until a given share of the sphere lies below zero. Large shapes are
 * few, so without this the share would swing widely from seed to seed.
 */
public final class Levelled extends Node {
  private static final int CELLS_TO_AN_EDGE = 18;
  private static final int SAMPLES = 6 * CELLS_TO_AN_EDGE * CELLS_TO_AN_EDGE;

  private final double share;

  public Levelled(Node input, double share) {
    super(
        Kind.LEVELLED,
        List.of(share),
        List.of(input),
        input.lowest() - input.highest(),
        input.highest() - input.lowest());
    this.share = Checks.within("seaShare", share, 0, 1);
  }

  @Override
  public Field bind(Binder binder) {
    Field input = binder.field(inputs().get(0));
    return new Bound(input, level(input));
  }

  private record Sample(double value, double area) {}

  /** Samples the cells of a cube, each weighted by the area that it covers on the sphere. */
  private double level(Field input) {
    Scratch scratch = new Scratch();
    double[] values = scratch.arrays.borrow();
    Sample[] samples = new Sample[SAMPLES];
    double total = 0;
    for (int first = 0; first < SAMPLES; first += 6) {
      int row = first / 6 / CELLS_TO_AN_EDGE;
      double u = (2.0 * (first / 6 % CELLS_TO_AN_EDGE) + 1) / CELLS_TO_AN_EDGE - 1;
      double v = (2.0 * row + 1) / CELLS_TO_AN_EDGE - 1;
      double w = 1 / Math.sqrt(1 + u * u + v * v);
      Points points = scratch.borrowPoints(6);
      for (int face = 0; face < 6; face++) {
        double out = face < 3 ? w : -w;
        points.x[face] = face % 3 == 0 ? out : face % 3 == 1 ? u * w : v * w;
        points.y[face] = face % 3 == 1 ? out : face % 3 == 2 ? u * w : v * w;
        points.z[face] = face % 3 == 2 ? out : face % 3 == 0 ? u * w : v * w;
      }
      input.fill(points, scratch, values);
      scratch.points.giveBack();
      for (int face = 0; face < 6; face++) {
        samples[first + face] = new Sample(values[face], w * w * w);
        total += w * w * w;
      }
    }
    Arrays.sort(samples, (a, b) -> Double.compare(a.value, b.value));
    int index = 0;
    for (double left = share * total; index < SAMPLES - 1 && left > samples[index].area; index++) {
      left -= samples[index].area;
    }
    return samples[index].value;
  }

  private record Bound(Field input, double level) implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      input.fill(points, scratch, dest);
      for (int i = 0, count = points.count(); i < count; i++) {
        dest[i] -= level;
      }
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      input.bound(patch, scratch, dest);
      dest.low -= level;
      dest.high -= level;
    }
  }
}
