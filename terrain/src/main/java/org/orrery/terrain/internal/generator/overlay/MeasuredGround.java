package org.orrery.terrain.internal.generator.overlay;

import java.util.Arrays;
import org.orrery.terrain.elevation.internal.set.SetBounds;
import org.orrery.terrain.elevation.internal.set.SetSample;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Field;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.Landscape;
import org.orrery.terrain.internal.surface.Samples;

/** An elevation set in place of the second generator's ground, which it fades into at its rim. */
final class MeasuredGround implements Generator {
  /** One thread's working memory. */
  private static final class Work {
    final SetSample sample = new SetSample();
    final SetBounds bounds = new SetBounds();

    double[] data = {};
    double[] cover = {};
    double[] slope = {};
    double[] spacing = {};
    double[] ground = {};
    double[] band = {};
    double[] bumps = {};
    Samples samples = new Samples(0, 0);

    void reserve(int count) {
      if (data.length < count) {
        data = new double[count];
        cover = new double[count];
        slope = new double[count];
        spacing = new double[count];
        ground = new double[count];
        band = new double[count];
        bumps = new double[count];
        samples = new Samples(count, 0);
      }
    }
  }

  /** Many sources store their sea as exactly 0. It is given this depth, in metres. */
  private static final double SEA_DEPTH = 3;

  /** Data under this many metres may be shore. */
  private static final double SHORE = 1;

  /** No land on Earth is this low, so a set that goes lower has measured the sea's floor. */
  private static final double LOWEST_LAND = -500;

  /** Data finer than this many metres has valleys of its own, which generated rivers would miss. */
  private static final double LEAST_SPACING_FOR_RIVERS = 2000;

  private static final double DEEPEST_RIVER = 6;

  private final boolean planetWide;
  private final Landscape landscape;
  private final TileSet set;
  private final FineRelief relief;
  private final double radius;
  private final boolean hasSea;
  private final boolean hasSeaFloor;
  private final double lowest;
  private final double highest;

  MeasuredGround(WorldPlan plan, TileSet set) {
    this.set = set;
    landscape = plan.landscape();
    radius = plan.recipe().radius();
    relief = new FineRelief(plan.recipe().seed(), radius);
    hasSea = plan.hasSea();
    planetWide = WorldPlan.isPlanetWide(set);
    hasSeaFloor = set.low() < LOWEST_LAND;
    lowest = Math.min(landscape.lowest(), set.low() - FineRelief.MOST - SEA_DEPTH);
    highest = Math.max(landscape.highest(), set.high() + FineRelief.MOST);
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
  public boolean isExpensive() {
    return true;
  }

  @Override
  public boolean hasClimate() {
    return true;
  }

  @Override
  public void heights(Directions at, int count, double detail, double[] dest, Scratch scratch) {
    if (planetWide) {
      Work work = scratch.own(Work.class, Work::new);
      work.reserve(count);
      sample(at, count, detail, work.samples, scratch);
      System.arraycopy(work.samples.height, 0, dest, 0, count);
      return;
    }
    Work work = measure(at, count, detail, scratch);
    if (!Field.allAre(1, work.cover, count)) {
      landscape.heights(at, count, detail, dest, scratch);
    }
    for (int i = 0; i < count; i++) {
      dest[i] = blend(dest[i], work, i);
    }
  }

  @Override
  public void sample(Directions at, int count, double detail, Samples dest, Scratch scratch) {
    Work work = measure(at, count, detail, scratch);
    landscape.sample(at, count, detail, dest, scratch);
    for (int i = 0; i < count; i++) {
      if (planetWide
          && dest.water[i] == Water.RIVER
          && carriesRivers(work.cover[i], work.data[i], work.spacing[i])) {
        // The river is laid on the data, whose bumps die down towards its banks.
        double depth = dest.waterLevel[i] - dest.height[i];
        double bumps = Math.min(1, -depth / 3) * work.bumps[i];
        double height = work.data[i] + (depth > 0 ? -Math.min(depth, DEEPEST_RIVER) : bumps);
        dest.waterLevel[i] = depth > 0 ? work.data[i] : Samples.NO_WATER;
        landscape.recover(at, i, height, work.slope[i], dest, scratch);
        dest.height[i] = height;
      } else if (work.cover[i] > 0) {
        double height = blend(dest.height[i], work, i);
        boolean sea = hasSea && (work.cover[i] < 1 || hasSeaFloor || isBySea(at, i, detail, work));
        dest.water[i] = sea ? Water.SEA : Water.NONE;
        dest.waterLevel[i] = sea ? 0 : Samples.NO_WATER;
        Arrays.fill(dest.flow, 3 * i, 3 * i + 3, 0);
        landscape.recover(at, i, height, work.slope[i], dest, scratch);
        dest.height[i] = height;
      }
    }
  }

  // The ground and any interpolation of it both lie within its range.
  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    return bound(x, y, z, reach, 0, scratch).isEmpty()
        ? landscape.deviation(x, y, z, reach, spacing, scratch)
        : range(scratch);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    SetBounds bounds = bound(x, y, z, reach, spacing, scratch);
    double spikes = bounds.isEmpty() ? 0 : 0.6 * bounds.error;
    return bounds.covered
        ? spikes
        : Math.max(spikes, landscape.narrowDeviation(x, y, z, reach, spacing, scratch));
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    return bound(x, y, z, reach, detail, scratch).isEmpty()
        ? landscape.omitted(x, y, z, reach, detail, scratch)
        : range(scratch);
  }

