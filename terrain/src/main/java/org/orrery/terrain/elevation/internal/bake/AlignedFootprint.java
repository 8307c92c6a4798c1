package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;

/**
 * A source in degrees, on the lattice that passes through its own samples. The lattice follows from
 * the source alone, so neighbours that are staged on different machines agree on it.
 */
final class AlignedFootprint implements Footprint {
  /** Headers round their numbers. No sample is moved by more than about 1 / PHASES of a cell. */
  private static final int PHASES = 7200;

  private final SampleLattice own;
  private final GlobeLattice lattice;
  private final Samples samples;

  AlignedFootprint(SampleLattice own) {
    this.own = own;
    double rowStep = tidied(own.rowStep(), own.rows());
    double columnStep = tidied(own.columnStep(), own.columns());
    double down = phased((90 - own.latitudeOf(0)) / rowStep);
    // A row that a header's rounding puts just beyond the pole is on it.
    down = Math.max(0, down);
    double origin = -180;
    double turn = 360 / columnStep;
    double across = phased(eastOf(origin) / columnStep);
    if (Math.abs(turn - Math.rint(turn)) > 1e-5 && across + own.columns() > turn) {
      // This lattice has a short cell at its seam, which must not fall inside the source.
      origin = own.longitudeOf(0);
      across = 0;
    }
    lattice =
        new GlobeLattice(
            rowStep,
            columnStep,
            90 - phaseOf(down) * rowStep,
            origin + phaseOf(across) * columnStep,
            false);
    Level level = new Level(lattice, 0, 0);
    samples =
        new Samples(
            (int) down,
            (int) across % level.columns,
            Math.min(own.rows(), level.rows - (int) down),
            Math.min(own.distinctColumns(), level.columns));
  }

  @Override
  public GlobeLattice lattice() {
    return lattice;
  }

  @Override
  public Box box() {
    return new Box(own.south(), own.north(), own.west(), own.east());
  }

  @Override
  public Samples samples() {
    return samples;
  }

  @Override
  public void fill(ScratchRaster source, Samples part, float[] tile, int start) throws IOException {
    int column = part.left() - samples.left();
    float[] repeat = new float[1];
    for (int line = 0; line < part.rows(); line++) {
      int row = part.top() - samples.top() + line;
      int at = start + line * Tile.SIDE;
      source.get(row, column, tile, at, part.columns());
      if (column == 0 && own.distinctColumns() < own.columns()) {
        // A meridian that is stored twice takes the mean of its measurements.
        source.get(row, own.distinctColumns(), repeat, 0, 1);
        if (Tile.isHeight(repeat[0])) {
          tile[at] = Tile.isHeight(tile[at]) ? (tile[at] + repeat[0]) / 2 : repeat[0];
        }
      }
    }
  }

  private double eastOf(double origin) {
    double east = own.longitudeOf(0) - origin + 1e-9;
    return east - 360 * Math.floor(east / 360) - 1e-9;
  }

  /** The round step that a header's stands for, if no sample would notice the difference. */
  private static double tidied(double step, int count) {
    double turn = 360 / step;
    for (double whole : new double[] {Math.rint(turn / 360) * 360, Math.rint(turn)}) {
      boolean round = whole % 360 == 0 || Math.abs(turn - whole) < 0.01;
      if (round && whole > 0 && Math.abs(turn / whole - 1) * count < 1.0 / PHASES) {
        return 360 / whole;
      }
    }
    return step;
  }

  private static double phased(double cells) {
    return Math.rint(cells * PHASES) / PHASES;
  }

  private static double phaseOf(double cells) {
    return phased(cells - Math.floor(cells));
  }
}
