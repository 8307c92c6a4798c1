package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.internal.noise.Points;

/** One value everywhere. */
public final class Constant extends Node implements Field {
  public Constant(double value) {
    super(Kind.CONSTANT, List.of(value), List.of(), value, value);
  }

  @Override
  public Field bind(Binder binder) {
    return this;
  }

  @Override
  public void fill(Points points, Scratch scratch, double[] dest) {
    Arrays.fill(dest, 0, points.count(), lowest());
  }

  @Override
  public void bound(Patch patch, Scratch scratch, Span dest) {
    dest.setConstant(lowest());
  }
}
