package org.orrery.streaming.universe;

import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;

/**
 * A visibility sphere about a node. It <em>opens</em> each body whose reach meets that sphere, and
 * the children of an open body exist, or if it is {@linkplain #setSparse sparse} those in sight.
 * Changes take effect in the next {@link Universe#update}. It ends when it, its node or its
 * universe does, and is not saved.
 */
public sealed class Viewer permits Focus {
  /** Is shown one body. */
  @FunctionalInterface
  public interface Visitor {
    /**
     * Takes one body.
     *
     * @param pose the body's frame in that of the viewer's node; overwritten for the next body
     * @param opened whether its children are looked at too, so that a group need not be drawn whole
     */
    void visit(GeneratedBody body, Pose pose, boolean opened);
  }

  final Universe universe;
  final Watch top;

  private final Pose pose = new Pose();
  private Spatial node;
  private double radius;
  private double leastAngle;
  private boolean sparse;
  private boolean removed;

  Viewer(Universe universe, Spatial node, double radius) {
    this.universe = universe;
    this.node = node;
    this.radius = radius;
    top = new Watch(this, null, universe.root());
  }

  /** The node at the centre of the sphere. */
  public final Spatial node() {
    return node;
  }

  /** The sphere's radius in metres. */
  public final double radius() {
    return radius;
  }

  /** Sets the sphere's radius in metres. At 0, only the bodies around the node are opened. */
  public final void setRadius(double metres) {
    checkLive();
    radius = checkRadius(metres);
    top.expireAll();
  }

  /**
   * Leaves a body closed while it looks small: while its reach is less than this many times the gap
   * to that reach. So one viewer can see far galaxies without making every star in between. The
   * default is 0.
   */
  public final void setLeastAngle(double radians) {
    checkLive();
    leastAngle = Checks.nonNegative("least angle", radians);
    top.expireAll();
  }

  /**
   * Sets whether to leave out the children that this viewer cannot see; by default it does not. A
   * sparse viewer needs far fewer bodies, and {@link #forEachVisible} lists the same ones. Only the
   * children of a body with no gravity, such as a cluster, galaxy or sector, are left out: planets
   * and moons still come together.
   */
  public final void setSparse(boolean sparse) {
    checkLive();
    this.sparse = sparse;
    top.expireAll();
  }

  /**
   * Shows a visitor each body that this viewer has opened, and each of their children whose reach
   * meets its sphere, parents first. Allocates nothing. The visitor must not update or close the
   * universe.
   */
  public final void forEachVisible(Visitor visitor) {
    checkLive();
    boolean wasVisiting = universe.setVisiting(true);
    try {
      visitInside(top, visitor);
    } finally {
      universe.setVisiting(wasVisiting);
    }
  }

  /** Ends this viewer, so that what only it kept is released. Removing again does nothing. */
  public final void remove() {
    removed = true;
  }

  /** Whether this viewer has ended. */
  public final boolean isRemoved() {
    return removed || node.isRemoved();
  }

  static double checkRadius(double metres) {
    return Checks.within("radius", metres, 0, 1e30);
  }

  /** The distance from a body's centre within which it is opened. */
  final double opensWithin(BodyPlan plan) {
    return plan.reach() + (leastAngle == 0 ? radius : Math.min(radius, plan.reach() / leastAngle));
  }

  /** The distance from a body's centre within which it is in sight. */
  final double seesWithin(BodyPlan plan) {
    return plan.reach() + radius;
  }

  final boolean keepsAllChildrenOf(BodyPlan plan) {
    return !sparse || plan.gravitationalParameter() > 0;
  }

  final void setNode(Spatial node) {
    this.node = node;
  }

  final void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException("the viewer on " + node + " has ended; add a new one");
    }
  }

  private void visitInside(Watch watch, Visitor visitor) {
    for (int index = 0; index < watch.children.length; index++) {
      GeneratedBody child = watch.children[index];
      if (child != null && !watch.opened.get(index)) {
        node.hierarchy().aRelativeToB(child.frame(), node, pose);
        if (pose.distance() <= seesWithin(child.plan())) {
          visitor.visit(child, pose, false);
        }
      }
    }
    for (int i = 0; i < watch.inner.size(); i++) {
      Watch inner = watch.inner.get(i);
      if (!inner.body.released) {
        visitor.visit(
            inner.body, node.hierarchy().aRelativeToB(inner.body.frame(), node, pose), true);
        visitInside(inner, visitor);
      }
    }
  }
}
