package org.orrery.terrain.elevation;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.LatLon;
import org.orrery.core.internal.Checks;

/**
 * Converts between GPS coordinates and a planet's frame, whose +Y is north, +X longitude 0 and -Z
 * 90 degrees east. Safe from any thread; allocates nothing; {@code dest} may be an argument.
 *
 * <p>A planet is a sphere and WGS 84 is not. A place keeps its latitude, longitude and height, so
 * it lands on the same spot of measured ground, and up stays up. Distances pay for that: on a
 * radius of 6,371 km they are out by up to 0.56%. Heights are taken as they are given. GPS measures
 * them from the ellipsoid, and most elevation files from the sea, which lies up to about 100 m from
 * it.
 */
public final class Wgs84 {
  private static final double EQUATOR = 6_378_137;
  private static final double FLATTENING = 1 / 298.257223563;
  private static final double ECCENTRICITY_SQUARED = FLATTENING * (2 - FLATTENING);

  /** Deeper than any mine, and shallow enough for the latitude to converge to its last bit. */
  private static final double DEEPEST = -1_000_000;

  private static final double HIGHEST = 1e15;

  private Wgs84() {}

  /** The point, on a planet of some radius, of a latitude, a longitude and a height in metres. */
  public static Vector3d pointAtDegrees(
      double latitude, double longitude, double height, double radius, Vector3d dest) {
    double distance = Checks.positive("radius", radius) + height;
    Checks.within("height", height, Math.max(DEEPEST, Math.nextUp(-radius)), HIGHEST);
    LatLon.directionAtDegrees(latitude, longitude, dest);
    return dest.set(dest.x * distance, dest.y * distance, dest.z * distance);
  }

  /** The latitude, longitude and height of a point on a planet of some radius, as x, y and z. */
  public static Vector3d degreesOfPoint(Vector3dc point, double radius, Vector3d dest) {
    double height = Checks.direction("point", point) - Checks.positive("radius", radius);
    return dest.set(LatLon.latitudeDegrees(point), LatLon.longitudeDegrees(point), height);
  }

  /** The point, on a planet of some radius, of Earth-centred, Earth-fixed (ECEF) coordinates. */
  public static Vector3d pointAtEcef(Vector3dc ecef, double radius, Vector3d dest) {
    double fromCentre = Checks.direction("ecef", ecef);
    Checks.within("the distance of ecef from the centre", fromCentre, EQUATOR + DEEPEST, HIGHEST);
    double ring = Math.sqrt(ecef.x() * ecef.x() + ecef.y() * ecef.y());
    // The normal through the point meets the axis below the centre. Each turn gains two digits.
    double rise = ecef.z();
    double length = fromCentre;
    double normal = EQUATOR;
    for (int turn = 0; turn < 9; turn++) {
      double sine = rise / length;
      normal = normalLength(sine);
      rise = ecef.z() + ECCENTRICITY_SQUARED * normal * sine;
      length = Math.sqrt(ring * ring + rise * rise);
    }
    double height = length - normal;
    double scale = (Checks.positive("radius", radius) + height) / length;
    Checks.within("the height of ecef", height, Math.nextUp(-radius), HIGHEST);
    return dest.set(ecef.x() * scale, rise * scale, -ecef.y() * scale);
  }

  /** The Earth-centred, Earth-fixed (ECEF) coordinates of a point on a planet of some radius. */
  public static Vector3d ecefOfPoint(Vector3dc point, double radius, Vector3d dest) {
    double length = Checks.direction("point", point);
    double height = length - Checks.positive("radius", radius);
    Checks.within("the height of the point", height, DEEPEST, HIGHEST);
    double sine = point.y() / length;
    double normal = normalLength(sine);
    double scale = (normal + height) / length;
    return dest.set(
        point.x() * scale,
        -point.z() * scale,
        (normal * (1 - ECCENTRICITY_SQUARED) + height) * sine);
  }

  /** From the ellipsoid to its axis, along the normal at a latitude with some sine. */
  private static double normalLength(double sine) {
    return EQUATOR / Math.sqrt(1 - ECCENTRICITY_SQUARED * sine * sine);
  }
}
