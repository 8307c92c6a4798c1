package org.orrery.terrain.internal.height;

import org.orrery.terrain.internal.noise.Points;

/** A spherical cap, and the size of the triangles that sample it. */
final class Patch {
  /** The centre, as a batch of one. */
  final Points centre = new Points();

  /** Metres from the centre to the edge, along the sphere. */
  double reach;

  /** The longest edge of a triangle, in metres. */
  double spacing;

  double x() {
    return centre.x[0];
  }

  double y() {
    return centre.y[0];
  }

  double z() {
    return centre.z[0];
  }

  /** The most metres that a sphere can rise above one of the triangles. */
  double sag(double radius) {
    double squared = Math.min(1, spacing * spacing / (3 * radius * radius));
    return radius * squared / (1 + Math.sqrt(1 - squared));
  }

  /** The straight distance from the centre to another unit direction, in radii. */
  double chordTo(double x, double y, double z) {
    return Math.sqrt((x - x()) * (x - x()) + (y - y()) * (y - y()) + (z - z()) * (z - z()));
  }
}
