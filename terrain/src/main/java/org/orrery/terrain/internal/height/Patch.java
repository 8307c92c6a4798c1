package org.orrery.terrain.internal.height;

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
}
