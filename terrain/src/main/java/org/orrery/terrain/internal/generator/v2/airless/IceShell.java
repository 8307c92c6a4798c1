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
  private static final int[] STAINS = {0x80361c, 0x683c24, 0x125a84, 0x7a3e18, 0x5a2c48, 0x1c6a70};
  private static final double NARROWEST_RIDGE = 2.5;

  /** How far the largest slabs underfoot reach from their middles, in metres. */
  private static final double SLAB = 22;

  private final Plates rafts;
  private final Plates blocks;
  private final Plates slabs;
  private final Ridges[] oldRidges;
  private final Ridges[] youngRidges;
  private final Craters[] craters;

  /** The noise that decides where the ice has broken up, and the relief of the rubble there. */
  private final float[] thaws;

  private final float[] rubble;
  private final double swellHeight;
  private final double raftHeight;
  private final double broken;
  private final int stainRgb;
  private final double greatestRelief;

  public IceShell(long seed, double radius, double ruggedness) {
    super(seed, radius, ruggedness);
    double raftSize = min(9000, radius / 9);
    rafts = new Plates(0, seed, radius, raftSize);
    blocks = new Plates(1, seed, radius, Math.sqrt(raftSize * SLAB));
    slabs = new Plates(2, seed, radius, SLAB);
    swellHeight = min(0.04 * radius, 600);
    raftHeight = 0.016 * raftSize;
    thaws =
        grain.spectrum(length -> length < 2 * raftSize ? 0 : 0.6 * Math.sqrt(4 * length / radius));
    rubble = grain.spectrum(length -> length > raftSize / 2 ? 0 : 0.016 * length);
    broken = 0.62 - 0.35 * Seeds.fraction(seed, -10);
    stainRgb = STAINS[(int) (STAINS.length * Seeds.fraction(seed, -11))];
    int number = 3;
    List<Ridges> old = new ArrayList<>();
    List<Ridges> young = new ArrayList<>();
    for (double size = 0.7; ; size /= Ridges.RATIO) {
      Ridges ridges = new Ridges(number++, seed, radius, size, size > 0.1 ? 36 : 56);
      if (ridges.width() < NARROWEST_RIDGE) {
        break;
      }
      // Only ridges that fit on a raft break with it.
      boolean breaks = ridges.width() > 0.003 * raftSize && ridges.width() < 0.15 * raftSize;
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
    old.addAll(young);
    greatestRelief =
        2 * (swellHeight + raftHeight)
            + Grain.total(rubble)
            + 0.3 * (blocks.size() + SLAB)
            + old.stream().mapToDouble(Ridges::greatestHeight).reduce(0, Double::sum)
            + few.stream().mapToDouble(Craters::greatestDepth).reduce(0, Double::sum);
  }

  @Override
  public List<Biome> biomes() {
    return BIOMES;
  }

  @Override
  double greatestRelief() {
    return greatestRelief;
  }

  @Override
  double roughness(double spacing) {
    double crater = craters.length == 0 ? 0 : craters[0].greatestDepth();
    return min(1.8 * spacing, 13 * Math.sqrt(spacing) + 1.5 * min(0.6 * spacing, crater));
  }

  @Override
  double usualShare() {
    return 0.07;
  }

  @Override
  void shape(Plots plots) {
    plots.grain.sum(thaws, plots.relief);
    boolean anyBroken = false;
    for (int i = 0; i < plots.count; i++) {
      plots.broken[i] = ease(0, 0.3, plots.relief[i] + 0.8 * plots.swell[i] - broken);
      plots.whole[i] = 1;
      anyBroken |= plots.broken[i] > 0;
    }
    if (anyBroken) {
      drift(plots);
    }
    for (Ridges some : oldRidges) {
      some.raise(plots);
    }
    if (anyBroken) {
      plots.moveHome();
    }
    melt(plots);
    if (anyBroken) {
      heave(plots, blocks, 0, 0.028);
    }
    for (Ridges some : youngRidges) {
      some.raise(plots);
    }
    for (Craters some : craters) {
      some.dig(plots);
    }
    heave(plots, slabs, 0.041, 0.004);
  }

  /** Moves the plots on rafts to where their ice came from, and finds how whole that ice is. */
  private void drift(Plots plots) {
    double shown = plots.shown(rafts.size(), 3, 8);
    Plates.Nearest raft = plots.plates;
    if (shown > 0) {
      rafts.find(plots);
    }
    float[] notches = plots.grain.near(rafts.size() / 12);
    for (int i = 0; i < plots.count; i++) {
      double chaos = plots.broken[i];
      double onRaft = 0;
      if (chaos > 0 && shown > 0) {
        onRaft = ease(0, 0.14, raft.inside(i) - 0.02 - 0.07 * chaos - 0.02 * notches[i]);
        double moved = 0.3 * rafts.size() / radius * ease(0.5, 1, chaos);
        double x = plots.x[i] + moved * (raft.trait(i, 1) - 0.5);
        double y = plots.y[i] + moved * (raft.trait(i, 2) - 0.5);
        double z = plots.z[i] + moved * (raft.trait(i, 3) - 0.5);
        double scale = 1 / Math.sqrt(x * x + y * y + z * z);
        plots.x[i] = x * scale;
        plots.y[i] = y * scale;
        plots.z[i] = z * scale;
      }
      plots.whole[i] = mix(1, mix(0.45, onRaft, shown), ease(0, 0.5, chaos));
    }
    plots.moved();
  }

  /** Sinks the ice between rafts into stained rubble. */
  private void melt(Plots plots) {
    double shown = plots.shown(rafts.size(), 20, 60);
    plots.grain.sum(rubble, plots.relief);
    for (int i = 0; i < plots.count; i++) {
      double whole = plots.whole[i];
      double chaos = plots.broken[i];
      double rough = plots.relief[i];
      plots.height[i] =
          mix(rough - raftHeight, plots.height[i] + 0.45 * rough, whole)
              + swellHeight * plots.swell[i];
      plots.plain[i] = 1 - whole;
      plots.frost[i] *= whole;
      double scarp = 3 * whole * (1 - whole) * shown * ease(0.3, 0.5, chaos);
      plots.cliff[i] = max(plots.cliff[i] * whole, scarp);
      plots.stain[i] = mix(0.25, plots.stain[i] + 0.12 * chaos * (1 - plots.stain[i]), whole);
    }
  }

  /**
   * Breaks the ice into tilted plates, which stand so high for their size on whole ice, and so much
   * higher in rubble. Their tops shed stains, which gather in the cracks.
   */
  private static void heave(Plots plots, Plates plates, double onWhole, double inRubble) {
    double shown = plots.shown(plates.size(), 2, 9);
    if (shown > 0) {
      plates.find(plots);
    } else if (!plots.coloured) {
      return;
    }
    Plates.Nearest plate = plots.plates;
    float[] strain = plots.grain.near(10 * plates.size());
    float[] swept = plots.grain.near(40 * plates.size());
    for (int i = 0; i < plots.count; i++) {
      double bare = ease(-0.55, 0.55, 0.6 * strain[i] + 0.7 * swept[i]);
      double rise = onWhole * (0.45 + 0.55 * bare) + inRubble * plots.plain[i];
      double strength = min(1, 33 * rise);
      // Plates that are too small to show give way to their mean colour.
      double top = mix(0.62, min(1, 5 * plate.inside(i)), shown);
      double lift = plate.trait(i, 4);
      // Most plates lie nearly flat, and a few have been thrust up on edge.
      double thrust = shown * lift * lift * lift * lift;
      double tilted = 0.55 + 0.4 * lift + 1.2 * thrust + (0.4 + 2 * thrust) * plate.along[i];
      plots.height[i] += shown * rise * plates.size() * (top * tilted - 0.5);
      double clean = top * (0.8 + 0.4 * shown * (plate.trait(i, 5) - 0.5));
      plots.stain[i] = min(1, plots.stain[i] * mix(1, 1.7 - 1.45 * clean, min(1, 2 * strength)));
      double frost = top * (0.55 + 0.7 * shown * (plate.trait(i, 6) - 0.5));
      plots.frost[i] = mix(plots.frost[i], frost, 0.6 * strength);
      double blue = 0.8 * strength * max(1 - top, 0.6 * thrust) * (1 - 0.3 * plots.plain[i]);
      plots.cliff[i] += (1 - plots.cliff[i]) * blue;
    }
  }

  @Override
  void cover(Plots plots, int plot, Samples dest, int i) {
    double mottle = plots.mottle[plot];
    double cliff = plots.cliff[plot];
    double y = plots.y[plot];
    double polar = ease(0.45, 0.95, Math.abs(y) + 0.15 * plots.swell[plot]);
    double dusty = (1 - polar) * ease(-0.7, 0.9, plots.province[plot]);
    int rgb = mixRgb(0xd2e4f2, 0xecebe8, 0.75 * dusty);
    double snow = clamp(plots.frost[plot] + 0.3 * mottle, 0, 1) * (1 - cliff);
    rgb = mixRgb(mixRgb(rgb, 0x3c86ba, 0.7 * cliff), 0xf2f7fc, 0.8 * snow);
    // From close by, ice shows through the deepest stain, which would otherwise look like sand.
    double showing = 0.15 + 600 / (1500 + plots.detail);
    double stain = clamp(plots.stain[plot] * (0.9 + 0.3 * mottle - 0.3 * polar), 0, 1);
    rgb = mixRgb(rgb, stainRgb, stain * (1 - showing * stain) * (1 - 0.4 * snow));
    dest.rgb[i] = shadeRgb(mixRgb(rgb, 0xf7fafc, plots.ejecta[plot]), 0.03 * mottle);
    double plain = plots.plain[plot];
    dest.biome[i] = (byte) (plots.ejecta[plot] > 0.4 ? 3 : snow > 0.5 ? 1 : plain > 0.5 ? 2 : 0);
    dest.temperature[i] = (float) (-163 - 58 * y * y);
    dest.hardness[i] = (float) (0.6 - 0.4 * snow);
    double dirt = 0.6 * plain * (1 - snow);
    setWeights(dest, i, 0, dirt, 1 - dirt);
  }
}
