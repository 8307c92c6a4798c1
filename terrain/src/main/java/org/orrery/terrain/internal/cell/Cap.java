package org.orrery.terrain.internal.cell;

/** The part of the unit sphere within a straight distance of a unit direction. Mutable. */
public final class Cap {
  /** More than rounding moves a unit vector in a descent through every level. */
  public static final double ROUNDING = 1e-14;

  public double x;
  public double y;
  public double z;
  public double chord;

  public Cap set(double newX, double newY, double newZ, double newChord) {
    x = newX;
    y = newY;
    z = newZ;
    chord = newChord;
    return this;
  }

  /** Whether this may share a point with another cap. */
  public boolean touches(double otherX, double otherY, double otherZ, double otherChord) {
    double dx = x - otherX;
    double dy = y - otherY;
    double dz = z - otherZ;
    double reach = chord + otherChord;
    return dx * dx + dy * dy + dz * dz <= reach * reach;
  }
}
