package org.orrery.terrain.internal.ground;

import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.height.Scratch;

/** Reads heights and their bounds from a {@link Ground}, allocating nothing. For one thread. */
public final class Sampler {
  private static final int BATCH = 256;

  private final BrushWork brushes = new BrushWork();
  private final Scratch scratch = new Scratch();
  private final Cap cap = new Cap();
  private final Directions missed = new Directions(BATCH);
  private final double[] missedHeights = new double[BATCH];
  private final int[] missedSlots = new int[BATCH];

  /** The edited height at a unit direction. */
  public double height(Ground ground, double x, double y, double z) {
    return edited(ground, x, y, z, ground.field().height(x, y, z, scratch));
  }

  /** The unedited heights of a mesh's vertices; remembered only if that is worth its cost. */
  public void unedited(Ground ground, Directions at, int count, double[] dest) {
    if (ground.field().isExpensive()) {
      remembered(ground, at, count, dest);
    } else {
      ground.field().heights(at.x, at.y, at.z, count, dest, scratch);
    }
  }

  /** Applies the edits to heights at directions that all lie within a cap. */
  public void edit(Ground ground, Cap within, Directions at, int count, double[] heights) {
    if (!ground.brushes().visit(within, brush -> false)) {
      edit(ground, at, count, heights);
    }
  }

  /** How far edited ground in a cell can stray from its triangles when cut into segments. */
  public double deviation(Ground ground, Cell cell, int segments) {
    double radius = ground.settings().radius();
    double spacing = cell.spacing(segments);
    cell.cap(cap);
    double unedited =
        ground
            .field()
            .deviation(
                cap.x, cap.y, cap.z, radius * arc(cap.chord), radius * arc(spacing), scratch);
    return ground.brushes().isEmpty()
        ? unedited
        : brushes.deviation(ground.brushes(), cell, arc(spacing), unedited);
  }

  /**
   * The most that a chunk's mesh and the finest one can be apart, given a height that no vertex is
   * above.
   */
  public double error(Ground ground, Cell chunk, double top) {
    Settings settings = ground.settings();
    if (chunk.level() == settings.finestLevel()) {
      return 0;
    }
    return deviation(ground, chunk, settings.resolution())
        + sag(settings.radius() + top, chunk.spacing(settings.resolution()));
  }

  /**
   * The most that a flat triangle, with edges of a spacing on the unit sphere, dips in a sphere.
   */
  public static double sag(double radius, double spacing) {
    // Its corners are within spacing / sqrt(3) of its axis, and 1 - sqrt(1 - s^2 / 3) < s^2 / 5.
    return radius * spacing * spacing / 5;
  }

  Scratch scratch() {
    return scratch;
  }

  /** At least the angle that a chord of the unit sphere spans. */
  static double arc(double chord) {
    return chord * (1 + chord * chord / 7);
  }

  /** The edited heights of a few vertices, through the cache. */
  void vertices(Ground ground, Directions at, int count, double[] dest) {
    remembered(ground, at, count, dest);
    edit(ground, at, count, dest);
  }

  private void edit(Ground ground, Directions at, int count, double[] heights) {
    for (int i = 0; i < count; i++) {
      heights[i] = edited(ground, at.x[i], at.y[i], at.z[i], heights[i]);
    }
  }

  private double edited(Ground ground, double x, double y, double z, double unedited) {
    if (ground.brushes().isEmpty()) {
      return unedited;
    }
    double height = brushes.apply(ground.brushes(), x, y, z, unedited);
    return Math.max(height, -Ground.DEEPEST * ground.settings().radius());
  }

  private void remembered(Ground ground, Directions at, int count, double[] dest) {
    HeightCache cache = ground.cache();
    int misses = 0;
    for (int i = 0; i < count; i++) {
      dest[i] = cache.find(at.x[i], at.y[i], at.z[i]);
      if (Double.isNaN(dest[i])) {
        missed.copy(misses, at, i);
        missedSlots[misses++] = i;
      }
      if (misses == BATCH || (misses > 0 && i == count - 1)) {
        ground.field().heights(missed.x, missed.y, missed.z, misses, missedHeights, scratch);
        for (int n = 0; n < misses; n++) {
          dest[missedSlots[n]] = missedHeights[n];
          cache.put(missed.x[n], missed.y[n], missed.z[n], missedHeights[n]);
        }
        misses = 0;
      }
    }
  }
}
