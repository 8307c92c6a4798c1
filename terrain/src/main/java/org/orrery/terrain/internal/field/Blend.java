package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.noise.Points;

/** One feature where a mask is 0 and another where it is 1. The unused one costs nothing. */
public final class Blend extends Node {
  public Blend(Node first, Node second, Node mask) {
    super(
        Kind.BLEND,
        List.of(),
        List.of(first, second, mask),
        mix(first, second, mask).low,
        mix(first, second, mask).high);
  }

  private static Span mix(Node first, Node second, Node mask) {
    if (mask.lowest() < 0 || mask.highest() > 1) {
      throw Checks.bad(
          "the mask's range",
          mask.lowest() + " to " + mask.highest(),
          "a feature that stays within 0 and 1, such as mask(from, to) makes");
    }
    Span span = range(first);
    span.blend(range(second), range(mask));
    return span;
  }

  private static Span range(Node node) {
    Span span = new Span();
    span.set(node.lowest(), node.highest(), 0, 0, 0);
    return span;
  }

  @Override
  public double leverage(int input) {
    Node first = inputs().get(0);
    Node second = inputs().get(1);
    return input < 2
        ? 1
        : Math.max(second.highest() - first.lowest(), first.highest() - second.lowest());
  }

  @Override
  public Field bind(Binder binder) {
    return new Bound(
        binder.field(inputs().get(0)),
        binder.field(inputs().get(1)),
        binder.field(inputs().get(2)));
  }

  private record Bound(Field first, Field second, Field mask) implements Field {
    @Override
    public void fill(Points points, Scratch scratch, double[] dest) {
      int count = points.count();
      double[] shares = scratch.arrays.borrow();
      double share = mask.fillUnlessUniform(points, scratch, shares);
      if (share == 0 || share == 1) {
        (share == 0 ? first : second).fill(points, scratch, dest);
        for (int i = 0; i < count; i++) {
          dest[i] += 0.0;
        }
      } else {
        if (!Double.isNaN(share)) {
          Arrays.fill(shares, 0, count, share);
        }
        double[] others = scratch.arrays.borrow();
        first.fill(points, scratch, dest);
        second.fill(points, scratch, others);
        for (int i = 0; i < count; i++) {
          dest[i] = dest[i] * (1 - shares[i]) + others[i] * shares[i] + 0.0;
        }
        scratch.arrays.giveBack();
      }
      scratch.arrays.giveBack();
    }

    @Override
    public void bound(Patch patch, Scratch scratch, Span dest) {
      Span share = scratch.spans.borrow();
      mask.bound(patch, scratch, share);
      (share.is(1) ? second : first).bound(patch, scratch, dest);
      if (!share.is(0) && !share.is(1)) {
        Span other = scratch.spans.borrow();
        second.bound(patch, scratch, other);
        dest.blend(other, share);
        scratch.spans.giveBack();
      }
      scratch.spans.giveBack();
    }
  }
}
