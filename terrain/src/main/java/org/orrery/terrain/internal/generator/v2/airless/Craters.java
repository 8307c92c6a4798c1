package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.bell;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.ease;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.min;
import static org.orrery.terrain.internal.generator.v2.shape.Curves.mix;

import org.orrery.core.Seeds;

/**
 * The craters of one class of size. A younger one erases the older ones of its class, and the
 * smaller ones that are older than it. Immutable.
 */
final class Craters {
  /** The radius of a class's largest crater over its smallest. */
  static final double RATIO = 2.4;

  /** How far ejecta reach, and rays, in crater radii. */
  private static final double BLANKET = 2;

  private static final double RAYS = 15;

  /** The share of the depth from rim to floor by which the rim stands above the plain. */
  private static final double RIM = 0.27;

  private final int number;
  private final Sites sites;
  private final double planetRadius;
  private final boolean rayed;

  /** The radius, in metres, from which craters slump into flat floors, terraces and peaks. */
  private final double slumping;

  /** The age of the oldest of these that is still to be seen: small craters soon wear away. */
  private final double lifetime;

  private Craters(int number, Sites sites, double planetRadius, double slumping) {
    this.number = number;
    this.sites = sites;
    this.planetRadius = planetRadius;
    this.slumping = slumping;
    rayed = sites.reach() > BLANKET;
    lifetime = min(1, Math.sqrt(sites.largest() / min(0.05, 4000 / planetRadius)));
  }

  /** Craters of every age, up to a size in planet radii; a share of 1 saturates the ground. */
  static Craters worn(
      int number, long seed, double planetRadius, double slumping, double size, double share) {
    Sites sites = new Sites(Seeds.derive(seed, number), size, RATIO, BLANKET, BLANKET, 6, share);
    return new Craters(number, sites, planetRadius, slumping);
  }

  /** A few craters so young that they still have rays. */
  static Craters rayed(
      int number, long seed, double planetRadius, double slumping, double size, double share) {
    Sites sites = new Sites(Seeds.derive(seed, number), size, RATIO, RAYS, RAYS, 2, share);
    return new Craters(number, sites, planetRadius, slumping);
  }

  /** The most that these lower the ground, in metres; they raise it by less. */
  double greatestDepth() {
    return 1.3 * depth(sites.largest() * planetRadius);
  }

  void dig(Plot plot) {
    // Rays show from much farther away than their crater does.
    if (sites.largest() * planetRadius * (rayed && plot.coloured ? 3 : 0.8) <= plot.detail) {
      return;
    }
    SiteFinder finder = plot.finder(number, sites.slots());
    int count = finder.find(sites, plot.x, plot.y, plot.z);
    double before = plot.height;
    double groundAge = plot.age;
    for (int i = 0; i < count; i++) {
      Site site = finder.found[i];
      double age = rayed ? 0 : site.age * lifetime;
      double survives =
          rayed ? 1 : groundAge > 1.25 ? 1 : ease(age, age + 0.25 * lifetime, groundAge);
      if (survives > 0) {
        dig(plot, site, before, age, survives);
      }
    }
  }

