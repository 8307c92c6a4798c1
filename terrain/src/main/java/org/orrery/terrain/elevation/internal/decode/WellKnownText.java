package org.orrery.terrain.elevation.internal.decode;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A coordinate system as a .prj file gives it, in ESRI's or OGC's spelling. It may be empty. */
final class WellKnownText {
  private static final String NUMBER = "\\s*([-+]?\\d+\\.?\\d*(?:[eE][-+]?\\d+)?)";
  private static final String NAME = "\\s*\\[\\s*\"[^\"]*\"\\s*,";
  private static final Pattern PROJECTED =
      Pattern.compile("(?i)PROJCS|PROJCRS|(?m)^[ \\t]*Projection\\s+(?!GEOGRAPHIC)\\w");

  private final String text;

  WellKnownText(String text) {
    this.text = text;
  }

  boolean isEmpty() {
    return text.trim().isEmpty();
  }

  boolean isProjected() {
    return PROJECTED.matcher(text).find();
  }

  /** Whether its angles are in degrees from Greenwich, or it does not say. */
  boolean hasUsualAngles() {
    double unit = number(node(text, "GEOGCS"), "UNIT" + NAME, Math.PI / 180);
    return number(text, "PRIMEM" + NAME, 0) == 0 && Math.abs(Math.toDegrees(unit) - 1) < 1e-6;
  }

  /** Adds the body's radius, and the unit and direction of the heights. */
  void describe(ValueMeaning meaning) {
    meaning.radius = number(text, "(?:SPHEROID|ELLIPSOID)" + NAME, meaning.radius);
    String vertical = node(text, "VERT_?CS|VERTCRS");
    if (!vertical.isEmpty()) {
      meaning.systemUnit = number(vertical, "UNIT" + NAME, 1);
      meaning.depth = !find(vertical, "(,\\s*down\\b|\"Direction\"\\s*,\\s*-1)").isEmpty();
    }
    // ArcInfo's older form, a list of names and values.
    String unit = find(text, "(?m)^[ \\t]*Zunits[ \\t]+(?!NO\\b)(\\S+)");
    if (!unit.isEmpty()) {
      meaning.unitName = unit;
    }
  }

  /** Metres in the unit of a projected system's coordinates. */
  double mapUnit() {
    return number(projectedPart(), "UNIT" + NAME, 1);
  }

  /** A projected system as {@link ProjectedGrid} names it, or nothing if it is not known. */
  String projectedSystem() {
    String own = projectedPart();
    String code = find(own, "(?:AUTHORITY|ID)\\[\"EPSG\",\\s*\"?(\\d{1,6})\"?\\]\\s*\\]$");
    if (!code.isEmpty()) {
      return "EPSG:" + code;
    }
    if (own.isEmpty() || !hasUsualAngles()) {
      return "";
    }
    Map<String, Double> parameters = new HashMap<>();
    Matcher parameter =
        Pattern.compile("(?i)PARAMETER\\s*\\[\\s*\"([^\"]*)\"\\s*," + NUMBER).matcher(own);
    while (parameter.find()) {
      parameters.put(
          parameter.group(1).toLowerCase(Locale.ROOT), Double.parseDouble(parameter.group(2)));
    }
    String datum =
        ProjParameters.datum(
            find(text, "\\bDATUM\\s*\\[\\s*\"([^\"]*)\""),
            number(text, "SPHEROID" + NAME, Double.NaN),
            number(text, "SPHEROID" + NAME + "[^,]*,", Double.NaN),
            find(text, "TOWGS84\\s*\\[([-+.,\\d\\s]*)\\]").replaceAll("\\s", ""));
    return ProjParameters.of(
        find(own, "PROJECTION\\s*\\[\\s*\"([^\"]*)\""), parameters, mapUnit(), datum);
  }

  /** The projected system without the geographic one inside it. */
  private String projectedPart() {
    String projected = node(text, "PROJCS|PROJCRS");
    return projected.replace(node(projected, "GEOGCS|BASEGEOGCRS"), "");
  }

  /** The first node of a kind, from its keyword to its closing bracket, or nothing. */
  private static String node(String text, String keyword) {
    Matcher start = Pattern.compile("(?i)\\b(" + keyword + ")\\s*\\[").matcher(text);
    if (start.find()) {
      for (int at = start.end(), depth = 1; at < text.length(); at++) {
        depth += text.charAt(at) == '[' ? 1 : text.charAt(at) == ']' ? -1 : 0;
        if (depth == 0) {
          return text.substring(start.start(), at + 1);
        }
      }
    }
    return "";
  }

  private static double number(String text, String before, double fallback) {
    String found = find(text, before + NUMBER);
    return found.isEmpty() ? fallback : Double.parseDouble(found);
  }

  private static String find(String text, String pattern) {
    Matcher found = Pattern.compile(pattern, Pattern.CASE_INSENSITIVE).matcher(text);
    return found.find() ? found.group(1) : "";
  }
}
