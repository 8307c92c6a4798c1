package org.orrery.terrain.internal.generator.overlay;

import org.orrery.terrain.height.GroundMaterial;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.HeightField;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.Landscape;
import org.orrery.terrain.internal.surface.Materials;
import org.orrery.terrain.internal.surface.Samples;

/**
 * A game's features on top of the second generator's ground. Seas and lakes keep their levels and
 * shores' reach. A river sinks with ground that is lowered, and is buried by ground that is raised.
 */
final class AddedFeatures implements Generator {
  /** One thread's working memory. */
  private static final class Offsets {
    double[] values = {};
  }

  /** Ground that moves less than this many metres keeps its cover, unless it changes shores. */
  private static final double NEW_COVER_BEYOND = 20;

  private final Generator ground;
  private final Landscape landscape;
  private final HeightField features;

  AddedFeatures(Generator ground, Landscape landscape, HeightField features) {
    this.ground = ground;
    this.landscape = landscape;
    this.features = features;
  }

  @Override
  public double lowest() {
    return ground.lowest() + features.lowest();
  }

  @Override
  public double highest() {
    return ground.highest() + features.highest();
  }

  @Override
  public boolean isExpensive() {
    return true;
  }

  @Override
  public boolean hasClimate() {
    return true;
  }

  @Override
  public void heights(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    ground.heights(at, count, detail, dest, scratch);
    double[] offsets = offsets(at, count, scratch);
    for (int i = 0; i < count; i++) {
      dest[i] += offsets[i];
    }
  }

  @Override
  public void sample(Directions at, int count, double detail, Samples dest, Scratch scratch) {
    ground.sample(at, count, detail, dest, scratch);
    dest.dryInland(count);
    double[] offsets = offsets(at, count, scratch);
    for (int i = 0; i < count; i++) {
      boolean wasWet = dest.isWet(i);
      double height = dest.height[i] + offsets[i];
      if (dest.water[i] == Water.RIVER) {
        dest.waterLevel[i] += Math.min(0, offsets[i]);
      }
      if (Math.abs(offsets[i]) > NEW_COVER_BEYOND || wasWet != (height < dest.waterLevel[i])) {
        // The generator bares rock by slope, so its share stands in for the slope here.
        double slope = dest.weights[Samples.MATERIALS * i + Materials.slot(GroundMaterial.ROCK)];
        landscape.recover(at, i, height, slope, dest, scratch);
      }
      dest.height[i] = height;
    }
  }

  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return ground.deviation(x, y, z, reach, spacing, scratch)
        + features.deviation(x, y, z, reach, spacing, scratch);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return Math.max(
        ground.narrowDeviation(x, y, z, reach, spacing, scratch),
        features.narrowDeviation(x, y, z, reach, spacing, scratch));
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    return ground.omitted(x, y, z, reach, detail, scratch);
  }

  @Override
  public double likelyOmitted(Directions at, int count, double detail, Scratch scratch) {
    return ground.likelyOmitted(at, count, detail, scratch);
  }

  private double[] offsets(Directions at, int count, Scratch scratch) {
    Offsets offsets = scratch.own(Offsets.class, Offsets::new);
    if (offsets.values.length < count) {
      offsets.values = new double[count];
    }
    features.heights(at.x, at.y, at.z, count, offsets.values, scratch);
    return offsets.values;
  }
}
