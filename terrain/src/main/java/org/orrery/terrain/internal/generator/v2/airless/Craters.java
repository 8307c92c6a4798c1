package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

/**
 * The craters of one class of size. A younger one erases the older ones of its class, and the
 * smaller ones that are older than it. Immutable.
 */
final class Craters implements Plots.Shape {
  /** The radius of a class's largest crater over its smallest. */
  static final double RATIO = 2.4;

  /** How far ejecta reach, and rays, in crater radii. */
  private static final double BLANKET = 1.7;

  private static final double RAYS = 15;

  /** The blanket, with room for the most that its outline wanders. */
  private static final double REACH = 1.82;

  /** The share of the depth from rim to floor by which the rim stands above the plain. */
  private static final double RIM = 0.27;

  private final Sites sites;
  private final double planetRadius;
  private final boolean rayed;

  /** The radius, in metres, from which craters slump into flat floors, terraces and peaks. */
  private final double slumping;

  /** The age of the oldest of these that is still to be seen: small craters soon wear away. */
  private final double lifetime;

  private Craters(Sites sites, double planetRadius, double slumping) {
    this.sites = sites;
    this.planetRadius = planetRadius;
    this.slumping = slumping;
    rayed = sites.reach() > REACH;
    lifetime = min(1, Math.sqrt(sites.largest() / min(0.05, 4000 / planetRadius)));
  }

  /** Craters of every age, up to a size in planet radii; a share of 1 saturates the ground. */
  static Craters worn(
      int number, long seed, double planetRadius, double slumping, double size, double share) {
    int slots = (int) Math.ceil(7.5 * share);
    Sites sites = new Sites(number, seed, size, RATIO, REACH, REACH, slots, 7.5 * share / slots);
    return new Craters(sites, planetRadius, slumping);
  }

  /** A few craters so young that they still have rays. */
  static Craters rayed(
      int number, long seed, double planetRadius, double slumping, double size, double share) {
    return new Craters(
        new Sites(number, seed, size, RATIO, RAYS, RAYS, 2, share), planetRadius, slumping);
  }

  /** The most that these lower the ground, in metres; they raise it by less. */
  double greatestDepth() {
    return 1.3 * depth(sites.largest() * planetRadius);
  }

  void dig(Plots plots) {
    // Rays show from much farther away than their crater does.
    if (sites.largest() * planetRadius * (rayed && plots.coloured ? 3 : 1) > plots.detail) {
      plots.lay(sites, this);
    }
  }

  @Override
  public void lay(Site site, Plots plots, int[] listed, int count) {
    double radius = site.size * planetRadius;
    if (rayed && plots.coloured) {
      throwRays(site, plots, listed, count);
    }
    // The young are deep, so a coarse mesh keeps them longer.
    double shown = plots.shown(radius, 1, 1.4 + 0.8 * site.age);
    if (shown == 0) {
      return;
    }
    double large = max(ease(0.1, 1, radius / slumping), 0.8 * ease(0.01, 0.1, site.size));
    // A crater loses its freshness early in its life, so most are faint.
    double wear =
        rayed
            ? 0.1 * site.age
            : mix(Math.sqrt(Math.sqrt(site.age)), Math.sqrt(site.age), 0.5 + 0.3 * large);
    double age = rayed ? -1 : site.age * lifetime;
    double slumped = ease(0.7, 2.2, radius / slumping);
    // Small craters fill in, while large ones are only battered.
    double depth =
        depth(radius)
            * mix(
                1,
                0.17
                    + 0.1 * ease(100, 5, radius)
                    + 0.28 * large
                    + 0.25 * ease(2, 8, radius / slumping),
                wear);
    double floor = 0.06 + 0.12 * site.trait(0) + 0.4 * slumped;
    double perWall = 1 / (1 - floor);
    double perSize = 1 / site.size;
    double perFade = 1 / (0.04 * lifetime + 0.3 * max(0, age));
    double fresh = ease(0.5, 0.1, wear) * ease(0.06, 0.02, site.size);
    double rough = 0.06 + 0.2 * slumped;
    float[] lobes = plots.grain.near(0.8 * radius);
    float[] lumps = plots.grain.near(0.22 * radius);
    for (int n = 0; n < count; n++) {
      int i = listed[n];
      double weight = shown * ease(0, 1, (plots.ageBefore[i] - age) * perFade);
      double out = Math.sqrt(site.distanceSquared(plots.x[i], plots.y[i], plots.z[i])) * perSize;
      out *= 1 + (0.022 + 0.03 * wear) * lobes[i] + (0.005 + 0.008 * slumped) * lumps[i];
      if (out >= BLANKET || weight == 0) {
        continue;
      }
      double shape;
      double high;
      if (out < 1) {
        double wall = max(0, out - floor) * perWall;
        high =
            slumped == 0 ? wall : terraced(wall, slumped * (1 - wear), lobes[i] + 0.3 * lumps[i]);
        high = high * high * mix(1.8 - 0.8 * high, 3 - 2 * high, wear);
        shape = RIM - 1 + high;
        if (slumped > 0) {
          shape += slumped * peaks(site, out, radius, lumps[i]);
        }
        plots.cliff[i] = max(plots.cliff[i], weight * fresh * bell(6 * (wall - 0.78)));
      } else {
        double left = (BLANKET - out) * (1 / (BLANKET - 1));
        high = left * left * mix(0.4 + 0.6 * left, 3 - 2 * left, wear);
        shape = RIM * high;
      }
      shape += rough * high * (0.4 * wear * lobes[i] + (0.3 - 0.2 * high) * lumps[i]);
      double erased = weight * ease(1.45, 0.7, out);
      plots.height[i] =
          mix(plots.height[i], plots.heightBefore[i], erased) + weight * depth * shape;
      double buried = weight * ease(BLANKET, 0.9, out);
      plots.age[i] = mix(plots.age[i], min(plots.age[i], max(0, age) + 0.2 * lifetime), buried);
      plots.ejecta[i] += (1 - plots.ejecta[i]) * fresh * buried * (0.45 + 0.12 * plots.mottle[i]);
      plots.plain[i] *= 1 - slumped * buried * (1 - wear);
    }
  }

