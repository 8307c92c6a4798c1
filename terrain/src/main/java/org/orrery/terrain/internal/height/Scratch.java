package org.orrery.terrain.internal.height;

import org.orrery.terrain.elevation.internal.bounds.LocalBounds;
import org.orrery.terrain.internal.noise.Batch;
import org.orrery.terrain.internal.noise.Points;

/**
 * Working memory for any {@link HeightField}, one call at a time. It grows once, to some 100 kB.
 */
public final class Scratch {
  final Batch batch = new Batch();
  final LendingStack<double[]> arrays = new LendingStack<>(() -> new double[Points.CAPACITY]);
  final LendingStack<Points> points = new LendingStack<>(Points::new);
  final LendingStack<Patch> patches = new LendingStack<>(Patch::new);
  final LendingStack<Span> spans = new LendingStack<>(Span::new);
  final LendingStack<SharedField.Memo> memos = new LendingStack<>(SharedField.Memo::new);
  final CraterChain craters = new CraterChain();
  final LocalBounds mapBounds = new LocalBounds();
  private long stamps;

  /** Starts afresh, in case a game's function threw in the middle of the last call. */
  void reset() {
    arrays.giveAllBack();
    points.giveAllBack();
    patches.giveAllBack();
    spans.giveAllBack();
  }

  Points borrowPoints(int count) {
    Points borrowed = points.borrow();
    borrowed.start(count, ++stamps);
    return borrowed;
  }

  Patch borrowPatch(double x, double y, double z, double reach, double spacing) {
    Patch patch = patches.borrow();
    patch.centre.x[0] = x;
    patch.centre.y[0] = y;
    patch.centre.z[0] = z;
    patch.centre.start(1, ++stamps);
    patch.reach = reach;
    patch.spacing = spacing;
    return patch;
  }
}
