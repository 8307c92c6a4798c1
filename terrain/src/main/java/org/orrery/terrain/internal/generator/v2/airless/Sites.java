package org.orrery.terrain.internal.generator.v2.airless;

/**
 * Where the craters, ridges or plates of one class of size lie. Lengths are in planet radii.
 *
 * <p>Each face of a cube has a square grid, which is projected straight onto the sphere. A cell is
 * twice as wide as a site can reach, so the four cells around a place hold all that matter there.
 *
 * @param number tells the class from the planet's others, counting from 0
 * @param seed the planet's
 * @param largest the size of the largest site
 * @param ratio the largest size over the smallest
 * @param reach how far a site matters, in its own sizes
 * @param breadth how far it matters to either side of its curved axis; the reach if it is round
 * @param slots the most sites in a cell
 * @param share the chance that a slot is filled, where the cells are largest
 */
record Sites(
    int number,
    long seed,
    double largest,
    double ratio,
    double reach,
    double breadth,
    int slots,
    double share) {
  boolean isNarrow() {
    return breadth < reach;
  }

  /** A size for a number from 0 to 1. Round things are mostly small, and narrow ones long. */
  double size(double draw) {
    return largest / (1 + (ratio - 1) * (isNarrow() ? draw * draw : Math.sqrt(draw)));
  }

  double cell() {
    return 2 * reach * largest;
  }
}
