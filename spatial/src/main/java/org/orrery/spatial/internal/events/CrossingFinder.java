package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.events.Step.NEVER;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.scene.Allowance;

/** Finds the first moment of a step at which a node crosses a sphere around another node. */
final class CrossingFinder {
  /*
   * An interval is halved, earlier half first, until it is shown to hold no crossing or is too short
   * to matter. Two things can show that. The path stays within bend / 2 of its chord, which settles
   * short intervals. And each node stays within a shell around the frame where their paths meet,
   * which settles a low orbit against a far moon for any length of time at once. Nothing is sampled
   * at a fixed rate, so no speed or step is too great, and only a graze shallower than GRAZE of the
   * radius, or a passage too brief for a double to place in the step, can go unseen.
   *
   * Once the node's allowance is spent, an interval that does not end across is passed over.
   */

  /** Enough to get from the longest step, 2^63 s, to the clock's finest, 2^-53 s. */
  static final int MAX_HALVINGS = 116;

  private static final double GRAZE = 1e-9;
  private static final double CLOSE_ENOUGH = 1e-12;

  private final Step step;
  private final Separation separation;
  private final Vector3d first = new Vector3d();
  private final Vector3d last = new Vector3d();
  private final Vector3d[] middles = new Vector3d[MAX_HALVINGS + 1];
  private Allowance allowance = new Allowance();
  private double radius;
  private boolean inward;

  CrossingFinder(Step step) {
    this.step = step;
    separation = new Separation(step);
    Arrays.setAll(middles, i -> new Vector3d());
  }

  /** Chooses the node, the sphere's centre and who pays for the next searches. */
  CrossingFinder between(Link node, Link centre, Allowance allowance) {
    separation.between(node, centre);
    this.allowance = allowance;
    return this;
  }

  /**
   * The first offset from one to another at which the node is inside the sphere (if {@code inward})
   * or outside it (if not), or {@link Step#NEVER}.
   */
  double first(double radius, boolean inward, double from, double to) {
    this.radius = radius;
    this.inward = inward;
    allowance.spend(1);
    if (isAcross(separation.at(from, first))) {
      return from;
    }
    separation.measure(from, to - from, false);
    double gap = Math.abs(Vectors.length(first) - radius);
    if (!(to > from) || separation.travel() < gap || staysByRepeating(from, to, gap)) {
      return NEVER;
    }
    return search(from, first, to, separation.at(to, last), 0);
  }

  // Two orbits of nearly one period repeat their separation, so a revolution with room to spare
  // for their drift speaks for all of them.
  private boolean staysByRepeating(double from, double to, double gap) {
    KeplerOrbit one = separation.ofNode.orbit;
    KeplerOrbit other = separation.ofOther.orbit;
    if (one == null || other == null || !(step.seconds(to - from) > 4 * one.conic.period)) {
      return false;
    }
    double period = one.conic.period;
    double lag = (to - from) / period * (Math.abs(other.conic.period - period) + Math.ulp(period));
    double room =
        lag * other.conic.speedAt(other.conic.periapsis)
            + 2 * (separation.ofNode.innerFar + separation.ofOther.innerFar)
            + PoseWalker.doubt(separation.farthest());
    if (!(room < gap / 2)) {
      return false;
    }
    double given = radius;
    radius += inward ? room : -room;
    double found = search(from, first, from + period, separation.at(from + period, last), 0);
    radius = given;
    return found == NEVER;
  }

  private double search(double from, Vector3dc a, double to, Vector3dc b, int depth) {
    if (allowance.isSpent() && !isAcross(b)) {
      return NEVER;
    }
    allowance.spend(1);
    double window = (to - from) / 2;
    double half = from + window;
    Vector3dc middle = separation.at(half, middles[depth]);
    separation.measure(half, window, true);
    if (depth == MAX_HALVINGS
        || !(half > from && half < to)
        || separation.travel() <= CLOSE_ENOUGH * radius) {
      return isAcross(b) ? to : NEVER;
    }
    if (!isAcross(b)
        && (inward
            ? separation.least(a, b) >= radius * (1 - GRAZE)
            : separation.most(a, b) <= radius * (1 + GRAZE))) {
      return NEVER;
    }
    double early = search(from, a, half, middle, depth + 1);
    return early != NEVER ? early : search(half, middle, to, b, depth + 1);
  }

  private boolean isAcross(Vector3dc way) {
    double distance = Vectors.length(way);
    return inward ? distance < radius : distance > radius;
  }
}
