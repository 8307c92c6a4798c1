package org.orrery.terrain.internal.scatter;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Seeds;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;

/** Seeded points at an even density on the unit sphere. Immutable. */
public final class Plots {
  /*
   * The density picks a level of plots, each of which holds at most one point, with the chance that
   * makes the density right. A chunk with too many plots stops LEVELS below itself, and each cell
   * there follows a seeded choice of child down to one plot. Since that choice depends on the cell
   * alone, whatever a coarse chunk shows, its descendants show too.
   */

  /** A chunk shows all of its points if it is at most this many levels above the plots. */
  public static final int LEVELS = 6;

  /** No cell's area is above that of an even triangle of edge 1.33 / 2^level. */
  public static final double FACE_AREA = 1.33 * 1.33 * 1.7320508075688772 / 4;

  /**
   * The point of one plot, on the plot's flat triangle and so a little inside the sphere.
   *
   * @param seed its parts 0 to 2 are used up in placing it
   */
  public record Point(long plot, long seed, double x, double y, double z) {}

  final int level;
  private final long seed;
  private final double area;

  /** Takes the area for each point, and a level that plots may not be finer than. */
  public Plots(long seed, double area, int deepest) {
    this.seed = seed;
    this.area = area;
    int found = 0;
    for (double plot = FACE_AREA; plot > area && found < deepest; plot /= 4) {
      found++;
    }
    level = found;
  }

  /** The coarsest level whose chunks show all of their points. */
  public int completeLevel() {
    return Math.max(0, level - LEVELS);
  }

  /** Gives the points of a chunk, or an even share of them if they are too many. */
  public void forEachIn(long chunk, Consumer<Point> action) {
    visit(
        new Cell().setKey(Keys.ancestor(chunk, Math.min(level, Keys.level(chunk)))), chunk, action);
  }

  /** The point of a plot, or null if it has none. */
  @Nullable Point pointOf(Cell plot) {
    long own = Seeds.derive(seed, plot.key());
    double plotArea = plot.side(0, plot.x(2), plot.y(2), plot.z(2)) / 2;
    if (!(Seeds.fraction(own, 0) * area < plotArea)) {
      return null;
    }
    double first = Seeds.fraction(own, 1);
    double second = Seeds.fraction(own, 2);
    double a = Math.min(first, second);
    double b = Math.abs(first - second);
    double c = 1 - Math.max(first, second);
    return new Point(
        plot.key(),
        own,
        a * plot.x(0) + b * plot.x(1) + c * plot.x(2),
        a * plot.y(0) + b * plot.y(1) + c * plot.y(2),
        a * plot.z(0) + b * plot.z(1) + c * plot.z(2));
  }

  private void visit(Cell cell, long chunk, Consumer<Point> action) {
    int chunkLevel = Keys.level(chunk);
    if (cell.level() < Math.min(level, chunkLevel + LEVELS)) {
      for (int child = 0; child < 4; child++) {
        visit(new Cell().set(cell).descend(child), chunk, action);
      }
      return;
    }
    while (cell.level() < level) {
      cell.descend((int) Seeds.derive(seed, cell.key()) & 3);
    }
    Point point = pointOf(cell);
    if (point != null
        && (chunkLevel <= level
            || Icosphere.keyAt(point.x, point.y, point.z, chunkLevel) == chunk)) {
      action.accept(point);
    }
  }
}
