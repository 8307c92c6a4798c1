package org.orrery.terrain.internal.generator.v1;

import org.orrery.core.internal.Checks;

/** The worlds that presets imitate. A save holds the code, so none may change. */
public enum World {
  EARTH(1, 6_371_000),
  MOON(2, 1_737_400),
  MARS(3, 3_389_500);

  public final int code;
  private final double trueRadius;

  World(int code, double trueRadius) {
    this.code = code;
    this.trueRadius = trueRadius;
  }

  /** What the layout of a world of some radius is scaled by: continents, basins, provinces. */
  double layoutScale(double radius) {
    return Checks.within("radius", radius, 1, 1e8) / trueRadius;
  }

  /**
   * What its heights and landforms are scaled by. They change less than the radius, so that a toy
   * planet still has hills to a walker and a giant's mountains stay believable.
   */
  double reliefScale(double radius) {
    double root = Math.sqrt(Math.sqrt(layoutScale(radius)));
    return root < 1 ? root * root * root : root;
  }
}
