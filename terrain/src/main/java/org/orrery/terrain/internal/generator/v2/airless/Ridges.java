package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

/**
 * The long fractures in ice of one class of size: double ridges, open cracks, and bands of parallel
 * ridges where the ice spread. A younger one cuts through the older ones. Immutable.
 */
final class Ridges implements Plots.Shape {
  /** The length of a class's longest fracture over its shortest. */
  static final double RATIO = 3.6;

  /** From a double ridge's axis to its foot, as a share of from its middle to its end. */
  private static final double WIDTH = 1.0 / 60;

  private static final double BAND_WIDTHS = 7.5;
  private static final double STAIN_WIDTHS = 2.4;

  /** The most that a fracture strays from its curved axis, in its own sizes. */
  private static final double WANDER = 0.022;

  private final Sites sites;
  private final double planetRadius;
  private final double steepness;
  private final double stained;

  /** Up to so many fractures to a cell, which run up to {@code size} planet radii each way. */
  Ridges(int number, long seed, double planetRadius, double size, int slots) {
    this.planetRadius = planetRadius;
    double breadth = max(reach(BAND_WIDTHS), reach(STAIN_WIDTHS) / Site.SLENDER);
    sites = new Sites(number, seed, size, RATIO, 1, breadth, slots, 1);
    // Ice cannot bear high ridges, so the wide ones are low, and show by their stains.
    steepness = 0.28 / (1 + width() / 2500);
    stained = 0.25 + 0.75 * ease(0, 0.1, size);
  }

  /** How far from its curved axis, in its own sizes, a fracture of so many widths may matter. */
  private static double reach(double widths) {
    return (widths + 0.1) * WIDTH + WANDER;
  }

  /** The most metres from a double ridge's axis to its foot. */
  double width() {
    return WIDTH * sites.largest() * planetRadius;
  }

  /** The most that these raise or lower the ground, in metres. */
  double greatestHeight() {
    return 1.6 * steepness * width();
  }

  void raise(Plots plots) {
    if (width() * (plots.coloured ? 2 * STAIN_WIDTHS : 1.43) > plots.detail) {
      plots.lay(sites, this);
    }
  }

  @Override
  public void lay(Site site, Plots plots, int[] listed, int count) {
    double width = WIDTH * site.size * planetRadius;
    boolean band = site.isBroad();
    boolean crack = !band && site.trait(1) < 0.52;
    double widths = band ? BAND_WIDTHS * (0.5 + 0.5 * site.trait(4)) : STAIN_WIDTHS;
    double shown = plots.shown(width, 0.7, 1.8);
    double tint = stained * site.trait(3) * site.trait(3) * (1 - 0.5 * site.age);
    tint *= plots.shown(widths * width, 0.5, 2);
    double bare = 0.7 * ease(2000, 0, width);
    double perPitch = 1 / (20 + 14 * site.trait(5));
    if (shown == 0 && (tint == 0 || !plots.coloured)) {
      return;
    }
    double perSize = 1 / site.size;
    double rise = steepness * width * (1.2 - 0.6 * site.age);
    float[] lobes = plots.grain.near(2 * width);
    float[] lumps = plots.grain.near(0.5 * width);
    for (int n = 0; n < count; n++) {
      int i = listed[n];
      double along = site.along(plots.x[i], plots.y[i], plots.z[i]) * perSize;
      double across = site.offAxis(plots.x[i], plots.y[i], plots.z[i]) * perSize;
      if (Math.abs(across) > reach(widths)) {
        continue;
      }
      double side =
          (across - wander(site, along)) * (1 / WIDTH) + 0.07 * lobes[i] + 0.025 * lumps[i];
      double out = Math.abs(side);
      if (out >= widths) {
        continue;
      }
      double ends = ease(0.97, 0.75, Math.abs(along));
      double erased;
      double shape;
      if (band) {
        erased = ease(0, 0.7, widths - out);
        shape =
            erased * (0.22 + 0.06 * lobes[i]) * site.zigzag((out + 0.12 * lobes[i]) * perPitch, 32);
        plots.frost[i] = mix(plots.frost[i], 0.3 + shape, shown * ends * erased);
      } else if (crack) {
        erased = max(0, 1 - out * 1.18);
        shape = -0.8 * erased;
        plots.cliff[i] = max(plots.cliff[i], shown * ends * bare * erased);
      } else {
        erased = ease(1.3, 0.7, out);
        // Straight flanks meet in a sharp crest on each side of a trough.
        double flank = max(0, 1.3 - out) * (1 / 0.9);
        double crest = min(0.4 + 1.35 * out, flank * (0.55 + 0.45 * flank));
        shape = crest * (0.85 + 0.12 * lobes[i] + 0.06 * lumps[i]);
        plots.frost[i] = mix(plots.frost[i], ease(0.4, 0.9, crest), shown * ends * erased);
        plots.cliff[i] = mix(plots.cliff[i], ease(0.35, 0.05, out) * bare, shown * ends * erased);
      }
      plots.height[i] =
          mix(plots.height[i], plots.heightBefore[i], shown * ends * erased)
              + shown * ends * rise * shape;
      double spread = band ? 0.4 * erased - 0.6 * shape : bell(out * (2 / STAIN_WIDTHS));
      plots.stain[i] +=
          (1 - plots.stain[i]) * min(1, tint * (0.85 + 0.25 * lobes[i])) * spread * ends;
    }
  }

  /** A fracture runs straight and then kinks, unless tides have swung it into a chain of arcs. */
  private static double wander(Site site, double along) {
    if (site.trait(2) < 0.2) {
      double arc = 2.5 * along + 4 - (int) (2.5 * along + 4);
      return 8 * WANDER * arc * (1 - arc) - WANDER;
    }
    double kinks = Math.abs(along - site.trait(6)) - Math.abs(along + site.trait(7)) + along;
    return WANDER * kinks;
  }
}
