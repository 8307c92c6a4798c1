package org.orrery.terrain.elevation.internal.bake;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.decode.ProjectedGrid;
import org.orrery.terrain.elevation.internal.decode.RefusalAdvice;

/** A map projection. A point that it cannot convert becomes NaN. For one thread. */
interface Projection {
  /** Turns a longitude and a latitude in degrees into an x and a y, in place. */
  void toMap(double[] point);

  /** The reverse. */
  void toDegrees(double[] point);

  /** The projection of a {@link ProjectedGrid#system}, or null if it is not known. */
  static @Nullable Projection of(String system) {
    if (system.equals(ProjectedGrid.WEB_MERCATOR)) {
      return new WebMercator();
    }
    try {
      return Proj4jProjection.of(system);
    } catch (NoClassDefFoundError | IllegalStateException e) {
      IllegalArgumentException refusal =
          RefusalAdvice.reproject(
              "it is projected, which needs org.locationtech.proj4j:proj4j and proj4j-epsg; add those to the class path. Otherwise",
              Double.NaN);
      refusal.initCause(e);
      throw refusal;
    }
  }

  /** The projection of web tiles. */
  final class WebMercator implements Projection {
    @Override
    public void toMap(double[] point) {
      point[0] = Math.toRadians(point[0]) * ProjectedGrid.WEB_RADIUS;
      double tangent = StrictMath.tan(Math.toRadians(45 + point[1] / 2));
      point[1] = StrictMath.log(tangent) * ProjectedGrid.WEB_RADIUS;
    }

    @Override
    public void toDegrees(double[] point) {
      point[0] = Math.toDegrees(point[0] / ProjectedGrid.WEB_RADIUS);
      point[1] =
          Math.toDegrees(StrictMath.atan(StrictMath.sinh(point[1] / ProjectedGrid.WEB_RADIUS)));
    }
  }
}
