package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import java.util.Arrays;
import org.orrery.core.Seeds;

/** One crater, ridge or plate: a place, two axes along the ground, a size and an age. Mutable. */
final class Site {
  /** The most that a narrow site's axis turns aside at its ends, in its own sizes. */
  private static final double BEND = 0.16;

  /** The share of its class's breadth that a narrow site has, unless it {@link #isBroad}. */
  static final double SLENDER = 0.42;

  private static final double[] KNOTS = new double[1024];

  static {
    Arrays.setAll(KNOTS, knot -> 2 * Seeds.fraction(0, knot) - 1);
  }

  double x;
  double y;
  double z;

  /** In planet radii. */
  double size;

  /** From 0, the youngest of its class, to 1. */
  double age;

  long traits;

  private double alongX;
  private double alongY;
  private double alongZ;
  private double acrossX;
  private double acrossY;
  private double acrossZ;
  private double reach;
  private double breadth;
  private double bend;
  private boolean narrow;

  /** Draws everything but the place, which must be set, from a seed. */
  void draw(Sites sites, long seed) {
    traits = seed;
    long more = Seeds.derive(seed, 0);
    age = (double) (more >>> 11) * 0x1p-53;
    size = sites.size((double) (more & 255) * (1.0 / 255));
    reach = sites.reach() * size;
    breadth = sites.breadth() * size * (isBroad() ? 1 : SLENDER);
    narrow = sites.isNarrow();
    bend = narrow ? BEND * (2 * trait(0) - 1) / size : 0;
    double towardsX = ((more >>> 8) & 1023) - 511.5;
    double towardsY = ((more >>> 18) & 1023) - 511.3;
    double towardsZ = ((more >>> 28) & 1023) - 511.7;
    alongX = y * towardsZ - z * towardsY;
    alongY = z * towardsX - x * towardsZ;
    alongZ = x * towardsY - y * towardsX;
    double scale = 1 / Math.sqrt(alongX * alongX + alongY * alongY + alongZ * alongZ);
    alongX *= scale;
    alongY *= scale;
    alongZ *= scale;
    acrossX = y * alongZ - z * alongY;
    acrossY = z * alongX - x * alongZ;
    acrossZ = x * alongY - y * alongX;
  }

  boolean isBroad() {
    return trait(1) < 0.38;
  }

  double along(double toX, double toY, double toZ) {
    return alongX * toX + alongY * toY + alongZ * toZ;
  }

  double across(double toX, double toY, double toZ) {
    return acrossX * toX + acrossY * toY + acrossZ * toZ;
  }

  double distanceSquared(double toX, double toY, double toZ) {
    return (toX - x) * (toX - x) + (toY - y) * (toY - y) + (toZ - z) * (toZ - z);
  }

  /** How far a place is to one side of the curved axis. */
  double offAxis(double toX, double toY, double toZ) {
    double along = along(toX, toY, toZ);
    return across(toX, toY, toZ) - bend * along * along;
  }

  /** Whether this matters at a place. */
  boolean reaches(double toX, double toY, double toZ) {
    return (!narrow || Math.abs(offAxis(toX, toY, toZ)) < breadth)
        && distanceSquared(toX, toY, toZ) < reach * reach;
  }

  /** Whether this may matter anywhere in a ball. */
  boolean comesWithin(double toX, double toY, double toZ, double radius) {
    if (distanceSquared(toX, toY, toZ) >= (reach + radius) * (reach + radius)) {
      return false;
    }
    double curve = Math.abs(bend) * radius * (2 * reach + radius);
    return !narrow || Math.abs(offAxis(toX, toY, toZ)) < breadth + radius + curve;
  }

  /** Whether this is sure to matter everywhere in a ball. */
  boolean holds(double toX, double toY, double toZ, double radius) {
    return !narrow
        && radius < reach
        && distanceSquared(toX, toY, toZ) < (reach - radius) * (reach - radius);
  }

  /** One of eight numbers from 0 to 1 that tell this site from others. */
  double trait(int index) {
    return trait(traits, index);
  }

  static double trait(long traits, int index) {
    return (double) ((traits >>> (8 * index)) & 255) * (1.0 / 255);
  }

  /**
   * A smooth curve within -1 and 1 that is this site's own, and repeats as {@code turn} grows by 1.
   *
   * @param knots how many random values it passes through: a power of two, up to 512
   */
  double wave(double turn, int knots) {
    double at = (turn + 4) * knots;
    int knot = (int) at;
    double part = at - knot;
    return mix(knot(knot, knots), knot(knot + 1, knots), part * part * (3 - 2 * part));
  }

  /** Like {@link #wave}, but in straight lines that go up and down by turns. */
  double zigzag(double turn, int knots) {
    double at = (turn + 4) * knots;
    int knot = (int) at;
    double sign = 0.45 - 0.9 * (knot & 1);
    return mix(0.55 * knot(knot, knots) + sign, 0.55 * knot(knot + 1, knots) - sign, at - knot);
  }

  private double knot(int knot, int knots) {
    return KNOTS[((int) (traits >>> 20) + 5 * knots + (knot & (knots - 1))) & 1023];
  }
}
