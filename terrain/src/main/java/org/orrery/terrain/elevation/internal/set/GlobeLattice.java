package org.orrery.terrain.elevation.internal.set;

import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import org.orrery.core.internal.Checks;
import org.orrery.core.internal.PartReader;
import org.orrery.core.internal.PartWriter;

/**
 * Rows from pole to pole and columns right round, of which a set fills a part. Sources whose
 * samples fall on the same lattice share it, so none of them is resampled. Angles are in degrees.
 *
 * @param north the latitude of row 0, less than a row from the pole
 * @param west the longitude of column 0. If the step does not divide a turn, the last cell is short
 * @param resampled whether it holds projected data, at about twice that data's own density
 */
public record GlobeLattice(
    double rowStep, double columnStep, double north, double west, boolean resampled)
    implements Serializable {
  /** Keeps a turn of columns within an int. It is 4 cm on Earth. */
  public static final double FINEST_STEP = 360.0 / (1 << 30);

  /** Finest first, which is the order in which they win. */
  public static final Comparator<GlobeLattice> ORDER =
      Comparator.comparingDouble(GlobeLattice::dataStep)
          .thenComparingDouble(GlobeLattice::columnStep)
          .thenComparingDouble(GlobeLattice::north)
          .thenComparingDouble(GlobeLattice::west)
          .thenComparing(GlobeLattice::resampled);

  /** In cells: what rounding leaves of a whole number. */
  private static final double SNAP = 1e-5;

  /** The coarsest level has at least this step. Data fades out across one or two of its cells. */
  private static final double FADE_STEP = 0.125;

  public GlobeLattice {
    if (!(Math.min(rowStep, columnStep) >= FINEST_STEP && rowStep <= 180 && columnStep <= 360)) {
      throw new IllegalArgumentException(
          "its cells are "
              + columnStep
              + " by "
              + rowStep
              + " degrees, and a set takes none under "
              + FINEST_STEP
              + "; shrink it");
    }
    Checks.within("the first latitude", north, 90 - rowStep, 90);
    Checks.within("the first longitude", west, -1080, 1080);
  }

  /** The step of the data itself. */
  public double dataStep() {
    return resampled ? 2 * rowStep : rowStep;
  }

  /** How many levels it has, each with twice the step of the one before. */
  public int levels() {
    int levels = 1;
    for (double step = rowStep; step < FADE_STEP || (levels < 3 && step < 10); step *= 2) {
      levels++;
    }
    return levels;
  }

  /** The columns in a whole turn, which need not be a whole number. */
  public double turn() {
    return snapped(360 / columnStep);
  }

  /** The fractional row of a latitude. */
  public double row(double latitude) {
    return snapped((north - latitude) / rowStep);
  }

  public void write(PartWriter part) {
    part.writeDouble(rowStep);
    part.writeDouble(columnStep);
    part.writeDouble(north);
    part.writeDouble(west);
    part.writeBoolean(resampled);
  }

  public static GlobeLattice read(PartReader part) throws IOException {
    return new GlobeLattice(
        part.readDouble(),
        part.readDouble(),
        part.readDouble(),
        part.readDouble(),
        part.readBoolean());
  }

  private static double snapped(double cells) {
    return Math.abs(cells - Math.rint(cells)) < SNAP ? Math.rint(cells) : cells;
  }
}
