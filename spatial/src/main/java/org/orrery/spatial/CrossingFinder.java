package org.orrery.spatial;

import java.util.Arrays;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Pose;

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
   * Positions come from putting the two nodes' chains where they are at that moment and asking the
   * hierarchy, so they keep the precision promise, and no motion is written out a second time.
   */

  /** The offset of a crossing that does not happen. */
  static final double NEVER = Double.POSITIVE_INFINITY;

  private static final double GRAZE = 1e-9;
  private static final double CLOSE_ENOUGH = 1e-12;

  // Enough to get from the longest step, 2^63 s, to the clock's finest, 2^-53 s.
  private static final int MAX_HALVINGS = 116;

  /** After {@link #enclose}: the centre of the ball. */
  final Vector3d centre = new Vector3d();

  private final SpatialHierarchy world;
  private final Step step;
  private final PathBounds ofNode = new PathBounds();
  private final PathBounds ofSphere = new PathBounds();
  private final Pose pose = new Pose();
  private final Vector3d first = new Vector3d();
  private final Vector3d last = new Vector3d();
  private final Vector3d[] middles = new Vector3d[MAX_HALVINGS + 1];

  private double radius;
  private boolean inward;

  CrossingFinder(SpatialHierarchy world, Step step) {
    this.world = world;
    this.step = step;
    Arrays.setAll(middles, i -> new Vector3d());
  }

  /** Gives the radius of a ball in a frame that holds a node between two offsets. */
  double enclose(Spatial node, Spatial frame, double from, double to) {
    step.seekBoth(node, frame, from);
    double distance = world.walker.relative(node.slot, frame.slot, pose).distance();
    pose.translation(centre);
    measure(node, frame, to - from);
    double farthest = ofNode.far + ofSphere.far;
    double travel = ofNode.travel + ofSphere.travel;
    if (ofSphere.turn > 0) {
      travel += ofSphere.turn * farthest;
    }
    return Math.min(travel, distance + farthest)
        + 2 * (PoseWalker.ABSOLUTE_PROMISE + PoseWalker.RELATIVE_PROMISE * distance);
  }

  /**
   * The first offset from one to another at which a node is inside a sphere (if {@code inward}) or
   * outside it (if not), or {@link #NEVER}.
   */
  double first(
      Spatial node, Spatial sphere, double radius, boolean inward, double from, double to) {
    this.radius = radius;
    this.inward = inward;
    if (isAcross(separation(node, sphere, from, first))) {
      return from;
    }
    measure(node, sphere, to - from);
    double gap = Math.abs(Vectors.length(first) - radius);
    return to > from && !(ofNode.travel + ofSphere.travel < gap)
        ? search(node, sphere, from, first, to, separation(node, sphere, to, last), 0)
        : NEVER;
  }

  private double search(
      Spatial node, Spatial sphere, double from, Vector3dc a, double to, Vector3dc b, int depth) {
    double window = (to - from) / 2;
    double half = from + window;
    Vector3dc middle = separation(node, sphere, half, middles[depth]);
    measure(node, sphere, window);
    if (depth == MAX_HALVINGS
        || !(half > from && half < to)
        || ofNode.travel + ofSphere.travel <= CLOSE_ENOUGH * radius) {
      return isAcross(b) ? to : NEVER;
    }
    if (!isAcross(b) && (inward ? staysOutside(a, b) : staysInside(a, b))) {
      return NEVER;
    }
    double early = search(node, sphere, from, a, half, middle, depth + 1);
    return early != NEVER ? early : search(node, sphere, half, middle, to, b, depth + 1);
  }

  // Both must have been put at the middle of the window.
  private void measure(Spatial node, Spatial sphere, double window) {
    Spatial top = Driver.meeting(node, sphere);
    ofNode.measure(node, top, step, window);
    ofSphere.measure(sphere, top, step, window);
  }

  private boolean staysOutside(Vector3dc a, Vector3dc b) {
    double limit = radius * (1 - GRAZE);
    if (Math.max(ofNode.near - ofSphere.far, ofSphere.near - ofNode.far) >= limit) {
      return true;
    }
    double dx = b.x() - a.x();
    double dy = b.y() - a.y();
    double dz = b.z() - a.z();
    double toward = -(a.x() * dx + a.y() * dy + a.z() * dz);
    double squared = dx * dx + dy * dy + dz * dz;
    double along = toward <= 0 ? 0 : Math.min(1, toward / squared);
    double x = a.x() + along * dx;
    double y = a.y() + along * dy;
    double z = a.z() + along * dz;
    // A long chord's ends are themselves only as good as the precision promise.
    double doubt = PoseWalker.RELATIVE_PROMISE * Math.sqrt(squared);
    return Math.sqrt(x * x + y * y + z * z) - sag() - doubt >= limit;
  }

  private boolean staysInside(Vector3dc a, Vector3dc b) {
    double limit = radius * (1 + GRAZE);
    return ofNode.far + ofSphere.far <= limit
        || Math.max(Vectors.length(a), Vectors.length(b)) + sag() <= limit;
  }

  // The furthest that the path can be from its chord.
  private double sag() {
    return Math.min(ofNode.bend / 2, 2 * ofNode.far)
        + Math.min(ofSphere.bend / 2, 2 * ofSphere.far);
  }

  private boolean isAcross(Vector3dc separation) {
    double distance = Vectors.length(separation);
    return inward ? distance < radius : distance > radius;
  }

  // Along the axes of the frame where the paths meet, which is where the bounds hold.
  private Vector3d separation(Spatial node, Spatial sphere, double offset, Vector3d dest) {
    Spatial top = step.seekBoth(node, sphere, offset);
    world.walker.relative(node.slot, sphere.slot, pose).translation(dest);
    return sphere == top
        ? dest
        : world.walker.relative(sphere.slot, top.slot, pose).transformDirection(dest, dest);
  }
}
