package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.Stencil;
import org.orrery.terrain.internal.generator.v2.valleys.Hillside;
import org.orrery.terrain.internal.generator.v2.valleys.Hillsides;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.surface.Samples;

/**
 * Works out a batch of places, stage by stage: the warp, the valleys, the climate, the shapes
 * underfoot, the water and the cover. Each stage is a short loop over many places, so that the
 * processor can work on several at once. For one thread.
 */
public final class Shaper {
  /** How far towards its valley a place is moved to look up gullies, which draws them out. */
  private static final double STRETCH = 0.78;

  /** The stages after the valleys take this many places at a time, which fit the nearest cache. */
  private static final int BLOCK = 32;

  private final Hillsides hillsides = new Hillsides();
  private final Noises noises = new Noises();
  private final Stencil stencil = new Stencil();
  private final Waters waters = new Waters();
  private final Cover cover = new Cover();
  private final Spot[] spots = new Spot[Points.CAPACITY];

  /** For {@link #recover}, which leaves most of it at its defaults. */
  private final Spot moved = new Spot(new Hillside());

  public Shaper() {
    Arrays.setAll(spots, i -> new Spot(hillsides.get(i)));
  }

  /** Fills the heights of some directions, and the rest of their samples if there are any. */
  public void shape(
      Land land,
      Directions at,
      int count,
      double detail,
      double[] heights,
      @Nullable Samples samples,
      Scratch scratch) {
    int batches = (count + Points.CAPACITY - 1) / Points.CAPACITY;
    for (int batch = 0; batch < batches; batch++) {
      int first = count * batch / batches;
      int size = count * (batch + 1) / batches - first;
      Points points = borrow(at, first, size, scratch);
      Points warped = scratch.borrowPoints(size);
      Points stretched = scratch.borrowPoints(size);
      land.warp.apply(points, detail, warped, scratch);
      noises.fillPlaced(land, detail, samples != null, scratch.batch);
      hillsides.read(land.valleys, warped, detail);
      int gullyLevel = land.valleys.relief.gullyLevelFor(detail);
      if (gullyLevel > land.valleys.relief.finestLevel) {
        Points wound = scratch.borrowPoints(size);
        land.winding.shift(warped, detail, wound, scratch.batch);
        hillsides.readGullies(land.valleys, gullyLevel, wound);
        scratch.points.giveBack();
      }
      stretch(warped, stretched);
      noises.fillDownhill(land, stretched, detail, scratch.batch);
      for (int from = 0; from < size; from += BLOCK) {
        int end = Math.min(size, from + BLOCK);
        readClimate(land, warped, from, end);
        Slopes.raise(land, spots, from, end, detail);
        Underfoot.roughen(land, spots, from, end, detail);
        waters.settle(land, spots, from, end, detail, heights, samples, first);
        if (samples != null) {
          cover.choose(spots, from, end, land.soilRgb, samples, first);
        }
      }
      scratch.points.giveBack();
      scratch.points.giveBack();
      scratch.points.giveBack();
    }
  }

  /** About the tallest of the valleys and gullies that a detail leaves out at some places. */
  public double likelyOmitted(Land land, Directions at, int count, double detail, Scratch scratch) {
    double atFullCut = land.valleys.relief.likelyOmitted(detail);
    if (atFullCut == 0) {
      return 0;
    }
    int size = Math.min(count, Points.CAPACITY);
    hillsides.read(land.valleys, borrow(at, 0, size, scratch), detail);
    scratch.points.giveBack();
    double steepness = 0;
    for (int i = 0; i < size; i++) {
      steepness += hillsides.get(i).steepness * hillsides.get(i).steepness;
    }
    return atFullCut * Relief.cut(Math.sqrt(steepness / size));
  }

  /** Picks a sample's cover again for ground that is at another height and slope. */
  public void recover(
      Land land, Directions at, int i, double height, double rise, Samples samples) {
    double warmer = land.lapse * (max(0, samples.height[i]) - max(0, height));
    samples.height[i] = height;
    moved.y = at.y[i];
    moved.height = height;
    moved.slope = rise;
    moved.steepness = min(1, 1.6 * rise);
    moved.bySea = samples.water[i] == Water.SEA;
    moved.abovePool = height - samples.waterLevel[i];
    moved.bed = height / Ledges.BED;
    moved.hardness = samples.hardness[i];
    moved.temperature = samples.temperature[i] + warmer;
    moved.rainfall = samples.rainfall[i];
    moved.region = land.region.at(at.x[i], at.y[i], at.z[i], 3);
    moved.patch = land.patches.at(at.x[i], at.y[i], at.z[i], 4);
    cover.choose(moved, land.soilRgb, samples, i);
  }

  private static Points borrow(Directions at, int first, int size, Scratch scratch) {
    Points points = scratch.borrowPoints(size);
    points.copy(at.x, at.y, at.z, first);
    return points;
  }

  private void stretch(Points warped, Points dest) {
    for (int i = 0; i < warped.count(); i++) {
      Hillside hillside = hillsides.get(i);
      dest.x[i] = warped.x[i] + STRETCH * hillside.downX;
      dest.y[i] = warped.y[i] + STRETCH * hillside.downY;
      dest.z[i] = warped.z[i] + STRETCH * hillside.downZ;
    }
  }

  private void readClimate(Land land, Points warped, int from, int end) {
    Globe globe = land.valleys.globe;
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      spot.x = warped.x[i];
      spot.y = warped.y[i];
      spot.z = warped.z[i];
      noises.read(i, spot);
      stencil.moveTo(globe.grid, spot.hillside.place);
      spot.warmth = stencil.read(globe.temperature) + 1.2 * spot.region;
      spot.rainfall = stencil.read(globe.rainfall) * max(0.2, 1 + 0.2 * spot.region);
      spot.sandiness = stencil.read(globe.sandiness) + 0.3 * spot.region;
      spot.layering = stencil.read(globe.layering);
      spot.tableTop = stencil.read(globe.tableTop);
      spot.wetness = Cover.wetness(spot.rainfall, spot.warmth);
    }
  }
}
