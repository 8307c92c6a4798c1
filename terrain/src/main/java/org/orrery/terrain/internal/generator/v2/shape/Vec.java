package org.orrery.terrain.internal.generator.v2.shape;

import org.orrery.core.Seeds;

/** An immutable vector. JOML's results follow the host's flags, so the generator has its own. */
public record Vec(double x, double y, double z) {
  /** A seeded direction, spread evenly over the sphere. */
  public static Vec random(long seed) {
    for (int part = 0; ; part += 3) {
      Vec inCube =
          new Vec(
              2 * Seeds.fraction(seed, part) - 1,
              2 * Seeds.fraction(seed, part + 1) - 1,
              2 * Seeds.fraction(seed, part + 2) - 1);
      if (inCube.dot(inCube) <= 1) {
        return inCube.unit();
      }
    }
  }

  public Vec plus(Vec other, double times) {
    return new Vec(x + other.x * times, y + other.y * times, z + other.z * times);
  }

  public Vec minus(Vec other) {
    return new Vec(x - other.x, y - other.y, z - other.z);
  }

  public Vec times(double factor) {
    return new Vec(x * factor, y * factor, z * factor);
  }

  public Vec cross(Vec other) {
    return new Vec(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
  }

  public double dot(Vec other) {
    return x * other.x + y * other.y + z * other.z;
  }

  public double length() {
    return Math.sqrt(dot(this));
  }

  public double distance(Vec other) {
    double dx = x - other.x;
    double dy = y - other.y;
    double dz = z - other.z;
    return Math.sqrt(dx * dx + dy * dy + dz * dz);
  }

  /** This with length 1, or zero if this is zero. */
  public Vec unit() {
    double length = length();
    return length == 0 ? this : times(1 / length);
  }

  /** The unit direction that is a share of the way along the chord to another. */
  public Vec towards(Vec other, double share) {
    return plus(other.minus(this), share).unit();
  }

  /** The share of the way from one point to another at which their chord is nearest to this. */
  public double shareAlong(Vec from, Vec to) {
    Vec chord = to.minus(from);
    return Curves.clamp(minus(from).dot(chord) / (chord.dot(chord) + Double.MIN_NORMAL), 0, 1);
  }
}
