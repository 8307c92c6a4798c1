package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.orrery.terrain.internal.noise.Points;

/** A feature passed through a {@link Spline}. */
public final class Curve extends Node {
  private final Spline spline;

  public Curve(Node input, double... pairs) {
    this(input, new Spline(pairs), Arrays.stream(pairs).boxed().collect(Collectors.toList()));
  }

  private Curve(Node input, Spline spline, List<Double> pairs) {
    super(
        Kind.CURVE,
        List.of(pairs),
        List.of(input),
        spline.least(input.lowest(), input.highest()),
        spline.most(input.lowest(), input.highest()));
    this.spline = spline;
  }

  @Override
  public double leverage(int input) {
    return spline.steepest(inputs().get(0).lowest(), inputs().get(0).highest());
  }

  @Override
  public Field bind(Binder binder) {
    return new Bound(binder.field(inputs().get(0)), spline);
  }

  private record Bound(Field input, Spline spline) implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      input.fill(points, scratch, dest);
      spline.apply(dest, points.count(), scratch.batch);
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      input.bound(patch, scratch, dest);
      double from = dest.low;
      double to = dest.high;
      dest.bend(
          spline.least(from, to),
          spline.most(from, to),
          spline.steepest(from, to),
          spline.sharpest(from, to));
    }
  }
}
