package org.orrery.core;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.internal.Checks;

/**
 * Latitude and east longitude, in degrees, in a body's own frame: +Y is north, +X is longitude 0
 * and -Z is 90 degrees east. Safe from any thread.
 */
public final class LatLon {
  private LatLon() {}

  /** The unit vector at a latitude from -90 to 90 and any east longitude. */
  public static Vector3d directionAtDegrees(double latitude, double longitude, Vector3d dest) {
    Checks.within("latitude in degrees", latitude, -90, 90);
    Checks.finite("longitude in degrees", longitude);
    double ring = sinDegrees(latitude, 1);
    return dest.set(
        ring * sinDegrees(longitude, 1) + 0.0,
        sinDegrees(latitude, 0) + 0.0,
        0.0 - ring * sinDegrees(longitude, 0));
  }

  /** The latitude of a direction of any length but zero, from -90 to 90. */
  public static double latitudeDegrees(Vector3dc direction) {
    Checks.direction("direction", direction);
    double ring = Math.sqrt(direction.x() * direction.x() + direction.z() * direction.z());
    return Math.toDegrees(StrictMath.atan2(direction.y(), ring));
  }

  /** The east longitude of a direction of any length but zero, -180 to 180; 0 at the poles. */
  public static double longitudeDegrees(Vector3dc direction) {
    Checks.direction("direction", direction);
    return Math.toDegrees(StrictMath.atan2(0.0 - direction.z(), direction.x() + 0.0));
  }

  // Reducing in degrees is exact, so poles and quarter turns come out as exact zeros and ones.
  private static double sinDegrees(double degrees, int extraQuarters) {
    double turn = degrees % 360;
    double quarters = Math.rint(turn / 90);
    double rest = Math.toRadians(turn - 90 * quarters);
    int quadrant = ((int) quarters + extraQuarters) & 3;
    double value = (quadrant & 1) == 0 ? StrictMath.sin(rest) : StrictMath.cos(rest);
    return quadrant < 2 ? value : -value;
  }
}
