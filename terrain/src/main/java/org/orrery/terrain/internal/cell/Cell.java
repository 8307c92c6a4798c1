package org.orrery.terrain.internal.cell;

/**
 * A cursor on one cell: its key and its three corners, which are unit vectors counter-clockwise
 * from outside. It can step down to a child. Mutable.
 */
public final class Cell {
  private long key;
  private int level;

  // Fields, not arrays, so that a descent stays in registers.
  private double ax;
  private double ay;
  private double az;
  private double bx;
  private double by;
  private double bz;
  private double cx;
  private double cy;
  private double cz;

  /** The face that holds a direction. */
  public static int faceAt(double x, double y, double z) {
    return Icosahedron.faceAt(x, y, z);
  }

  public Cell setFace(int face) {
    key = Keys.root(face);
    level = 0;
    int a = Icosahedron.vertex(face, 0);
    int b = Icosahedron.vertex(face, 1);
    int c = Icosahedron.vertex(face, 2);
    setA(Icosahedron.x(a), Icosahedron.y(a), Icosahedron.z(a));
    setB(Icosahedron.x(b), Icosahedron.y(b), Icosahedron.z(b));
    setC(Icosahedron.x(c), Icosahedron.y(c), Icosahedron.z(c));
    return this;
  }

  public Cell setKey(long target) {
    setFace(Keys.face(target));
    for (int step = 1, last = Keys.level(target); step <= last; step++) {
      descend(Keys.digit(target, step));
    }
    return this;
  }

  public Cell set(Cell other) {
    key = other.key;
    level = other.level;
    setA(other.ax, other.ay, other.az);
    setB(other.bx, other.by, other.bz);
    setC(other.cx, other.cy, other.cz);
    return this;
  }

  /** Takes the corners from three slots in a row. */
  Cell set(long newKey, Directions corners, int first) {
    key = newKey;
    level = Keys.level(newKey);
    setA(corners.x[first], corners.y[first], corners.z[first]);
    setB(corners.x[first + 1], corners.y[first + 1], corners.z[first + 1]);
    setC(corners.x[first + 2], corners.y[first + 2], corners.z[first + 2]);
    return this;
  }

  /** Makes this a child of a cell whose middle child is known, with no roots to take. */
  public Cell setChild(Cell parent, Cell middle, int child) {
    set(parent);
    take(
        child, middle.cx, middle.cy, middle.cz, middle.ax, middle.ay, middle.az, middle.bx,
        middle.by, middle.bz);
    return this;
  }

  public long key() {
    return key;
  }

  public int level() {
    return level;
  }

  public double x(int corner) {
    return corner == 0 ? ax : corner == 1 ? bx : cx;
  }

  public double y(int corner) {
    return corner == 0 ? ay : corner == 1 ? by : cy;
  }

  public double z(int corner) {
    return corner == 0 ? az : corner == 1 ? bz : cz;
  }

  /** Puts a corner in a slot. */
  public void copyCorner(int corner, Directions dest, int slot) {
    dest.set(slot, x(corner), y(corner), z(corner));
  }

  /** Steps down to a child. */
  public Cell descend(int child) {
    return split(child, 0, 0, 0);
  }

  /** Steps down to the child that holds a unit direction. */
  public Cell descendTowards(double x, double y, double z) {
    return split(-1, x, y, z);
  }

  /**
   * Twice the area of the triangle from a unit direction to one edge, which runs from the corner of
   * that number to the next. Positive on the cell's side.
   */
  public double side(int edge, double x, double y, double z) {
    int next = edge == 2 ? 0 : edge + 1;
    return turn(x(edge), y(edge), z(edge), x(next), y(next), z(next), x, y, z);
  }

  /** The same sign as {@link #side} for a point at any distance, and linear in that point. */
  public double planeSide(int edge, double x, double y, double z) {
    int next = edge == 2 ? 0 : edge + 1;
    double dx = x(next) - x(edge);
    double dy = y(next) - y(edge);
    double dz = z(next) - z(edge);
    return (y(edge) * dz - z(edge) * dy) * x
        + (z(edge) * dx - x(edge) * dz) * y
        + (x(edge) * dy - y(edge) * dx) * z;
  }