  private void dig(Plot plot, Site site, double before, double age, double survives) {
    double radius = site.size * planetRadius;
    double along = site.along(plot.x, plot.y, plot.z);
    double across = site.across(plot.x, plot.y, plot.z);
    double quarter = 0.25 * along / (Math.abs(along) + Math.abs(across) + Double.MIN_NORMAL);
    double turn = across < 0 ? 0.75 + quarter : 0.25 - quarter;
    double round = Math.sqrt(site.distanceSquared(plot.x, plot.y, plot.z)) / site.size;
    if (rayed && plot.coloured) {
      double shown = ease(1, 2, 3 * radius * plot.perDetail);
      plot.ejecta += (1 - plot.ejecta) * shown * rays(plot, site, round, turn);
    }
    double weight = survives * ease(1.25, 2.25, radius * plot.perDetail);
    if (round >= BLANKET || weight == 0) {
      return;
    }
    double wear = rayed ? 0.1 * site.age : Math.sqrt(site.age);
    double slumped = ease(0.7, 2.2, radius / slumping);
    double scallops = site.wave(turn, 32);
    double outline = 0.045 * site.wave(turn, 8) + (0.006 + 0.02 * slumped) * scallops;
    double out = round * (1 + outline * ease(0, 0.6, round) * ease(BLANKET, 1.4, round));
    double shape;
    if (out < 1) {
      double floor = 0.08 + 0.1 * site.trait(0) + 0.42 * slumped;
      double wall = max(0, out - floor) / (1 - floor);
      shape = RIM - 1 + terraced(wall, wear, slumped, scallops);
      shape += slumped * peaks(plot, site, out, turn, radius);
      plot.cliff = max(plot.cliff, weight * ease(0.45, 0.1, wear) * bell(6 * (wall - 0.78)));
    } else {
      double left = max(0, BLANKET - out);
      double grooves = 1 + slumped * (1 - left) * 0.6 * site.wave(turn, 64);
      shape = RIM * grooves * left * left * mix(left * left, left * (4 - 3 * left), wear);
    }
    // Small craters fill in, while large ones are only battered.
    double kept = mix(1, 0.16 + 0.3 * ease(0.1, 1, radius / slumping), wear);
    double erased = weight * ease(1.45, 0.8, out);
    plot.height = mix(plot.height, before, erased) + weight * kept * depth(radius) * shape;
    plot.age = mix(plot.age, min(plot.age, age + 0.3 * lifetime), weight * ease(1.9, 0.9, out));
    if (plot.coloured) {
      double halo = ease(BLANKET, 0.9, out * (1.15 + 0.15 * scallops)) * (0.6 + 0.4 * min(1, out));
      double fresh = ease(0.4, 0, wear) * ease(0.04, 0.015, site.size);
      plot.ejecta += (1 - plot.ejecta) * 0.5 * weight * fresh * halo;
      plot.plain *= 1 - weight * slumped * halo;
    }
  }

  private double depth(double radius) {
    double bowl = 0.4 * min(radius, slumping * Math.sqrt(Math.sqrt(radius / slumping)));
    return min(bowl, 0.06 * planetRadius);
  }

  /** The height of a wall from 0 at its foot to 1 at the rim, which wear rounds off. */
  private static double terraced(double wall, double wear, double slumped, double scallops) {
    double at = wall;
    if (slumped > 0) {
      double steps = 4 * wall + 2.4 * scallops * wall * (1 - wall);
      double part = steps - (int) steps;
      at += slumped * (1 - wear) * 0.25 * (part * part * (3 - 2 * part) - part);
    }
    return at * at * mix(1.6 - 0.6 * at, 3 - 2 * at, wear);
  }

  /** The mountains in the middle of a large crater, which open into a ring in a basin. */
  private double peaks(Plot plot, Site site, double out, double turn, double radius) {
    double ring = 0.4 * ease(6, 14, radius / slumping);
    double lobes = 1 + 0.45 * site.wave(turn + 0.37, 8) * ease(0, 0.15, out);
    double cone = max(0, 1 - Math.abs(out - ring) / (0.26 * lobes - 0.25 * ring));
    return (0.3 + 0.4 * site.trait(1) - 0.6 * ring) * cone * cone * (1 + 0.5 * plot.hills);
  }

  private static double rays(Plot plot, Site site, double out, double turn) {
    double streak = 0.5 * site.wave(turn, 32) + 0.35 * site.wave(turn, 128);
    streak += 0.3 * site.wave(turn, 8) + 0.22 * plot.mottle;
    double far = out / RAYS;
    double ray = ease(0.6 * far - 0.15, 0.6 * far + 0.45, streak) * ease(1, 0.3, far);
    double halo = ease(4.5 + 2 * streak, 0.8, out);
    return (0.95 - 0.55 * site.age) * max(0.75 * halo, mix(0.65 * ray, 0.8, halo * halo));
  }
}
