package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.cell.Directions;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.generator.v2.globe.Globe;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.globe.Stencil;
import org.orrery.terrain.internal.generator.v2.valleys.ChannelCut;
import org.orrery.terrain.internal.generator.v2.valleys.Hillside;
import org.orrery.terrain.internal.generator.v2.valleys.Relief;
import org.orrery.terrain.internal.generator.v2.valleys.Tile;
import org.orrery.terrain.internal.generator.v2.valleys.TileCursor;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.surface.Samples;

/**
 * Works out a batch of places, stage by stage: the warp, the valleys, the shapes underfoot, the
 * streams and the cover. For one thread.
 */
public final class Shaper {

  /** How far towards its valley a place is moved to look up gullies, which draws them out. */
  private static final double STRETCH = 0.72;

  private final TileCursor cursor = new TileCursor();
  private final Hillside hillside = new Hillside();
  private final ChannelCut channel = new ChannelCut();
  private final Stencil stencil = new Stencil();
  private final Cover cover = new Cover();
  private final Spot spot = new Spot();

  private final @Nullable Tile[] tiles = new Tile[Points.CAPACITY];
  private final Pool[] pools = new Pool[Points.CAPACITY];
  private final double[] base = row();
  private final double[] blended = row();
  private final double[] floor = row();
  private final double[] fromFloor = row();
  private final double[] slope = row();
  private final double[] steepness = row();
  private final double[] rim = row();
  private final double[] onRidge = row();
  private final double[] divide = row();
  private final double[] gullies = row();
  private final double[] rills = row();
  private final double[] swells = row();
  private final double[] bumps = row();
  private final double[] rock = row();
  private final double[] region = row();
  private final double[] patches = row();

