package org.orrery.terrain.elevation.internal;

import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a GeoTIFF says about where its samples lie and what their values mean. */
final class GeoTags {
  private static final int PIXEL_SCALE = 33550;
  private static final int TIE_POINTS = 33922;
  private static final int TRANSFORMATION = 34264;
  private static final int KEY_DIRECTORY = 34735;
  private static final int DOUBLE_KEYS = 34736;
  private static final int GDAL_METADATA = 42112;
  private static final int GDAL_NO_DATA = 42113;

  private static final int MODEL_TYPE = 1024;
  private static final int RASTER_TYPE = 1025;
  private static final int GEOGRAPHIC_SYSTEM = 2048;
  private static final int ANGULAR_UNITS = 2054;
  private static final int SEMI_MAJOR_AXIS = 2057;
  private static final int PRIME_MERIDIAN = 2061;
  private static final int PROJECTED_SYSTEM = 3072;
  private static final int VERTICAL_SYSTEM = 4096;
  private static final int VERTICAL_UNITS = 4099;

  private static final int GEOGRAPHIC = 2;
  private static final int PIXEL_IS_POINT = 2;
  private static final int USER_DEFINED = 32767;
  private static final double FOOT = 0.3048;
  private static final double SURVEY_FOOT = 1200.0 / 3937;

  // GeoTIFF 1.1 may give only a system's EPSG code, and leave its unit or meridian unsaid.
  private static final Set<Integer> SYSTEMS_IN_FEET = Set.of(5754, 6130, 6131, 6132, 8050, 8228);
  private static final Set<Integer> SYSTEMS_IN_SURVEY_FEET = Set.of(5702, 6360, 8052);
  private static final Set<Integer> MORE_OFF_GREENWICH =
      Set.of(4901, 4902, 4903, 4904, 5229, 8042, 8043);

  private final TiffDirectory tags;
  private final Map<Integer, Double> keys = new HashMap<>();

  GeoTags(TiffDirectory tags) throws IOException {
    this.tags = tags;
    double[] directory = tags.numbers(KEY_DIRECTORY);
    double[] doubles = tags.numbers(DOUBLE_KEYS);
    for (int at = 4; at + 3 < directory.length; at += 4) {
      double value = directory[at + 3];
      if (directory[at + 1] == 0) {
        keys.put((int) directory[at], value);
      } else if (directory[at + 1] == DOUBLE_KEYS && value >= 0 && value < doubles.length) {
        keys.put((int) directory[at], doubles[(int) value]);
      }
    }
  }

  SampleLattice lattice(int columns, int rows) throws IOException {
    double[] place = placement();
    requireDegrees();
    double inset = key(RASTER_TYPE, 1) == PIXEL_IS_POINT ? 0 : 0.5;
    double north = place[2] + place[3] * (place[3] > 0 ? rows - 1 + inset : inset);
    try {
      return new SampleLattice(
          columns, rows, north, place[0] + inset * place[1], Math.abs(place[3]), place[1]);
    } catch (IllegalArgumentException e) {
      String cause = String.valueOf(e.getMessage());
      throw keys.containsKey(MODEL_TYPE) ? Remedy.place(cause) : Remedy.nameProjection(cause);
    }
  }

  boolean isSouthFirst() throws IOException {
    return placement()[3] > 0;
  }

  boolean declaresVoid() {
    return tags.has(GDAL_NO_DATA);
  }

  /** Sets a raster's void marker, and the scale and offset that give metres. */
  void describe(Raster raster, SampleType type) throws IOException {
    String metadata = tags.text(GDAL_METADATA);
    double unit = metresPerUnit(item(metadata, "unittype", ""));
    raster.voidValue =
        declaresVoid() ? number(tags.text(GDAL_NO_DATA), "no-data value") : type.usualVoid();
    raster.scale = unit * number(item(metadata, "scale", "1"), "scale");
    raster.offset = unit * number(item(metadata, "offset", "0"), "offset");
  }