  /** The longest straight distance between two corners. */
  public double longestEdge() {
    return Math.sqrt(
        Math.max(
            squared(ax - bx, ay - by, az - bz),
            Math.max(squared(bx - cx, by - cy, bz - cz), squared(cx - ax, cy - ay, cz - az))));
  }

  /** The most that an edge can measure, straight, when this cell is cut into segments. */
  public double spacing(int segments) {
    // Middle cells bulge, less at each level: by 1.26 times in all from a face, 1.07 from level 1.
    double edge = longestEdge();
    return segments == 1 ? edge : edge / segments * (1 + edge * edge / 4);
  }

  /** Makes {@code dest} a cap that holds the cell, about the normalised sum of its corners. */
  public Cap cap(Cap dest) {
    double x = ax + bx + cx;
    double y = ay + by + cy;
    double z = az + bz + cz;
    double scale = Directions.unitScale(x, y, z);
    x *= scale;
    y *= scale;
    z *= scale;
    double farthest =
        Math.max(
            squared(ax - x, ay - y, az - z),
            Math.max(squared(bx - x, by - y, bz - z), squared(cx - x, cy - y, cz - z)));
    return dest.set(x, y, z, Math.sqrt(farthest) + Cap.ROUNDING);
  }

  private Cell split(int wanted, double x, double y, double z) {
    double abx = ax + bx;
    double aby = ay + by;
    double abz = az + bz;
    double bcx = bx + cx;
    double bcy = by + cy;
    double bcz = bz + cz;
    double cax = cx + ax;
    double cay = cy + ay;
    double caz = cz + az;
    double abScale = Directions.unitScale(abx, aby, abz);
    double bcScale = Directions.unitScale(bcx, bcy, bcz);
    double caScale = Directions.unitScale(cax, cay, caz);
    abx *= abScale;
    aby *= abScale;
    abz *= abScale;
    bcx *= bcScale;
    bcy *= bcScale;
    bcz *= bcScale;
    cax *= caScale;
    cay *= caScale;
    caz *= caScale;
    int child = wanted;
    if (child < 0) {
      if (turn(abx, aby, abz, cax, cay, caz, x, y, z) > 0) {
        child = 0;
      } else if (turn(bcx, bcy, bcz, abx, aby, abz, x, y, z) > 0) {
        child = 1;
      } else {
        child = turn(cax, cay, caz, bcx, bcy, bcz, x, y, z) > 0 ? 2 : Keys.MIDDLE;
      }
    }
    take(child, abx, aby, abz, bcx, bcy, bcz, cax, cay, caz);
    return this;
  }

  private void take(
      int child,
      double abx,
      double aby,
      double abz,
      double bcx,
      double bcy,
      double bcz,
      double cax,
      double cay,
      double caz) {
    switch (child) {
      case 0 -> {
        setB(abx, aby, abz);
        setC(cax, cay, caz);
      }
      case 1 -> {
        setA(abx, aby, abz);
        setC(bcx, bcy, bcz);
      }
      case 2 -> {
        setA(cax, cay, caz);
        setB(bcx, bcy, bcz);
      }
      default -> {
        setA(bcx, bcy, bcz);
        setB(cax, cay, caz);
        setC(abx, aby, abz);
      }
    }
    key = Keys.child(key, child);
    level++;
  }

  // (u x v) . p, from differences so that it keeps its digits in the smallest cells.
  private static double turn(
      double ux,
      double uy,
      double uz,
      double vx,
      double vy,
      double vz,
      double x,
      double y,
      double z) {
    return ((uy - y) * (vz - z) - (uz - z) * (vy - y)) * x
        + ((uz - z) * (vx - x) - (ux - x) * (vz - z)) * y
        + ((ux - x) * (vy - y) - (uy - y) * (vx - x)) * z;
  }

  private static double squared(double x, double y, double z) {
    return x * x + y * y + z * z;
  }

  private void setA(double x, double y, double z) {
    ax = x;
    ay = y;
    az = z;
  }

  private void setB(double x, double y, double z) {
    bx = x;
    by = y;
    bz = z;
  }

  private void setC(double x, double y, double z) {
    cx = x;
    cy = y;
    cz = z;
  }
}