  private static double[] row() {
    return new double[Points.CAPACITY];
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
      readValleys(land, warped, detail, stretched);
      land.gullies.fill(stretched, detail, scratch.batch, gullies);
      land.rills.fill(stretched, detail, scratch.batch, rills);
      land.swells.fill(points, detail, scratch.batch, swells);
      land.bumps.fill(points, detail, scratch.batch, bumps);
      land.rock.fill(points, detail, scratch.batch, rock);
      land.region.fill(points, detail, scratch.batch, region);
      if (samples != null) {
        land.patches.fill(points, detail, scratch.batch, patches);
      }
      for (int i = 0; i < size; i++) {
        heights[first + i] = finish(land, warped.x[i], warped.y[i], warped.z[i], i, detail);
        if (samples != null) {
          setWater(pools[i], samples, first + i);
          spot.patch = patches[i];
          cover.choose(spot, land.soilRgb, samples, first + i);
        }
      }
      scratch.points.giveBack();
      scratch.points.giveBack();
      scratch.points.giveBack();
    }
  }

  /** Picks a sample's cover again for ground that is at another height and slope. */
  public void recover(
      Land land, Directions at, int i, double height, double rise, Samples samples) {
    double warmer = land.lapse * (max(0, samples.height[i]) - max(0, height));
    samples.height[i] = height;
    spot.height = height;
    spot.slope = rise;
    spot.steepness = min(1, 1.6 * rise);
    spot.aboveFloor = 10;
    spot.bySea = samples.water[i] == Water.SEA;
    spot.abovePool = height - samples.waterLevel[i];
    spot.fromStream = Double.POSITIVE_INFINITY;
    spot.unseenWater = 0;
    spot.scree = 0;
    spot.sand = 0;
    spot.sandiness = 0;
    spot.lava = 0;
    spot.rib = 0;
    spot.grain = 0;
    spot.bed = height / Underfoot.BED;
    spot.hardness = samples.hardness[i];
    spot.temperature = samples.temperature[i] + warmer;
    spot.summer = spot.temperature + summerWarmth(at.y[i]);
    spot.rainfall = samples.rainfall[i];
    spot.region = land.region.at(at.x[i], at.y[i], at.z[i], 3);
    spot.patch = land.patches.at(at.x[i], at.y[i], at.z[i], 4);
    cover.choose(spot, land.soilRgb, samples, i);
  }

  private static Points borrow(Directions at, int first, int size, Scratch scratch) {
    Points points = scratch.borrowPoints(size);
    System.arraycopy(at.x, first, points.x, 0, size);
    System.arraycopy(at.y, first, points.y, 0, size);
    System.arraycopy(at.z, first, points.z, 0, size);
    return points;
  }

  private void readValleys(Land land, Points warped, double detail, Points stretched) {
    Relief relief = land.valleys.relief;
    int level = relief.levelFor(detail);
    int gullyLevel = relief.gullyLevelFor(detail);
    // A coarse mesh is coloured for the slopes that it leaves out.
    double sides =
        (relief.hillside(relief.finestLevel) + 0.5 * relief.gullySide())
            * (1 + 0.1 * min(3, relief.finestLevel - level));
    for (int i = 0; i < warped.count(); i++) {
      if (detail > 0.75 * relief.spacing(0)) {
        Globe globe = land.valleys.globe;
        tiles[i] = null;
        pools[i] =
            globe.pool(
                hillside.moveToTypical(globe, relief, warped.x[i], warped.y[i], warped.z[i]));
      } else {
        Tile tile = cursor.tileAt(land.valleys, level, warped.x[i], warped.y[i], warped.z[i]);
        hillside.moveTo(tile, warped.x[i], warped.y[i], warped.z[i], detail);
        tiles[i] = tile;
        pools[i] = tile.reaches.get(hillside.nearest).pool();
      }
      double fromGully = 0.6 * relief.spacing(relief.gullyLevel);
      // Gullies do not groove a valley's level floor.
      if (gullyLevel > relief.finestLevel && hillside.distance > hillside.plain) {
        Tile grooves =
            cursor.tileAt(land.valleys, gullyLevel, warped.x[i], warped.y[i], warped.z[i]);
        fromGully = hillside.fromGully(grooves, warped.x[i], warped.y[i], warped.z[i], detail);
      }
      base[i] = hillside.height(relief, level, fromGully);
      blended[i] = hillside.floor;
      floor[i] = hillside.nearestHeight;
      fromFloor[i] = max(0, hillside.distance - hillside.plain);
      steepness[i] = hillside.steepness;
      rim[i] = hillside.rim;
      divide[i] = hillside.divide;
      onRidge[i] = ease(0.05, 0.4, hillside.onRidge);
      double side = sides * hillside.steepness * ease(0, 25, fromFloor[i]);
      slope[i] = Math.sqrt(side * side + hillside.tilt * hillside.tilt);
      stretched.x[i] = warped.x[i] + STRETCH * hillside.downX;
      stretched.y[i] = warped.y[i] + STRETCH * hillside.downY;
      stretched.z[i] = warped.z[i] + STRETCH * hillside.downZ;
    }
  }

  private double finish(Land land, double x, double y, double z, int i, double detail) {
    Globe globe = land.valleys.globe;
    stencil.moveTo(globe.grid, x, y, z);
    double warmth = stencil.read(globe.temperature) + 1.2 * region[i];
    double rain = stencil.read(globe.rainfall) * max(0.2, 1 + 0.2 * region[i]);
    double dryness = ease(0.45, 0.12, Cover.wetness(rain, warmth));
    // A tableland is level on top, so that its valleys are canyons.
    double rise = base[i] - blended[i];
    double fill = rise / max(8, stencil.read(globe.tableTop) + 10 - blended[i]);
    double kept = 1 / Math.sqrt(Math.sqrt(1 + fill * fill * fill * fill));
    base[i] = blended[i] + rise * kept;
    slope[i] *= kept * kept * kept;
    double steep = steepness[i] * land.roughness * kept * kept;
    spot.sandiness = stencil.read(globe.sandiness) + 0.3 * region[i];
    double sandy = ease(0.16, 0.08, Cover.wetness(rain, warmth)) * ease(0.25, 0.12, steepness[i]);
    spot.sand = sandy * ease(-0.1, 0.25, spot.sandiness) * ease(-5, 5, warmth);
    double hardness = ease(-0.7, 0.9, rock[i]);
    double off = ease(0, 80 * land.smallness, fromFloor[i]);
    spot.slope = slope[i];
    // Gullies run down the flanks, and give way to crags along the ridges.
    double flank = off * (1 - onRidge[i]);
    spot.rib = detail < land.gullyDetail ? Underfoot.rib(gullies[i]) * flank : 0;
    double rough =
        steep
            * ((1.5 + 4 * hardness + 4 * onRidge[i]) * off * swells[i]
                + (6 + 3 * dryness) * spot.rib);
    if (detail < land.gullyDetail / 6) {
      rough += flank * steep * steep * (0.8 + 0.7 * dryness) * Underfoot.rib(rills[i]);
    }
    spot.slope += steep * (0.25 * onRidge[i] * hardness + 0.12 * spot.rib + 0.12 * swells[i]);
    rough = (rough + (0.25 + 0.75 * off) * (1 - spot.sand) * 1.1 * swells[i]) * land.smallness;
    double layered = stencil.read(globe.layering) * (0.35 + 0.65 * dryness);
    double ledges = max(0.85 * layered, 0.7 * ease(0.3, 0.8, hardness) * ease(0.45, 0.8, slope[i]));
    ledges *=
        ease(-0.9 - layered, 0.3 - layered, swells[i])
            * ease(0, 40, fromFloor[i])
            * ease(70, 15, detail)
            * land.smallness;
    spot.bed =
        (base[i] + rough) / Underfoot.BED + (2.6 - 2.4 * layered) * (rock[i] + 0.07 * swells[i]);
    rough += Underfoot.ledge(spot.bed, ledges * ease(0.05, 0.25, steep), 0.2 + 0.7 * layered, spot);

    if (spot.sand > 0) {
      rough += spot.sand * dunes(land, x, y, z, i) * ease(110, 40, detail) * land.smallness;
    }
    double stony = ease(0.55, 1.2, spot.slope) * (0.5 + hardness);
    rough += bumps[i] * (0.12 + 0.22 * steep + 0.9 * stony) * (1 - 0.9 * spot.sand);
    Pool pool = pools[i];
    spot.bySea = pool.kind() == Pool.Kind.SEA;
    double height = pool.level() + Underfoot.keepingShore(base[i] - pool.level(), rough);
    height = spot.bySea ? Underfoot.beach(height, steepness[i]) : height;
    // The shore rules differ across a divide between two pools, so they are given up towards one.
    height = max(rim[i], height + (base[i] + rough - height) * divide[i]);
    height += land.volcanoes.raise(x, y, z, region[i], spot);
    height = channel.cut(tiles[i], x, y, z, height, steepness[i], detail);
    spot.height = clamp(height, land.lowest, land.highest);
    spot.steepness = steepness[i];
    spot.aboveFloor = base[i] - floor[i];
    spot.abovePool = (spot.height - pool.level()) / Math.sqrt(land.smallness);
    spot.fromStream = channel.fromEdge;
    spot.unseenWater = spot.abovePool > 0 ? channel.unseenWater : 0;
    spot.hardness = hardness;
    spot.temperature = warmth - land.lapse * max(0, spot.height);
    spot.summer = spot.temperature + summerWarmth(y);
    spot.rainfall = rain;
    spot.region = region[i];
    spot.grain = bumps[i];
    return spot.height;
  }

  /** The degrees by which summer is warmer than the year's mean, by the sine of the latitude. */
  private static double summerWarmth(double sine) {
    return 2 + 16 * sine * sine;
  }

  private double dunes(Land land, double x, double y, double z, int i) {
    // Crests lie across the prevailing wind, which blows along the parallels.
    double along = (Math.abs(x) - Math.abs(z) + 0.45 * y) * land.valleys.relief.radius * 0.7;
    double drift = land.drifts.at(x, y, z, 2);
    double phase = along / Underfoot.DUNE_LENGTH + 0.4 * drift + 1.5 * rock[i];
    double size = 0.6 + 0.25 * clamp(rock[i] - 1.2 * drift, -1.6, 1.6);
    return Underfoot.DUNE_HEIGHT * size * Underfoot.dune(phase);
  }

  private void setWater(Pool pool, Samples samples, int i) {
    double standing = min(pool.level(), channel.spill);
    // A blend of equal levels may round to a hair above them.
    boolean river = channel.level > standing + 1e-9 || standing < pool.level() - 1e-9;
    samples.waterLevel[i] = river ? max(channel.level, standing) : pool.level();
    samples.water[i] = river ? Water.RIVER : spot.bySea ? Water.SEA : Water.LAKE;
    samples.flow[3 * i] = river ? (float) channel.flowX : 0;
    samples.flow[3 * i + 1] = river ? (float) channel.flowY : 0;
    samples.flow[3 * i + 2] = river ? (float) channel.flowZ : 0;
  }
}
