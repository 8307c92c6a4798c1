package org.orrery.spatial.internal.events;

import static org.orrery.spatial.internal.math.Turns.rotated;

import java.util.Objects;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.frames.PoseWalker;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.math.WidePose;
import org.orrery.spatial.internal.path.KeplerOrbit;

/**
 * Where one node is from another through a step, within the precision promise, and bounds on it.
 */
public final class Separation {
  final ChainBounds ofNode = new ChainBounds();
  final ChainBounds ofOther = new ChainBounds();

  private final Step step;
  private final NodeState scratch = new NodeState();
  private final Vector3d otherPoint = new Vector3d();
  private final WidePose wide = new WidePose();
  private final WidePose otherWide = new WidePose();
  private final WidePose hop = new WidePose();
  private final Pose axes = new Pose();
  private final Pose turn = new Pose();
  private Link node = new Link();
  private Link other = node;
  private Link top = node;
  private double seconds;

  public Separation(Step step) {
    this.step = step;
  }

  /** Chooses the two nodes, which must be connected. */
  public Separation between(Link node, Link other) {
    this.node = node;
    this.other = other;
    Link left = node;
    Link right = other;
    while (left.id != right.id) {
      if (left.level > right.level) {
        left = Objects.requireNonNull(left.above);
      } else {
        right = Objects.requireNonNull(right.above);
      }
    }
    top = left;
    return this;
  }

  /**
   * The way from the other node to the first, along the axes of the frame where their chains meet.
   */
  public Vector3d at(double offset, Vector3d dest) {
    step.positions++;
    double error = climb(node, offset, dest) + climb(other, offset, otherPoint);
    dest.sub(otherPoint);
    if (!PoseWalker.keepsPromise(error, Vectors.length(dest))) {
      climbWide(node, offset, wide).subtractTranslation(climbWide(other, offset, otherWide));
      dest.set(wide.x.high, wide.y.high, wide.z.high);
    }
    return dest;
  }

  /** The first node's position in the other's frame. */
  public Vector3d inFrameAt(double offset, Vector3d dest) {
    at(offset, dest);
    if (other.id == top.id) {
      return dest;
    }
    axes.set(0, 0, 0, 0, 0, 0, 1);
    for (Link link = other; link != null && link.id != top.id; link = link.above) {
      double[] c = link.cells;
      int q = link.turnAt(offset, step, scratch);
      turn.set(0, 0, 0, c[q], c[q + 1], c[q + 2], c[q + 3]).compose(axes, axes);
    }
    return axes.inverseTransformDirection(dest, dest);
  }

  /** Bounds both chains over a window after an offset, and perhaps before it too. */
  public void measure(double offset, double window, boolean bothWays) {
    ofNode.measure(node, top, step, offset, window, bothWays);
    ofOther.measure(other, top, step, offset, window, bothWays);
    seconds = step.seconds(window);
  }

  /** After {@link #measure}: how far {@link #at} can move within the window. */
  double travel() {
    return ofNode.travel + ofOther.travel;
  }

  /** After {@link #measure}: a distance that the nodes cannot exceed. */
  double farthest() {
    return ofNode.far + ofOther.far;
  }

  /** After {@link #measure}: a distance that the nodes cannot come within. */
  double nearest() {
    return Math.max(ofNode.near - ofOther.far, ofOther.near - ofNode.far);
  }

  /** As {@link #travel}, for {@link #inFrameAt}, given the distance at the measured offset. */
  double travelInFrame(double distance) {
    return ofOther.turn > 0 ? travel() + ofOther.turn * reach(distance) : travel();
  }

  /** The greatest acceleration of {@link #inFrameAt}, times the window squared. */
  double bendInFrame(double distance) {
    double bend = ofNode.bend + ofOther.bend;
    double angle = ofOther.turn;
    return angle > 0 ? bend + 2 * angle * (travel() + angle * reach(distance)) : bend;
  }

