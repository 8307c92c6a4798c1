package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The line that a stream takes along a reach of the finest level, winding within its plain. */
public final class Course {
  private static final double[] BENDS = {0, 0.45, 1, 0.75, 0, -0.75, -1, -0.45, 0};

  private Course() {}

  /** Unit directions at even shares of the reach, from its upper end to its lower. */
  public static Vec[] of(Reach reach, Relief relief) {
    Node from = reach.from();
    Vec chord = reach.to().at().minus(from.at());
    double length = chord.length() * relief.radius;
    double width = relief.halfWidth(reach.outflow());
    Vec side = from.at().cross(chord.unit());
    double leaving = from.heading().dot(side);
    double arriving = Splitter.arriving(reach, side);
    double swing = 0.2 * length * ease(8, 20, length / width) * Splitter.signed(from.id(), 6);
    double room = max(0, min(from.plain(), reach.to().plain()) - width);
    int pieces = width < 0.4 * length ? BENDS.length - 1 : 2;
    Vec[] points = new Vec[pieces + 1];
    points[0] = from.at();
    points[pieces] = reach.to().at();
    for (int point = 1; point < pieces; point++) {
      double t = (double) point / pieces;
      double curve = length * t * (1 - t) * (leaving * (1 - t) - arriving * t);
      double offset = curve + swing * BENDS[point * (BENDS.length - 1) / pieces];
      offset *= room / (room + Math.abs(offset) + 1e-9);
      points[point] = from.at().plus(chord, t).plus(side, offset / relief.radius).unit();
    }
    return points;
  }
}
