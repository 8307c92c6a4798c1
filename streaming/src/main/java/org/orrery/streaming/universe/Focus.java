package org.orrery.streaming.universe;

import org.orrery.streaming.internal.universe.LiveBody;
import org.orrery.streaming.internal.universe.LiveUniverse;

/**
 * A viewer that sits at the centre of one body and steps from body to body, as a star map does. Its
 * body exists as soon as it moves there, and {@link #forEachVisible} gives poses relative to it. A
 * move that is refused leaves it where it was.
 */
public final class Focus extends Viewer {
  private LiveBody body;

  Focus(LiveUniverse universe, LiveBody body, double radius) {
    super(universe, body.frame(), radius);
    this.body = body;
  }

  /** The body in focus. */
  public GeneratedBody body() {
    return GeneratedBody.of(body);
  }

  /** Goes straight to any body, however far. */
  public void moveTo(Address address) {
    checkLive();
    body = universe.reach(address);
    sphere.setNode(body.frame());
  }

  /** Goes one level up. The root has no parent. */
  public void moveToParent() {
    moveTo(body.address().parent());
  }

  /** Goes to a child, counted from 0 as in {@link Universe#childPlans}. */
  public void moveToChild(int index) {
    moveTo(body.address().child(index));
  }

  /** Goes so many siblings on, or back if negative, wrapping round at either end. */
  public void moveToSibling(int steps) {
    LiveBody parent = body.parent();
    if (parent != null) { // The root is its own only sibling.
      long index = (long) body.address().index() + steps;
      moveTo(parent.address().child((int) Math.floorMod(index, (long) parent.familySize())));
    }
  }
}
