package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.clamp;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mixRgb;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.shadeRgb;

import com.google.common.collect.ImmutableList;
import java.util.ArrayList;
import java.util.List;
import org.orrery.core.Seeds;
import org.orrery.terrain.height.Biome;
import org.orrery.terrain.internal.surface.Samples;

/** Young ice, crossed by ridges and cracks, and in places broken into rafts. Immutable. */
public final class IceShell extends Shell {
  private static final ImmutableList<Biome> BIOMES =
      ImmutableList.of(Biome.ICE, Biome.SNOW, Biome.SCREE, Biome.EJECTA);
  private static final int[] STAINS = {0x96583a, 0x8a6244, 0x3f7f9c, 0x9c6a3c, 0x7a5560, 0x4a8a8c};
  private static final double NARROWEST_RIDGE = 1.5;

  private final Sites rafts;
  private final Ridges[] oldRidges;
  private final Ridges[] youngRidges;
  private final Craters[] craters;
  private final double swellHeight;
  private final double raftHeight;
  private final double broken;
  private final int stainRgb;

  public IceShell(long seed, double radius, double ruggedness) {
    super(seed, radius, ruggedness, 3000, 0.3);
    double raftSize = min(9000, radius / 25);
    rafts = new Sites(Seeds.derive(seed, -6), raftSize / radius, 2.2, 1.5, 1.5, 14, 1);
    swellHeight = min(0.03 * radius, 500);
    raftHeight = 0.02 * raftSize;
    broken = 0.65 - 0.3 * Seeds.fraction(seed, -10);
    stainRgb = STAINS[(int) (STAINS.length * Seeds.fraction(seed, -11))];
    int number = 1;
    List<Ridges> old = new ArrayList<>();
    List<Ridges> young = new ArrayList<>();
    // The longest come twice, since they are what shows from orbit.
    young.add(new Ridges(number++, seed, radius, 0.55));
    for (double size = 0.4; ; size /= Ridges.RATIO) {

      Ridges ridges = new Ridges(number++, seed, radius, size);
      if (ridges.width() < NARROWEST_RIDGE) {
        break;
      }
      // Only ridges that fit on a raft break with it.
      boolean breaks = ridges.width() > 0.012 * raftSize && ridges.width() < 0.15 * raftSize;
      (breaks ? old : young).add(ridges);
    }
    oldRidges = old.toArray(new Ridges[0]);
    youngRidges = young.toArray(new Ridges[0]);
    double slumping = max(1500, 3e9 / radius);
    List<Craters> few = new ArrayList<>();
    for (double size = 0.018; size * radius > 12; size /= 7) {
      few.add(Craters.rayed(number++, seed, radius, slumping, size, size > 0.01 ? 0.25 : 0.07));
    }
    craters = few.toArray(new Craters[0]);
  }

  @Override
  public List<Biome> biomes() {
    return BIOMES;
  }

  @Override
  double greatestRelief() {
    double sum = 2 * swellHeight + 2 * raftHeight + 0.05 * (hillLength + bumpLength);
    for (Ridges some : oldRidges) {
      sum += some.greatestHeight();
    }
    for (Ridges some : youngRidges) {
      sum += some.greatestHeight();
    }
    for (Craters some : craters) {
      sum += some.greatestDepth();
    }
    return sum;
  }

  @Override
  double roughness() {
    return 1.6;
  }

  @Override
  void shape(Plot plot) {
    double x = plot.x;
    double y = plot.y;
    double z = plot.z;
    double chaos = ease(broken, broken + 0.2, plot.province + 0.5 * plot.swell);
    double shown = ease(2, 5, rafts.largest() * radius * plot.perDetail);
    double whole = chaos > 0 ? drift(plot, chaos, shown) : 1;
    for (int i = 0; i < oldRidges.length && whole > 0; i++) {
      oldRidges[i].raise(plot);
    }
    plot.x = x;
    plot.y = y;
    plot.z = z;
    double rubble = 0.018 * hillLength * plot.hills - raftHeight;
    plot.height = mix(rubble, plot.height + 0.003 * hillLength * plot.hills, whole);
    plot.height += swellHeight * plot.swell;
    plot.plain = 1 - whole;
    plot.frost *= whole;
    plot.cliff =
        max(plot.cliff * whole, 4 * whole * (1 - whole) * shown * shown * ease(0.3, 0.5, chaos));
    plot.stain = mix(0.42, plot.stain + 0.15 * chaos * (1 - plot.stain), whole);
    for (Ridges some : youngRidges) {
      some.raise(plot);
    }
    for (Craters some : craters) {
      some.dig(plot);
    }
    // Folding the noise leaves the sharp little crests of ice that has been squeezed.
    double crests = 0.3 - Math.abs(plot.bumps);
    plot.height += bumpLength * (0.014 * crests + 0.012 * plot.plain * plot.bumps);
  }

