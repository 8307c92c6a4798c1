package org.orrery.examples.flight;

/** What the keyboard, or a script, is asking of the player. The three axes go from -1 to 1. */
final class Controls {
  double ahead;
  double right;
  double up;
  boolean hurry;

  /** Radians to turn the view by, which the next tick uses up. */
  double lookLeft;

  double lookUp;
}
