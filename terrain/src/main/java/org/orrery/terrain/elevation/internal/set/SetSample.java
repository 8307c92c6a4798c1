package org.orrery.terrain.elevation.internal.set;

/** What a set says of one place. Filled by a query; for one thread. */
public final class SetSample {
  /** In metres; 0 where there is no cover. */
  public double height;

  /** 1 on the data, falling smoothly to 0 beyond it and in the middle of wide voids. */
  public double cover;

  /** The radians between the samples that gave the height. */
  public double spacing;

  /** How steep the data is round about, in metres for each radian. It varies smoothly. */
  public double slope;

  /**
   * Whether the place is within a cell of a source's samples, measured or void. Set by
   * sampleDegrees.
   */
  public boolean inside;

  // Working memory, so that a query allocates nothing.
  final LevelSampler sampler = new LevelSampler();
}
