package org.orrery.spatial;

import static org.orrery.spatial.NodeStore.LENGTH;
import static org.orrery.spatial.NodeStore.STRIDE;

/**
 * Bounds on where a node can be in an ancestor's frame, within a window either side of the moment
 * at which it was last placed. Any of them may be infinite.
 */
final class PathBounds {
  /** The least and greatest distance from the ancestor's origin. */
  double near;

  double far;

  /** The greatest speed times the window. */
  double travel;

  /** The greatest acceleration times the window squared. */
  double bend;

  /** The greatest angular speed of the node's own axes times the window. */
  double turn;

  /** Measures a node in a frame that it reaches by {@link Driver#above}. */
  void measure(Spatial node, Spatial top, Step step, double window) {
    near = 0;
    far = 0;
    travel = 0;
    bend = 0;
    turn = 0;
    double seconds = step.seconds(window);
    for (Spatial hop = node; hop != top && hop != null; hop = Driver.above(hop)) {
      Driver driver = hop.driver();
      double angle = driver == null ? 0 : driver.trajectory.turnRate() * seconds;
      turn += angle;
      if (angle > 0) {
        bend += angle * (2 * travel + angle * far);
        travel += angle * far;
      }
      if (driver == null || !driver.movesPosition()) {
        GameMove gameMove = GameMoves.pending(hop);
        double distance = hop.hierarchy().store.poses[hop.slot * STRIDE + LENGTH];
        addLine(distance, gameMove == null ? 0 : gameMove.length() * (window / step.span));
      } else if (driver.trajectory.orbit() != null && seconds > 0) {
        addOrbit(driver.trajectory.orbit(), driver.distance, seconds);
      } else {
        addLine(driver.distance, driver.trajectory.lineSpeed() * seconds);
      }
    }
  }

  private void addLine(double distance, double way) {
    add(distance - way, distance + way, way, 0);
  }

  // Speed and gravity are greatest where the distance is least, so all follows from bounding that.
  private void addOrbit(Orbit orbit, double distance, double seconds) {
    Conic conic = orbit.conic();
    double least = conic.periapsis;
    double way = conic.speedAt(Math.max(least, distance / 2)) * seconds;
    if (way <= distance / 2) {
      least = Math.max(least, distance - way);
    }
    // Beyond any distance the body is slower than at it. The floor serves a fall through the
    // centre.
    double from = Math.max(distance, 1e-6 * Vectors.length(orbit.start()));
    double most = Math.min(conic.apoapsis(), from + conic.speedAt(from) * seconds);
    add(least, most, conic.speedAt(least) * seconds, conic.mu / least / least * seconds * seconds);
  }

  private void add(double hopNear, double hopFar, double hopTravel, double hopBend) {
    near = Math.max(0, Math.max(hopNear - far, near - hopFar));
    far += hopFar;
    travel += hopTravel;
    bend += hopBend;
  }
}
