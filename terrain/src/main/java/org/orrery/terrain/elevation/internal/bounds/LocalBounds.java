package org.orrery.terrain.elevation.internal.bounds;

/** What a function on the sphere can do within a cap. Filled by a query; for one thread. */
public final class LocalBounds {
  /** No value in the cap is lower. */
  public double min;

  /** No value in the cap is higher. */
  public double max;

  /** The greatest change for each radian moved. */
  public double slope;

  /** The greatest gap to linear interpolation, over triangles with edges up to the spacing. */
  public double deviation;

  // Working memory, so that a query allocates nothing.
  final CapWindow window = new CapWindow();
  final CellRectangle cells = new CellRectangle();

  LocalBounds set(double min, double max, double slope, double deviation) {
    this.min = min;
    this.max = max;
    this.slope = slope;
    this.deviation = deviation;
    return this;
  }
}
