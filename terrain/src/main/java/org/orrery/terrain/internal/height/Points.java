package org.orrery.terrain.internal.height;

import org.orrery.terrain.internal.noise.Windows;

/** A batch of unit directions. */
final class Points {
  final double[] x = new double[Windows.CAPACITY];
  final double[] y = new double[Windows.CAPACITY];
  final double[] z = new double[Windows.CAPACITY];
  int count;

  /** Tells this batch from every other that its scratch has held. */
  long stamp;
}
