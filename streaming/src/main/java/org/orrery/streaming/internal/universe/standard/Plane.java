package org.orrery.streaming.internal.universe.standard;

import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.orrery.core.Time;
import org.orrery.core.internal.Checks;
import org.orrery.spatial.Orbit;

/**
 * Right-handed unit axes for a disc or an orbit, which turns from {@code first} towards {@code
 * second}. It does its own arithmetic, as JOML's changes with the host's flags.
 */
record Plane(Vector3dc first, Vector3dc second, Vector3dc normal) {
  static Plane about(Vector3dc normal) {
    Vector3d aside = Math.abs(normal.y()) < 0.9 ? new Vector3d(0, 1, 0) : new Vector3d(1, 0, 0);
    Vector3d first = unit(cross(aside, normal));
    return new Plane(first, cross(normal, first), normal);
  }

  /** A plane that leans from this one by an angle, towards a random side. */
  Plane tilted(double angle, Dice dice) {
    return about(unit(polar(StrictMath.sin(angle), dice.angle(), StrictMath.cos(angle))));
  }

  Vector3d point(double a, double b, double height) {
    return new Vector3d(
        a * first.x() + b * second.x() + height * normal.x(),
        a * first.y() + b * second.y() + height * normal.y(),
        a * first.z() + b * second.z() + height * normal.z());
  }

  Vector3d polar(double radius, double angle, double height) {
    return point(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), height);
  }

  /** An ellipse in this plane, with a random bearing and a random place along it. */
  Orbit ellipse(double mu, double semiMajorAxis, double eccentricity, Dice dice) {
    double periapsis = semiMajorAxis * (1 - eccentricity);
    double speed = Math.sqrt(mu * (1 + eccentricity) / periapsis);
    double bearing = dice.angle();
    Time passage = Time.ofSeconds(-dice.angle() * semiMajorAxis * Math.sqrt(semiMajorAxis / mu));
    return Orbit.fromState(
        mu, polar(periapsis, bearing, 0), polar(speed, bearing + Math.PI / 2, 0), passage);
  }

  /** The circle, as near this plane as can be, that is at a point at time zero. */
  Orbit circleThrough(Vector3dc point, double radiansPerSecond) {
    double radius = Checks.direction("point", point);
    double speed = radiansPerSecond * radius;
    Vector3d velocity = scaled(unit(cross(normal, point)), speed);
    return Orbit.fromState(speed * speed * radius, point, velocity, Time.ZERO);
  }

  static Vector3d scaled(Vector3dc v, double factor) {
    return new Vector3d(v.x() * factor, v.y() * factor, v.z() * factor);
  }

  private static Vector3d unit(Vector3dc v) {
    return scaled(v, 1 / Checks.direction("a direction", v));
  }

  private static Vector3d cross(Vector3dc a, Vector3dc b) {
    return new Vector3d(
        a.y() * b.z() - a.z() * b.y(),
        a.z() * b.x() - a.x() * b.z(),
        a.x() * b.y() - a.y() * b.x());
  }
}
