package org.orrery.terrain.height;

import org.joml.Vector3d;
import org.orrery.terrain.internal.surface.Sample;

/**
 * Everything about the ground at one place, in metres in the planet's frame. It is filled again by
 * each query, so copy what you keep, and use it from one thread at a time. Only the library
 * implements it, and methods may be added.
 *
 * <p>Only {@code temperate}, {@code desert}, {@code barren} and {@code icy} planets have a climate.
 * On others the temperature, rainfall and rock's hardness are NaN.
 */
public interface SurfaceSample {
  /** An empty sample, for a planet to fill. */
  static SurfaceSample create() {
    return new Sample();
  }

  /** The point on the ground; under water, on the floor. */
  Vector3d point(Vector3d dest);

  /** The ground's unit normal. */
  Vector3d normal(Vector3d dest);

  /** The ground's height above sea level, or above the radius where there is no sea. */
  double heightAboveSea();

  /** Radians from level. */
  double slope();

  /** Degrees north, from -90 to 90. */
  double latitudeDegrees();

  /** What covers the ground. */
  Water water();

  /** The metres of water over the ground; 0 where it is dry. */
  double waterDepth();

  /** The height of the water's surface above the planet's radius; NaN where it is dry. */
  double waterLevel();

  /** The water's velocity in metres a second; zero except in a river. */
  Vector3d flow(Vector3d dest);

  /** The year's mean in degrees Celsius. */
  double temperatureCelsius();

  /** The rain and melted snow of a year. */
  double rainfallMillimetres();

  /** How well the bedrock resists wear, from 0 for loose sediment to 1 for granite. */
  double rockHardness();

  /**
   * The biome. While a game's rules are choosing it, this is the one that the planet would have had
   * without them.
   */
  Biome biome();

  /** How much of the ground shows a material, from 0 to 1. The weights add up to 1. */
  double blendWeight(GroundMaterial material);

  /** The value of one of the game's named layers. */
  double layer(String name);
}
