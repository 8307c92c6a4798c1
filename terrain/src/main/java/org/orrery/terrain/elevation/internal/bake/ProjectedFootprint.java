package org.orrery.terrain.elevation.internal.bake;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.decode.ProjectedGrid;
import org.orrery.terrain.elevation.internal.set.Box;
import org.orrery.terrain.elevation.internal.set.GlobeLattice;
import org.orrery.terrain.elevation.internal.set.Level;
import org.orrery.terrain.elevation.internal.set.Tile;

/**
 * A projected source, resampled onto a lattice at least twice as dense. It reaches the outer edges
 * of its cells, so neighbouring sources leave no gap.
 */
final class ProjectedFootprint implements Footprint {
  private static final int POINTS_A_SIDE = 64;

  /** Places are projected exactly at every eighth sample, and interpolated in between. */
  private static final int STRIDE = 8;

  /** Wider columns than this, in degrees, curve too much for that. */
  private static final double WIDEST_STRIDDEN = 0.01;

  private final ProjectedGrid grid;
  private final Projection projection;
  private final Box box;
  private final GlobeLattice lattice;
  private final Samples samples;
  private final CubicWindow window = new CubicWindow();

  /** Added to a longitude on the lattice to give the one that the projection knows it by. */
  private final double unwinding;

  private ProjectedFootprint(ProjectedGrid grid, Projection projection, Box box, double cell) {
    this.grid = grid;
    this.projection = projection;
    this.box = box;
    // Steps come from a short list, so that neighbouring sources share a lattice.
    double turn = 90;
    for (int i = 0; 360 / turn > cell / 2 && turn < 1 << 29; i++) {
      turn = i % 2 == 0 ? turn / 2 * 3 : turn / 3 * 4;
    }
    double rowStep = 360 / turn;
    double nearestEquator = Math.max(0, Math.max(box.south(), -box.north()));
    double columnStep = rowStep;
    for (; 2 * columnStep * cosine(nearestEquator) <= rowStep && turn % 2 == 0; turn /= 2) {
      columnStep *= 2;
    }
    lattice = new GlobeLattice(rowStep, columnStep, 90, -180, true);
    Level level = new Level(lattice, 0, 0);
    int top = Math.max(0, (int) lattice.row(box.north()) - 1);
    int bottom = Math.min(level.rows - 1, (int) lattice.row(box.south()) + 2);
    long left = (long) Math.floor((box.west() + 180) / columnStep);
    long columns = Math.min(level.columns, (long) ((box.east() - box.west()) / columnStep) + 3);
    int wrapped = (int) Math.floorMod(left, (long) level.columns);
    unwinding = (double) (left - wrapped) * columnStep;
    samples = new Samples(top, wrapped, bottom - top + 1, (int) columns);
  }

  /** Null if the projection is not known, or does not put all the grid's edges on the globe. */
  static @Nullable ProjectedFootprint of(ProjectedGrid grid) {
    Projection projection = Projection.of(grid.system());
    if (projection == null) {
      return null;
    }
    double column = (grid.columns() - 1) / 2.0;
    double row = (grid.rows() - 1) / 2.0;
    double[] middle = degreesAt(grid, projection, column, row);
    double cell =
        Math.min(
            arc(middle, degreesAt(grid, projection, column + 1, row)),
            arc(middle, degreesAt(grid, projection, column, row + 1)));
    double[] back = cellAt(grid, projection, middle[0], middle[1]);
    Box box = boxOf(grid, projection, middle[0]);
    if (box == null || !(cell > 0 && Math.hypot(back[0] - column, back[1] - row) < 0.5)) {
      return null;
    }
    ProjectedFootprint footprint = new ProjectedFootprint(grid, projection, box, cell);
    double count = (double) footprint.samples.rows() * footprint.samples.columns();
    return count <= 1000.0 * grid.columns() * grid.rows() + 1e6 ? footprint : null;
  }

  @Override
  public GlobeLattice lattice() {
    return lattice;
  }

  @Override
  public Box box() {
    return box;
  }

  @Override
  public Samples samples() {
    return samples;
  }

