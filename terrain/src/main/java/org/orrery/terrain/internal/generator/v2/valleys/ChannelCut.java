package org.orrery.terrain.internal.generator.v2.valleys;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;

import org.jspecify.annotations.Nullable;
import org.orrery.terrain.internal.generator.v2.segments.Segments;

/**
 * Sets the streams into the ground at one place. Banks are first raised above the water, and then
 * beds are cut below it, so no stream is perched or dammed whatever the ground was. For one thread.
 */
public final class ChannelCut {

  /** The level of the stream that covers the place or is just beside it, or minus infinity. */
  public double level;

  /** The highest that any water can stand here without running down into a stream. */
  public double spill;

  /** That stream's velocity in metres a second. */
  public double flowX;

  public double flowY;
  public double flowZ;

  /** Metres from the nearest stream's edge, or infinity if none is near. */
  public double fromEdge;

  /** How much of the place is covered by streams too narrow for the mesh, from 0 to 1. */
  public double unseenWater;

  /** Metres deep in mid-stream. */
  static double depth(double halfWidth) {
    return min(0.6 * halfWidth, 0.42 * Math.sqrt(halfWidth));
  }

  /** Metres a second in mid-stream, for a fall in metres for each metre. */
  public static double speed(double halfWidth, double fall) {
    return clamp(14 * Math.sqrt(max(0, fall) * depth(halfWidth)), 0.3, 4);
  }

  /**
   * The ground's height once the streams wide enough to show at a detail are set into it. Without a
   * tile there are none.
   */
  public double cut(
      @Nullable Tile tile,
      double x,
      double y,
      double z,
      double height,
      double steepness,
      double detail) {
    spill = Double.POSITIVE_INFINITY;
    level = Double.NEGATIVE_INFINITY;
    fromEdge = Double.POSITIVE_INFINITY;
    unseenWater = 0;
    if (tile == null) {
      return height;
    }
    Channels channels = tile.channels(detail);
    double[] table = channels.table;
    int bucket = channels.buckets.bucketAt(x, y, z);
    double radius = tile.relief.radius;
    double range = channels.bank;
    double raised = height;
    double lowered = Double.POSITIVE_INFINITY;
    double nearest = Double.POSITIVE_INFINITY;
    double deepest = 0;
    double weights = 0;
    double levels = 0;
    for (int at = channels.buckets.start(bucket); at < channels.buckets.end(bucket); at++) {
      int row = channels.buckets.members[at] * Channels.STRIDE;
      double t = Segments.share(table, row, x, y, z);
      double squared = Segments.distanceSquared(table, row, t, x, y, z);
      if (squared >= table[row + Segments.REACH] * table[row + Segments.REACH]) {
        continue;
      }
      double width = table[row + Channels.HALF_WIDTH] + t * table[row + Channels.HALF_WIDTH + 1];
      double distance = Math.sqrt(squared) * radius;
      double beyond = distance - width;
      if (beyond >= range) {
        continue;
      }
      fromEdge = min(fromEdge, beyond);
      if (width < 0.45 * detail) {
        double seen = 1 - distance / min(range, 1.1 * detail);
        unseenWater = max(unseenWater, seen * Math.sqrt(width / (0.45 * detail)));
        continue;
      }
      double floor = table[row + Channels.HEIGHT] + t * table[row + Channels.HEIGHT + 1];
      double surface = max(floor, table[row + Channels.POOL]);
      double depth = depth(width);
      double berm = min(0.6 * range, 2 + 0.1 * width + 1.3 * detail);
      double behind = max(0, beyond - berm);
      double top =
          floor
              + min(0.25, 0.1 + 0.1 * width)
              + 0.3 * depth * ease(0, 2, floor - table[row + Channels.POOL]);
      double inverse = Math.sqrt(table[row + Segments.INVERSE]);
      double fall = max(0, -table[row + Channels.HEIGHT + 1] * inverse / radius);
      // The bank falls away faster than the stream does, or it would dam the valley below.
      double away = 0.15 * (range - berm) / (range - berm - behind) + 1.3 * fall;
      raised = max(raised, top - away * behind);
      double bank = beyond < 0 ? 0 : (0.3 + 0.9 * steepness) * beyond * range / (range - beyond);
      double sunk = beyond < 0 ? depth * (1 - distance * distance / (width * width)) : 0;
      lowered = min(lowered, surface + bank - sunk);
      deepest = max(deepest, sunk);
      // Where a lower stream has cut this one's bank away, this one's water runs down into it.
      spill = min(spill, surface + bank + 1.2 * fall * distance);
      if (beyond < berm) {
        // A blend that favours the nearest piece, whose level alone would jump inside a bend.
        double weight = (berm - beyond) / (distance * distance + 1e-4);
        weights += weight * weight;
        levels += weight * weight * surface;
      }
      if (beyond < berm && beyond < nearest) {
        nearest = beyond;
        double speed = speed(width, fall);
        speed *= inverse * (1 - 0.7 * min(1, distance * distance / (width * width + 1e-9)));
        flowX = table[row + 3] * speed;
        flowY = table[row + 4] * speed;
        flowZ = table[row + 5] * speed;
      }
    }
    level = weights > 0 ? min(levels / weights, spill) : Double.NEGATIVE_INFINITY;
    return min(raised, min(lowered, spill - deepest));
  }
}
