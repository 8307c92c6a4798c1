package org.orrery.terrain.elevation.internal.set;

/**
 * One resolution of a lattice: every sample of it, or every second, fourth and so on. Rows and
 * columns are counted in this level's own samples.
 */
public final class Level {
  /** The tiles along each side of a pack, which is one file. */
  public static final int PACK_SIDE = 8;

  public final GlobeLattice lattice;
  public final int layer;
  public final int shift;
  public final int rows;
  public final int columns;
  final double rowStep;
  final double columnStep;

  /** The fractional rows of the poles, and the fractional columns in a turn. */
  public final double northRow;

  public final double southRow;
  final double turn;

  /** Takes the lattice's number in its set, and how many times its step is doubled. */
  public Level(GlobeLattice lattice, int layer, int shift) {
    this.lattice = lattice;
    this.layer = layer;
    this.shift = shift;
    rowStep = Math.scalb(lattice.rowStep(), shift);
    columnStep = Math.scalb(lattice.columnStep(), shift);
    northRow = Math.scalb(lattice.row(90), -shift);
    southRow = Math.scalb(lattice.row(-90), -shift);
    turn = Math.scalb(lattice.turn(), -shift);
    rows = (int) southRow + 1;
    columns = (int) Math.ceil(turn);
  }

  /** The degrees between the samples of the data that it holds. */
  double dataStep() {
    return Math.max(lattice.dataStep(), rowStep);
  }

  double row(double latitude) {
    return Math.max(northRow, Math.min(southRow, (lattice.north() - latitude) / rowStep));
  }

  /** The fractional column of a longitude, from 0 up to a turn. */
  double column(double longitude) {
    double east = longitude - lattice.west();
    return Math.max(
        0, Math.min(Math.nextDown(turn), (east - 360 * Math.floor(east / 360)) / columnStep));
  }

  /** The bits after the binary point that a height keeps. */
  public int fractionBits() {
    double metres = rowStep * 111_000;
    return metres < 4 ? 8 : metres < 16 ? 6 : shift == 0 || metres < 64 ? 4 : 2;
  }

  /** The path of a pack within a set, with '/' between names. */
  public String packName(int packRow, int packColumn) {
    return layer + "/" + shift + "/" + packRow + "_" + packColumn + ".tiles";
  }

  /** One number for a row and a column, of tiles or of packs, that sorts by row. */
  public static long key(int row, int column) {
    return (long) row << 32 | column;
  }

  public static int rowOf(long key) {
    return (int) (key >> 32);
  }

  public static int columnOf(long key) {
    return (int) key;
  }
}