  @Override
  public void fill(ScratchRaster source, Samples part, float[] tile, int start) throws IOException {
    int stride = lattice.columnStep() > WIDEST_STRIDDEN ? 1 : STRIDE;
    int across = (part.columns() - 1) / stride + 2;
    double[] columns = new double[across * ((part.rows() - 1) / stride + 2)];
    double[] rows = new double[columns.length];
    for (int i = 0; i < columns.length; i++) {
      int row = part.top() + i / across * stride;
      int column = part.left() + i % across * stride;
      double latitude = 90 - row * lattice.rowStep();
      double longitude = column * lattice.columnStep() - 180 + unwinding;
      // A row beyond the south pole carries on up the other side.
      double[] cell =
          latitude < -90
              ? cellAt(grid, projection, longitude + 180, -180 - latitude)
              : cellAt(grid, projection, longitude, latitude);
      columns[i] = cell[0];
      rows[i] = cell[1];
    }
    if (!window.load(source, columns, rows)) {
      return;
    }
    for (int row = 0; row < part.rows(); row++) {
      double down = (double) (row % stride) / stride;
      for (int column = 0; column < part.columns(); column++) {
        int node = row / stride * across + column / stride;
        double along = (double) (column % stride) / stride;
        tile[start + row * Tile.SIDE + column] =
            window.heightAt(
                between(columns, node, across, along, down),
                between(rows, node, across, along, down));
      }
    }
  }

  private static double between(double[] nodes, int at, int across, double along, double down) {
    double upper = nodes[at] + along * (nodes[at + 1] - nodes[at]);
    double lower = nodes[at + across] + along * (nodes[at + across + 1] - nodes[at + across]);
    return upper + down * (lower - upper);
  }

  private static @Nullable Box boxOf(ProjectedGrid grid, Projection projection, double middle) {
    double south = 90;
    double north = -90;
    double west = 0;
    double east = 0;
    for (int i = 0; i < 4 * (POINTS_A_SIDE + 1); i++) {
      double along = (double) (i >> 2) / POINTS_A_SIDE;
      double column = (i & 2) == 0 ? along : i & 1;
      double row = (i & 2) == 0 ? i & 1 : along;
      double[] place =
          degreesAt(grid, projection, column * grid.columns() - 0.5, row * grid.rows() - 0.5);
      if (!(Math.abs(place[1]) <= 90 && Math.abs(place[0]) <= 360)) {
        return null;
      }
      south = Math.min(south, place[1]);
      north = Math.max(north, place[1]);
      double away = place[0] - middle;
      away -= Math.abs(away) > 180.001 ? Math.copySign(360, away) : 0;
      west = Math.min(west, away);
      east = Math.max(east, away);
    }
    boolean holdsNorth = holds(grid, cellAt(grid, projection, 0, 90));
    boolean holdsSouth = holds(grid, cellAt(grid, projection, 0, -90));
    return holdsNorth || holdsSouth
        ? new Box(holdsSouth ? -90 : south, holdsNorth ? 90 : north, -180, 180)
        : new Box(south, north, middle + west, middle + west + Math.min(360, east - west));
  }

  private static boolean holds(ProjectedGrid grid, double[] cell) {
    return Math.abs(cell[0] - (grid.columns() - 1) / 2.0) <= grid.columns() / 2.0 + 1e-6
        && Math.abs(cell[1] - (grid.rows() - 1) / 2.0) <= grid.rows() / 2.0 + 1e-6;
  }

  /** The longitude and latitude of a fractional column and row. */
  private static double[] degreesAt(
      ProjectedGrid grid, Projection projection, double column, double row) {
    double[] point = {
      grid.x() + column * grid.xPerColumn() + row * grid.xPerRow(),
      grid.y() + column * grid.yPerColumn() + row * grid.yPerRow()
    };
    projection.toDegrees(point);
    return point;
  }

  /** The fractional column and row of a place. */
  private static double[] cellAt(
      ProjectedGrid grid, Projection projection, double longitude, double latitude) {
    double[] point = {longitude, latitude};
    projection.toMap(point);
    double x = point[0] - grid.x();
    double y = point[1] - grid.y();
    double area = grid.xPerColumn() * grid.yPerRow() - grid.xPerRow() * grid.yPerColumn();
    point[0] = (x * grid.yPerRow() - y * grid.xPerRow()) / area;
    point[1] = (y * grid.xPerColumn() - x * grid.yPerColumn()) / area;
    return point;
  }

  /** The degrees of arc between two places that are close together. */
  private static double arc(double[] one, double[] other) {
    double east = 2 * StrictMath.sin(Math.toRadians(other[0] - one[0]) / 2);
    double north = Math.toRadians(other[1] - one[1]);
    return Math.toDegrees(
        Math.sqrt(north * north + cosine(one[1]) * cosine(other[1]) * east * east));
  }

  private static double cosine(double degrees) {
    return StrictMath.cos(Math.toRadians(degrees));
  }
}
