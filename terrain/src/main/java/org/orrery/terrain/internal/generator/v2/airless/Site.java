package org.orrery.terrain.internal.generator.v2.airless;

import java.util.Arrays;
import org.orrery.core.Seeds;

/** One crater, ridge or raft: a place, two axes along the ground, a size and an age. Mutable. */
final class Site {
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

  private double alongX;
  private double alongY;
  private double alongZ;
  private double acrossX;
  private double acrossY;
  private double acrossZ;
  private long traits;

  /** Draws everything but the place, which must be set, from a seed. */
  void draw(Sites sites, long seed) {
    traits = seed;
    long more = Seeds.derive(seed, 0);
    age = (double) (more >>> 40) * 0x1p-24;
    size = sites.size((double) (more & 255) * (1.0 / 255));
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

  double along(double toX, double toY, double toZ) {
    return alongX * toX + alongY * toY + alongZ * toZ;
  }

  double across(double toX, double toY, double toZ) {
    return acrossX * toX + acrossY * toY + acrossZ * toZ;
  }

  double distanceSquared(double toX, double toY, double toZ) {
    return (toX - x) * (toX - x) + (toY - y) * (toY - y) + (toZ - z) * (toZ - z);
  }

  /** Whether this matters at a place, or within a margin of it. */
  boolean reaches(Sites sites, double toX, double toY, double toZ, double margin) {
    double reach = sites.reach() * size + margin;
    return Math.abs(across(toX, toY, toZ)) < sites.breadth() * size + margin
        && distanceSquared(toX, toY, toZ) < reach * reach;
  }

  /** One of eight numbers from 0 to 1 that tell this site from others. */
  double trait(int index) {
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
    int first = (int) (traits >>> 20) + 5 * knots;
    double from = KNOTS[(first + (knot & (knots - 1))) & 1023];
    double to = KNOTS[(first + ((knot + 1) & (knots - 1))) & 1023];
    return from + (to - from) * part * part * (3 - 2 * part);
  }
}
