package org.orrery.terrain.height;

import java.util.List;
import java.util.stream.Collectors;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.elevation.ElevationMap;
import org.orrery.terrain.elevation.internal.grid.Grids;
import org.orrery.terrain.internal.field.Blend;
import org.orrery.terrain.internal.field.Constant;
import org.orrery.terrain.internal.field.Curve;
import org.orrery.terrain.internal.field.MapHeights;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.field.Product;
import org.orrery.terrain.internal.field.Spot;
import org.orrery.terrain.internal.field.Sum;
import org.orrery.terrain.internal.field.VectorSupport;
import org.orrery.terrain.internal.field.Warp;

/**
 * A number for each place on a planet: a height in metres, or a mask or factor that shapes one.
 * Features are immutable, safe from any thread, and equal when made with equal settings. One that
 * is used in several places is worked out once. Lengths are metres on the sphere of the planet's
 * radius.
 *
 * <p>Games do not implement this interface: {@link #function} wraps their own code. A feature may
 * have up to 10,000 parts, nested 100 deep, with values within 1e12 of zero.
 */
public interface Feature {
  /** The same value everywhere. */
  static Feature constant(double value) {
    return new Constant(value);
  }

  /** Features added together; 0 if there are none. */
  static Feature sum(List<? extends Feature> terms) {
    return new Sum(terms.stream().map(Node::of).collect(Collectors.toList()));
  }

  /** Starts fractal simplex noise, which runs from minus its amplitude to plus it. */
  static NoiseBuilder noise(long seed) {
    return new NoiseBuilder(seed, false);
  }

  /** Starts ridged noise, which runs from 0 in the deepest valleys to its amplitude on crests. */
  static NoiseBuilder ridges(long seed) {
    return new NoiseBuilder(seed, true);
  }

  /** Starts mountains that rivers have cut, which run from 0 on the main valleys' floors. */
  static MountainBuilder mountains(long seed) {
    return new MountainBuilder(seed);
  }

  /** Starts land masses and ocean basins, with coasts at height 0. */
  static ContinentBuilder continents(long seed) {
    return new ContinentBuilder(seed);
  }

  /** Starts craters of many sizes, on ground at height 0. */
  static CraterBuilder craters(long seed) {
    return new CraterBuilder(seed);
  }

  /** Starts FastNoiseLite's 3D OpenSimplex2, for settings that were tuned in other tools. */
  static FastNoiseLiteBuilder fastNoiseLite(int seed) {
    return new FastNoiseLiteBuilder(seed);
  }

  /** Starts a feature from the game's own code. */
  static FunctionBuilder function(HeightFunction function) {
    return new FunctionBuilder(function);
  }

  /**
   * The heights of an elevation map. A regional map fades to 0 across the outer twentieth of its
   * height and width; {@link #overlay} fades it into other ground.
   */
  static Feature elevation(ElevationMap map) {
    return constant(0).overlay(map, 0.05);
  }

  /**
   * A round mask: 1 at a place, falling smoothly to 0 at a radius in metres, measured in a straight
   * line. {@link #curve} shapes it into a volcano, a basin or an island.
   */
  static Feature spotAtDegrees(double latitude, double longitude, double radius) {
    return new Spot(latitude, longitude, radius);
  }

  /**
   * Whether noise runs on the Vector API in this JVM. That takes {@code
   * --add-modules=jdk.incubator.vector}, HotSpot's C2 compiler, and AVX2 or 64-bit ARM. Otherwise
   * plain Java gives the same bits more slowly.
   */
  static boolean usesVectorApi() {
    return VectorSupport.IN_USE;
  }

  /** No value is below this, though none need come near it. */
  double lowest();

  /** No value is above this, though none need come near it. */
  double highest();

  /** The sum of this and another. */
  default Feature plus(Feature other) {
    return sum(List.of(this, other));
  }

  /** This times another, such as a mask. Where the factor is 0, this one is not worked out. */
  default Feature times(Feature factor) {
    return new Product(Node.of(this), Node.of(factor));
  }

  /** This times a number. */
  default Feature times(double factor) {
    return times(constant(factor));
  }

  /**
   * This feature's values passed through a smooth curve, which never overshoots its points and is
   * level beyond the first and the last.
   *
   * @param inputsAndOutputs each point's input and output in turn, for 2 to 256 rising inputs
   */
  default Feature curve(double... inputsAndOutputs) {
    return new Curve(Node.of(this), inputsAndOutputs.clone());
  }

  /**
   * A mask that is 0 where this feature is at or beyond one value, 1 where it is at or beyond
   * another, and smooth in between. Either value may be the greater.
   */
  default Feature mask(double zeroAt, double oneAt) {
    if (zeroAt == oneAt) {
      throw Checks.bad(
          "oneAt", oneAt, "a value other than zeroAt, since ground cannot have a step");
    }
    return zeroAt < oneAt ? curve(zeroAt, 0, oneAt, 1) : curve(oneAt, 1, zeroAt, 0);
  }

  /**
   * This where a mask is 0, another where it is 1, and a mix between. It must stay in that range.
   */
  default Feature blend(Feature other, Feature mask) {
    return new Blend(Node.of(this), Node.of(other), Node.of(mask));
  }

  /**
   * This feature with its shapes bent: each place is moved along X, Y and Z by three noises with
   * the given settings, their amplitude in metres. Shapes fold over once that nears a tenth of the
   * wavelength. It must be below 0.28 of the planet's radius.
   */
  default Feature warp(NoiseBuilder noise) {
    return new Warp(Node.of(this), noise.variant(0), noise.variant(1), noise.variant(2));
  }

  /**
   * An elevation map in place of this feature, wherever the map has heights.
   *
   * @param margin the share of a regional map's height and width, from 1e-6 to 0.5, across which it
   *     fades in from each edge
   */
  default Feature overlay(ElevationMap map, double margin) {
    return MapHeights.over(Node.of(this), Grids.of(map), margin);
  }
}