  private SetBounds bound(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    SetBounds dest = scratch.own(Work.class, Work::new).bounds;
    return set.bound(x, y, z, reach / radius, detail / radius, true, dest);
  }

  /** The span of heights in a cap whose bounds were the last to be asked for. */
  private double range(Scratch scratch) {
    Work work = scratch.own(Work.class, Work::new);
    double low = work.bounds.low - FineRelief.MOST - SEA_DEPTH;
    double high = work.bounds.high + FineRelief.MOST;
    if (!work.bounds.covered) {
      low = Math.min(low, landscape.lowest());
      high = Math.max(high, landscape.highest());
    }
    return high - low;
  }

  private static double blend(double generated, Work work, int i) {
    double cover = work.cover[i];
    double measured = work.ground[i] + work.bumps[i];
    return cover == 1 ? measured : generated + cover * (measured - generated);
  }

  /** Whether a planet-wide set's data at some place is coarse land, on which rivers are laid. */
  static boolean carriesRivers(double cover, double height, double spacing) {
    return cover == 1 && height > SHORE && spacing >= LEAST_SPACING_FOR_RIVERS;
  }

  private Work measure(Directions at, int count, double detail, Scratch scratch) {
    Work work = scratch.own(Work.class, Work::new);
    work.reserve(count);
    for (int i = 0; i < count; i++) {
      SetSample sample = set.sample(at.x[i], at.y[i], at.z[i], detail / radius, work.sample);
      double height = sample.height;
      work.data[i] = height;
      work.bumps[i] = 0;
      work.cover[i] = sample.cover;
      work.slope[i] = sample.slope / radius;
      work.spacing[i] = sample.spacing * radius;
      double sunk = Math.max(0, height > 0 ? 1 - height / SHORE : 1 + height / 8);
      work.ground[i] = hasSea ? height - SEA_DEPTH * sunk : height;
    }
    int bands = Field.allAre(0, work.cover, count) ? 0 : FineRelief.shown(detail);
    for (int band = 0; band < bands; band++) {
      relief.values(band, at, count, work.band, scratch);
      for (int i = 0; i < count; i++) {
        if (work.cover[i] > 0) {
          // It fades out towards sea level, so that it moves no shore.
          double fade =
              hasSea ? Math.max(0, Math.min(1, (Math.abs(work.data[i]) - SHORE) / 12)) : 1;
          work.bumps[i] +=
              fade * FineRelief.amplitude(band, work.slope[i], work.spacing[i]) * work.band[i];
        }
      }
    }
    return work;
  }

  /** Whether low ground has sea beside it, and so is not a dry basin or the rim of one. */
  private boolean isBySea(Directions at, int i, double detail, Work work) {
    if (work.data[i] == 0 || work.data[i] > 3 * SHORE) {
      return work.data[i] == 0;
    }
    double step = 2 * work.spacing[i] / radius;
    for (int side = 0; side < 6; side++) {
      double move = side < 3 ? step : -step;
      double x = at.x[i] + (side % 3 == 0 ? move : 0);
      double y = at.y[i] + (side % 3 == 1 ? move : 0);
      double z = at.z[i] + (side % 3 == 2 ? move : 0);
      double length = Math.sqrt(x * x + y * y + z * z);
      if (set.sample(x / length, y / length, z / length, detail / radius, work.sample).height
          == 0) {
        return true;
      }
    }
    return false;
  }
}
