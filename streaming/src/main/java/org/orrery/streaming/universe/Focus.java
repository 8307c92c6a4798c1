package org.orrery.streaming.universe;

/**
 * A viewer that sits at the centre of one body and steps from body to body, as a star map does. Its
 * body exists as soon as it moves there, and {@link #forEachVisible} gives poses relative to it. A
 * move that is refused leaves it where it was.
 */
public final class Focus extends Viewer {
  private GeneratedBody body;

  Focus(Universe universe, GeneratedBody body, double radius) {
    super(universe, body.frame(), radius);
    this.body = body;
  }

  /** The body in focus. */
  public GeneratedBody body() {
    return body;
  }

  /** Goes straight to any body, however far. */
  public void moveTo(Address address) {
    checkLive();
    body = universe.body(address);
    setNode(body.frame());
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
    GeneratedBody parent = body.parent();
    if (parent != null) { // The root is its own only sibling.
      long index = (long) body.address().index() + steps;
      moveTo(parent.address().child(Math.floorMod(index, parent.children.length)));
    }
  }
}
