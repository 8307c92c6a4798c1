package org.orrery.terrain.internal.generator.overlay;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.set.SetBounds;
import org.orrery.terrain.elevation.internal.set.SetSample;
import org.orrery.terrain.elevation.internal.set.TileSet;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Field;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.Generator;
import org.orrery.terrain.internal.generator.v2.Landscape;
import org.orrery.terrain.internal.generator.v2.Recipe;
import org.orrery.terrain.internal.generator.v2.rivers.RiverSpot;
import org.orrery.terrain.internal.generator.v2.shape.Curves;
import org.orrery.terrain.internal.surface.Samples;

/**
 * An elevation set in place of the second generator's ground, which it fades into at its rim. Fine
 * data gains {@link FineRelief}, and a coarse map of the whole planet {@link BorrowedRelief}.
 */
final class MeasuredGround implements Generator {
  /** One thread's working memory. */
  private static final class Work {
    final SetSample sample = new SetSample();
    final SetBounds bounds = new SetBounds();
    final Directions centre = new Directions(1);
    final double[] atCentre = new double[1];

    /** Whether any place of the batch shows borrowed relief. */
    boolean borrows;

    double[] data = {};
    double[] cover = {};
    double[] slope = {};
    double[] spacing = {};
    double[] band = {};
    double[] bumps = {};
    double[] borrowed = {};
    double[] baseline = {};

    void reserve(int count) {
      if (data.length < count) {
        data = new double[count];
        cover = new double[count];
        slope = new double[count];
        spacing = new double[count];
        band = new double[count];
        bumps = new double[count];
        borrowed = new double[count];
        baseline = new double[count];
      }
    }
  }

  /** Data under this many metres may be shore. */
  static final double SHORE = 1;

  /** Many sources store their sea as exactly 0. It is given this depth, in metres. */
  private static final double SEA_DEPTH = 3;

  /** The metres below 0 over which that depth is given up, and above the shore that bumps grow. */
  private static final double SHALLOWS = 8;

  private static final double LOWLAND = 12;

  /** Ground may move by this many metres and keep its plants and snow. */
  private static final double SAME_COVER = 400;

  private final Landscape landscape;
  private final TileSet set;
  private final FineRelief fine;
  private final @Nullable BorrowedRelief coarse;
  private final Supplier<SeaReach> sea;
  private final double radius;
  private final boolean hasSea;
  private final double lowest;
  private final double highest;

  MeasuredGround(Recipe recipe, Landscape landscape, TileSet set) {
    this.set = set;
    this.landscape = landscape;
    radius = recipe.radius();
    fine = new FineRelief(recipe.seed(), radius);
    coarse = BorrowedRelief.of(set, landscape, recipe);
    sea = Suppliers.memoize(() -> new SeaReach(set));
    hasSea = recipe.seaShare() > 0;
    double added = FineRelief.MOST + (coarse == null ? 0 : BorrowedRelief.MOST);
    lowest = Math.min(landscape.lowest(), set.low() - added - SEA_DEPTH);
    highest = Math.max(landscape.highest(), set.high() + added);
  }

  TileSet set() {
    return set;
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
    Work work = measure(at, count, detail, scratch);
    if (!Field.allAre(1, work.cover, count) || work.borrows) {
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
      if (work.cover[i] == 0) {
        continue;
      }
      double height = blend(dest.height[i], work, i);
      boolean drowned = dest.water[i] != Water.RIVER && dest.isWet(i);
      if (dest.water[i] == Water.RIVER && carriesRivers(work, i)) {
        dest.waterLevel[i] = blend(dest.waterLevel[i], work, i);
      } else {
        boolean reached = hasSea && isBySea(at, i, detail, work);
        dest.water[i] = reached ? Water.SEA : Water.NONE;
        dest.waterLevel[i] = reached ? 0 : Samples.NO_WATER;
        Arrays.fill(dest.flow, 3 * i, 3 * i + 3, 0);
      }
      // Where its relief is borrowed, the landscape's own cover knows of slopes that the data does
      // not.
      if (!carriesRivers(work, i) || drowned || Math.abs(height - dest.height[i]) > SAME_COVER) {
        landscape.recover(at, i, height, work.slope[i], dest, scratch);
      }
      dest.height[i] = height;
    }
  }

