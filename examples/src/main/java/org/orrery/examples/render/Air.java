package org.orrery.examples.render;

import org.joml.Vector3d;
import org.joml.Vector3dc;

/** A planet's atmosphere, which scatters sunlight once: blue sky, haze and a glowing limb. */
public final class Air {
  /** Makes air around a planet whose centre is given in the camera's frame. */
  @FunctionalInterface
  public interface Kind {
    Air around(Vector3dc centre, double radius);
  }

  private static final int STEPS = 8;
  private static final double GROUND_HAZE = 0.55;
  private static final double SKY_HAZE = 1.5;
  private static final double TOP_IN_SCALE_HEIGHTS = 9;

  private final Vector3d centre;
  private final double radius;
  private final double scaleHeight;
  private final Vector3dc thickness;

  private Air(Vector3dc centre, double radius, double scaleHeight, Vector3dc thickness) {
    this.centre = new Vector3d(centre);
    this.radius = radius;
    this.scaleHeight = scaleHeight;
    this.thickness = thickness;
  }

  /** Clear blue air around a planet whose centre is given in the camera's frame. */
  public static Air earthLike(Vector3dc centre, double radius) {
    return new Air(centre, radius, radius / 700, new Vector3d(0.026, 0.052, 0.105));
  }

  /** Thin dusty air around a planet whose centre is given in the camera's frame. */
  public static Air marsLike(Vector3dc centre, double radius) {
    return new Air(centre, radius, radius / 300, new Vector3d(0.05, 0.031, 0.02));
  }

  /** The light that the sky sheds on a surface near the camera; none, seen from space. */
  double skylight(Vector3dc normal, Vector3dc toSun) {
    double distance = centre.length();
    double day = Math.min(1, Math.max(0, -3 * centre.dot(toSun) / distance));
    double within = Math.max(0, 1 - (distance - radius) / (TOP_IN_SCALE_HEIGHTS * scaleHeight));
    return day * within * (0.11 - 0.06 * centre.dot(normal) / distance);
  }

  /** Dims the light that comes from a distance along a unit ray, and adds the air's own glow. */
  void apply(Vector3dc ray, double distance, Vector3dc toSun, Vector3d light) {
    double closest = ray.dot(centre);
    double missSquared = centre.lengthSquared() - closest * closest;
    double top = radius + TOP_IN_SCALE_HEIGHTS * scaleHeight;
    if (missSquared >= top * top) {
      return;
    }
    double halfChord = Math.sqrt(top * top - missSquared);
    double start = Math.max(0, closest - halfChord);
    double step = (Math.min(distance, closest + halfChord) - start) / STEPS;
    double towardSun = ray.dot(toSun);
    double glow = 0.8 + 0.25 * towardSun * towardSun + 0.01 / (1.006 - towardSun);
    // Haze over the ground is kept thin, so that the terrain is what shows.
    double haze = distance < closest + halfChord ? GROUND_HAZE : SKY_HAZE;
    for (int i = STEPS - 1; i >= 0 && step > 0; i--) {
      double along = start + (i + 0.5) * step;
      double fromCentre = Math.sqrt(missSquared + (along - closest) * (along - closest));
      double density = Math.exp(-Math.max(0, fromCentre - radius) / scaleHeight);
      double sunHeight = (along * towardSun - centre.dot(toSun)) / fromCentre;
      double lit = glow * Math.min(1, Math.max(0, 0.35 + 3 * sunHeight));
      double amount = haze * density * step / scaleHeight;
      light.set(
          blend(light.x, lit * tint(thickness.x()), amount * thickness.x()),
          blend(light.y, lit * tint(thickness.y()), amount * thickness.y()),
          blend(light.z, lit * tint(thickness.z()), amount * thickness.z()));
    }
  }

  // Thick air would turn white; this keeps some of its colour at the horizon.
  private double tint(double channel) {
    return 0.62 + 0.38 * channel / thickness.get(thickness.maxComponent());
  }

  private static double blend(double behind, double glow, double opticalDepth) {
    return glow + (behind - glow) / (1 + opticalDepth * (1 + opticalDepth / 2));
  }
}
