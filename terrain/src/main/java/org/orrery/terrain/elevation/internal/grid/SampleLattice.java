package org.orrery.terrain.elevation.internal.grid;

import com.google.common.base.Strings;
import java.nio.ByteBuffer;
import java.util.Locale;

/** Where the samples of a grid lie, in degrees. Rows run south and columns east. Immutable. */
public final class SampleLattice {
  public static final int BYTES = 2 * Integer.BYTES + 4 * Double.BYTES;

  /** In cells. Headers round their steps, so a whole turn or a pole is seldom met exactly. */
  private static final double SNAP = 0.05;

  /** In degrees, about a millimetre on Earth: an edge that has been rounded is still covered. */
  private static final double SLACK = 1e-8;

  private final int columns;
  private final int rows;
  private final double firstLatitude;
  private final double firstLongitude;
  private final double rowStep;
  private final double columnStep;
  private final int period;
  private final double northGap;
  private final double southGap;

  public SampleLattice(
      int columns,
      int rows,
      double firstLatitude,
      double firstLongitude,
      double rowStep,
      double columnStep) {
    if (!(rowStep >= 1e-10 && rowStep <= 180 && columnStep >= 1e-10 && columnStep <= 360)) {
      throw new IllegalArgumentException(
          "its cells of " + columnStep + " by " + rowStep + " are not a usable size in degrees");
    }
    this.columns = columns;
    this.rows = rows;
    this.firstLatitude = firstLatitude;
    this.firstLongitude = firstLongitude;
    this.rowStep = rowStep;
    double turn = 360 / columnStep;
    double whole = Math.rint(turn);
    boolean wraps = Math.abs(turn - whole) <= SNAP && (whole == columns || whole == columns - 1);
    this.period = wraps ? (int) whole : 0;
    this.columnStep = wraps ? 360 / whole : columnStep;
    this.northGap = (90 - firstLatitude) / rowStep;
    this.southGap = (latitudeOf(rows - 1) + 90) / rowStep;
    if (!(northGap >= -SNAP && southGap >= -SNAP && Math.abs(firstLongitude) <= 720)
        || columns - 1 > turn + SNAP) {
      throw new IllegalArgumentException(
          Strings.lenientFormat(
              "its samples, at x %s to %s and y %s to %s, do not fit a globe in degrees",
              firstLongitude, longitudeOf(columns - 1), latitudeOf(rows - 1), firstLatitude));
    }
  }

  public int columns() {
    return columns;
  }

  public int rows() {
    return rows;
  }

  public double latitudeOf(int row) {
    return firstLatitude - row * rowStep;
  }

  public double longitudeOf(int column) {
    return firstLongitude + column * columnStep;
  }

  public double north() {
    return reachesNorthPole() ? 90 : Math.min(90, firstLatitude + rowStep / 2);
  }

  public double south() {
    return reachesSouthPole() ? -90 : Math.max(-90, latitudeOf(rows - 1) - rowStep / 2);
  }

  public double west() {
    return period == columns - 1 && wraps() ? firstLongitude : firstLongitude - columnStep / 2;
  }

  public double east() {
    return west() + (wraps() ? 360 : Math.min(360, columns * columnStep));
  }

  public boolean covers(double latitude, double longitude) {
    double column = column(longitude);
    double slack = 0.5 + SLACK / columnStep;
    return latitude <= north() + SLACK
        && latitude >= south() - SLACK
        && (wraps() || (column >= -slack && column <= columns - 1 + slack));
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT,
        "latitude %.6f to %.6f, longitude %.6f to %.6f",
        south(),
        north(),
        west(),
        east());
  }

  /** The 40 bytes that stand for the lattice in a hash or a save. */
  public byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(BYTES);
    bytes.putInt(columns).putInt(rows).putDouble(latitudeOf(0)).putDouble(longitudeOf(0));
    return bytes.putDouble(rowStep).putDouble(columnStep).array();
  }

  public double rowStep() {
    return rowStep;
  }

  public double columnStep() {
    return columnStep;
  }

  /** Whether the columns go right round. */
  public boolean wraps() {
    return period > 0;
  }

  /** The columns that are distinct: one fewer than stored when a meridian is there twice. */
  public int distinctColumns() {
    return wraps() ? period : columns;
  }

  public boolean reachesNorthPole() {
    return wraps() && northGap <= 1 + SNAP;
  }

  public boolean reachesSouthPole() {
    return wraps() && southGap <= 1 + SNAP;
  }

  /** Rows from the first row to the pole; 0 if it lies on the pole. */
  public double northGap() {
    return northGap <= SNAP ? 0 : northGap;
  }

  /** Rows from the last row to the pole; 0 if it lies on the pole. */
  public double southGap() {
    return southGap <= SNAP ? 0 : southGap;
  }

  /** The fractional row of a latitude, which may be off the grid. */
  public double row(double latitude) {
    return (firstLatitude - latitude) / rowStep;
  }

  /** The fractional column of a longitude, in the turn that is nearest the middle of the grid. */
  public double column(double longitude) {
    double offset = (Math.abs(longitude) > 720 ? longitude % 360 : longitude) - firstLongitude;
    double middle = (columns - 1) * columnStep / 2;
    return (offset - 360 * Math.rint((offset - middle) / 360)) / columnStep;
  }

  /** The stored column that stands for any column: wrapped, or held at the edge. */
  public int storedColumn(int column) {
    if (column >= 0 && column < distinctColumns()) {
      return column;
    }
    return wraps() ? Math.floorMod(column, period) : column < 0 ? 0 : columns - 1;
  }

  /** The stored row that stands for any row. */
  public int storedRow(int row) {
    return Math.max(0, Math.min(rows - 1, row));
  }
}
