package org.orrery.terrain.internal.field;

import java.util.List;
import org.orrery.core.internal.Checks;
import org.orrery.terrain.height.HeightFunction;
import org.orrery.terrain.internal.noise.Points;

/** The game's own function, and what the game has promised of it. */
public final class GameFunction extends Node implements Field {
  /** The code, and the name that is saved in its place. */
  public record Named(String name, HeightFunction function) {}

  private final String name;
  private final HeightFunction function;
  private final double maxSlope;
  private final double maxCurvature;

  /** An empty name means none, and infinity means no limit. */
  public GameFunction(
      String name,
      HeightFunction function,
      double lowest,
      double highest,
      double maxSlope,
      double maxCurvature) {
    super(
        Kind.FUNCTION,
        List.of(new Named(name, function), lowest, highest, maxSlope, maxCurvature),
        List.of(),
        lowest,
        highest);
    this.name = name;
    this.function = function;
    this.maxSlope = Checks.within("maxSlope", maxSlope, 0, Double.POSITIVE_INFINITY);
    this.maxCurvature = Checks.within("maxCurvature", maxCurvature, 0, Double.POSITIVE_INFINITY);
  }

  @Override
  public boolean isExpensive() {
    return true;
  }

  @Override
  public Field bind(Binder binder) {
    if (!name.isEmpty()) {
      binder.claimName(name, function);
    }
    return this;
  }

  @Override
  public void fill(Points points, Scratch scratch, double[] dest) {
    for (int i = 0; i < points.count(); i++) {
      dest[i] = valueAt(points.x[i], points.y[i], points.z[i]);
    }
  }

  // A point of a triangle is on average no more than its longest edge over root 3 from the corners.
  @Override
  public void bound(Patch patch, Scratch scratch, Span dest) {
    double centre = valueAt(patch.x(), patch.y(), patch.z());
    double change = Span.scaled(maxSlope, patch.reach);
    double step = Span.scaled(maxSlope, patch.spacing);
    double bow = Span.scaled(maxCurvature, patch.spacing * patch.spacing / 6);
    dest.set(
        Math.max(lowest(), centre - change),
        Math.min(highest(), centre + change),
        maxSlope,
        step,
        Math.min(0.58 * step, bow));
  }

  private double valueAt(double x, double y, double z) {
    double value = function.heightAt(x, y, z);
    if (!(value >= lowest() && value <= highest())) {
      throw new IllegalStateException(
          String.format(
              "the height function %sgave %s at %s, outside its range of %s to %s; mend it or widen the range",
              name.isEmpty() ? "" : name + " ", value, Checks.text(x, y, z), lowest(), highest()));
    }
    return value;
  }
}
