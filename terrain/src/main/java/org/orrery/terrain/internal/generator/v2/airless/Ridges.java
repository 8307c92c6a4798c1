package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import org.orrery.core.Seeds;

/**
 * The long fractures in ice of one class of size: double ridges, open cracks, and bands of parallel
 * ridges where the ice spread. A younger one cuts through the older ones. Immutable.
 */
final class Ridges {
  /** The length of a class's longest fracture over its shortest. */
  static final double RATIO = 3;

  /**
   * The metres from a double ridge's axis to its foot, for each metre from its middle to its end.
   */
  private static final double WIDTH = 1.0 / 40;

  private static final double BAND_WIDTHS = 5;
  private static final double STAIN_WIDTHS = 2.4;
  private static final double BREADTH = 0.27;

  private final int number;
  private final Sites sites;
  private final double planetRadius;
  private final double steepness;
  private final double stained;

  /** Fractures that run up to {@code size} planet radii each way from their middles. */
  Ridges(int number, long seed, double planetRadius, double size) {
    this.number = number;
    this.planetRadius = planetRadius;
    sites = new Sites(Seeds.derive(seed, number), size, RATIO, 1, BREADTH, 22, 1);
    // Ice cannot bear high ridges, so the wide ones are low, and show by their stains.
    steepness = 0.27 / (1 + width() / 3000);
    stained = 0.3 + 0.7 * ease(0, 0.1, size);
  }

  /** The most metres from a double ridge's axis to its foot. */
  double width() {
    return WIDTH * sites.largest() * planetRadius;
  }

  /** The most that these raise or lower the ground, in metres. */
  double greatestHeight() {
    return 1.6 * steepness * width();
  }

  void raise(Plot plot) {
    if (width() * (plot.coloured ? STAIN_WIDTHS : 1.25) <= plot.detail) {
      return;
    }
    SiteFinder finder = plot.finder(number, sites.slots());
    int count = finder.find(sites, plot.x, plot.y, plot.z);
    double before = plot.height;
    for (int i = 0; i < count; i++) {
      raise(plot, finder.found[i], before);
    }
  }

  private void raise(Plot plot, Site site, double before) {
    double perSize = 1 / site.size;
    double along = site.along(plot.x, plot.y, plot.z) * perSize;
    double across = site.across(plot.x, plot.y, plot.z) * perSize;
    across -= 0.36 * (site.trait(0) - 0.5) * (along * along - 0.45);
    boolean band = site.trait(1) < 0.28;
    double widths = band ? BAND_WIDTHS : STAIN_WIDTHS;
    if (Math.abs(across) > widths * WIDTH + 0.03) {
      return;
    }
    across -= 0.02 * site.wave(0.5 * along, 8) + 0.002 * site.wave(0.5 * along, 64);
    if (site.trait(2) < 0.25) {
      // Tides swing a growing crack from side to side, which leaves a chain of arcs.
      double arc = 3 * along + 4 - (int) (3 * along + 4);
      across -= 0.03 * arc * (1 - arc);
    }
    double swelling = site.wave(0.5 * along + 0.3, 32);
    double side = across / (WIDTH * (0.92 + 0.08 * swelling));
    double out = Math.abs(side);
    if (out >= widths) {
      return;
    }
    double width = WIDTH * site.size * planetRadius;
    double inMesh = width * plot.perDetail;
    double ends = ease(0.97, 0.6, Math.abs(along));
    double shown = ends * ease(0.8, 2, inMesh);
    double erased;
    double shape;
    if (band) {
      erased = ease(BAND_WIDTHS, BAND_WIDTHS - 0.8, out);
      shape = 0.36 * erased * site.wave(out / 12, 32) * ease(1.5, 3, inMesh);
    } else if (site.trait(1) < 0.44) {
      erased = ease(0.7, 0.1, out);
      shape = -0.75 * erased;
      plot.cliff = max(plot.cliff, shown * erased * ease(2000, 500, width));
    } else {
      erased = ease(1.3, 0.7, out);
      double crest = ease(1.3, 0.15, out) - 0.8 * ease(0.42, 0, out);
      shape = crest * (1.25 - 0.6 * site.age) * (1 + 0.14 * site.wave(0.5 * along, 256));
      plot.frost = mix(plot.frost, ease(0.3, 0.9, crest), shown * erased);
      plot.cliff = mix(plot.cliff, ease(0.3, 0.05, out) * ease(2000, 0, width), shown * erased);
    }
    plot.height = mix(plot.height, before, shown * erased) + shown * steepness * width * shape;
    if (plot.coloured) {
      double tint =
          stained * site.trait(3) * site.trait(3) * (1 - 0.6 * site.age) * (1 + 0.3 * swelling);
      double spread = band ? 0.35 * erased + 0.3 * shape : bell(2 * out / STAIN_WIDTHS);
      plot.stain +=
          (1 - plot.stain) * min(1, tint) * spread * ends * ease(1, 2.2, STAIN_WIDTHS * inMesh);
    }
  }
}
