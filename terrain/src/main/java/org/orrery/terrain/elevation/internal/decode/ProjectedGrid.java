package org.orrery.terrain.elevation.internal.decode;

/**
 * Where the samples of a grid lie in a map projection. The sample at a column and row is at {@code
 * (x + column * xPerColumn + row * xPerRow, y + column * yPerColumn + row * yPerRow)}.
 *
 * @param system "EPSG:" and a code, or PROJ's parameters
 */
public record ProjectedGrid(
    int columns,
    int rows,
    double x,
    double xPerColumn,
    double xPerRow,
    double y,
    double yPerColumn,
    double yPerRow,
    String system) {
  /** The system of web tiles, which needs no projection library. */
  public static final String WEB_MERCATOR = "EPSG:3857";

  /** Ends a list of parameters whose datum is that of the EPSG system whose code follows. */
  public static final String DATUM_OF = "+datum_of=";

  /** The radius of Web Mercator's sphere. */
  public static final double WEB_RADIUS = 6_378_137;
}
