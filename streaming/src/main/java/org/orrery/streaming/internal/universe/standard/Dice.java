package org.orrery.streaming.internal.universe.standard;

import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.streaming.universe.BodyPlan;

/** A run of random numbers from one seed. The order of draws is part of what a seed means. */
final class Dice {
  private final long seed;
  private long draws;

  private Dice(long seed) {
    this.seed = seed;
  }

  // Children's seeds are derived with parts of 0 and more, so these two cannot meet them.

  /** For what a body is like. */
  static Dice forBody(long seed) {
    return new Dice(Seeds.derive(seed, -2));
  }

  /** For how its children are laid out. */
  static Dice forChildren(BodyPlan parent) {
    return new Dice(Seeds.derive(parent.seed(), -3));
  }

  double fraction() {
    return Seeds.fraction(seed, draws++);
  }

  boolean chance(double probability) {
    return fraction() < probability;
  }

  double between(double low, double high) {
    return low + (high - low) * fraction();
  }

  /** As likely in each doubling from low to high. */
  double scaleBetween(double low, double high) {
    return low * StrictMath.pow(high / low, fraction());
  }

  /** A whole number from low to high, both allowed. */
  int whole(int low, int high) {
    return low + (int) (fraction() * (high - low + 1));
  }

  double angle() {
    return 2 * Math.PI * fraction();
  }

  /** A bell shape that, unlike a Gaussian, stays within -1 and 1, so that a reach can cover it. */
  double bell() {
    return (fraction() + fraction() + fraction()) / 1.5 - 1;
  }

  Vector3d direction() {
    double y = between(-1, 1);
    double ring = Math.sqrt(1 - y * y);
    double angle = angle();
    return new Vector3d(ring * StrictMath.cos(angle), y, ring * StrictMath.sin(angle));
  }

  /** A point within 1 of the origin but not at it, a little likelier towards the middle. */
  Vector3d inBall() {
    return Plane.scaled(direction(), Math.sqrt(between(0.001, 1)));
  }
}
