package org.orrery.terrain;

import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.orrery.core.LatLon;
import org.orrery.core.Pose;
import org.orrery.core.Rotations;

/** Where a pose is over a planet and which way it faces, as a map would put it. Immutable. */
public final class Place {
  private final double latitude;
  private final double longitude;
  private final double heading;
  private final double heightAboveGround;

  Place(Pose pose, double groundRadius) {
    Vector3d position = pose.translation(new Vector3d());
    latitude = LatLon.latitudeDegrees(position);
    longitude = LatLon.longitudeDegrees(position);
    heightAboveGround = pose.distance() - groundRadius;
    Vector3d up = LatLon.directionAtDegrees(latitude, longitude, position);
    Vector3d east = east(longitude);
    Vector3d north = north(up, east);
    // In the pose's own frame, forward is -Z.
    pose.inverseTransformDirection(east, east);
    pose.inverseTransformDirection(north, north);
    double angle = StrictMath.atan2(-east.z, -north.z);
    if (east.z * east.z + north.z * north.z < 1e-18) {
      // Straight up or down, it heads the way that it would if it pitched back to level.
      angle = StrictMath.atan2(-north.x, east.x);
    }
    heading = (Math.toDegrees(angle) + 360) % 360;
  }

  /** The latitude, from -90 to 90. */
  public double latitudeDegrees() {
    return latitude;
  }

  /** The east longitude, from -180 to 180; 0 exactly over a pole. */
  public double longitudeDegrees() {
    return longitude;
  }

  /** Where the pose's -Z points, clockwise from north: 0 or more and below 360. */
  public double headingDegrees() {
    return heading;
  }

  /** The metres above the finest mesh; negative under it. */
  public double heightAboveGround() {
    return heightAboveGround;
  }

  @Override
  public String toString() {
    String where = latitude + " N, " + longitude + " E, heading " + heading;
    return "Place[" + where + ", " + heightAboveGround + " m above ground]";
  }

  static Pose upright(Vector3d up, double longitude, double heading, double radius, Pose dest) {
    Vector3d east = east(longitude);
    Vector3d north = north(up, east);
    Vector3d compass = LatLon.directionAtDegrees(0, heading, new Vector3d());
    double northward = compass.x;
    double eastward = -compass.z;
    Vector3d forward =
        new Vector3d(
            northward * north.x + eastward * east.x,
            northward * north.y,
            northward * north.z + eastward * east.z);
    Quaterniond turn = Rotations.lookingAlong(forward, up, new Quaterniond());
    return dest.set(up.x * radius, up.y * radius, up.z * radius, turn.x, turn.y, turn.z, turn.w);
  }

  static Vector3d east(double longitude) {
    Vector3d outward = LatLon.directionAtDegrees(0, longitude, new Vector3d());
    return outward.set(outward.z, 0, -outward.x);
  }

  static Vector3d north(Vector3d up, Vector3d east) {
    return new Vector3d(up.y * east.z, up.z * east.x - up.x * east.z, -up.y * east.x);
  }
}
