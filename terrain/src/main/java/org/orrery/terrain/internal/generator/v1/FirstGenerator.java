package org.orrery.terrain.internal.generator.v1;

import java.util.Arrays;
import org.orrery.terrain.height.Feature;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.surface.Samples;

/** Generator version 1: the sum of the features, with one sea over all that is below its level. */
public final class FirstGenerator implements Generator {
  private final HeightField field;
  private final double seaLevel;

  /** For a dry planet the sea level is {@link Samples#NO_WATER}. */
  public FirstGenerator(Feature feature, double radius, double seaLevel) {
    field = HeightField.of(feature, radius);
    this.seaLevel = seaLevel;
  }

  @Override
  public double lowest() {
    return field.lowest();
  }

  @Override
  public double highest() {
    return field.highest();
  }

  @Override
  public boolean isExpensive() {
    return field.isExpensive();
  }

  @Override
  public boolean hasClimate() {
    return false;
  }

  @Override
  public void heights(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    field.heights(at.x, at.y, at.z, count, dest, scratch);
  }

  @Override
  public void sample(Directions at, int count, double detail, Samples dest, Scratch scratch) {
    heights(at, count, detail, dest.height, scratch);
    Arrays.fill(dest.waterLevel, 0, count, seaLevel);
    Arrays.fill(dest.water, 0, count, Water.SEA);
    Arrays.fill(dest.flow, 0, 3 * count, 0);
    Arrays.fill(dest.temperature, 0, count, Float.NaN);
    Arrays.fill(dest.rainfall, 0, count, Float.NaN);
    Arrays.fill(dest.hardness, 0, count, Float.NaN);
  }

  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return field.deviation(x, y, z, reach, spacing, scratch);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return field.narrowDeviation(x, y, z, reach, spacing, scratch);
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    return 0;
  }
}
