package org.orrery.terrain.elevation.internal.bake;

import java.util.Arrays;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.locationtech.proj4j.CRSFactory;
import org.locationtech.proj4j.CoordinateReferenceSystem;
import org.locationtech.proj4j.CoordinateTransform;
import org.locationtech.proj4j.CoordinateTransformFactory;
import org.locationtech.proj4j.Proj4jException;
import org.locationtech.proj4j.ProjCoordinate;
import org.locationtech.proj4j.datum.Datum;
import org.orrery.terrain.elevation.internal.decode.ProjectedGrid;

/** The only class that needs proj4j, which is optional. Its bits may follow the host. */
final class Proj4jProjection implements Projection {
  private final CoordinateTransform toMap;
  private final CoordinateTransform toDegrees;

  private Proj4jProjection(CoordinateReferenceSystem map, CoordinateReferenceSystem degrees) {
    CoordinateTransformFactory factory = new CoordinateTransformFactory();
    toMap = factory.createTransform(degrees, map);
    toDegrees = factory.createTransform(map, degrees);
  }

  static @Nullable Projection of(String system) {
    CRSFactory factory = new CRSFactory();
    try {
      CoordinateReferenceSystem map =
          system.startsWith("EPSG:")
              ? factory.createFromName(system)
              : factory.createFromParameters(null, withDatum(system, factory));
      double radius = map.getDatum().getEllipsoid().getEquatorRadius();
      int shift = map.getDatum().getTransformType();
      boolean earth = Math.abs(radius - ProjectedGrid.WEB_RADIUS) < 30_000;
      if (!earth || (radius == ProjectedGrid.WEB_RADIUS && shift == Datum.TYPE_UNKNOWN)) {
        return new Proj4jProjection(map, map.createGeographic());
      }
      // An old datum can lie hundreds of metres from WGS 84, so one with no known shift is refused.
      boolean known =
          radius == ProjectedGrid.WEB_RADIUS
              || shift == Datum.TYPE_3PARAM
              || shift == Datum.TYPE_7PARAM;
      return known
          ? new Proj4jProjection(
              map, factory.createFromParameters(null, "+proj=longlat +datum=WGS84"))
          : null;
    } catch (Proj4jException | NoSuchElementException e) {
      return null;
    }
  }

  @Override
  public void toMap(double[] point) {
    point[0] -= 360 * Math.rint(point[0] / 360);
    convert(toMap, point);
  }

  @Override
  public void toDegrees(double[] point) {
    convert(toDegrees, point);
  }

  private static String withDatum(String system, CRSFactory factory) {
    int at = system.indexOf(ProjectedGrid.DATUM_OF);
    if (at < 0) {
      return system;
    }
    String code = system.substring(at + ProjectedGrid.DATUM_OF.length());
    return system.substring(0, at)
        + factory.createFromName("EPSG:" + code).getParameterString().replace("+proj=longlat", "");
  }

  private static void convert(CoordinateTransform transform, double[] point) {
    try {
      ProjCoordinate result =
          transform.transform(new ProjCoordinate(point[0], point[1]), new ProjCoordinate());
      point[0] = result.x;
      point[1] = result.y;
    } catch (Proj4jException | IllegalStateException e) {
      Arrays.fill(point, Double.NaN);
    }
  }
}
