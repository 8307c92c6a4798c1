package org.orrery.terrain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.icosphere.Icosphere;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.query.Probe;

/** Lists the scatter points of one chunk. */
final class Scatter {
  /*
   * The spacing picks a level of plots, each of which holds at most one point, with the chance that
   * makes the density right. A chunk with too many plots stops LEVELS below itself, and each cell
   * there follows a seeded choice of child down to one plot. Since that choice depends on the cell
   * alone, whatever a coarse chunk shows, its descendants show too.
   */
  private static final int LEVELS = 6;

  private static final double SQRT_3 = 1.7320508075688772;

  private final Ground ground;
  private final Probe probe;
  private final long seed;
  private final double area;
  private final int plotLevel;
  private final List<ScatterPoint> points = new ArrayList<>();
  private final Vector3d direction = new Vector3d();

  Scatter(Ground ground, Probe probe, long seed, double spacing) {
    double radius = ground.settings().radius();
    int deepest = Math.min(Keys.MAX_LEVEL, ground.settings().finestLevel() + LEVELS);
    // No cell's area on the unit sphere is above that of an even triangle of edge 1.33 / 2^level.
    double face = 1.33 * 1.33 * SQRT_3 / 4;
    Checks.within("spacing", spacing, radius * Math.sqrt(face) / (1 << deepest), radius);
    this.ground = ground;
    this.probe = probe;
    this.seed = seed;
    area = (spacing / radius) * (spacing / radius);
    int level = 0;
    for (double plot = face; plot > area && level < deepest; plot /= 4) {
      level++;
    }
    plotLevel = level;
  }

  List<ScatterPoint> within(long chunk) {
    visit(new Cell().setKey(Keys.ancestor(chunk, Math.min(plotLevel, Keys.level(chunk)))), chunk);
    return Collections.unmodifiableList(points);
  }

  private void visit(Cell cell, long chunk) {
    if (cell.level() < Math.min(plotLevel, Keys.level(chunk) + LEVELS)) {
      for (int child = 0; child < 4; child++) {
        visit(new Cell().set(cell).descend(child), chunk);
      }
      return;
    }
    while (cell.level() < plotLevel) {
      cell.descend((int) Seeds.derive(seed, cell.key()) & 3);
    }
    long own = Seeds.derive(seed, cell.key());
    double plotArea = cell.side(0, cell.x(2), cell.y(2), cell.z(2)) / 2;
    if (Seeds.fraction(own, 0) * area < plotArea) {
      pickDirection(cell, own);
      int level = Keys.level(chunk);
      if (level <= plotLevel || Icosphere.keyAt(direction, level) == chunk) {
        points.add(
            new ScatterPoint(cell.key(), Seeds.derive(own, 3), probe.moveTo(ground, direction)));
      }
    }
  }

  private void pickDirection(Cell plot, long own) {
    double first = Seeds.fraction(own, 1);
    double second = Seeds.fraction(own, 2);
    double a = Math.min(first, second);
    double b = Math.abs(first - second);
    double c = 1 - Math.max(first, second);
    direction.set(
        a * plot.x(0) + b * plot.x(1) + c * plot.x(2),
        a * plot.y(0) + b * plot.y(1) + c * plot.y(2),
        a * plot.z(0) + b * plot.z(1) + c * plot.z(2));
  }
}
