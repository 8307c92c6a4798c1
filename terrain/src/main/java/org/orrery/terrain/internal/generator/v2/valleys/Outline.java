package org.orrery.terrain.internal.generator.v2.valleys;

import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** A tile's square on the unit sphere, as the four great circles around it. Immutable. */
final class Outline {
  private final Vec[] outward = new Vec[4];
  private final Vec centre;
  private final double extent;

  Outline(TileArea area, Relief relief) {
    centre = area.centre(relief);
    extent = area.extent(relief);
    for (int edge = 0; edge < 4; edge++) {
      Vec from = area.corner(relief, edge);
      Vec normal = from.cross(area.corner(relief, edge + 1).minus(from)).unit();
      outward[edge] = normal.times(normal.dot(centre) > 0 ? -1 : 1);
    }
  }

  /** True only for places within a chord of the square, and for all but those off its corners. */
  boolean isSurelyNear(Vec place, double chord) {
    double beyond = 0;
    for (Vec normal : outward) {
      double out = normal.dot(place);
      beyond += out + Math.abs(out);
    }
    return beyond / 2 <= chord;
  }

  /** True for at least every place within a chord of the square. */
  boolean isNear(Vec place, double chord) {
    return isNear(place, place, chord);
  }

  /** True for at least every segment that comes within a chord of the square. */
  boolean isNear(Vec from, Vec to, double chord) {
    for (Vec normal : outward) {
      if (normal.dot(from) > chord && normal.dot(to) > chord) {
        return false;
      }
    }
    Vec out = from.minus(centre);
    double near = extent + chord;
    return out.dot(out) < near * near || out.length() < near + from.distance(to);
  }
}
