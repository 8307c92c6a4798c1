package org.orrery.streaming.universe;

import org.orrery.core.Pose;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Spatial;
import org.orrery.streaming.internal.universe.LiveBody;
import org.orrery.streaming.internal.universe.LiveUniverse;
import org.orrery.streaming.internal.universe.ViewSphere;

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

  final LiveUniverse universe;
  final ViewSphere sphere;

  Viewer(LiveUniverse universe, Spatial node, double radius) {
    this.universe = universe;
    sphere = universe.addViewer(node, checkRadius(radius));
  }

  /** The node at the centre of the sphere. */
  public final Spatial node() {
    return sphere.node();
  }

  /** The sphere's radius in metres. */
  public final double radius() {
    return sphere.radius();
  }

  /** Sets the sphere's radius in metres. At 0, only the bodies around the node are opened. */
  public final void setRadius(double metres) {
    checkLive();
    sphere.setRadius(checkRadius(metres));
  }

  /**
   * Leaves a body closed while it looks small: while its reach is less than this many times the gap
   * to that reach. So one viewer can see far galaxies without making every star in between. The
   * default is 0.
   */
  public final void setLeastAngle(double radians) {
    checkLive();
    sphere.setLeastAngle(Checks.nonNegative("least angle", radians));
  }

  /**
   * Sets whether to leave out the children that this viewer cannot see; by default it does not. A
   * sparse viewer needs far fewer bodies, and {@link #forEachVisible} lists the same ones. Only the
   * children of a body with no gravity, such as a cluster, galaxy or sector, are left out: planets
   * and moons still come together.
   */
  public final void setSparse(boolean sparse) {
    checkLive();
    sphere.setSparse(sparse);
  }

  /**
   * Shows a visitor each body that this viewer has opened, and each of their children whose reach
   * meets its sphere, parents first. Allocates nothing. The visitor must not update or close the
   * universe.
   */
  public final void forEachVisible(Visitor visitor) {
    checkLive();
    universe.forEachVisible(sphere, Viewer::show, visitor);
  }

  /** Ends this viewer, so that what only it kept is released. Removing again does nothing. */
  public final void remove() {
    sphere.remove();
  }

  /** Whether this viewer has ended. */
  public final boolean isRemoved() {
    return sphere.isRemoved();
  }

  static double checkRadius(double metres) {
    return Checks.within("radius", metres, 0, 1e30);
  }

  final void checkLive() {
    if (isRemoved()) {
      throw new IllegalStateException("the viewer on " + node() + " has ended; add a new one");
    }
  }

  private static void show(Visitor visitor, LiveBody body, Pose pose, boolean opened) {
    visitor.visit(GeneratedBody.of(body), pose, opened);
  }
}
