package org.orrery.terrain.internal.generator.v2.fluvial;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.height.Water;
import org.orrery.terrain.internal.generator.v2.globe.Pool;
import org.orrery.terrain.internal.generator.v2.valleys.ChannelCut;
import org.orrery.terrain.internal.generator.v2.valleys.Hillside;
import org.orrery.terrain.internal.surface.Samples;

/** Fits the ground to its shores and streams, which gives its last height. For one thread. */
final class Waters {
  private final ChannelCut channel = new ChannelCut();

  /** Fills in heights from {@code first} on, and the water of the samples if there are any. */
  void settle(
      Land land,
      Spot[] spots,
      int from,
      int end,
      double detail,
      double[] heights,
      @Nullable Samples samples,
      int first) {
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      spot.height = byShore(spot) + land.volcanoes.raise(spot);
    }
    double perMetre = 1 / Math.sqrt(land.smallness);
    for (int i = from; i < end; i++) {
      Spot spot = spots[i];
      double cut =
          channel.cut(
              spot.hillside.tile, spot.x, spot.y, spot.z, spot.height, spot.steepness, detail);
      spot.height = clamp(cut, land.lowest, land.highest);
      heights[first + i] = spot.height;
      if (samples != null) {
        spot.abovePool = (spot.height - spot.hillside.pool.level()) * perMetre;
        spot.fromStream = channel.fromEdge;
        spot.unseenWater = spot.abovePool > 0 ? channel.unseenWater : 0;
        spot.temperature = spot.warmth - land.lapse * max(0, spot.height);
        setWater(spot, samples, first + i);
      }
    }
  }

  private static double byShore(Spot spot) {
    Hillside hillside = spot.hillside;
    double level = hillside.pool.level();
    spot.bySea = hillside.pool.kind() == Pool.Kind.SEA;
    double height = level + keepingShore(spot.base - level, spot.rough);
    height = spot.bySea ? beach(height, spot.steepness) : height;
    // The shore rules differ across a divide between two pools, so they are given up towards one.
    return max(hillside.rim, height + (spot.base + spot.rough - height) * hillside.divide);
  }

  /** Adds roughness to a height above water, or below it, without moving the shore. */
  private static double keepingShore(double abovePool, double roughness) {
    double clear = Math.abs(abovePool);
    return abovePool + roughness * clear / (clear + 1.1 * Math.abs(roughness) + 0.05);
  }

  /** Flattens the first metres above and below the sea into a beach, less on a steep coast. */
  private static double beach(double aboveSea, double steepness) {
    double flattened = 0.7 * ease(0.9, 0.2, steepness);
    return aboveSea * (1 - flattened * 40 / (40 + aboveSea * aboveSea));
  }

  private void setWater(Spot spot, Samples samples, int i) {
    double pool = spot.hillside.pool.level();
    double standing = min(pool, channel.spill);
    // A blend of equal levels may round to a hair above them.
    boolean river = channel.level > standing + 1e-9 || standing < pool - 1e-9;
    samples.waterLevel[i] = river ? max(channel.level, standing) : pool;
    Water water = river ? Water.RIVER : spot.bySea ? Water.SEA : Water.LAKE;
    // Storing a reference costs the collector's barrier, and this one seldom changes.
    if (samples.water[i] != water) {
      samples.water[i] = water;
    }
    samples.flow[3 * i] = river ? (float) channel.flowX : 0;
    samples.flow[3 * i + 1] = river ? (float) channel.flowY : 0;
    samples.flow[3 * i + 2] = river ? (float) channel.flowZ : 0;
  }
}