  /**
   * Moves a plot on a raft to where its ice came from, and returns how much of the old ice is left:
   * 1 on a raft, and 0 in the rubble between them.
   */
  private double drift(Plot plot, double chaos, double shown) {
    double melted = ease(0, 0.5, chaos);
    if (shown == 0) {
      return 1 - 0.6 * melted;
    }
    SiteFinder finder = plot.finder(0, rafts.slots());
    int count = finder.find(rafts, plot.x, plot.y, plot.z);
    double nearest = 1;
    double next = 1;
    Site raft = null;
    for (int i = 0; i < count; i++) {
      Site site = finder.found[i];
      double along = site.along(plot.x, plot.y, plot.z);
      double across = site.across(plot.x, plot.y, plot.z);
      double corner = Math.abs(0.8 * along + (0.3 + 0.5 * site.trait(0)) * across);
      double out = max(max(Math.abs(along), 1.25 * Math.abs(across)), corner) / site.size;
      next = min(next, max(nearest, out));
      if (out < nearest) {
        nearest = out;
        raft = site;
      }
    }
    double gap = 0.02 + 0.1 * chaos + 0.025 * plot.hills;
    double onRaft = ease(max(0, gap), max(0, gap) + 0.09, next - nearest);
    if (raft != null) {
      double moved = 0.6 * rafts.largest() * ease(0.5, 1, chaos);
      double x = plot.x + moved * (raft.trait(1) - 0.5);
      double y = plot.y + moved * (raft.trait(2) - 0.5);
      double z = plot.z + moved * (raft.trait(3) - 0.5);
      double scale = 1 / Math.sqrt(x * x + y * y + z * z);
      plot.x = x * scale;
      plot.y = y * scale;
      plot.z = z * scale;
    }
    return mix(1, mix(0.4, onRaft, shown), melted);
  }

  @Override
  void cover(Plot plot, Samples dest, int i) {
    double polar = ease(0.45, 0.95, Math.abs(plot.y) + 0.15 * plot.swell);
    double dusty = (1 - polar) * ease(-0.7, 0.9, plot.province + 0.35 * plot.mottle);
    int rgb = mixRgb(0xbdd2e2, mixRgb(0xdcdcd6, stainRgb, 0.1), 0.75 * dusty);
    rgb = mixRgb(rgb, stainRgb, clamp(plot.stain * (0.9 + 0.3 * plot.mottle - 0.3 * polar), 0, 1));
    // Far away, frost and blue ice are too small to see, and the frost gives way to its mean.
    double near = ease(3, 12, bumpLength * plot.perDetail);
    double glaze = near * 0.4 * ease(0.2, 0.8, Math.abs(plot.bumps));
    double drifts = mix(0.3, ease(0.3, 0, Math.abs(plot.bumps)), near);
    double snow = max(plot.frost * (1 - plot.stain), 0.8 * drifts) * (1 - plot.cliff);
    rgb = mixRgb(mixRgb(rgb, 0x7db4d8, max(glaze, 0.6 * plot.cliff)), 0xe6eff7, 0.75 * snow);
    dest.rgb[i] = shadeRgb(mixRgb(rgb, 0xeff4f8, plot.ejecta), 0.03 * plot.mottle);
    dest.biome[i] = (byte) (plot.ejecta > 0.4 ? 3 : snow > 0.5 ? 1 : plot.plain > 0.5 ? 2 : 0);
    dest.temperature[i] = (float) (-163 - 58 * plot.y * plot.y);
    dest.hardness[i] = (float) (0.6 - 0.4 * snow);
    double dirt = 0.6 * plot.plain * (1 - snow);
    setWeights(dest, i, 0, dirt, 1 - dirt);
  }
}
