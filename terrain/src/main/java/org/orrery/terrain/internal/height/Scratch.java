package org.orrery.terrain.internal.height;

import org.orrery.terrain.internal.noise.Windows;

/**
 * Working memory for any {@link HeightField}, one call at a time. It grows once, to some 100 kB.
 */
public final class Scratch {
  final Windows windows = new Windows();
  final Pool<double[]> arrays = new Pool<>(() -> new double[Windows.CAPACITY]);
  final Pool<Points> points = new Pool<>(Points::new);
  final Pool<Patch> patches = new Pool<>(Patch::new);
  final Pool<Span> spans = new Pool<>(Span::new);
  final Pool<SharedField.Memo> memos = new Pool<>(SharedField.Memo::new);
  private long stamps;

  /** Starts afresh, in case a game's function threw in the middle of the last call. */
  void reset() {
    arrays.giveAllBack();
    points.giveAllBack();
    patches.giveAllBack();
    spans.giveAllBack();
  }

  Points borrowPoints(int count) {
    Points batch = points.borrow();
    batch.count = count;
    batch.stamp = ++stamps;
    return batch;
  }

  Patch borrowPatch(double x, double y, double z, double reach, double spacing) {
    Patch patch = patches.borrow();
    patch.centre.x[0] = x;
    patch.centre.y[0] = y;
    patch.centre.z[0] = z;
    patch.centre.count = 1;
    patch.centre.stamp = ++stamps;
    patch.reach = reach;
    patch.spacing = spacing;
    return patch;
  }
}
