package org.orrery.terrain.internal.query;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.cell.Cell;
import org.orrery.terrain.internal.cell.Keys;
import org.orrery.terrain.internal.ground.Ground;
import org.orrery.terrain.internal.ground.Sampler;

/** Finds where a ray first meets the finest mesh, allocating nothing. For one thread. */
public final class Raycaster {
  /*
   * The borders between cells are planes through the centre, so a stretch of the ray inside a cell
   * is cut by three planes into the stretches inside its children. Those are visited in order, and
   * each starts exactly where the last ended. A hit is the first point on or under a triangle's
   * plane, so no ray can slip through a crack between two triangles.
   *
   * Before a stretch is shared between children, the part above a lid over all the cell's ground is
   * dropped. A stretch that stays in one child needs no lid and no heights, which makes a ray
   * straight down as cheap as a ground query. Lids only save work and cost most of it, so they are
   * left off where they would seldom cut anything.
   *
   * A ray that has gone down a hole is beneath the ground, and everything is mirrored: it hits the
   * first point on or over a triangle's plane, and lids go under the ground.
   */
  private static final double MISS = -1;

  /** A lid is too high to help on a cell this many times larger than the ray has had to rise. */
  private static final double LID_REACH = 8;

  /** A stretch this many times shorter than its cell is better cut by the lids of smaller cells. */
  private static final double LID_LEAST_STRETCH = 4;

  /** Each stage of the approach of a distant ray leaves it this many times closer. */
  private static final double STAGE = 1024;

  /** How many metres under the lowest ground a ray is followed, if there may be holes. */
  private static final double DEEPEST_CAVE = 1000;

  /** The details, in metres, at which the ground under a ray's start is tried before all of it. */
  private static final double[] ROUGH_DETAILS = {4000, 250};

  private final Sampler sampler;
  private final Facet facet = new Facet();
  private final Cell[] cells = new Cell[Keys.MAX_LEVEL + 1];
  private final Cell[] middles = new Cell[Keys.MAX_LEVEL + 1];
  private final double[] faceStarts = new double[Keys.FACES];
  private final double[] faceEnds = new double[Keys.FACES];

  // The ray, restarted where it enters the shell of all ground so that far starts keep digits.
  private double x;
  private double y;
  private double z;
  private double dx;
  private double dy;
  private double dz;
  private double approached;
  private double skipped;
  private double found;
  private double clearance;
  private boolean beneath;
  private boolean surfaced;

  // A stretch of the ray, as distances along it, that the clip methods narrow.
  private double start;
  private double end;

  Raycaster(Sampler sampler) {
    this.sampler = sampler;
    Arrays.setAll(cells, level -> new Cell());
    Arrays.setAll(middles, level -> new Cell());
  }

  /** Casts a ray; if it hits, the other methods tell where. */
  public boolean cast(Ground ground, Vector3dc from, Vector3dc direction, double range) {
    Checks.finite("the ray's start", from);
    double length = Checks.direction("the ray's direction", direction);
    if (!(range >= 0)) {
      throw Checks.bad("range", range, "0 or more metres, or infinity");
    }
    x = from.x();
    y = from.y();
    z = from.z();
    dx = direction.x() / length;
    dy = direction.y() / length;
    dz = direction.z() / length;
    double top = 1.000001 * (ground.settings().radius() + ground.highest());
    approached = approach(top);
    double nearest = nearest();
    double missBy = Math.sqrt(squaredRadiusAt(nearest));
    if (!(missBy < top)) {
      return false;
    }
    double halfWay = Math.sqrt((top - missBy) * (top + missBy));
    skipped = Math.max(0, nearest - halfWay);
    double last = Math.min(range - approached, nearest + halfWay) - skipped;
    double floor = 0.999999 * ground.floorRadius();
    boolean mayHaveHoles = ground.edits().hasMarks();
    floor -= mayHaveHoles ? Math.min(floor / 2, DEEPEST_CAVE) : 0;
    if (squaredRadiusAt(0) < floor * floor) {
      return startsDeep(ground);
    }
    if (missBy < floor && nearest > 0) {
      last = Math.min(last, nearest - Math.sqrt((floor - missBy) * (floor + missBy)) - skipped);
    }
    x += skipped * dx;
    y += skipped * dy;
    z += skipped * dz;
    clearance = estimateClearance(ground);
    beneath = false;
    found = last < 0 ? MISS : crossFaces(ground, last);
    if (found == 0 && mayHaveHoles) {
      // It starts under the ground, which is a hit at once unless it leaves by a hole.
      beneath = true;
      surfaced = false;
      found = crossFaces(ground, last);
      if (!surfaced) {
        return startsDeep(ground);
      }
    }
    return found != MISS;
  }

