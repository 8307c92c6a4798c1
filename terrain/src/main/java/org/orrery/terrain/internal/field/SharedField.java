package org.orrery.terrain.internal.field;

import org.orrery.terrain.internal.noise.Points;

/** Works out a feature once for each batch, however many others use it. */
record SharedField(Field field, int slot) implements Field {
  /** The last answers, and the stamps of what they answered. */
  static final class Memo {
    private final double[] values = new double[Points.CAPACITY];
    private final Span span = new Span();
    private long valuesStamp;
    private long spanStamp;
  }

  @Override
  public void fill(Points points, Scratch scratch, double[] dest) {
    Memo memo = scratch.memos.at(slot);
    if (memo.valuesStamp != points.stamp()) {
      field.fill(points, scratch, memo.values);
      memo.valuesStamp = points.stamp();
    }
    System.arraycopy(memo.values, 0, dest, 0, points.count());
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
