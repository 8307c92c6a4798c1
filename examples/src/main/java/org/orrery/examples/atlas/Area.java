package org.orrery.examples.atlas;

import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.Rotations;

/** A rectangle of latitude and east longitude, in degrees. */
public record Area(double south, double north, double west, double east) {
  public static final Area WHOLE = new Area(-90, 90, -180, 180);

  Vector3d centre() {
    return LatLon.directionAtDegrees((south + north) / 2, (west + east) / 2, new Vector3d());
  }

  /** Radians from the centre to the farthest corner. */
  double reach() {
    return Math.max(angleTo(south), angleTo(north));
  }

  /** Whether so little of the planet is in the area that it is better seen from close by. */
  boolean isLocal() {
    return east - west < 90 && reach() < 0.5;
  }

  /** Whether a direction is in the area or within about so many radians of it. */
  boolean isWithin(double angle, Vector3d direction) {
    double latitude = LatLon.latitudeDegrees(direction);
    double offMiddle =
        Math.IEEEremainder(LatLon.longitudeDegrees(direction) - (west + east) / 2, 360);
    double sideways =
        (Math.abs(offMiddle) - (east - west) / 2) * Math.cos(Math.toRadians(latitude));
    return Math.max(sideways, Math.max(south - latitude, latitude - north))
        <= Math.toDegrees(angle);
  }

  private double angleTo(double latitude) {
    return Rotations.angleBetween(
        centre(), LatLon.directionAtDegrees(latitude, west, new Vector3d()));
  }
}
