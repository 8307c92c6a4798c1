package org.orrery.spatial.internal.events;

import org.jspecify.annotations.Nullable;
import org.orrery.spatial.internal.frames.NodeState;
import org.orrery.spatial.internal.path.Extent;
import org.orrery.spatial.internal.path.KeplerOrbit;
import org.orrery.spatial.internal.path.OrbitPath;

/**
 * Bounds on where a node can be in an ancestor's frame, within a window about a moment. Any of them
 * may be infinite.
 */
final class ChainBounds {
  /** The least and greatest distance from the ancestor's origin. */
  double near;

  double far;

  /** The greatest speed times the window. */
  double travel;

  /** The greatest acceleration times the window squared. */
  double bend;

  /** The greatest angular speed of the node's own axes times the window. */
  double turn;

  /** The orbit of the link just under the ancestor, if it is on one, and its least distance. */
  @Nullable KeplerOrbit orbit;

  double orbitNear;

  /** What {@link #far} and {@link #bend} are without that link's own path. */
  double innerFar;

  double innerBend;

  private final Extent extent = new Extent();
  private final NodeState scratch = new NodeState();

  /** Measures a chain from an offset, over a window after it and perhaps before it too. */
  void measure(Link node, Link top, Step step, double offset, double window, boolean bothWays) {
    near = 0;
    far = 0;
    travel = 0;
    bend = 0;
    turn = 0;
    orbit = null;
    double seconds = step.seconds(window);
    for (Link link = node; link != null && link.id != top.id; link = link.above) {
      double angle = link.spin == null ? 0 : link.spin.rate * seconds;
      turn += angle;
      if (angle > 0) {
        bend += angle * (2 * travel + angle * far);
        travel += angle * far;
      }
      innerFar = far;
      innerBend = bend;
      orbit = null;
      double distance = link.cells[link.positionAt(offset, step, scratch) + Link.LENGTH];
      if (link.path == null || seconds == 0) {
        double way = link.move == null ? 0 : link.move.length() * (window / step.span);
        add(distance - way, distance + way, way, 0);
      } else {
        double before = bothWays || step.direction < 0 ? seconds : 0;
        double after = bothWays || step.direction > 0 ? seconds : 0;
        link.path.bounds(step.timeAt(offset), distance, before, after, extent);
        add(
            extent.near,
            extent.far,
            extent.speed * seconds,
            extent.acceleration * seconds * seconds);
        orbit = link.path instanceof OrbitPath free ? free.orbit : null;
        orbitNear = extent.near;
      }
    }
  }

  private void add(double linkNear, double linkFar, double linkTravel, double linkBend) {
    near = Math.max(0, Math.max(linkNear - far, near - linkFar));
    far += linkFar;
    travel += linkTravel;
    bend += linkBend;
  }
}