  public double distance() {
    return approached + (skipped + found);
  }

  public Vector3d point(Vector3d dest) {
    return dest.set(x + found * dx, y + found * dy, z + found * dz);
  }

  public Vector3d normal(Vector3d dest) {
    return facet.normal(dest);
  }

  /** About how high the ray starts, from no more of the ground's detail than that needs. */
  private double estimateClearance(Ground ground) {
    double radius = Math.sqrt(squaredRadiusAt(0));
    double height = radius - ground.settings().radius();
    if (skipped > 0) {
      return Math.max(0, height - ground.lowest());
    }
    if (ground.generator().hasClimate()) {
      for (double detail : ROUGH_DETAILS) {
        double above = height - sampler.height(ground, x / radius, y / radius, z / radius, detail);
        if (above > detail) {
          return above;
        }
      }
    }
    return Math.max(0, height - sampler.height(ground, x / radius, y / radius, z / radius));
  }

  // One step from afar would be rounded by more than the shell is thick, so the start comes closer
  // in stages, each of which corrects the last. Returns how far it came.
  private double approach(double top) {
    double travelled = 0;
    for (double gap = nearest(); gap > 2 * STAGE * top; gap = nearest()) {
      // What passes wide by more than rounding is a miss, and may never come closer.
      if (!(Math.sqrt(squaredRadiusAt(gap)) < top + 1e-14 * gap)) {
        break;
      }
      double step = gap - gap / STAGE;
      x += step * dx;
      y += step * dy;
      z += step * dz;
      travelled += step;
    }
    return travelled;
  }

  private double nearest() {
    return -(x * dx + y * dy + z * dz);
  }

  // At the very centre no triangle is overhead, so the one that the ray points at is taken.
  private boolean startsDeep(Ground ground) {
    double radius = Math.sqrt(squaredRadiusAt(0));
    double upX = radius > 1e-100 ? x / radius : dx;
    double upY = radius > 1e-100 ? y / radius : dy;
    double upZ = radius > 1e-100 ? z / radius : dz;
    Cell cell = cells[0].setFace(Cell.faceAt(upX, upY, upZ));
    while (cell.level() < ground.settings().groundLevel()) {
      cell.descendTowards(upX, upY, upZ);
    }
    facet.sample(ground, cell, sampler);
    facet.place(ground.settings().radius());
    found = 0;
    return true;
  }

  private double crossFaces(Ground ground, double last) {
    int firstFace = Cell.faceAt(x, y, z);
    if (firstFace == Cell.faceAt(x + last * dx, y + last * dy, z + last * dz)) {
      cells[0].setFace(firstFace);
      return cross(ground, 0, 0, last);
    }
    for (int face = 0; face < Keys.FACES; face++) {
      start = 0;
      end = last;
      cells[0].setFace(face);
      for (int edge = 0; edge < 3; edge++) {
        // A little overlap keeps a ray that runs along a border from belonging to neither face.
        double overlap = 1e-14 * ground.settings().radius();
        clip(side(cells[0], edge, 0) + overlap, side(cells[0], edge, last) + overlap, 0, last);
      }
      faceStarts[face] = start <= end ? start : Double.POSITIVE_INFINITY;
      faceEnds[face] = end;
    }
    while (true) {
      int next = 0;
      for (int face = 1; face < Keys.FACES; face++) {
        next = faceStarts[face] < faceStarts[next] ? face : next;
      }
      if (faceStarts[next] == Double.POSITIVE_INFINITY) {
        return MISS;
      }
      cells[0].setFace(next);
      double hit = cross(ground, 0, faceStarts[next], faceEnds[next]);
      if (hit != MISS) {
        return hit;
      }
      faceStarts[next] = Double.POSITIVE_INFINITY;
    }
  }