  /** The depth of a fresh crater of any radius on this planet, in metres. */
  double depth(double radius) {
    double bowl = min(radius, slumping * Math.sqrt(Math.sqrt(radius / slumping)));
    // Loose soil holds a shallower bowl than rock does.
    return min(mix(0.37, 0.4, ease(20, 400, radius)) * bowl, 0.06 * planetRadius);
  }

  /** Breaks a wall, from 0 at its foot to 1 at the rim, into ledges that come and go. */
  private static double terraced(double wall, double strength, double noise) {
    double steps = 3 * wall + 4.5 * noise * wall * (1 - wall) + 2;
    double part = steps - (int) steps;
    return wall + strength * 0.25 * (part * part * (3 - 2 * part) - part);
  }

  /** The mountains in the middle of a large crater, which open into a broken ring in a basin. */
  private double peaks(Site site, double out, double radius, double lumps) {
    double ring = 0.42 * ease(7, 14, radius / slumping);
    double cone = max(0, 1 - Math.abs(out - ring) / (0.3 - 0.3 * ring));
    return (0.25 + 0.4 * site.trait(1) - 0.5 * ring) * cone * cone * max(0, 0.8 + 1.2 * lumps);
  }

  private void throwRays(Site site, Plots plots, int[] listed, int count) {
    double radius = site.size * planetRadius;
    double brightness = (1 - 0.45 * site.age) * plots.shown(3 * radius, 1, 2);
    double perSize = 1 / site.size;
    float[] clumps = plots.grain.near(0.7 * radius);
    for (int n = 0; n < count; n++) {
      int i = listed[n];
      double along = site.along(plots.x[i], plots.y[i], plots.z[i]);
      double across = site.across(plots.x[i], plots.y[i], plots.z[i]);
      double quarter = 0.25 * along / (Math.abs(along) + Math.abs(across) + Double.MIN_NORMAL);
      double turn = across < 0 ? 0.75 + quarter : 0.25 - quarter;
      double out = Math.sqrt(site.distanceSquared(plots.x[i], plots.y[i], plots.z[i])) * perSize;
      double streak = 0.55 * site.wave(turn, 32) + 0.3 * site.wave(turn, 128);
      streak += 0.25 * site.wave(turn, 8) + 0.15 * clumps[i] + 0.12 * plots.mottle[i];
      double far = out * (1 / RAYS);
      double ray = ease(-0.15, 0.5, streak - 0.5 * far) * ease(1, 0.35, far);
      double halo = ease(4.5, 0.8, out * (1 - 0.35 * streak));
      double bright = brightness * max(0.75 * halo, mix(0.7 * ray, 0.8, halo * halo));
      plots.ejecta[i] += (1 - plots.ejecta[i]) * bright * min(1, RAYS - out);
    }
  }
}