  /** The height of a generated river's water; NaN where measured ground has taken its place. */
  double levelOf(RiverSpot spot) {
    Scratch scratch = new Scratch();
    Directions at = new Directions(1);
    at.set(0, spot.direction().x(), spot.direction().y(), spot.direction().z());
    Work work = measure(at, 1, 0, scratch);
    if (work.cover[0] == 0) {
      return spot.level();
    }
    return spot.water() == Water.RIVER && carriesRivers(work, 0)
        ? blend(spot.level(), work, 0)
        : Double.NaN;
  }

  @Override
  public double deviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    SetBounds bounds = bound(x, y, z, reach, 0, scratch);
    if (bounds.isEmpty()) {
      return landscape.deviation(x, y, z, reach, spacing, scratch);
    }
    // No point of a triangle is, in the weighted mean, farther from its corners than 0.58 edges.
    double moved = Math.min(1, bounds.rate * 0.58 * spacing / radius);
    double range = bounds.high - bounds.low;
    double ofData = range * moved;
    double most = ofData + (isShore(bounds) ? Math.min(SEA_DEPTH, SEA_DEPTH * ofData) : 0);
    double bumps = bumpShare(bounds);
    most +=
        bumps
            * (FineRelief.deviation(spacing)
                + FineRelief.MOST * Math.min(1, moved + ofData / LOWLAND));
    if (coarse != null && borrows(coarse, bounds)) {
      most +=
          coarse.deviation(landscape.deviation(x, y, z, reach, spacing, scratch), ofData, moved);
    }
    if (!bounds.covered) {
      most +=
          landscape.deviation(x, y, z, reach, spacing, scratch)
              + moved * gap(x, y, z, reach, bounds, scratch);
    }
    return Math.min(highest - lowest, most);
  }

  @Override
  public double narrowDeviation(
      double x, double y, double z, double reach, double spacing, Scratch scratch) {
    SetBounds bounds = bound(x, y, z, reach, spacing, scratch);
    // A cap's error is read at a level that may be coarser than its triangles.
    double spikes = spacing < radius * bounds.finestSpacing ? 0 : 0.6 * bounds.error;
    return bounds.covered
        ? spikes
        : Math.max(spikes, landscape.narrowDeviation(x, y, z, reach, spacing, scratch));
  }

  @Override
  public double omitted(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    SetBounds bounds = bound(x, y, z, reach, detail, scratch);
    if (bounds.isEmpty()) {
      return landscape.omitted(x, y, z, reach, detail, scratch);
    }
    // Resampled data is stored at half its own spacing, so its levels give way that much sooner.
    boolean coarsened = detail >= radius * bounds.finestSpacing;
    double most =
        coarsened
            ? bounds.high - bounds.low + 2 * FineRelief.MOST + SEA_DEPTH
            : bumpShare(bounds) * FineRelief.omitted(detail);
    if (coarse != null && borrows(coarse, bounds)) {
      // A cone's height is taken at the same detail, up to a cell away.
      double left = landscape.omitted(x, y, z, reach + coarse.spacing, detail, scratch);
      most += coarsened ? 2 * BorrowedRelief.MOST : Math.min(2 * BorrowedRelief.MOST, 2 * left);
    }
    if (!bounds.covered) {
      most += landscape.omitted(x, y, z, reach, detail, scratch);
      most += coarsened ? gap(x, y, z, reach, bounds, scratch) : 0;
    }
    return Math.min(highest - lowest, most);
  }

  private SetBounds bound(
      double x, double y, double z, double reach, double detail, Scratch scratch) {
    SetBounds dest = scratch.own(Work.class, Work::new).bounds;
    return set.bound(x, y, z, reach / radius, detail / radius, dest);
  }

  /** The most that the measured and the generated ground differ within a cap. */
  private double gap(
      double x, double y, double z, double reach, SetBounds bounds, Scratch scratch) {
    Work work = scratch.own(Work.class, Work::new);
    work.centre.set(0, x, y, z);
    landscape.heights(work.centre, 1, reach, work.atCentre, scratch);
    double generated = work.atCentre[0];
    return Math.max(bounds.high - generated, generated - bounds.low)
        + FineRelief.MOST
        + 2 * reach
        + landscape.omitted(x, y, z, reach, reach, scratch);
  }

  private boolean isShore(SetBounds bounds) {
    return hasSea && bounds.low < SHORE && bounds.high > -SHALLOWS;
  }

  /** 0 on a sea that is stored as level, which has no bumps; else 1. */
  private double bumpShare(SetBounds bounds) {
    return hasSea && bounds.low >= -SHORE && bounds.high <= SHORE ? 0 : 1;
  }

  private boolean borrows(BorrowedRelief relief, SetBounds bounds) {
    return relief.share(bounds.coarsestSpacing * radius, 0, 0) > 0;
  }

  /** The ground where the landscape has some height; or the water, for the level of a river. */
  private double blend(double generated, Work work, int i) {
    double data = work.data[i];
    double sunk = hasSea ? Math.max(0, data > 0 ? 1 - data / SHORE : 1 + data / SHALLOWS) : 0;
    double measured = data - SEA_DEPTH * sunk + work.bumps[i];
    if (coarse != null && work.borrows && work.borrowed[i] > 0) {
      measured += work.borrowed[i] * coarse.squeezed(generated - work.baseline[i], data);
    }
    return work.cover[i] == 1 ? measured : generated + work.cover[i] * (measured - generated);
  }

  private static boolean carriesRivers(Work work, int i) {
    return work.borrowed[i] > 0.5 && work.data[i] > SHORE;
  }

  private Work measure(Directions at, int count, double detail, Scratch scratch) {
    Work work = scratch.own(Work.class, Work::new);
    work.reserve(count);
    boolean bumpy = false;
    for (int i = 0; i < count; i++) {
      SetSample sample = set.sample(at.x[i], at.y[i], at.z[i], detail / radius, work.sample);
      work.data[i] = sample.height;
      work.bumps[i] = 0;
      work.cover[i] = sample.cover;
      work.slope[i] = sample.slope / radius;
      work.spacing[i] = sample.spacing * radius;
      work.borrowed[i] = coarse == null ? 0 : coarse.share(work.spacing[i], detail, at.y[i]);
      bumpy |= sample.cover > 0 && work.borrowed[i] < 1;
    }
    work.borrows =
        coarse != null && detail < coarse.spacing && !Field.allAre(0, work.borrowed, count);
    if (coarse != null && work.borrows) {
      coarse.baselines(at, count, detail, work.baseline, scratch);
    }
    for (int band = 0; bumpy && band < FineRelief.shown(detail); band++) {
      fine.values(band, at, count, work.band, scratch);
      for (int i = 0; i < count; i++) {
        // It fades out towards sea level, so that it moves no shore.
        double fade = hasSea ? Curves.clamp((Math.abs(work.data[i]) - SHORE) / LOWLAND, 0, 1) : 1;
        double amplitude = FineRelief.amplitude(band, work.slope[i], work.spacing[i]);
        work.bumps[i] += fade * (1 - work.borrowed[i]) * amplitude * work.band[i];
      }
    }
    return work;
  }

  /** Whether the sea would fill the ground here, if it were below sea level. */
  private boolean isBySea(Directions at, int i, double detail, Work work) {
    double data = work.data[i];
    if (work.cover[i] < 1 || data == 0) {
      return true;
    }
    if (data > 3 * SHORE) {
      return false;
    }
    // The edge of a sea that is stored as 0.
    double step = 2 * work.spacing[i] / radius;
    for (int side = 0; side < 6 && data > -SHALLOWS; side++) {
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
    return set.low() < 0 && sea.get().reaches(at.x[i], at.y[i], at.z[i]);
  }
}