  /** After measuring both ways: a distance that the nodes cannot come within, given the ends. */
  public double least(Vector3dc a, Vector3dc b) {
    // A long chord's ends are themselves only as good as the precision promise.
    double doubt = PoseWalker.RELATIVE_PROMISE * Vectors.distance(a, b);
    double fromChord = Vectors.distanceToChord(a, b) - sag(a, b) - doubt;
    return fromChord > nearest() ? fromChord : nearest();
  }

  /** After measuring both ways: a distance that the nodes cannot exceed, given the ends. */
  double most(Vector3dc a, Vector3dc b) {
    double fromChord = Math.max(Vectors.length(a), Vectors.length(b)) + sag(a, b);
    return fromChord < farthest() ? fromChord : farthest();
  }

  private double reach(double distance) {
    return Math.min(farthest(), distance + travel());
  }

  // The furthest that the separation can be from the chord between its ends.
  private double sag(Vector3dc a, Vector3dc b) {
    double apart =
        Math.min(ofNode.bend / 2, 2 * ofNode.far) + Math.min(ofOther.bend / 2, 2 * ofOther.far);
    KeplerOrbit first = ofNode.orbit;
    KeplerOrbit second = ofOther.orbit;
    if (first == null || second == null || first.conic.mu != second.conic.mu) {
      return apart;
    }
    double gap =
        Math.max(Vectors.length(a), Vectors.length(b)) + ofNode.innerFar + ofOther.innerFar;
    double tide =
        tidalSag(first.conic.mu, Math.min(ofNode.orbitNear, ofOther.orbitNear), gap, seconds);
    double inner =
        Math.min(ofNode.innerBend / 2, 2 * ofNode.innerFar)
            + Math.min(ofOther.innerBend / 2, 2 * ofOther.innerFar);
    return Math.min(apart, tide + inner);
  }

  /**
   * The furthest that the separation of two free falls about one centre can be from its chord.
   *
   * @param near a distance from the centre that neither comes within
   * @param gap the greater of their distances apart at the two ends
   * @param seconds half of the interval
   */
  static double tidalSag(double mu, double near, double gap, double seconds) {
    // Their gravity differs only by the tide, which is at most 2 mu / r^3 for each metre between
    // them. While its pull stays below 1, they stay within twice the gap.
    double r = near - gap;
    double pull = 2 * mu / (r * r * r) * seconds * seconds;
    return r > gap && pull < 0.5 ? pull * gap : Double.POSITIVE_INFINITY;
  }

  // Returns a bound on the error, as PoseWalker derives it.
  private double climb(Link from, double offset, Vector3d point) {
    point.zero();
    double reach = 0;
    double turned = 0;
    for (Link link = from; link != null && link.id != top.id; link = link.above) {
      double[] c = link.cells;
      if (reach > 0) {
        int q = link.turnAt(offset, step, scratch);
        point.set(
            rotated(c[q + 3], c[q], c[q + 1], c[q + 2], point.x, point.y, point.z),
            rotated(c[q + 3], c[q + 1], c[q + 2], c[q], point.y, point.z, point.x),
            rotated(c[q + 3], c[q + 2], c[q], c[q + 1], point.z, point.x, point.y));
        turned += reach;
      }
      int at = link.positionAt(offset, step, scratch);
      point.add(c[at], c[at + 1], c[at + 2]);
      reach += c[at + Link.LENGTH];
    }
    return PoseWalker.TURN_ERROR * turned + PoseWalker.SHIFT_ERROR * reach;
  }

  private WidePose climbWide(Link from, double offset, WidePose point) {
    point.setTranslation(0, 0, 0);
    for (Link link = from; link != null && link.id != top.id; link = link.above) {
      double[] c = link.cells;
      int at = link.positionAt(offset, step, scratch);
      int q = link.turnAt(offset, step, scratch);
      hop.x.set(c[at], c[at + Link.LOW]);
      hop.y.set(c[at + 1], c[at + Link.LOW + 1]);
      hop.z.set(c[at + 2], c[at + Link.LOW + 2]);
      point.translationOutOf(hop.setRotation(c[q], c[q + 1], c[q + 2], c[q + 3]));
    }
    return point;
  }
}