  /** The x of raster position 0, x for each column, the y of position 0, and y for each row. */
  private double[] placement() throws IOException {
    double[] scale = tags.numbers(PIXEL_SCALE);
    double[] tie = tags.numbers(TIE_POINTS);
    double[] matrix = tags.numbers(TRANSFORMATION);
    if (scale.length >= 2 && tie.length >= 6) {
      return new double[] {
        tie[3] - tie[0] * scale[0], scale[0], tie[4] + tie[1] * scale[1], -scale[1]
      };
    }
    if (matrix.length == 16 && matrix[1] == 0 && matrix[4] == 0 && matrix[0] > 0) {
      return new double[] {matrix[3], matrix[0], matrix[7], matrix[5]};
    }
    if (matrix.length > 0 || tie.length > 0) {
      throw reproject("it is rotated, mirrored or placed by control points");
    }
    throw Remedy.place("it is a TIFF with no place on a globe");
  }

  private void requireDegrees() {
    if (key(MODEL_TYPE, GEOGRAPHIC) != GEOGRAPHIC || keys.containsKey(PROJECTED_SYSTEM)) {
      int code = (int) key(PROJECTED_SYSTEM, USER_DEFINED);
      throw reproject(
          "it is projected"
              + (code == USER_DEFINED ? "" : " (EPSG:" + code + ")")
              + ", not in degrees");
    }
    double units = key(ANGULAR_UNITS, 9102);
    if (units != 9102 && units != 9122 && units != USER_DEFINED) {
      throw reproject("its angles are in unit EPSG:" + (int) units + ", not degrees");
    }
    int system = (int) key(GEOGRAPHIC_SYSTEM, USER_DEFINED);
    if (key(PRIME_MERIDIAN, 0) != 0
        || (system >= 4801 && system <= 4821)
        || MORE_OFF_GREENWICH.contains(system)) {
      throw reproject("its longitudes start from another prime meridian");
    }
  }

  // GDAL refuses to warp another planet's map to Earth's coordinates.
  private IllegalArgumentException reproject(String cause) {
    double radius = key(SEMI_MAJOR_AXIS, 6_378_137);
    return Math.abs(radius - 6_378_137) < 30_000
        ? Remedy.reproject(cause)
        : Remedy.reproject(cause, String.format(Locale.ROOT, "\"+proj=longlat +R=%.0f\"", radius));
  }

  private double metresPerUnit(String name) {
    String unit = name.toLowerCase(Locale.ROOT);
    int system = (int) key(VERTICAL_SYSTEM, USER_DEFINED);
    if (key(VERTICAL_UNITS, 0) == 9003
        || SYSTEMS_IN_SURVEY_FEET.contains(system)
        || unit.contains("survey")
        || unit.equals("us-ft")) {
      return SURVEY_FOOT;
    }
    if (key(VERTICAL_UNITS, 0) == 9002 || SYSTEMS_IN_FEET.contains(system)) {
      return FOOT;
    }
    return switch (unit) {
      case "ft", "foot", "feet" -> FOOT;
      case "km", "kilometre", "kilometer" -> 1000;
      case "cm", "centimetre", "centimeter" -> 0.01;
      default -> 1;
    };
  }

  private double key(int key, double fallback) {
    return keys.getOrDefault(key, fallback);
  }

  private static String item(String metadata, String role, String fallback) {
    Matcher item =
        Pattern.compile("role=\"" + role + "\"[^>]{0,200}>([^<]{0,200})<").matcher(metadata);
    return item.find() ? item.group(1).trim() : fallback;
  }

  private static double number(String text, String what) {
    if (NumberText.isMissing(text)) {
      return Double.NaN;
    }
    try {
      return Double.parseDouble(text.replace(',', '.'));
    } catch (NumberFormatException e) {
      throw Remedy.damaged("its " + what + " is \"" + text + "\", not a number");
    }
  }
}
