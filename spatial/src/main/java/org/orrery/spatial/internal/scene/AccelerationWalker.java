package org.orrery.spatial.internal.scene;

import static org.orrery.spatial.internal.frames.VelocityWalker.addCross;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.orrery.core.Pose;
import org.orrery.spatial.internal.frames.NodeTree;
import org.orrery.spatial.internal.frames.VelocityWalker;
import org.orrery.spatial.internal.math.Vectors;
import org.orrery.spatial.internal.path.Drag;
import org.orrery.spatial.internal.path.Forces;
import org.orrery.spatial.internal.path.OrbitPath;
import org.orrery.spatial.internal.path.Path;
import org.orrery.spatial.internal.path.PoweredPath;

/** Finds how a freely falling object would accelerate, seen from a frame. One for each thread. */
public final class AccelerationWalker {
  /*
   * Gravity is that of one body, as in an orbit. The object's acceleration in that body's frame, and
   * the observer's own, are both carried up to the frame where their paths meet, gaining at each hop
   * what the hop's orbit and spin add. The difference, less what the observer's turning accounts
   * for, is what the observer sees.
   */

  /** A point's motion, and its axes' turning, in the frame reached so far. */
  private static final class Carried {
    final Pose pose = new Pose();
    final Vector3d velocity = new Vector3d();
    final Vector3d acceleration = new Vector3d();
    final Vector3d spin = new Vector3d();
    final Vector3d spinUp = new Vector3d();
  }

  private final Carried object = new Carried();
  private final Carried observer = new Carried();
  private final Vector3d arm = new Vector3d();
  private final Vector3d place = new Vector3d();
  private final Vector3d term = new Vector3d();

  public Vector3d walk(Scene scene, int node, int frame, Vector3d dest) {
    BodyState body = scene.bodyAround(node);
    int centre = body == null ? scene.tree.root(node) : body.frame;
    double mu = body == null ? 0 : body.mu;
    Roles roles = scene.rolesOrNull(node);
    if (roles != null && roles.ownParameter > 0 && scene.parent(node) != NodeTree.NONE) {
      centre = scene.centreUnder(scene.parent(node));
      mu = roles.ownParameter;
    }
    int top = scene.meeting(centre, frame);
    start(object, scene.walker.velocities(node, centre), mu);
    climb(scene, object, centre, top);
    start(observer, scene.walker.velocities(frame, frame), 0);
    climb(scene, observer, frame, top);

    Pose axes = observer.pose;
    axes.inverseTransformDirection(object.acceleration.sub(observer.acceleration), dest);
    Vector3d spin = axes.inverseTransformDirection(observer.spin, observer.spin);
    VelocityWalker seen = scene.walker.velocities(node, frame);
    seen.pose.translation(arm);
    dest.sub(turning(spin, arm, seen.linear));
    return addCross(arm, axes.inverseTransformDirection(observer.spinUp, term), dest);
  }

  private void start(Carried point, VelocityWalker state, double mu) {
    point.pose.set(state.pose);
    point.velocity.set(state.linear);
    point.acceleration.set(gravity(mu, state.pose));
    point.spin.zero();
    point.spinUp.zero();
  }

  private void climb(Scene scene, Carried point, int from, int top) {
    for (int node = from; node != top; ) {
      int above = scene.above(node);
      VelocityWalker hop = scene.walker.velocities(node, above);
      hop.pose.transformDirection(point.pose.translation(arm), arm);
      hop.pose.transformDirection(point.velocity, point.velocity);
      hop.pose.transformDirection(point.acceleration, point.acceleration);
      hop.pose.transformDirection(point.spin, point.spin);
      hop.pose.transformDirection(point.spinUp, point.spinUp);
      point.acceleration.add(turning(hop.angular, arm, point.velocity));
      Driver driver = scene.driver(node);
      if (driver != null) {
        addOwnAcceleration(driver.path, hop, point.acceleration);
      }
      addCross(hop.angular, arm, point.velocity).add(hop.linear);
      addCross(hop.angular, point.spin, point.spinUp);
      point.spin.add(hop.angular);
      hop.pose.compose(point.pose, point.pose);
      node = above;
    }
  }

  private void addOwnAcceleration(@Nullable Path path, VelocityWalker hop, Vector3d sum) {
    if (path instanceof OrbitPath free) {
      sum.add(gravity(free.orbit.conic.mu, hop.pose));
    } else if (path instanceof PoweredPath powered) {
      Forces forces = powered.forces;
      sum.add(gravity(forces.mu(), hop.pose));
      sum.add(hop.pose.transformDirection(forces.thrust(), term));
      Drag drag = forces.drag();
      if (drag != null && hop.pose.distance() < drag.air().top()) {
        drag.addTo(hop.pose.translation(place), hop.linear, term, sum);
      }
    }
  }

  // The centripetal and Coriolis terms together: w x (w x r + 2 v).
  private Vector3d turning(Vector3dc spin, Vector3dc position, Vector3dc velocity) {
    return Vectors.cross(spin, addCross(spin, position, Vectors.scale(2, velocity, term)), term);
  }

  private Vector3d gravity(double mu, Pose at) {
    double r = at.distance();
    return Vectors.scale(r < 1e-30 ? 0 : -mu / (r * r * r), at.translation(term), term);
  }
}
