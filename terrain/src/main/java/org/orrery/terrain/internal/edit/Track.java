package org.orrery.terrain.internal.edit;

import java.util.ArrayList;
import java.util.List;
import org.orrery.terrain.internal.cell.Cap;

/** A path on the unit sphere, or a part of one, with a distance from the planet's centre. */
final class Track {
  /*
   * Taking the height from the nearest leg alone would leave a step on the inside of every bend. So
   * each leg within SHARED times the distance of the nearest has a say, which falls to nothing
   * there. On the centre line that leaves the one leg, and legs in a row on one grade all agree.
   */
  private static final double SHARED = 1.5;

  /** Distances are measured in a leg's own plane, and so are a little short of chords. */
  private static final double SLACK = 1.1;

  /** Keeps a weight above 0 on the centre line. */
  private static final double LEAST_WEIGHT = 1e-13;

  /** The distance from the path at which the edit ends. */
  final double reach;

  private final Leg[] legs;

  /** A unit direction with a distance from the planet's centre. */
  record Point(double x, double y, double z, double radius) {
    static Point towards(double x, double y, double z, double radius) {
      double scale = 1 / Math.sqrt(x * x + y * y + z * z);
      return new Point(x * scale, y * scale, z * scale, radius);
    }

    double chordTo(Point other) {
      double dx = other.x - x;
      double dy = other.y - y;
      double dz = other.z - z;
      return Math.sqrt(dx * dx + dy * dy + dz * dz);
    }

    Point partWayTo(Point other, double part) {
      return towards(
          x + part * (other.x - x),
          y + part * (other.y - y),
          z + part * (other.z - z),
          radius + part * (other.radius - radius));
    }
  }

  private static final class Leg {
    final Point start;
    final double length;
    final Point forward;
    final Point sideways;
    final double grade;

    // The grade runs on past a joint, but stops at the ends of the path.
    final double from;
    final double to;

    Leg(Point start, Point end, double before, double after) {
      this.start = start;
      length = start.chordTo(end);
      forward = Point.towards(end.x - start.x, end.y - start.y, end.z - start.z, 0);
      sideways =
          Point.towards(
              start.y * forward.z - start.z * forward.y,
              start.z * forward.x - start.x * forward.z,
              start.x * forward.y - start.y * forward.x,
              0);
      grade = (end.radius - start.radius) / length;
      from = -before;
      to = length + after;
    }

    double offset(Point axis, double x, double y, double z) {
      return (x - start.x) * axis.x + (y - start.y) * axis.y + (z - start.z) * axis.z;
    }

    double distance(double x, double y, double z) {
      // The far side of the sphere has the same offsets as the near one.
      if (x * start.x + y * start.y + z * start.z < 0) {
        return 1;
      }
      double along = offset(forward, x, y, z);
      double past = along < 0 ? along : along > length ? along - length : 0;
      double across = offset(sideways, x, y, z);
      return Math.sqrt(past * past + across * across);
    }

    double radiusAt(double along) {
      return start.radius + grade * Math.max(from, Math.min(to, along));
    }
  }

  private Track(Leg[] legs, double reach) {
    this.legs = legs;
    this.reach = reach;
  }

  /** The track through points that are distinct and close together. */
  static Track through(List<Point> points, double reach) {
    Leg[] legs = new Leg[points.size() - 1];
    double runOn = SHARED * reach;
    for (int i = 0; i < legs.length; i++) {
      double before = i == 0 ? 0 : runOn;
      double after = i == legs.length - 1 ? 0 : runOn;
      legs[i] = new Leg(points.get(i), points.get(i + 1), before, after);
    }
    return new Track(legs, reach);
  }

  /** The disc that holds all that is within reach of a length of the path around a point. */
  Cap discAround(Point middle, double length) {
    return new Cap().set(middle.x, middle.y, middle.z, 0.501 * length + SLACK * reach);
  }

  /** The legs that can have any say within a disc. */
  Track near(Cap disc) {
    List<Leg> near = new ArrayList<>();
    for (Leg leg : legs) {
      if (leg.distance(disc.x, disc.y, disc.z) <= SLACK * (disc.chord + SHARED * reach)) {
        near.add(leg);
      }
    }
    return new Track(near.toArray(new Leg[0]), reach);
  }

  boolean touches(Cap cap) {
    return distance(cap.x, cap.y, cap.z) <= SLACK * (reach + cap.chord);
  }

  /** The distance from a unit direction to the path. */
  double distance(double x, double y, double z) {
    double least = Double.POSITIVE_INFINITY;
    for (Leg leg : legs) {
      least = Math.min(least, leg.distance(x, y, z));
    }
    return least;
  }

  /** The bed's distance from the planet's centre, at a direction whose distance is known. */
  double radiusAt(double x, double y, double z, double distance) {
    double sum = 0;
    double weights = 0;
    for (Leg leg : legs) {
      double say = SHARED * distance + LEAST_WEIGHT - leg.distance(x, y, z);
      if (say > 0) {
        sum += say * say * leg.radiusAt(leg.offset(leg.forward, x, y, z));
        weights += say * say;
      }
    }
    return sum / weights;
  }

  /** A bound on {@link #radiusAt} within a disc: the upper for a sign of 1, the lower for -1. */
  double extreme(Cap disc, int sign) {
    double most = Double.NEGATIVE_INFINITY;
    for (Leg leg : legs) {
      double along = leg.offset(leg.forward, disc.x, disc.y, disc.z);
      most = Math.max(most, sign * leg.radiusAt(along - disc.chord));
      most = Math.max(most, sign * leg.radiusAt(along + disc.chord));
    }
    // The last term covers the rounding of the weighted mean.
    return sign * (most + 1e-12 * Math.abs(most));
  }
}
