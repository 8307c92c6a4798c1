package org.orrery.terrain.internal.generator.v2.globe;

/**
 * What the planet-wide stage is told.
 *
 * @param seaShare the share of the planet under the sea
 * @param rain how much rain falls, where 1 is as on Earth
 * @param warmth degrees added to every temperature
 */
public record GlobeSettings(
    long seed, double radius, double ruggedness, double seaShare, double rain, double warmth) {
  /** The metres between the finest valleys, on any planet large enough to hold them. */
  public static final double FINEST_SPACING = 1954;

  /** Cells along a face of the cube, each a power of two times the finest spacing. */
  public int cellsAcross() {
    double most = Math.max(48, Math.min(161, Math.sqrt(radius) / 5));
    double cells = radius * Math.PI / 2 / FINEST_SPACING;
    while (cells > most) {
      cells /= 2;
    }
    return (int) Math.max(24, Math.round(cells));
  }

  /** Metres between neighbouring points of the grid. */
  public double cellSize() {
    return radius * Math.PI / 2 / cellsAcross();
  }

  /** What Earth's heights are multiplied by, so that a small planet stays round. */
  public double heightScale() {
    return cellSize() < 62_000 ? StrictMath.pow(cellSize() / 62_000, 0.75) : 1;
  }
}