  private double cross(Ground ground, int level, double from, double to) {
    Cell cell = cells[level];
    if (level == ground.settings().groundLevel()) {
      facet.sample(ground, cell, sampler);
      facet.place(ground.settings().radius());
      if (sampler.edits().isOpen(ground.edits(), cell)) {
        beneath = facet.above(x + to * dx, y + to * dy, z + to * dz) < 0;
        surfaced |= !beneath;
        return MISS;
      }
      return clipPastFacet(from, to) ? start : MISS;
    }
    Cell middle = middles[level].set(cell).descend(Keys.MIDDLE);
    int first = childAt(middle, from);
    int last = childAt(middle, to);
    if (first == last) {
      return enter(ground, level, first, from, to);
    }
    double low = from;
    double high = to;
    double size = ground.settings().radius() / (1 << level);
    if (size < LID_REACH * (clearance + from) && size < LID_LEAST_STRETCH * (to - from)) {
      placeLid(ground, cell);
      if (!clipPastFacet(from, to)) {
        return MISS;
      }
      low = start;
      high = end;
      first = childAt(middle, low);
      last = childAt(middle, high);
      if (first == last) {
        return enter(ground, level, first, low, high);
      }
    }
    // A line can only pass from a corner child through the middle one to another corner child.
    double entry = first == Keys.MIDDLE ? low : border(middle, first, low, high);
    double exit = last == Keys.MIDDLE ? high : Math.max(entry, border(middle, last, low, high));
    double hit = first == Keys.MIDDLE ? MISS : enter(ground, level, first, low, entry);
    if (hit == MISS) {
      hit = enter(ground, level, Keys.MIDDLE, entry, exit);
    }
    return hit == MISS && last != Keys.MIDDLE ? enter(ground, level, last, exit, high) : hit;
  }

  private double enter(Ground ground, int level, int child, double from, double to) {
    cells[level + 1].setChild(cells[level], middles[level], child);
    return cross(ground, level + 1, from, to);
  }

  // The plane through the corners, lifted by all that the ground and the sphere can rise above it.
  private void placeLid(Ground ground, Cell cell) {
    double radius = ground.settings().radius();
    // Fine detail would cost far more than it could lower the lid. Levels pair up to share heights.
    int level = cell.level() & ~1;
    facet.sample(ground, cell, level, sampler);
    double deviation = sampler.deviation(ground, cell, 1) + sampler.omitted(ground, cell, level);
    double spread = facet.highest() - facet.lowest();
    double lift = deviation + spread * spread / (4 * (radius + facet.lowest()));
    double top = radius + facet.highest() + lift;
    double sag = 1.3 * Sampler.sag(top, cell.longestEdge());
    facet.place(
        beneath
            ? Math.max(radius - lift - sag - 1e-14 * radius, radius / 100 - facet.lowest())
            : radius + lift + sag + 1e-14 * radius);
  }

  private boolean clipPastFacet(double from, double to) {
    start = from;
    end = to;
    double above = facet.above(x + from * dx, y + from * dy, z + from * dz);
    double sign = beneath ? 1 : -1;
    clip(sign * above, sign * (above + (to - from) * facet.along(dx, dy, dz)), from, to);
    return start <= end;
  }

  // Narrows the stretch to where a linear function, given at two distances, is not negative.
  private void clip(double atFrom, double atTo, double from, double to) {
    if (atFrom < 0 && atTo < 0) {
      start = Double.POSITIVE_INFINITY;
    } else if (atFrom < 0) {
      start = Math.max(start, zero(atFrom, atTo, from, to));
    } else if (atTo < 0) {
      end = Math.min(end, zero(atFrom, atTo, from, to));
    }
  }

  // Corner child n lies beyond edge n + 1 of the middle one.
  private int childAt(Cell middle, double distance) {
    for (int child = 0; child < 3; child++) {
      if (side(middle, (child + 1) % 3, distance) < 0) {
        return child;
      }
    }
    return Keys.MIDDLE;
  }

  private double border(Cell middle, int child, double from, double to) {
    double atFrom = side(middle, (child + 1) % 3, from);
    double atTo = side(middle, (child + 1) % 3, to);
    return (atFrom < 0) == (atTo < 0) ? from : zero(atFrom, atTo, from, to);
  }

  private double side(Cell cell, int edge, double distance) {
    return cell.planeSide(edge, x + distance * dx, y + distance * dy, z + distance * dz);
  }

  private static double zero(double atFrom, double atTo, double from, double to) {
    return Math.min(to, from + (to - from) * (atFrom / (atFrom - atTo)));
  }

  private double squaredRadiusAt(double distance) {
    double atX = x + distance * dx;
    double atY = y + distance * dy;
    double atZ = z + distance * dz;
    return atX * atX + atY * atY + atZ * atZ;
  }
}
