package org.orrery.streaming.internal.universe;

import org.orrery.core.Pose;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.universe.BodyPlan;

/** A viewer's settings, the distances that follow from them, and the bodies that it has open. */
public final class ViewSphere {
  /** Is shown one body, with something that the caller passed along so as to allocate nothing. */
  @FunctionalInterface
  public interface Visitor<T> {
    void visit(T context, LiveBody body, Pose pose, boolean opened);
  }

  final OpenBody top;

  private final Pose pose = new Pose();
  private Spatial node;
  private double radius;
  private double leastAngle;
  private boolean sparse;
  private boolean removed;

  ViewSphere(LiveBody root, Spatial node, double radius) {
    this.node = node;
    this.radius = radius;
    top = new OpenBody(this, null, root);
  }

  public Spatial node() {
    return node;
  }

  public void setNode(Spatial node) {
    this.node = node;
  }

  public double radius() {
    return radius;
  }

  public void setRadius(double metres) {
    radius = metres;
    top.expireAll();
  }

  public void setLeastAngle(double radians) {
    leastAngle = radians;
    top.expireAll();
  }

  public void setSparse(boolean sparse) {
    this.sparse = sparse;
    top.expireAll();
  }

  public void remove() {
    removed = true;
  }

  public boolean isRemoved() {
    return removed || node.isRemoved();
  }

  /** The distance from a body's centre within which it is opened. */
  double opensWithin(BodyPlan plan) {
    return plan.reach() + (leastAngle == 0 ? radius : Math.min(radius, plan.reach() / leastAngle));
  }

  /** The distance from a body's centre within which it is in sight. */
  double seesWithin(BodyPlan plan) {
    return plan.reach() + radius;
  }

  boolean keepsAllChildrenOf(BodyPlan plan) {
    return !sparse || plan.gravitationalParameter() > 0;
  }

  <T> void visitInside(OpenBody open, Visitor<T> visitor, T context) {
    for (int index = 0; index < open.children.length; index++) {
      LiveBody child = open.children[index];
      if (child != null && !open.opened.get(index)) {
        node.hierarchy().aRelativeToB(child.frame(), node, pose);
        if (pose.distance() <= seesWithin(child.plan())) {
          visitor.visit(context, child, pose, false);
        }
      }
    }
    for (int i = 0; i < open.inner.size(); i++) {
      OpenBody inner = open.inner.get(i);
      if (!inner.body.released) {
        node.hierarchy().aRelativeToB(inner.body.frame(), node, pose);
        visitor.visit(context, inner.body, pose, true);
        visitInside(inner, visitor, context);
      }
    }
  }
}
