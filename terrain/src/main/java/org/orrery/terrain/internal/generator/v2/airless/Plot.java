package org.orrery.terrain.internal.generator.v2.airless;

import static org.orrery.terrain.internal.generator.v2.shape.Curves.max;

import java.util.Arrays;

/** One place while its ground is laid down, the oldest shapes first. For one thread. */
final class Plot {
  double x;
  double y;
  double z;

  /** The metres between the vertices of the mesh that this is for. */
  double detail;

  /** One over the detail, or a huge number if that is 0. */
  double perDetail;

  /** Whether colours are wanted, and not just the height. */
  boolean coloured;

  /** Noises within about -1 and 1, from the planet-wide to that underfoot. */
  double swell;

  double province;
  double hills;
  double bumps;
  double mottle;

  /** Metres, before the planet's ruggedness is applied. */
  double height;

  /** How long ago the ground was last renewed, where 1 is the planet's age. */
  double age;

  /** How much of the ground is each of these, from 0 to 1. */
  double ejecta;

  double cliff;
  double plain;
  double stain;
  double frost;

  private SiteFinder[] finders = new SiteFinder[0];

  void setDetail(double metres) {
    detail = metres;
    perDetail = 1 / max(metres, 1e-9);
  }

  void start(double newX, double newY, double newZ) {
    x = newX;
    y = newY;
    z = newZ;
    height = 0;
    age = 1.3;
    ejecta = 0;
    cliff = 0;
    plain = 0;
    stain = 0;
    frost = 0;
  }

  /** The finder that is kept for a class of sites, by the class's number on its planet. */
  SiteFinder finder(int number, int slots) {
    if (number >= finders.length) {
      finders = Arrays.copyOf(finders, number + 16);
    }
    if (finders[number] == null || finders[number].found.length < 12 * slots) {
      finders[number] = new SiteFinder(slots);
    }
    return finders[number];
  }
}
