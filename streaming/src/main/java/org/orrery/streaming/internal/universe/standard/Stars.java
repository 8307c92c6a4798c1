package org.orrery.streaming.internal.universe.standard;

import org.orrery.streaming.universe.BodyKind;
import org.orrery.streaming.universe.BodyPlan;

/** The standard stars. Masses, radii and luminosities are in suns until they go into a plan. */
final class Stars {
  static final double SUN_PARAMETER = 1.32712440018e20;
  static final double SUN_WATTS = 3.828e26;
  private static final double SUN_RADIUS = 6.957e8;
  private static final double SUN_KELVIN = 5772;

  // Far inside the real limit set by the galaxy's tide, so that two stars' spheres seldom meet.
  private static final double SUN_SPHERE = 3e14;
  static final double GREATEST_REACH = 3 * SUN_SPHERE;

  /** Luminosity is spread evenly over the doublings from the dimmest to the brightest. */
  private enum Type {
    BLUE_STAR("blue star", 0, 0.003, 50, 15_000),
    WHITE_STAR("white star", 0.02, 0.06, 2, 50),
    RED_GIANT("red giant", 0.015, 0.015, 30, 300),
    WHITE_DWARF("white dwarf", 0.06, 0.04, 1e-4, 1e-2),
    YELLOW_DWARF("yellow dwarf", 0.12, 0.12, 0.5, 2),
    ORANGE_DWARF("orange dwarf", 0.2, 0.2, 0.08, 0.5),
    RED_DWARF("red dwarf", 0.585, 0.562, 1e-3, 0.08);

    final String text;
    final double oldShare;
    final double youngShare;
    final double dimmest;
    final double brightest;
    final double mean;

    Type(String text, double oldShare, double youngShare, double dimmest, double brightest) {
      this.text = text;
      this.oldShare = oldShare;
      this.youngShare = youngShare;
      this.dimmest = dimmest;
      this.brightest = brightest;
      mean = (brightest - dimmest) / StrictMath.log(brightest / dimmest);
    }

    double share(double youth) {
      return oldShare + (youngShare - oldShare) * youth;
    }
  }

  private Stars() {}

  static BodyPlan.Builder star(long seed, double youth) {
    Dice dice = Dice.forBody(seed);
    String name = Names.draw(dice);
    Type type = pick(dice.fraction(), youth);
    double light = dice.scaleBetween(type.dimmest, type.brightest);
    double mass =
        switch (type) {
          case RED_GIANT -> dice.between(0.9, 2.5);
          case WHITE_DWARF -> dice.between(0.5, 0.9);
          default -> StrictMath.pow(light, 1 / 3.7);
        };
    double radius =
        switch (type) {
          case RED_GIANT -> Math.sqrt(light) * dice.between(1.7, 2.5);
          case WHITE_DWARF -> 0.0105 / StrictMath.cbrt(mass);
          default -> StrictMath.pow(mass, mass < 1 ? 0.95 : 0.7);
        };
    return BodyPlan.builder(BodyKind.STAR, name, seed)
        .type(type.text)
        .radius(radius * SUN_RADIUS)
        .gravitationalParameter(mass * SUN_PARAMETER)
        .sphereOfInfluence(SUN_SPHERE * StrictMath.cbrt(mass))
        .luminosity(light * SUN_WATTS)
        .temperature(SUN_KELVIN * Math.sqrt(Math.sqrt(light) / radius))
        .spin(dice.direction(), 2 * Math.PI / (86_400 * radius * dice.between(8, 40)));
  }

  static double meanWatts(double youth) {
    double mean = 0;
    for (Type type : Type.values()) {
      mean += type.share(youth) * type.mean;
    }
    return mean * SUN_WATTS;
  }

  /** The colour of many stars together, which the few blue ones soon take over. */
  static double blendedTemperature(double youth) {
    return 4400 + 7000 * youth / (0.35 + youth);
  }

  private static Type pick(double roll, double youth) {
    double left = roll;
    for (Type type : Type.values()) {
      left -= type.share(youth);
      if (left < 0) {
        return type;
      }
    }
    return Type.RED_DWARF;
  }
}
