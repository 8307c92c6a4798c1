package org.orrery.terrain.elevation.internal.decode;

import java.util.Locale;
import java.util.regex.Pattern;

/** Metres in the units that files name, and NaN for any other. */
final class LengthUnits {
  static final double FOOT = 0.3048;
  static final double SURVEY_FOOT = 1200.0 / 3937;

  private static final double FATHOM = 6 * FOOT;

  /** What may follow a unit without changing it, as in "m a.s.l." or "metres above geoid". */
  private static final Pattern DATUM = Pattern.compile("(above.*|a?m?sl|aod|navd\\d*)$");

  private LengthUnits() {}

  static double named(String name) {
    String letters = name.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    String unit =
        DATUM
            .matcher(letters.equals("masl") ? "m" : letters)
            .replaceFirst("")
            .replace("meter", "metre")
            .replace("feet", "ft")
            .replace("foot", "ft")
            .replaceFirst("(?<=metre|fathom|yard)s$", "");
    return switch (unit) {
      case "", "m", "metre", "unknown", "unspecified", "none" -> 1;
      case "km", "kilometre" -> 1000;
      case "dm", "decimetre" -> 0.1;
      case "cm", "centimetre" -> 0.01;
      case "mm", "millimetre" -> 0.001;
      case "ft", "internationalft", "intlft", "ftintl", "ftinternational" -> FOOT;
      case "usft", "ftus", "surveyft", "ussurveyft", "ftussurvey", "ftsurveyus" -> SURVEY_FOOT;
      case "yd", "yard" -> 3 * FOOT;
      case "fathom" -> FATHOM;
      default -> Double.NaN;
    };
  }

  /** Takes the EPSG code of a unit. */
  static double coded(int code) {
    return switch (code) {
      case 9001 -> 1;
      case 9002 -> FOOT;
      case 9003 -> SURVEY_FOOT;
      case 9014 -> FATHOM;
      case 9036 -> 1000;
      case 1033 -> 0.01;
      case 1025 -> 0.001;
      default -> Double.NaN;
    };
  }

  /** The unit as Orrery 0.1 took it. Saved planets depend on this, mistakes included. */
  static double asFirstReleased(String name, double systemUnit) {
    String unit = name.toLowerCase(Locale.ROOT);
    if (systemUnit == SURVEY_FOOT || unit.contains("survey") || unit.equals("us-ft")) {
      return SURVEY_FOOT;
    }
    return switch (systemUnit == FOOT ? "ft" : unit) {
      case "ft", "foot", "feet" -> FOOT;
      case "km", "kilometre", "kilometer" -> 1000;
      case "cm", "centimetre", "centimeter" -> 0.01;
      default -> 1;
    };
  }
}
