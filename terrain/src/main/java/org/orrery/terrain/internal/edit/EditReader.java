package org.orrery.terrain.internal.edit;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.cell.Cap;
import org.orrery.terrain.internal.cell.Cell;

/** Reads what edits do at unit directions, allocating nothing. For one thread. */
public final class EditReader {
  private final Covering covering = new Covering();
  private final Zone zone = new Zone();
  private final Predicate<Brush> misses = zone::misses;

  /** Whether any edit may change a height within a cap. */
  public boolean changesHeights(EditSet edits, Cap within) {
    return !edits.heights.visit(zone.set(within), misses);
  }

  /** Whether any paint, pond or hole may lie within a cap. */
  public boolean hasMarks(EditSet edits, Cap within) {
    return !edits.marks.visit(zone.set(within), misses);
  }

  /** The height after every edit, applied in order. */
  public double height(EditSet edits, double x, double y, double z, double unedited) {
    return covering.start(edits.heights, x, y, z).applyAll(unedited);
  }

  /** The place in the planet's list of the biome that was painted last, or -1 if none was. */
  public int biome(EditSet edits, double x, double y, double z) {
    Mark paint = last(edits, Tool.PAINT_BIOME, x, y, z, 1);
    return paint == null ? -1 : paint.biome;
  }

  /** A named layer's value after all paint, which fades out over the last quarter of its radius. */
  public double layer(EditSet edits, String name, double x, double y, double z, double unpainted) {
    double value = unpainted;
    covering.start(edits.marks, x, y, z);
    for (Mark mark = next(Tool.PAINT_LAYER); mark != null; mark = next(Tool.PAINT_LAYER)) {
      double out = mark.out(x, y, z);
      if (out < 1 && mark.stroke.name().equals(name)) {
        value = Leveller.blend(mark.stroke.metres(), value, Leveller.acrossRim(out));
      }
    }
    return value;
  }

  /**
   * The height of the surface of the pond that was made last, or NaN if there is none. It is given
   * out to the crest of the pond's bank, and ground below it is wet.
   */
  public double pondLevel(EditSet edits, double x, double y, double z) {
    Mark pond = last(edits, Tool.POND, x, y, z, Leveller.INNER_PART);
    return pond == null ? Double.NaN : pond.stroke.metres();
  }

  /** Whether a direction is within a hole's circle. */
  public boolean isInHole(EditSet edits, double x, double y, double z) {
    return last(edits, Tool.HOLE, x, y, z, 1) != null;
  }

  /** Whether the finest triangle of a cell is left out: its middle is within a hole's circle. */
  public boolean isOpen(EditSet edits, Cell finest) {
    return isOpen(
        edits,
        finest.x(0) + finest.x(1) + finest.x(2),
        finest.y(0) + finest.y(1) + finest.y(2),
        finest.z(0) + finest.z(1) + finest.z(2));
  }

  /** {@link #isOpen(EditSet, Cell)}, from the sum of the corners' unit directions. */
  public boolean isOpen(EditSet edits, double sumX, double sumY, double sumZ) {
    if (!edits.hasMarks()) {
      return false;
    }
    double scale = 1 / Math.sqrt(sumX * sumX + sumY * sumY + sumZ * sumZ);
    return isInHole(edits, sumX * scale, sumY * scale, sumZ * scale);
  }

  /** Whether a direction is on the bed of a road or a trench. */
  public boolean isOnRoad(EditSet edits, double x, double y, double z) {
    covering.start(edits.heights, x, y, z);
    for (Brush brush = covering.next(); brush != null; brush = covering.next()) {
      if (brush instanceof Leveller.Cutting cutting && cutting.hasBedAt(x, y, z)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the scatter point of an id, which lies at a direction, has been removed. */
  public boolean isRemoved(EditSet edits, long pointId, double x, double y, double z) {
    covering.start(edits.removals, x, y, z);
    for (Mark mark = next(Tool.REMOVE_SCATTER); mark != null; mark = next(Tool.REMOVE_SCATTER)) {
      if (mark.stroke.pointId() == pointId) {
        return true;
      }
    }
    return false;
  }

  private @Nullable Mark last(
      EditSet edits, Tool tool, double x, double y, double z, double within) {
    if (!edits.hasMarks()) {
      return null;
    }
    Mark found = null;
    covering.start(edits.marks, x, y, z);
    for (Mark mark = next(tool); mark != null; mark = next(tool)) {
      found = mark.out(x, y, z) < within ? mark : found;
    }
    return found;
  }

  private @Nullable Mark next(Tool tool) {
    for (Brush brush = covering.next(); brush != null; brush = covering.next()) {
      if (brush instanceof Mark mark && mark.stroke.tool() == tool) {
        return mark;
      }
    }
    return null;
  }
}
