package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.generator.v1.Eroded;

/**
 * Settings for {@link Feature#mountains}: branching valleys, spurs and sharp divides, with nearly
 * every hillside equally steep. They need far fewer chunks than noise that looks as rugged. The
 * pattern repeats, and the seed only turns and moves it, so vary it with masks and noise. For one
 * thread.
 */
public final class MountainBuilder {
  private final long seed;
  private double period = 80_000;
  private double height = 3500;

  MountainBuilder(long seed) {
    this.seed = seed;
  }

  /**
   * Metres after which the pattern repeats; the default is 80 km. Ridges are about a thirtieth of
   * this apart, and the finest gullies a hundred and fiftieth.
   */
  public MountainBuilder period(double metres) {
    period = Checks.within("period", metres, 1, Node.LIMIT);
    return this;
  }

  /**
   * Metres from the lowest valley to the highest peak; the default is 3,500. Hillsides rise by
   * about 12 times this over the period.
   */
  public MountainBuilder height(double metres) {
    height = Node.size("height", metres);
    return this;
  }

  /** Makes the feature. */
  public Feature build() {
    return Eroded.allRound(seed, period, height);
  }
}
