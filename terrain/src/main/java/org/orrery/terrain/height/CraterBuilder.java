package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.generator.v1.Craters;

/**
 * Settings for {@link Feature#craters}. Craters of like size never overlap within one feature; add
 * two with different seeds for that. For one thread.
 */
public final class CraterBuilder {
  private final long seed;
  private double smallest = 50;
  private double largest = 50_000;
  private double density = 0.5;
  private double depthRatio = 0.15;
  private double maxDepth = 5000;

  CraterBuilder(long seed) {
    this.seed = seed;
  }

  /**
   * The range of rim diameters in metres; the default is 50 m to 50 km. None exceeds the largest or
   * the planet's radius, and they thin out around the smallest, down to a fifth of it. The largest
   * may be up to 2^26 times the smallest.
   */
  public CraterBuilder diameters(double smallest, double largest) {
    Craters.levels(smallest, largest);
    this.smallest = smallest;
    this.largest = largest;
    return this;
  }

  /** How crowded the craters are, from 0 (none) to 1. The default is 0.5. */
  public CraterBuilder density(double density) {
    this.density = Checks.within("density", density, 0, 1);
    return this;
  }

  /**
   * A fresh bowl's depth from rim to floor over its diameter, from 0 to 1. Worn ones keep as little
   * as a third of it. The default is 0.15.
   */
  public CraterBuilder depthRatio(double ratio) {
    depthRatio = Checks.within("depthRatio", ratio, 0, 1);
    return this;
  }

  /**
   * The depth in metres that large craters tend to, as they turn from bowls into flat basins with a
   * central peak. The default is 5,000.
   */
  public CraterBuilder maxDepth(double metres) {
    maxDepth = Node.length("maxDepth", metres);
    return this;
  }

  /** Makes the feature. */
  public Feature build() {
    return new Craters(seed, smallest, largest, density, depthRatio, maxDepth);
  }
}
