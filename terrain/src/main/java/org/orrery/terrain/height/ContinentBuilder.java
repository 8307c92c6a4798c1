package org.orrery.terrain.height;

import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.generator.v1.Continents;

/** Settings for {@link Feature#continents}. The defaults suit Earth's radius. For one thread. */
public final class ContinentBuilder {
  private final long seed;
  private double wavelength = 9e6;
  private double seaShare = 0.7;
  private double height = 1000;
  private double depth = 5500;

  ContinentBuilder(long seed) {
    this.seed = seed;
  }

  /**
   * Metres from one continent to the next, roughly: from 10 m to three times the planet's radius.
   * The default is 9,000 km.
   */
  public ContinentBuilder wavelength(double metres) {
    wavelength = Checks.within("wavelength", metres, 10, Node.LIMIT);
    return this;
  }

  /** The share of the planet below height 0, met to about 0.02 for any seed. The default is 0.7. */
  public ContinentBuilder seaShare(double share) {
    seaShare = Checks.within("seaShare", share, 0, 1);
    return this;
  }

  /** The height in metres of the highest interiors. The default is 1,000. */
  public ContinentBuilder height(double metres) {
    height = Node.size("height", metres);
    return this;
  }

  /** The depth in metres of the deepest basins. The default is 5,500. */
  public ContinentBuilder depth(double metres) {
    depth = Node.size("depth", metres);
    return this;
  }

  /** Makes the feature: abyssal plains, continental slopes, shelves, coasts and rising land. */
  public Feature build() {
    return Continents.heights(Continents.inland(seed, wavelength, seaShare), height, depth);
  }
}
