package org.orrery.streaming.internal.universe.standard;

import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.orrery.core.Seeds;
import org.orrery.core.SpherePoints;
import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;

/** The standard galaxies, each drawn as a few hundred clouds of stars. Lengths are in its radii. */
final class Galaxies {
  /*
   * A cloud is about as large as the gaps between clouds where it lies, so that the light is smooth,
   * and a viewer is inside few clouds even at the crowded centre.
   */

  private static final double LARGEST = 6e20;
  private static final double REACH_IN_RADII = 1.6;
  static final double GREATEST_REACH = LARGEST * REACH_IN_RADII;

  private static final int CLOUDS = 640;
  private static final double GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

  private enum Form {
    SPIRAL("spiral", 0.16),
    BARRED_SPIRAL("barred spiral", 0.16),
    ELLIPTICAL("elliptical", 0),
    IRREGULAR("irregular", 0.25);

    final String type;
    final double meanYouth;

    Form(String type, double meanYouth) {
      this.type = type;
      this.meanYouth = meanYouth;
    }
  }

  private final BodyPlan galaxy;
  private final Plane plane;
  private final Dice dice;
  private final List<BodyPlan> sectors = new ArrayList<>(CLOUDS);

  private Galaxies(BodyPlan galaxy) {
    this.galaxy = galaxy;
    plane = Plane.about(galaxy.axis(new Vector3d()));
    dice = Dice.forChildren(galaxy);
  }

  static BodyPlan.Builder galaxy(long seed) {
    Dice dice = Dice.forBody(seed);
    String name = Names.draw(dice) + " Galaxy";
    double roll = dice.fraction();
    Form form =
        roll < 0.35
            ? Form.SPIRAL
            : roll < 0.62 ? Form.BARRED_SPIRAL : roll < 0.85 ? Form.ELLIPTICAL : Form.IRREGULAR;
    double radius =
        switch (form) {
          case SPIRAL, BARRED_SPIRAL -> dice.between(2.5e20, LARGEST);
          case ELLIPTICAL -> dice.scaleBetween(6e19, LARGEST);
          case IRREGULAR -> dice.scaleBetween(4e19, 1.5e20);
        };
    return BodyPlan.builder(BodyKind.GALAXY, name, seed)
        .type(form.type)
        .radius(radius)
        .sphereOfInfluence(REACH_IN_RADII * radius)
        .luminosity(CLOUDS * Cloud.watts(levels(radius), form.meanYouth))
        .temperature(Stars.blendedTemperature(form.meanYouth))
        .spin(dice.direction(), Cloud.TURN_RATE)
        .data(form);
  }

  static List<BodyPlan> sectorsOf(BodyPlan galaxy) {
    Galaxies layout = new Galaxies(galaxy);
    switch (StandardGenerator.dataOf(galaxy, Form.class)) {
      case SPIRAL -> layout.spiral(false);
      case BARRED_SPIRAL -> layout.spiral(true);
      case ELLIPTICAL -> layout.spheroid(CLOUDS, 1, layout.dice.between(0.45, 0.95));
      case IRREGULAR -> layout.irregular();
    }
    return layout.sectors;
  }

  /** How many levels of sectors it takes to leave stars some light years apart. */
  private static int levels(double radius) {
    return radius < 1e20 ? 3 : radius < 2.5e20 ? 4 : 5;
  }

  private void spiral(boolean barred) {
    double bearing = dice.angle();
    double start = barred ? dice.between(0.17, 0.26) : dice.between(0.07, 0.11);
    spheroid(barred ? 80 : 120, barred ? 0.24 : dice.between(0.25, 0.4), 0.55);
    if (barred) {
      bar(40, start, bearing);
    }
    disc(260, 0.16);
    int arms = dice.chance(barred ? 0.8 : 0.5) ? 2 : barred ? 4 : dice.whole(3, 4);
    double winding = 1 / StrictMath.tan(dice.between(0.15, 0.25) + 0.04 * arms);
    int count = CLOUDS - sectors.size();
    for (int index = 0; index < count; index++) {
      // Clouds thin out and age towards an arm's tip, so that it fades rather than stops.
      double share = (index + 0.5) / count;
      double radius = start + (0.95 - start) * (0.7 * share + 0.3 * StrictMath.pow(share, 5));
      double angle = 2 * Math.PI * (index % arms) / arms - winding * StrictMath.log(radius / start);
      double youth = Math.min(1, 2.8 * radius) * (1.1 - radius) * dice.between(0.3, 1.1);
      // Most lie along the ridge; the rest make a haze around it, and bright knots beside it.
      double roll = dice.fraction();
      double size = (0.04 + 0.07 * radius) * (roll < 0.12 ? 0.55 : roll < 0.6 ? 1 : 1.7);
      double stray = dice.bell() * (roll < 0.12 ? 0.16 : 0.08) * (0.25 + radius);
      Vector3d place = plane.polar(radius + stray, bearing + angle, 0.008 * dice.bell());
      add(place, size, 0.014, youth, plane);
    }
  }

  private void bar(int count, double halfLength, double bearing) {
    for (int index = 0; index < count; index++) {
      Vector3d place = plane.polar(halfLength * (2 * (index + 0.5) / count - 1), bearing, 0);
      add(place.add(Plane.scaled(dice.inBall(), 0.025)), 0.065, 0.025, 0.03, plane);
    }
  }

  private void disc(int count, double youth) {
    for (int index = 0; index < count; index++) {
      double share = (index + 0.5) / count;
      double radius = 0.62 * StrictMath.pow(share, 0.7) + 0.3 * StrictMath.pow(share, 5);
      Vector3d place = plane.polar(radius, index * GOLDEN_ANGLE, 0.01 * dice.bell());
      add(place, 0.05 + 0.17 * radius, 0.025, youth * Math.min(1, 2 * radius), plane);
    }
  }

  /** Old stars, crowded towards the centre, on orbits in every plane. */
  private void spheroid(int count, double size, double flatness) {
    SpherePoints directions = SpherePoints.of(count);
    for (int index = 0; index < count; index++) {
      // A second irrational step, so that a cloud's distance has nothing to do with its direction.
      double share = (0.5 + index * Math.sqrt(2)) % 1;
      double radius = size * (0.01 + 0.4 * share + 0.4 * share * share * share);
      Vector3d way = directions.direction(index, new Vector3d());
      Vector3d place = plane.point(radius * way.x, radius * way.z, radius * way.y * flatness);
      double cloud = (0.3 * size + 2.6 * radius) / StrictMath.cbrt(count);
      add(place, cloud, cloud, 0, Plane.about(dice.direction()));
    }
  }

  private void irregular() {
    disc(200, 0.15);
    while (sectors.size() < CLOUDS) {
      Vector3d knot = plane.polar(0.65 * dice.fraction(), dice.angle(), 0.2 * dice.bell());
      double size = dice.between(0.12, 0.3);
      double youth = dice.between(0.05, 0.6);
      for (int left = 40; left > 0; left--) {
        add(Plane.scaled(dice.inBall(), size).add(knot), 0.7 * size, 0.7 * size, youth, plane);
      }
    }
  }

  private void add(Vector3d place, double size, double thickness, double youth, Plane turning) {
    double scale = galaxy.radius();
    Cloud cloud = new Cloud(turning, size * scale, thickness * scale, levels(scale), youth);
    long seed = Seeds.derive(galaxy.seed(), sectors.size());
    sectors.add(cloud.plan(seed, Plane.scaled(place, scale)));
  }
}
