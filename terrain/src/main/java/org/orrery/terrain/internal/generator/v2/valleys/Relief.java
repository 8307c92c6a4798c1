package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;

/** The sizes of one planet's valleys: how far apart at each level, how steep, and how wide. */
public final class Relief {
  /** No node is steeper than this. */
  static final double STEEPEST = 1.2;

  /** Valleys are added, level by level, until they are less than this many metres apart. */
  private static final double FINEST_SPACING = 330;

  public final double radius;
  public final int finestLevel;
  final double ruggedness;
  final int cellsAcross;
  private final double cellSize;
  private final double widest;

  public Relief(GlobeSettings settings) {
    radius = settings.radius();
    cellsAcross = settings.cellsAcross();
    cellSize = settings.cellSize();
    // Beyond 1 the gain falls off, since rock stands only so steep.
    double asked = settings.ruggedness();
    ruggedness = asked < 1 ? asked : Math.sqrt(asked);
    int level = 0;
    while (spacing(level) >= FINEST_SPACING) {
      level++;
    }
    finestLevel = level;
    widest = 2.4 * spacing(level);
  }

  /** The metres between valleys at a level. */
  public double spacing(int level) {
    return cellSize / (1 << level);
  }

  /** The finest level whose valleys a mesh with vertices {@code detail} metres apart can show. */
  public int levelFor(double detail) {
    int level = finestLevel;
    while (level > 0 && spacing(level) < 1.5 * detail) {
      level--;
    }
    return level;
  }

  /** How fast the valleys added at a level climb away from the older ones, at a steepness of 1. */
  double climb(int level) {
    double spacing = spacing(level);
    return ruggedness
        * 0.62
        / ((1 + spacing / 2300) * (1 + spacing / 45_000) * (1 + 130 / spacing));
  }

  /** The slope of the hillsides at a level, which stands for all the finer valleys in them. */
  public double hillside(int level) {
    return level == finestLevel ? 0.4 * ruggedness : 1.25 * climb(level + 1);
  }

  /** The most metres that the ground rises above the valley floors of a level. */
  public double greatestRise(int level, double steepness) {
    double rise = 0;
    double steep = steepness;
    for (int finer = level + 1; finer <= finestLevel; finer++) {
      steep = min(STEEPEST, 1.25 * steep);
      rise += 1.4 * climb(finer) * spacing(finer) * steep;
    }
    return rise + 1.2 * hillside(finestLevel) * spacing(finestLevel) * steep;
  }

  /** Half a river's width in metres, which grows as the root of its discharge. */
  public double halfWidth(double discharge) {
    double width = 3 * Math.sqrt(max(0, discharge - Reach.LEAST_STREAM));
    return width / Math.sqrt(1 + width * width / (widest * widest));
  }

  /** The metres of level floor on each side of a river. */
  double plain(double discharge, double steepness) {
    double width = halfWidth(discharge);
    return 1.2 * width + min(0.02 * radius, width * (0.8 + 16 * ease(0.6, 0, steepness)));
  }
}
