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
  /** Cells along a face of the cube: fewer on small planets, so that they stay a few kilometres. */
  public int cellsAcross() {
    return (int) Math.max(24, Math.min(160, Math.sqrt(radius) / 6));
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
