package org.orrery.terrain.elevation.internal.grid;

import java.util.stream.IntStream;

/**
 * Latitude and longitude of a unit vector, within 1e-13 degrees. Only the four operations and a
 * root are used, so the bits are the same everywhere, without StrictMath's native call per vertex.
 */
public final class MapAngles {
  private static final int STEPS = 32;
  private static final double DEGREES = 180 / Math.PI;
  private static final double[] ARCTANGENTS =
      IntStream.rangeClosed(0, STEPS)
          .mapToDouble(step -> StrictMath.atan((double) step / STEPS) * DEGREES)
          .toArray();

  private MapAngles() {}

  public static double latitude(double x, double y, double z) {
    return atan2(y, Math.sqrt(x * x + z * z));
  }

  public static double longitude(double x, double z) {
    return atan2(-z, x);
  }

  private static double atan2(double y, double x) {
    double across = Math.abs(x);
    double up = Math.abs(y);
    boolean steep = up > across;
    double small = steep ? across : up;
    double large = steep ? up : across;
    if (large == 0) {
      return 0;
    }
    // Turning back by the nearest tabled angle leaves a tangent under 1/64, whose ninth power, the
    // first that the series drops, is below 1e-16.
    int step = (int) (small / large * STEPS + 0.5);
    double tabled = step * (1.0 / STEPS);
    double rest = (small - tabled * large) / (large + tabled * small);
    double square = rest * rest;
    double series = rest * (1 - square * (1.0 / 3 - square * (1.0 / 5 - square * (1.0 / 7))));
    double angle = ARCTANGENTS[step] + series * DEGREES;
    angle = steep ? 90 - angle : angle;
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 ? -angle : angle;
  }
}
