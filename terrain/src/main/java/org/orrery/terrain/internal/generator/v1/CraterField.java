package org.orrery.terrain.internal.generator.v1;

import java.util.Arrays;
import org.orrery.core.Seeds;
import org.orrery.terrain.internal.field.Field;
import org.orrery.terrain.internal.field.Patch;
import org.orrery.terrain.internal.field.Scratch;
import org.orrery.terrain.internal.field.Span;
import org.orrery.terrain.internal.generator.v1.CraterChain.Crater;
import org.orrery.terrain.internal.noise.Points;
import org.orrery.terrain.internal.noise.Tilt;

/** {@link Craters} on one sphere. Neighbouring points share most cells, and so most of the work. */
final class CraterField implements Field {
  /** How much the cube shrinks a crater at a face's corner, against one at its centre. */
  private static final double LEAST_SHRINK = 1 / 2.45;

  private final Craters craters;
  private final double radius;
  private final double[] tilt;
  private final long[] seeds;

  /** Cells along a face's edge on the finest level. */
  private final long cells;

  /** The width of a cell on each level, where a face runs from -1 to 1. */
  private final double[] widths;

  /** The most of its cell's width that a crater may take. */
  private final double fill;

  CraterField(Craters craters, double radius) {
    this.craters = craters;
    this.radius = radius;
    tilt = Tilt.of(Seeds.derive(craters.seed, -1));
    double wanted = craters.largest * Craters.REACH / radius;
    long roots = Math.max(1, (long) (2 / wanted));
    fill = Math.min(1, wanted * (double) roots / 2);
    cells = roots << (craters.levels - 1);
    seeds = new long[craters.levels];
    Arrays.setAll(seeds, level -> Seeds.derive(craters.seed, level));
    widths = new double[craters.levels];
    Arrays.setAll(widths, level -> 2 / (double) (roots << level));
  }

  @Override
  public void fill(Points points, Scratch scratch, double[] dest) {
    CraterChain chain = scratch.own(CraterChain.class, CraterChain::new);
    chain.face = -1;
    for (int i = 0, count = points.count(); i < count; i++) {
      int kept = moveTo(points.x[i], points.y[i], points.z[i], chain);
      findCraters(kept, widths.length, chain);
      double sum = 0;
      for (int k = 0; k < chain.count; k++) {
        Crater crater = chain.craters[k];
        double squared = crater.distanceSquared(chain.u, chain.v, chain.w);
        if (squared < crater.reach * crater.reach) {
          sum += height(crater, Math.sqrt(squared));
        }
      }
      dest[i] = sum;
    }
  }

  private static double height(Crater crater, double distance) {
    return crater.depth * Craters.profile(distance * Craters.REACH / crater.reach, crater.flatness);
  }

  /** Moves a chain to a point, and says on how many levels it stays in its cell. */
  private int moveTo(double px, double py, double pz, CraterChain chain) {
    double x = tilt[0] * px + tilt[1] * py + tilt[2] * pz;
    double y = tilt[3] * px + tilt[4] * py + tilt[5] * pz;
    double z = tilt[6] * px + tilt[7] * py + tilt[8] * pz;
    int axis =
        Math.abs(x) >= Math.abs(y) && Math.abs(x) >= Math.abs(z)
            ? 0
            : Math.abs(y) >= Math.abs(z) ? 1 : 2;
    double out = axis == 0 ? x : axis == 1 ? y : z;
    chain.u = axis == 0 ? y : x;
    chain.v = axis == 2 ? y : z;
    chain.w = Math.abs(out);
    int face = out < 0 ? axis + 3 : axis;
    double scale = (double) cells / (2 * chain.w);
    long column = Math.min(cells - 1, (long) ((chain.u + chain.w) * scale));
    long row = Math.min(cells - 1, (long) ((chain.v + chain.w) * scale));
    int changed =
        Long.SIZE - Long.numberOfLeadingZeros((column ^ chain.column) | (row ^ chain.row));
    int kept = face == chain.face ? Math.max(0, widths.length - changed) : 0;
    chain.face = face;
    chain.column = column;
    chain.row = row;
    return kept;
  }

  private void findCraters(int from, int to, CraterChain chain) {
    while (chain.count > 0 && chain.craters[chain.count - 1].level >= from) {
      chain.count--;
    }
    for (int level = from; level < to; level++) {
      int finer = widths.length - 1 - level;
      long column = chain.column >> finer;
      long row = chain.row >> finer;
      long bits = Seeds.derive(seeds[level] + column * 0x2545f4914f6cdd1dL, row * 6 + chain.face);
      if (part(bits, 0) < craters.density && place(level, column, row, bits, chain)) {
        chain.count++;
      }
    }
  }

  /** One of five even numbers from 0 to 1 in a hash. */
  private static double part(long bits, int index) {
    return (double) ((bits >>> (12 * index)) & 4095) / 4096;
  }

