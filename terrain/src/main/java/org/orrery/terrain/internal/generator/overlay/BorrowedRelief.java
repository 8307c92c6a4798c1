package org.orrery.terrain.internal.generator.overlay;

import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.orrery.core.LatLon;
import org.orrery.terrain.elevation.internal.grid.MapAngles;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Manifest;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.Landscape;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.shape.Curves;

/**
 * The valleys and ridges that a coarse map of a whole planet lacks, taken from the landscape that
 * follows that map. Part of the second generator's bits.
 */
final class BorrowedRelief {
  /*
   * The relief is the landscape's height less its height at the map's own detail. Round each of the
   * map's samples a low cone is taken away, which is as tall as the relief at that sample, so the
   * ground passes through every sample. Last, relief is squeezed so that it never crosses sea level.
   * Each step keeps the order of heights at a place, so a river's water stays in its bed.
   */

  /** Data finer than this many metres has valleys of its own, which generated ones would miss. */
  private static final double LEAST_SPACING = 2000;

  /** The most metres that the relief moves the ground. */
  static final double MOST = 1500;

  /** One thread's working memory. */
  private static final class Work {
    final Vector3d node = new Vector3d();
    Directions nodes = new Directions(0);
    int[] nodeOf = {};
    double[] cone = {};
    double[] fine = {};
    double[] coarse = {};

    void reserve(int count) {
      if (cone.length < count) {
        nodes = new Directions(count);
        nodeOf = new int[count];
        cone = new double[count];
        fine = new double[count];
        coarse = new double[count];
      }
    }
  }

  private final Landscape landscape;
  private final GlobeLattice lattice;
  private final boolean hasSea;

  /** The metres between the map's rows. */
  final double spacing;

  /** The same for the next finer data, or 0. */
  private final double finerSpacing;

  private BorrowedRelief(
      Landscape landscape,
      GlobeLattice lattice,
      double spacing,
      double finerSpacing,
      boolean hasSea) {
    this.finerSpacing = finerSpacing;
    this.landscape = landscape;
    this.lattice = lattice;
    this.spacing = spacing;
    this.hasSea = hasSea;
  }

  /** Null unless the set's coarsest data is such a map, in degrees, and the rest is much finer. */
  static @Nullable BorrowedRelief of(TileSet set, Landscape landscape, Recipe recipe) {
    List<Manifest.Layer> layers = set.layers();
    GlobeLattice lattice = layers.get(layers.size() - 1).lattice();
    double next = layers.size() == 1 ? 0 : layers.get(layers.size() - 2).lattice().dataStep();
    double spacing = Math.toRadians(lattice.rowStep()) * recipe.radius();
    return WorldPlan.isPlanetWide(set)
            && !lattice.resampled()
            && spacing >= LEAST_SPACING
            && 2 * next <= lattice.rowStep()
        ? new BorrowedRelief(
            landscape,
            lattice,
            spacing,
            Math.toRadians(next) * recipe.radius(),
            recipe.seaShare() > 0)
        : null;
  }

  /**
   * How much of the relief a place takes: none on finer data, or near a pole, where cells are
   * slivers.
   */
  double share(double dataSpacing, double detail, double y) {
    // It starts in the rim of finer data, but not in that data's voids or its coarser levels.
    double from =
        Curves.clamp(1.01 * Math.max(finerSpacing, detail), 0.03 * spacing, 0.51 * spacing);
    return Curves.ease(from, Math.min(0.95 * spacing, 4 * from), dataSpacing)
        * Curves.ease(0.985, 0.96, Math.abs(y));
  }

  /**
   * Sets the heights from which the landscape's relief is measured, at a detail finer than the map.
   */
  void baselines(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    landscape.heights(at, count, spacing, dest, scratch);
    Work work = scratch.own(Work.class, Work::new);
    work.reserve(count);
    int nodes = 0;
    double lastRow = Double.NaN;
    double lastColumn = Double.NaN;
    for (int i = 0; i < count; i++) {
      double east = MapAngles.longitude(at.x[i], at.z[i]) - lattice.west();
      double column = (east - 360 * Math.floor(east / 360)) / lattice.columnStep();
      double row =
          (lattice.north() - MapAngles.latitude(at.x[i], at.y[i], at.z[i])) / lattice.rowStep();
      double down = row - Math.rint(row);
      double across = column - Math.rint(column);
      work.cone[i] = Curves.ease(0.5, 0, Math.sqrt(down * down + across * across));
      if (work.cone[i] > 0 && (Math.rint(row) != lastRow || Math.rint(column) != lastColumn)) {
        lastRow = Math.rint(row);
        lastColumn = Math.rint(column);
        LatLon.directionAtDegrees(
            Curves.clamp(lattice.north() - lastRow * lattice.rowStep(), -90, 90),
            lattice.west() + lastColumn * lattice.columnStep(),
            work.node);
        work.nodes.set(nodes++, work.node.x, work.node.y, work.node.z);
      }
      work.nodeOf[i] = nodes - 1;
    }
    if (nodes > 0) {
      landscape.heights(work.nodes, nodes, detail, work.fine, scratch);
      landscape.heights(work.nodes, nodes, spacing, work.coarse, scratch);
    }
    for (int i = 0; i < count; i++) {
      if (work.cone[i] > 0) {
        dest[i] += work.cone[i] * (work.fine[work.nodeOf[i]] - work.coarse[work.nodeOf[i]]);
      }
    }
  }

  /** What a relief adds to the data's height. */
  double squeezed(double relief, double data) {
    double room =
        hasSea ? Curves.clamp(0.9 * (Math.abs(data) - MeasuredGround.SHORE), 0, MOST) : MOST;
    return room == 0 ? 0 : relief * room / Math.sqrt(room * room + relief * relief);
  }

  /**
   * As {@link Generator#deviation}, for the relief.
   *
   * @param ofData the data's own deviation, which moves the room that the relief is squeezed into
   * @param moved the share of the data's cells that a triangle spans
   */
  double deviation(double ofLandscape, double ofData, double moved) {
    return Math.min(2 * MOST, 2 * ofLandscape + ofData + 2 * MOST * moved);
  }
}
