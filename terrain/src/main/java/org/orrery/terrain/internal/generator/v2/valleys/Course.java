package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.shape.Vec;

/** The line that a stream takes along a reach of the finest level, winding within its plain. */
public final class Course {
  /** One bend, and how far along the valley its points are pushed to make a loop of it. */
  private static final double[] BEND = {0, 0.4, 0.75, 0.94, 1, 0.94, 0.75, 0.4};

  private static final double[] LOOP = {0, -0.1, -0.14, -0.09, 0, 0.09, 0.14, 0.1};
  private static final int MOST_BENDS = 12;

  private Course() {}

  /** Unit directions at even shares of the reach, from its upper end to its lower. */
  public static Vec[] of(Reach reach, Relief relief) {
    Node from = reach.from();
    Vec chord = reach.to().at().minus(from.at());
    double length = chord.length() * relief.radius;
    double width = relief.halfWidth(reach.outflow());
    Vec side = from.at().cross(chord.unit());
    double leaving = from.heading().dot(side);
    double arriving = reach.arrival().dot(side);

    // Under a lake the line is straight, since beside it may be another valley's ground.
    boolean submerged = from.height() < reach.pool().level();
    double room = submerged ? 0 : max(0, min(from.plain(), reach.to().plain()) - width);
    // A bend is about six widths of the river long.
    int bends = (int) clamp(length / (12 * width + 1e-3), 1, MOST_BENDS);
    // A wide river has few bends, and needs more points on each to look round.
    int stride = bends <= 4 ? 1 : 2;
    int pieces = BEND.length * bends / stride;
    double swing = 0.55 * length / bends * ease(5, 11, length / width);
    Vec[] points = new Vec[pieces + 1];
    points[0] = from.at();
    points[pieces] = reach.to().at();
    for (int point = 1; point < pieces; point++) {
      int bend = point * stride / BEND.length;
      int within = point * stride % BEND.length;
      double size = 0.55 + 0.45 * Splitter.signed(from.id(), 6 + bend);
      // The first and last bends are slight, so that streams meet at their own angles.
      size *= bends > 2 && bend % (bends - 1) == 0 ? 0.35 : 1;
      double out = swing * size * ((bend + from.id()) % 2 == 0 ? 1 : -1);
      double freedom = room / (room + Math.abs(out) + 0.1 * length + 1e-9);
      double t = (double) point / pieces + LOOP[within] * size * freedom / bends;
      double curve = length * t * (1 - t) * (leaving * (1 - t) - arriving * t);
      double wide = curve + out * BEND[within];
      double offset = wide * room / (room + Math.abs(wide) + 1e-9);
      points[point] = from.at().plus(chord, t).plus(side, offset / relief.radius).unit();
    }
    return points;
  }
}