  /** Makes a cell's crater at the end of the chain, and says whether it escapes burial. */
  private boolean place(int level, long column, long row, long bits, CraterChain chain) {
    double width = widths[level];
    double margin = width * fill * (1 + part(bits, 1)) / 4;
    double u = (double) column * width - 1 + margin + part(bits, 2) * (width - 2 * margin);
    double v = (double) row * width - 1 + margin + part(bits, 3) * (width - 2 * margin);
    Crater crater = chain.craters[chain.count];
    crater.w = 1 / Math.sqrt(1 + u * u + v * v);
    crater.u = u * crater.w;
    crater.v = v * crater.w;
    // The wall at u + m is m w / root(1 + (u + m)^2) from the centre.
    double wall = (Math.abs(u) > Math.abs(v) ? Math.abs(u) : Math.abs(v)) + margin;
    crater.reach = margin * crater.w / Math.sqrt(1 + wall * wall);
    for (int k = chain.count - 1;
        k >= 0 && chain.craters[k].level >= level - Craters.CLEARED;
        k--) {
      double apart = chain.craters[k].reach + crater.reach;
      if (chain.craters[k].distanceSquared(crater.u, crater.v, crater.w) < apart * apart) {
        return false;
      }
    }
    double fresh = craters.depth(crater.reach * radius / Craters.REACH);
    double youth = part(bits, 4);
    crater.level = level;
    crater.depth = fresh * (0.35 + 0.65 * youth);
    crater.flatness = craters.flatness(fresh);
    return true;
  }

  /*
   * On levels where one cell holds the whole patch, the actual craters count. Below them any crater
   * may be anywhere, and levels are taken in groups within which no two overlap: such a group is no
   * deeper, steeper or sharper than its worst crater.
   */
  @Override
  public void bound(Patch patch, Scratch scratch, Span dest) {
    CraterChain chain = scratch.own(CraterChain.class, CraterChain::new);
    chain.face = -1;
    moveTo(patch.x(), patch.y(), patch.z(), chain);
    int known = 0;
    while (known < widths.length && holds(known, patch.reach / radius, chain)) {
      known++;
    }
    findCraters(0, known, chain);
    dest.setConstant(0);
    Span span = scratch.spans.borrow();
    for (int k = 0; k < chain.count; k++) {
      Crater crater = chain.craters[k];
      double distance = Math.sqrt(crater.distanceSquared(chain.u, chain.v, chain.w));
      if (distance < crater.reach + patch.reach / radius) {
        boundCrater(crater.reach * radius / Craters.REACH, crater.depth, crater.depth, patch, span);
        double centre = height(crater, distance);
        span.low = Math.max(span.low, centre - span.slope * patch.reach);
        span.high = Math.min(span.high, centre + span.slope * patch.reach);
        dest.add(span);
      }
    }
    for (int last = lastOfFirstGroup(known, patch);
        last - Craters.CLEARED < widths.length;
        last += Craters.CLEARED + 1) {
      boundGroup(
          Math.max(known, last - Craters.CLEARED),
          Math.min(last, widths.length - 1),
          patch,
          chain,
          span);
      dest.add(span);
    }
    scratch.spans.giveBack();
  }

  /** Groups levels so that those which the spacing only just misses, the worst, are in one. */
  private int lastOfFirstGroup(int known, Patch patch) {
    if (known == widths.length) {
      return known + Craters.CLEARED;
    }
    int worst = Math.getExponent(largestRim(0) / patch.spacing) + 1;
    return known + Math.floorMod(worst - known, Craters.CLEARED + 1);
  }

  private boolean holds(int level, double reach, CraterChain chain) {
    int finer = widths.length - 1 - level;
    double left = (double) (chain.column >> finer) * widths[level] - 1;
    double bottom = (double) (chain.row >> finer) * widths[level] - 1;
    double across = Math.min(chain.u - left * chain.w, (left + widths[level]) * chain.w - chain.u);
    double up = Math.min(chain.v - bottom * chain.w, (bottom + widths[level]) * chain.w - chain.v);
    return Math.min(across, up) > 1.42 * reach;
  }

  private double largestRim(int level) {
    return widths[level] * fill * radius / (2 * Craters.REACH);
  }

  /**
   * Bounds levels whose craters never overlap. A level's rims vary by a half, and with the cube.
   */
  private void boundGroup(int first, int last, Patch patch, CraterChain chain, Span dest) {
    double wall = Math.max(Math.abs(chain.u), Math.abs(chain.v)) / chain.w;
    double shrink = chain.w / Math.sqrt(1 + wall * wall);
    // Its logarithm changes by under 1.3 for each unit on a face, and a radian is at most 3 units.
    double steady = Math.max(0.1, 1 - 1.3 * (3 * patch.reach / radius + 2 * widths[first]));
    double largest = largestRim(first) * Math.min(1, shrink / steady);
    double smallest = largestRim(last) * Math.max(LEAST_SHRINK, shrink * steady) / 2;
    boundCrater(smallest, craters.depth(smallest), craters.depth(largest), patch, dest);
  }

  /** Bounds craters no sharper than one with a given rim and depth, and no deeper than a limit. */
  private void boundCrater(double rim, double depth, double deepest, Patch patch, Span dest) {
    double slope = Craters.STEEPEST * depth / rim;
    double deviation = depth * Craters.deviation(patch.spacing / rim) + slope * patch.sag(radius);
    dest.set(
        Craters.FLOOR * deepest, Craters.RIM * deepest, slope, slope * patch.spacing, deviation);
  }
}
