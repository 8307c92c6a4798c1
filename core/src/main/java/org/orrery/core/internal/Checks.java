package org.orrery.core.internal;

import org.joml.Vector3dc;

/** Argument checks that name the value and the remedy, and allocate nothing when they pass. */
public final class Checks {
  private Checks() {}

  public static double finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw bad(name, value, "a finite number");
    }
    return value;
  }

  public static void finite(String name, double x, double y, double z) {
    // A product with zero is zero for every finite number and NaN for the rest.
    if (x * 0 + y * 0 + z * 0 != 0) {
      throw bad(name, text(x, y, z), "finite coordinates");
    }
  }

  public static void finite(String name, Vector3dc vector) {
    finite(name, vector.x(), vector.y(), vector.z());
  }

  public static double positive(String name, double value) {
    if (!(value > 0 && value < Double.POSITIVE_INFINITY)) {
      throw bad(name, value, "a finite number above 0");
    }
    return value;
  }

  public static double nonNegative(String name, double value) {
    if (!(value >= 0 && value < Double.POSITIVE_INFINITY)) {
      throw bad(name, value, "a finite number, 0 or more");
    }
    return value;
  }

  /** Checks that a number is between two others, both allowed. */
  public static double within(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw bad(name, value, "a number from " + min + " to " + max);
    }
    return value;
  }

  /** Checks that a whole number is between two others, both allowed. */
  public static int wholeWithin(String name, int value, int min, int max) {
    if (value < min || value > max) {
      throw bad(name, value, max == Integer.MAX_VALUE ? min + " or more" : min + " to " + max);
    }
    return value;
  }

  /** Checks that a vector points somewhere, and returns its length. */
  public static double direction(String name, double x, double y, double z) {
    double length = Math.sqrt(x * x + y * y + z * z);
    if (!(length >= 1e-150 && length <= 1e150)) {
      throw bad(name, text(x, y, z), "a finite vector that is not zero (length 1e-150 to 1e150)");
    }
    return length;
  }

  /** Checks that a vector points somewhere, and returns its length. */
  public static double direction(String name, Vector3dc vector) {
    return direction(name, vector.x(), vector.y(), vector.z());
  }

  /** An exception that reads "name is value; pass wanted". */
  public static IllegalArgumentException bad(String name, Object value, String wanted) {
    return new IllegalArgumentException(name + " is " + value + "; pass " + wanted);
  }

  /** Coordinates with every digit, which JOML's own text form drops. */
  public static String text(double x, double y, double z) {
    return "(" + x + ", " + y + ", " + z + ")";
  }
}
