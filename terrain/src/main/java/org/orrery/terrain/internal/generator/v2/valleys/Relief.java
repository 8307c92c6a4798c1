package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;

/** The sizes of one planet's valleys: how far apart at each level, how steep, and how wide. */
public final class Relief {
  /** No node is steeper than this. */
  static final double STEEPEST = 1.2;

  /** The climb of valleys 245 m apart, twice that, and so on: matched by eye to the Pyrenees. */
  private static final double[] CLIMBS = {0.3, 0.3, 0.3, 0.31, 0.21, 0.09, 0.03, 0.012, 0.005};

  private static final double[] HALVES =
      IntStream.range(0, 32).mapToDouble(n -> Math.scalb(1.0, -n)).toArray();

  public final double radius;

  /** The last level whose valleys have floors of their own, and streams. */
  public final int finestLevel;

  /** The last level of all. Those below the finest only groove its hillsides with dry gullies. */
  public final int gullyLevel;

  final double ruggedness;
  final int cellsAcross;
  private final double cellSize;
  private final double widest;
  private final double[] climbs;

  public Relief(GlobeSettings settings) {
    radius = settings.radius();
    cellsAcross = settings.cellsAcross();
    cellSize = settings.cellSize();
    // Beyond 1 the gain falls off, since rock stands only so steep.
    double asked = settings.ruggedness();
    ruggedness = asked < 1 ? asked : Math.sqrt(asked);
    int level = 0;
    while (spacing(level) > 1.4 * GlobeSettings.FINEST_SPACING) {
      level++;
    }
    finestLevel = level;
    gullyLevel = level + 2;

    widest = 0.45 * spacing(level);
    climbs = new double[gullyLevel + 1];
    Arrays.setAll(climbs, each -> ruggedness * climbAt(spacing(each)));
  }

  /** The metres between valleys at a level. */
  public double spacing(int level) {
    return cellSize * HALVES[level];
  }

  /** The finest level whose valleys a mesh with vertices {@code detail} metres apart can show. */
  public int levelFor(double detail) {
    int level = finestLevel;
    // The finest valleys are tall for their width, so they are kept for as long as they can show.
    while (level > 0 && spacing(level) < (level == finestLevel ? 2 : 3) * detail) {
      level--;
    }
    return level;
  }

  /**
   * The finest level of gullies that such a mesh can show, or the finest level if it shows none.
   */
  public int gullyLevelFor(double detail) {
    int level = gullyLevel;
    while (level > finestLevel && spacing(level) < 3 * detail) {
      level--;
    }
    return level;
  }

  /** The slope that gullies add to their own sides, at a steepness of 1. */
  public double gullySide() {
    return 0.285 * ruggedness;
  }

  /** How fast the valleys added at a level climb away from the older ones, at a steepness of 1. */
  double climb(int level) {
    return climbs[level];
  }

  private static double climbAt(double spacing) {
    double place =
        clamp(StrictMath.log(spacing / 245) / StrictMath.log(2), 0, CLIMBS.length - 1.001);
    double climb = mix(CLIMBS[(int) place], CLIMBS[(int) place + 1], place - (int) place);
    return climb * min(1, 62_000 / spacing);
  }

  /** The slope of the hillsides at a level, which at a coarse one stands for the next valleys. */
  public double hillside(int level) {
    return level == finestLevel ? 0.34 * ruggedness : 1.05 * climb(level + 1);
  }

  /** The metres that the valleys of two or more levels finer climb in all, at a steepness of 1. */
  public double laterClimbs(int level) {
    double rise = 0;
    for (int finer = level + 2; finer <= finestLevel; finer++) {
      rise += climb(finer) * spacing(finer);
    }
    return rise;
  }

  /**
   * The metres by which a chunk's worst place differs from the ground for the valleys and gullies
   * that a detail leaves out, at a steepness of 1. The factors are fitted to samples of both.
   */
  public double likelyOmitted(double detail) {
    int level = levelFor(detail);
    if (level < finestLevel) {
      return 0.9 * hillside(finestLevel) * spacing(finestLevel) + 0.45 * laterClimbs(level);
    }
    return gullyLevelFor(detail) < gullyLevel ? 0.19 * gullySide() * spacing(finestLevel) : 0;
  }

  /** What valleys climb by in a massif, or between two, by a noise. Summits are then not level. */
  public static double massif(double noise) {
    return 1 + 0.5 * clamp(noise, -0.7, 0.7);
  }

  /** What the sides of small valleys are scaled by: they cut hills nearly as sharply as peaks. */
  public static double cut(double steepness) {
    return 2.1 * steepness / (1 + 1.1 * steepness);
  }

  /** The most metres that the ground rises above the valley floors of a level. */
  public double greatestRise(int level, double steepness) {
    double rise = 0;
    double steep = steepness;
    for (int finer = level + 1; finer <= finestLevel; finer++) {
      steep = min(STEEPEST, 1.25 * steep);
      rise += 1.7 * climb(finer) * spacing(finer) * steep;
    }
    return rise
        + 1.2 * (hillside(finestLevel) + gullySide() / 3) * spacing(finestLevel) * cut(steep);
  }

  /** Half a river's width in metres, which grows as the root of its discharge. */
  public double halfWidth(double discharge) {
    double width = 3 * Math.sqrt(max(0, discharge - Reach.LEAST_STREAM));
    return width / Math.sqrt(1 + width * width / (widest * widest));
  }

  /** The metres of level floor on each side of a river. */
  double plain(double discharge, double steepness) {
    double width = halfWidth(discharge);
    double open = ease(0.75, 0, steepness);
    double floor = (width + 4 * Math.sqrt(width)) * (1.6 + 26 * open * open);
    return 1.2 * width + min(0.02 * radius, floor);
  }
}
