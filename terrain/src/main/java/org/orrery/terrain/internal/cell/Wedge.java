package org.orrery.terrain.internal.cell;

/** The space straight under and over a cell, for exact distances to it. Mutable. */
public final class Wedge {
  private static final int CORNER = 0;
  private static final int INWARD = 3;
  private static final int STRIDE = 6;

  // For each edge, its first corner and the unit normal of its plane, pointing into the cell.
  private final double[] edges = new double[3 * STRIDE];

  public Wedge set(Cell cell) {
    for (int edge = 0; edge < 3; edge++) {
      int next = (edge + 1) % 3;
      double x = cell.x(edge);
      double y = cell.y(edge);
      double z = cell.z(edge);
      double dx = cell.x(next) - x;
      double dy = cell.y(next) - y;
      double dz = cell.z(next) - z;
      double nx = y * dz - z * dy;
      double ny = z * dx - x * dz;
      double nz = x * dy - y * dx;
      double scale = Directions.unitScale(nx, ny, nz);
      int at = STRIDE * edge;
      edges[at] = x;
      edges[at + 1] = y;
      edges[at + 2] = z;
      edges[at + INWARD] = nx * scale;
      edges[at + INWARD + 1] = ny * scale;
      edges[at + INWARD + 2] = nz * scale;
    }
    return this;
  }

  /** The straight distance from a unit direction to the cell. */
  public double chordTo(double x, double y, double z) {
    return distance(x, y, z, 1, 1, 1, 1);
  }

  /**
   * The distance from a point to the nearer of two layers of the wedge, each between two distances
   * from the centre.
   */
  public double distance(
      double x, double y, double z, double low, double high, double otherLow, double otherHigh) {
    // The point is split into parts along and across the cell's direction that is nearest to it.
    double squared = x * x + y * y + z * z;
    double nearest = Double.POSITIVE_INFINITY;
    double[] e = edges;
    boolean inside = true;
    for (int at = 0; at < 3 * STRIDE; at += STRIDE) {
      double side = dot(at + INWARD, x, y, z);
      if (side >= 0) {
        continue;
      }
      inside = false;
      int next = at == 2 * STRIDE ? 0 : at + STRIDE;
      // The point crossed with the normal gives its offset along the edge from either corner.
      double tx = y * e[at + INWARD + 2] - z * e[at + INWARD + 1];
      double ty = z * e[at + INWARD] - x * e[at + INWARD + 2];
      double tz = x * e[at + INWARD + 1] - y * e[at + INWARD];
      double pastFirst = dot(at + CORNER, tx, ty, tz);
      double pastSecond = dot(next + CORNER, tx, ty, tz);
      double along;
      double across = side * side;
      if (pastFirst >= 0 && pastSecond <= 0) {
        along = Math.sqrt(Math.max(0, squared - across));
      } else {
        boolean first = pastFirst + pastSecond < 0;
        double past = first ? pastFirst : pastSecond;
        along = dot(first ? at : next, x, y, z);
        across += past * past;
      }
      nearest = Math.min(nearest, across + gapSquared(along, low, high, otherLow, otherHigh));
    }
    return Math.sqrt(
        inside ? gapSquared(Math.sqrt(squared), low, high, otherLow, otherHigh) : nearest);
  }

  private double dot(int at, double x, double y, double z) {
    return edges[at] * x + edges[at + 1] * y + edges[at + 2] * z;
  }

  private static double gapSquared(
      double along, double low, double high, double otherLow, double otherHigh) {
    double gap = along < low ? low - along : along > high ? along - high : 0;
    double other = along < otherLow ? otherLow - along : along > otherHigh ? along - otherHigh : 0;
    return gap < other ? gap * gap : other * other;
  }
}
