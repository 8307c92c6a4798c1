package org.orrery.terrain.internal.field;

import org.orrery.terrain.internal.noise.Points;

/** Works out a feature once for each batch, however many others use it. */
record SharedField(Field field, int slot) implements Field {
  /** The last answers, and the stamps of what they answered. */
  static final class Memo {
    private final double[] values = new double[Points.CAPACITY];
    private final Span span = new Span();
    private double uniform;
    private long valuesStamp;
    private long spanStamp;
  }

  @Override
  public void fill(Points points, Scratch scratch, double[] dest) {
    System.arraycopy(memo(points, scratch).values, 0, dest, 0, points.count());
  }

  @Override
  public double fillUnlessUniform(Points points, Scratch scratch, double[] dest) {
    double uniform = memo(points, scratch).uniform;
    if (Double.isNaN(uniform)) {
      fill(points, scratch, dest);
    }
    return uniform;
  }

  private Memo memo(Points points, Scratch scratch) {
    Memo memo = scratch.memos.at(slot);
    if (memo.valuesStamp != points.stamp()) {
      double[] values = memo.values;
      field.fill(points, scratch, values);
      memo.uniform = Field.allAre(values[0], values, points.count()) ? values[0] : Double.NaN;
      memo.valuesStamp = points.stamp();
    }
    return memo;
  }

  @Override
  public void bound(Patch patch, Scratch scratch, Span dest) {
    Memo memo = scratch.memos.at(slot);
    if (memo.spanStamp != patch.centre.stamp()) {
      field.bound(patch, scratch, memo.span);
      memo.spanStamp = patch.centre.stamp();
    }
    dest.set(memo.span);
  }
}
