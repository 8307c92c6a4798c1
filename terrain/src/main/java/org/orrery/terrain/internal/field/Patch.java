package org.orrery.terrain.internal.field;

import org.orrery.terrain.internal.noise.Points;

/** A spherical cap, and the size of the triangles that sample it. */
public final class Patch {
  /** The centre, as a batch of one. */
  public final Points centre = new Points();

  /** Metres from the centre to the edge, along the sphere. */
  public double reach;

  /** The longest edge of a triangle, in metres. */
  public double spacing;

  public double x() {
    return centre.x[0];
  }

  public double y() {
    return centre.y[0];
  }

  public double z() {
    return centre.z[0];
  }

  /** The most metres that a sphere can rise above one of the triangles. */
  public double sag(double radius) {
    double squared = Math.min(1, spacing * spacing / (3 * radius * radius));
    return radius * squared / (1 + Math.sqrt(1 - squared));
  }

  /** The straight distance from the centre to another unit direction, in radii. */
  public double chordTo(double x, double y, double z) {
    return Math.sqrt((x - x()) * (x - x()) + (y - y()) * (y - y()) + (z - z()) * (z - z()));
  }
}
