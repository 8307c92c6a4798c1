package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.internal.noise.Points;

/** A feature times a factor. Where the factor is zero, the feature costs nothing. */
public final class Product extends Node {
  public Product(Node feature, Node factor) {
    super(
        Kind.PRODUCT,
        List.of(),
        List.of(feature, factor),
        Span.lowestProduct(feature.lowest(), feature.highest(), factor.lowest(), factor.highest()),
        -Span.lowestProduct(
            -feature.highest(), -feature.lowest(), factor.lowest(), factor.highest()));
  }

  @Override
  public double leverage(int input) {
    return inputs().get(1 - input).magnitude();
  }

  @Override
  public Field bind(Binder binder) {
    return new Bound(binder.field(inputs().get(0)), binder.field(inputs().get(1)));
  }

  private record Bound(Field feature, Field factor) implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      int count = points.count();
      factor.fill(points, scratch, dest);
      if (Field.allAre(0, dest, count)) {
        Arrays.fill(dest, 0, count, 0);
        return;
      }
      double[] values = scratch.arrays.borrow();
      feature.fill(points, scratch, values);
      for (int i = 0; i < count; i++) {
        dest[i] = dest[i] * values[i] + 0.0; // -0.0 becomes the 0.0 of a skipped batch
      }
      scratch.arrays.giveBack();
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      factor.bound(patch, scratch, dest);
      if (!dest.is(0)) {
        Span span = scratch.spans.borrow();
        feature.bound(patch, scratch, span);
        dest.multiply(span);
        scratch.spans.giveBack();
      }
    }
  }
}
