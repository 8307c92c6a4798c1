package org.orrery.terrain.internal.generator.v1;

import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.Binder;
import org.orrery.terrain.internal.field.Field;
import org.orrery.terrain.internal.field.Kind;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.field.Spline;

/** Craters of many sizes, found by hashing the cells of a quadtree on each face of a cube. */
public final class Craters extends Node {
  /*
   * A cell may hold one crater, which lies wholly inside it, so a point need look at one cell a
   * level. A crater is left out if it touches one up to CLEARED levels larger, as if buried by that
   * one's ejecta. So the craters over any point differ in size by 16 times or so, and the error
   * bound is near that of one crater, where independent sizes would make it several times as large.
   */
  static final int MAX_LEVELS = 26;
  static final int CLEARED = 3;

  /** The ejecta end this many rim radii from the centre. */
  static final double REACH = 1.6;

  /** Heights in depths, against distance in rim radii. */
  private static final Spline BOWL =
      new Spline(0, -0.8, 0.3, -0.7, 0.6, -0.38, 0.82, 0, 1, 0.2, 1.22, 0.08, REACH, 0);

  private static final Spline BASIN =
      new Spline(0, -0.55, 0.24, -0.78, 0.5, -0.76, 0.78, -0.24, 1, 0.2, 1.22, 0.08, REACH, 0);

  static final double FLOOR = -0.8;
  static final double RIM = 0.2;
  static final double STEEPEST = Math.max(BOWL.steepest(0, REACH), BASIN.steepest(0, REACH));

  final long seed;
  final double largest;
  final int levels;
  final double density;
  private final double depthRatio;
  private final double maxDepth;

  public Craters(
      long seed,
      double smallest,
      double largest,
      double density,
      double depthRatio,
      double maxDepth) {
    this(
        seed,
        smallest,
        largest,
        density,
        depthRatio,
        maxDepth,
        deepestStack(smallest, largest, depthRatio, maxDepth));
  }

  private Craters(
      long seed,
      double smallest,
      double largest,
      double density,
      double depthRatio,
      double maxDepth,
      double stack) {
    super(
        Kind.CRATERS,
        List.of(seed, smallest, largest, density, depthRatio, maxDepth),
        List.of(),
        FLOOR * stack,
        RIM * stack);
    this.seed = seed;
    this.largest = largest;
    this.levels = levels(smallest, largest);
    this.density = Checks.within("density", density, 0, 1);
    this.depthRatio = depthRatio;
    this.maxDepth = maxDepth;
  }

  /** How many sizes, each half the last, lie between two diameters. */
  public static int levels(double smallest, double largest) {
    length("the smallest diameter", smallest);
    Checks.within(
        "the largest diameter",
        largest,
        smallest,
        Math.min(LIMIT, Math.scalb(smallest, MAX_LEVELS)));
    return Math.max(1, Math.getExponent(largest / smallest));
  }

  private static double deepestStack(
      double smallest, double largest, double depthRatio, double maxDepth) {
    Checks.within("depthRatio", depthRatio, 0, 1);
    length("maxDepth", maxDepth);
    double sum = 0;
    for (int level = 0; level < levels(smallest, largest); level += CLEARED + 1) {
      sum += depth(Math.scalb(largest, -level - 1), depthRatio, maxDepth);
    }
    return sum;
  }

  /** From rim to floor of a fresh crater whose rim has a given radius, in metres. */
  double depth(double rimRadius) {
    return depth(rimRadius, depthRatio, maxDepth);
  }

  private static double depth(double rimRadius, double depthRatio, double maxDepth) {
    double unlimited = 2 * rimRadius * depthRatio;
    return unlimited * maxDepth / (unlimited + maxDepth);
  }

  /** How far a crater of some depth has gone from a bowl to a basin with a central peak. */
  double flatness(double depth) {
    return Math.max(0, Math.min(1, 3 * depth / maxDepth - 0.5));
  }

  /**
   * The most that craters of depth 1, side by side, stray from a triangle whose longest edge is
   * given in rim radii. A search over every placing finds 4.63 and 0.67.
   */
  static double deviation(double edge) {
    return edge * Math.min(4.8 * edge, 0.72);
  }

  static double profile(double distance, double flatness) {
    double bowl = BOWL.at(distance);
    return flatness == 0 ? bowl : bowl + flatness * (BASIN.at(distance) - bowl);
  }

  @Override
  public Field bind(Binder binder) {
    return new CraterField(this, binder.radius());
  }
}
