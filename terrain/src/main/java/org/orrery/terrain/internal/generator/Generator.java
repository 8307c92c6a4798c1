package org.orrery.terrain.internal.generator;

import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.surface.Samples;

/**
 * One planet's ground before any edit, as its generator version makes it. Safe from any thread that
 * brings its own scratch. No point's bits depend on the others in its batch.
 *
 * <p>A {@code detail} is the metres between a mesh's vertices: a generator may leave out what such
 * a mesh cannot show. 0 asks for everything, which is the ground itself.
 */
public interface Generator {
  /** No height is below this, at any detail. */
  double lowest();

  /** No height is above this, at any detail. */
  double highest();

  /** Whether a height costs enough to be worth looking up in a cache. */
  boolean isExpensive();

  /**
   * Whether it makes water, climate and biomes of its own, and leaves detail out of coarse meshes.
   */
  boolean hasClimate();

  void heights(Directions at, int count, double detail, double[] dest, Scratch scratch);

  /** The same heights with their water, and climate and cover if it has them. */
  void sample(Directions at, int count, double detail, Samples dest, Scratch scratch);

  /**
   * The most that the ground can differ from the linear interpolation of its heights at a
   * triangle's corners, for any triangle in a cap. The sphere's own sag is not included.
   *
   * @param x the cap's centre, a unit direction
   * @param reach metres along the sphere from the cap's centre to its edge
   * @param spacing the triangle's longest edge, in metres along the sphere
   */
  double deviation(double x, double y, double z, double reach, double spacing, Scratch scratch);

  /** What to count of {@link #deviation} whatever samples show, for things that they may miss. */
  double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch);

  /** The most that heights at a detail, or any finer one, differ from the ground within a cap. */
  double omitted(double x, double y, double z, double reach, double detail, Scratch scratch);

  /**
   * About the most that heights at a detail differ from the ground, in a chunk that spreads over
   * some directions. It is 0 where the generator cannot say, or where sampling is as cheap.
   */
  default double likelyOmitted(Directions at, int count, double detail, Scratch scratch) {
    return 0;
  }
}
