package org.orrery.terrain.internal.cell;

/** Unit vectors in flat arrays, the form in which heights are evaluated. */
public final class Directions {
  public final double[] x;
  public final double[] y;
  public final double[] z;

  public Directions(int capacity) {
    x = new double[capacity];
    y = new double[capacity];
    z = new double[capacity];
  }

  /**
   * What to multiply a vector by for unit length. Every vertex of every cell comes through here.
   */
  static double unitScale(double x, double y, double z) {
    return 1 / Math.sqrt(x * x + y * y + z * z);
  }

  public void set(int slot, double newX, double newY, double newZ) {
    x[slot] = newX;
    y[slot] = newY;
    z[slot] = newZ;
  }

  public void copy(int slot, Directions source, int sourceSlot) {
    set(slot, source.x[sourceSlot], source.y[sourceSlot], source.z[sourceSlot]);
  }

  /** Puts the direction halfway between two others in a slot, whichever is named first. */
  public void setBetween(int slot, int one, int other) {
    double sumX = x[one] + x[other];
    double sumY = y[one] + y[other];
    double sumZ = z[one] + z[other];
    double scale = unitScale(sumX, sumY, sumZ);
    set(slot, sumX * scale, sumY * scale, sumZ * scale);
  }

  /** The straight distance from one of these to a point. */
  public double distance(int slot, double toX, double toY, double toZ) {
    double dx = x[slot] - toX;
    double dy = y[slot] - toY;
    double dz = z[slot] - toZ;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** The straight distance between two of these. */
  public double distance(int one, int other) {
    return distance(one, x[other], y[other], z[other]);
  }

  /** The length of the sum of two of these: twice the cosine of half the angle between them. */
  public double sumLength(int one, int other) {
    return distance(one, -x[other], -y[other], -z[other]);
  }

  void setVertex(int slot, int vertex) {
    set(slot, Icosahedron.x(vertex), Icosahedron.y(vertex), Icosahedron.z(vertex));
  }
}
