package org.orrery.terrain.internal.generator.v2;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.fluvial.Cover;
import org.orrery.terrain.internal.generator.v2.fluvial.Deviation;
import org.orrery.terrain.internal.generator.v2.fluvial.Land;
import org.orrery.terrain.internal.generator.v2.fluvial.Shaper;
import org.orrery.terrain.internal.generator.v2.globe.GlobeSettings;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Vec;
import org.orrery.terrain.internal.surface.Samples;

/** A planet whose ground was cut by rivers, whether or not they still run. */
final class FluvialLandscape implements Landscape {
  private final Supplier<Land> land;
  private final double lowest;
  private final double highest;

  FluvialLandscape(GlobeSettings settings, @Nullable ToDoubleFunction<Vec> measured) {
    land = Suppliers.memoize(() -> new Land(settings, measured));
    lowest = Land.lowest(settings);
    highest = Land.highest(settings);
  }

  @Override
  public double lowest() {
    return lowest;
  }

  @Override
  public double highest() {
    return highest;
  }

  @Override
  public List<Biome> biomes() {
    return Cover.BIOMES;
  }

  @Override
  public void heights(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    shaper(scratch).shape(land.get(), at, count, detail, dest, null, scratch);
  }

  @Override
  public void sample(Directions at, int count, double detail, Samples dest, Scratch scratch) {
    shaper(scratch).shape(land.get(), at, count, detail, dest.height, dest, scratch);
  }

  @Override
  public void recover(
      Directions at, int i, double height, double slopeTangent, Samples samples, Scratch scratch) {
    shaper(scratch).recover(land.get(), at, i, height, slopeTangent, samples);
  }

  @Override
  public @Nullable RiverSpot nearestRiver(double x, double y, double z, double metres) {
    return land.get().rivers.nearest(new Vec(x, y, z), metres);
  }

  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return scratch.own(Deviation.class, Deviation::new).of(land.get(), x, y, z, reach, spacing);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return scratch
        .own(Deviation.class, Deviation::new)
        .narrow(land.get(), new Vec(x, y, z), reach, spacing, scratch);
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    return detail == 0 ? 0 : deviation(x, y, z, reach, 2 * detail, scratch);
  }

  @Override
  public double likelyOmitted(Directions at, int count, double detail, Scratch scratch) {
    return shaper(scratch).likelyOmitted(land.get(), at, count, detail, scratch);
  }

  private static Shaper shaper(Scratch scratch) {
    return scratch.own(Shaper.class, Shaper::new);
  }
}
