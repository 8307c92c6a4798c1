package org.orrery.terrain.height;

import java.util.Objects;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.internal.field.GameFunction;
import org.orrery.terrain.internal.field.Node;
import org.orrery.terrain.internal.surface.Names;

/**
 * Settings for {@link Feature#function}. Orrery cannot see inside the function, so bounds, skirts
 * and raycasts rest on what is stated here. With a range alone they are safe but loose: state a
 * slope if you can, and a curvature if the function is smooth. For one thread.
 */
public final class FunctionBuilder {
  private final HeightFunction function;
  private String name = "";
  private double lowest = Double.NaN;
  private double highest = Double.NaN;
  private double maxSlope = Double.POSITIVE_INFINITY;
  private double maxCurvature = Double.POSITIVE_INFINITY;

  FunctionBuilder(HeightFunction function) {
    this.function = Objects.requireNonNull(function, "function is null; pass a lambda");
  }

  /** The lowest and highest value, which must be given. A value outside them throws when met. */
  public FunctionBuilder range(double lowest, double highest) {
    Checks.within("lowest", lowest, -Node.LIMIT, Node.LIMIT);
    this.highest = Checks.within("highest", highest, lowest, Node.LIMIT);
    this.lowest = lowest;
    return this;
  }

  /** The most that the value changes in one metre along the ground. */
  public FunctionBuilder maxSlope(double perMetre) {
    maxSlope = Checks.nonNegative("maxSlope", perMetre);
    return this;
  }

  /** The most that the slope changes in one metre along the ground. */
  public FunctionBuilder maxCurvature(double perMetre) {
    maxCurvature = Checks.nonNegative("maxCurvature", perMetre);
    return this;
  }

  /**
   * The name that a save holds in place of the code, and a {@link TerrainRegistry} looks up. A
   * planet refuses two different function objects of one name.
   */
  public FunctionBuilder name(String name) {
    this.name = Names.check(name);
    return this;
  }

  /** Makes the feature. */
  public Feature build() {
    if (Double.isNaN(lowest)) {
      throw new IllegalStateException("the function has no range; call range(lowest, highest)");
    }
    return new GameFunction(name, function, lowest, highest, maxSlope, maxCurvature);
  }
}
