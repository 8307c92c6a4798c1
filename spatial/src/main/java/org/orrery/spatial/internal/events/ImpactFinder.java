package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.events.Step.NEVER;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Surface;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.scene.Allowance;

/** Finds the first moment of a step at which a node meets a body's surface. */
final class ImpactFinder {
  /*
   * As for a sphere, an interval is halved until it is shown to be clear, here in the ground's own
   * frame. It is clear if it stays above the highest ground near it. Once it is nearly straight, it
   * is also clear if a ray along its chord, lowered by what it may sag, meets nothing.
   */

  /** How far a node must sink to have hit, so that one which stands on the ground can take off. */
  private static final double DEPTH = 0.005;

  private static final double STRAIGHT = 0.02;
  private static final double EXACT = 1e-6;

  // What asking the surface costs, beside working out a position.
  private static final int BOUND_COST = 2;
  private static final int RAY_COST = 4;

  private final Separation separation;
  private final Vector3d first = new Vector3d();
  private final Vector3d last = new Vector3d();
  private final Vector3d rayStart = new Vector3d();
  private final Vector3d ray = new Vector3d();
  private final Vector3d[] middles = new Vector3d[CrossingFinder.MAX_HALVINGS + 1];
  private Allowance allowance = new Allowance();

  ImpactFinder(Step step) {
    separation = new Separation(step);
    Arrays.setAll(middles, i -> new Vector3d());
  }

  /** Chooses the node, the ground's frame and who pays for the next search. */
  ImpactFinder between(Link node, Link ground, Allowance allowance) {
    separation.between(node, ground);
    this.allowance = allowance;
    return this;
  }

  /** The first offset from one to another at which the node hits, or {@link Step#NEVER}. */
  double first(Surface surface, double from, double to) {
    // A node that starts under the ground may climb out, and hits as soon as it does not.
    double start = from;
    double height = height(surface, separation.inFrameAt(start, first));
    for (double wait = 1e-3; height < -DEPTH; wait *= 2) {
      double next = Math.min(to, start + wait);
      double nextHeight = height(surface, separation.inFrameAt(next, first));
      if (next > start && nextHeight <= height) {
        return start;
      }
      if (next == to) {
        return NEVER;
      }
      start = next;
      height = nextHeight;
    }
    return to > start
        ? search(surface, start, first, to, separation.inFrameAt(to, last), 0)
        : NEVER;
  }

  private double search(
      Surface surface, double from, Vector3dc a, double to, Vector3dc b, int depth) {
    if (allowance.isSpent() && !isUnder(surface, b)) {
      return NEVER;
    }
    allowance.spend(1);
    double window = (to - from) / 2;
    double half = from + window;
    if (depth == CrossingFinder.MAX_HALVINGS || !(half > from && half < to)) {
      return isUnder(surface, b) ? to : NEVER;
    }
    Vector3dc middle = separation.inFrameAt(half, middles[depth]);
    separation.measure(half, window, true);
    double distance = Vectors.length(middle);
    double sag = separation.bendInFrame(distance) / 2;
    double lowest = Math.max(separation.nearest(), Vectors.distanceToChord(a, b) - sag);
    if (lowest > surface.highestRadius()) {
      return NEVER;
    }
    double reach = Math.max(Vectors.distance(a, middle), Vectors.distance(b, middle)) + 2 * sag;
    if (sag <= STRAIGHT) {
      double share = shareBeforeHit(surface, a, b, sag <= EXACT ? DEPTH : DEPTH - 2 * sag);
      if (share == NEVER) {
        return NEVER;
      }
      if (sag <= EXACT) {
        return Math.min(to, from + share * (to - from));
      }
    } else if (reach < distance / 2) {
      allowance.spend(BOUND_COST);
      if (lowest > surface.highestRadiusNear(middle, reach)) {
        return NEVER;
      }
    }
    double early = search(surface, from, a, half, middle, depth + 1);
    return early != NEVER ? early : search(surface, half, middle, to, b, depth + 1);
  }

  /** How much of a chord, raised by so many metres, comes before it meets the ground. */
  private double shareBeforeHit(Surface surface, Vector3dc a, Vector3dc b, double lift) {
    allowance.spend(RAY_COST);
    // Both ends rise along the vertical of the lower one, since the other may be far out.
    Vector3dc lower = Vectors.dot(a, a) < Vectors.dot(b, b) ? a : b;
    double low = Vectors.length(lower);
    Vectors.mix(1, a, low > 0 ? lift / low : 0, lower, rayStart);
    if (height(surface, rayStart) < 0) {
      return 0;
    }
    double length = Vectors.length(b.sub(a, ray));
    double distance = length > 1e-9 ? surface.distanceAlong(rayStart, ray, length) : NEVER;
    return distance <= length ? distance / length : NEVER;
  }

  private boolean isUnder(Surface surface, Vector3dc point) {
    return height(surface, point) < -DEPTH;
  }

  private static double height(Surface surface, Vector3dc point) {
    double distance = Vectors.length(point);
    if (distance > surface.highestRadius()) {
      return distance - surface.highestRadius();
    }
    return distance > 1e-9 ? distance - surface.radiusAt(point) : -surface.highestRadius();
  }
}
