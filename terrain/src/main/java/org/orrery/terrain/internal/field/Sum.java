package org.orrery.terrain.internal.field;

import java.util.Arrays;
import java.util.List;
import org.orrery.terrain.internal.noise.Points;

/** Features added in order. */
public final class Sum extends Node {
  public Sum(List<Node> terms) {
    super(
        Kind.SUM,
        List.of(),
        terms,
        terms.stream().mapToDouble(Node::lowest).reduce(0, Double::sum),
        terms.stream().mapToDouble(Node::highest).reduce(0, Double::sum));
  }

  @Override
  public Field bind(Binder binder) {
    Field[] terms = inputs().stream().map(binder::field).toArray(Field[]::new);
    return new Field() {
      @Override
      public void fill(Points points, Scratch scratch, double[] dest) {
        int count = points.count();
        Arrays.fill(dest, 0, count, 0);
        double[] values = scratch.arrays.borrow();
        for (Field term : terms) {
          term.fill(points, scratch, values);
          for (int i = 0; i < count; i++) {
            dest[i] += values[i];
          }
        }
        scratch.arrays.giveBack();
      }

      @Override
      public void bound(Patch patch, Scratch scratch, Span dest) {
        dest.setConstant(0);
        Span span = scratch.spans.borrow();
        for (Field term : terms) {
          term.bound(patch, scratch, span);
          dest.add(span);
        }
        scratch.spans.giveBack();
      }
    };
  }
}
