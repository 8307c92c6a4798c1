package org.orrery.terrain.elevation.internal.decode;

import com.google.common.collect.ImmutableMap;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.orrery.terrain.elevation.internal.grid.SampleLattice;

/** What a GeoTIFF says about where its samples lie and what their values mean. */
final class GeoTags {
  private static final int PIXEL_SCALE = 33550;
  private static final int TIE_POINTS = 33922;
  private static final int TRANSFORMATION = 34264;
  private static final int KEY_DIRECTORY = 34735;
  private static final int DOUBLE_KEYS = 34736;
  private static final int TEXT_KEYS = 34737;
  private static final int GDAL_METADATA = 42112;
  private static final int GDAL_NO_DATA = 42113;

  private static final int MODEL_TYPE = 1024;
  private static final int RASTER_TYPE = 1025;
  private static final int GEOGRAPHIC_SYSTEM = 2048;
  private static final int ANGULAR_UNITS = 2054;
  private static final int SEMI_MAJOR_AXIS = 2057;
  private static final int PRIME_MERIDIAN = 2061;
  private static final int SEMI_MINOR_AXIS = 2058;
  private static final int INVERSE_FLATTENING = 2059;
  private static final int PROJECTED_SYSTEM = 3072;
  private static final int PROJECTION = 3074;
  private static final int PROJECTION_METHOD = 3075;
  private static final int MAP_UNITS = 3076;
  private static final int VERTICAL_SYSTEM = 4096;
  private static final int VERTICAL_UNITS = 4099;

  private static final int GEOGRAPHIC = 2;
  private static final int PIXEL_IS_POINT = 2;
  private static final int USER_DEFINED = 32767;

  // GeoTIFF 1.1 may give only a system's EPSG code, and leave its meridian unsaid.
  private static final Set<Integer> MORE_OFF_GREENWICH =
      Set.of(4901, 4902, 4903, 4904, 5229, 8042, 8043);

  /** The keys of a projection's parameters, by their names in well-known text. */
  private static final ImmutableMap<String, List<Integer>> PARAMETERS =
      ImmutableMap.of(
          "standard_parallel_1", List.of(3078),
          "standard_parallel_2", List.of(3079),
          "central_meridian", List.of(3080, 3084, 3088, 3095),
          "latitude_of_origin", List.of(3081, 3085, 3089),
          "false_easting", List.of(3082, 3086, 3090),
          "false_northing", List.of(3083, 3087, 3091),
          "scale_factor", List.of(3092, 3093));

  private final TiffDirectory tags;
  private final WellKnownText sidecar;
  private final ValueMeaning meaning;
  private final Map<Integer, Double> keys = new HashMap<>();

  GeoTags(TiffDirectory tags, WellKnownText sidecar, ValueMeaning meaning) throws IOException {
    this.tags = tags;
    this.sidecar = sidecar;
    this.meaning = meaning;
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
    if (place.length == 0 && !tags.has(TIE_POINTS) && !tags.has(TRANSFORMATION)) {
      throw RefusalAdvice.place("it is a TIFF with no place on a globe");
    }
    if (place.length == 0 || place[2] != 0 || place[4] != 0 || place[1] < 0) {
      throw reproject("it is rotated, mirrored or placed by control points");
    }
    requireDegrees();
    double north = place[3] + place[5] * (place[5] > 0 ? rows - 1 + inset() : inset());
    try {
      return new SampleLattice(
          columns, rows, north, place[0] + inset() * place[1], Math.abs(place[5]), place[1]);
    } catch (IllegalArgumentException e) {
      String cause = String.valueOf(e.getMessage());
      throw keys.containsKey(MODEL_TYPE)
          ? RefusalAdvice.place(cause)
          : RefusalAdvice.nameProjection(cause);
    }
  }

  @Nullable ProjectedGrid projected(int columns, int rows) throws IOException {
    double[] place = placement();
    String system = keysAreProjected() ? keyedSystem() : "";
    system = system.isEmpty() ? sidecar.projectedSystem() : system;
    if (place.length == 0 || system.isEmpty()) {
      return null;
    }
    double unit = keysAreProjected() ? mapUnit() : sidecar.mapUnit();
    meaning.mapIsInFeet = Math.abs(unit - LengthUnits.FOOT) < 0.01;
    return new ProjectedGrid(
        columns,
        rows,
        place[0] + inset() * (place[1] + place[2]),
        place[1],
        place[2],
        place[3] + inset() * (place[4] + place[5]),
        place[4],
        place[5],
        system);
  }

  /** Whether it is in degrees with its rows stored from the south. */
  boolean isSouthFirst() throws IOException {
    double[] place = placement();
    return !keysAreProjected() && !sidecar.isProjected() && place.length > 0 && place[5] > 0;
  }

  /** Fills in what the values mean. See {@link ReadingRules#firstRelease}. */
  void describe(boolean firstRelease) throws IOException {
    String metadata = tags.text(GDAL_METADATA);
    if (tags.has(GDAL_NO_DATA)) {
      meaning.declaredVoid = NumberText.parseSetting(tags.text(GDAL_NO_DATA), "no-data value");
    }
    meaning.radius = key(SEMI_MAJOR_AXIS, Double.NaN);
    meaning.unitName = item(metadata, "unittype", "");
    meaning.scale = NumberText.parseSetting(item(metadata, "scale", "1"), "scale");
    meaning.offset = NumberText.parseSetting(item(metadata, "offset", "0"), "offset");
    int system = (int) key(VERTICAL_SYSTEM, 0);
    int units = (int) key(VERTICAL_UNITS, 0);
    meaning.systemUnit = VerticalSystems.unit(system, firstRelease);
    if (units != 0 && units != USER_DEFINED && (units != 9001 || meaning.systemUnit == 0)) {
      meaning.systemUnit = LengthUnits.coded(units);
      if (Double.isNaN(meaning.systemUnit) && !firstRelease) {
        meaning.unitName = "EPSG:" + units;
      }
    }
    if (system == 0 || firstRelease) {
      return;
    }
    meaning.systemUnit = meaning.systemUnit == 0 ? 1 : meaning.systemUnit;
    meaning.depth =
        VerticalSystems.isDepth(system)
            || (system == USER_DEFINED
                && tags.text(TEXT_KEYS).toLowerCase(Locale.ROOT).contains("depth"));
    // With a vertical system, GDAL keeps the scale and offset as the Z of the placement.
    double[] scale = tags.numbers(PIXEL_SCALE);
    double[] tie = tags.numbers(TIE_POINTS);
    if (meaning.scale == 1 && meaning.offset == 0 && scale.length >= 3 && tie.length >= 6) {
      meaning.scale = scale[2] == 0 ? 1 : scale[2];
      meaning.offset = tie[5] - tie[2] * meaning.scale;
    }
  }

  /** As GDAL lists them: x, its change by column and by row, then the same for y. Or nothing. */
  private double[] placement() throws IOException {
    double[] scale = tags.numbers(PIXEL_SCALE);
    double[] tie = tags.numbers(TIE_POINTS);
    double[] matrix = tags.numbers(TRANSFORMATION);
    if (scale.length >= 2 && tie.length >= 6) {
      return new double[] {
        tie[3] - tie[0] * scale[0], scale[0], 0, tie[4] + tie[1] * scale[1], 0, -scale[1]
      };
    }
    return matrix.length == 16
        ? new double[] {matrix[3], matrix[0], matrix[1], matrix[7], matrix[4], matrix[5]}
        : new double[0];
  }

  /** Cells from the placement's origin to the first sample. */
  private double inset() {
    return key(RASTER_TYPE, 1) == PIXEL_IS_POINT ? 0 : 0.5;
  }

  private boolean keysAreProjected() {
    return key(MODEL_TYPE, GEOGRAPHIC) != GEOGRAPHIC || keys.containsKey(PROJECTED_SYSTEM);
  }

  private double mapUnit() {
    return LengthUnits.coded((int) key(MAP_UNITS, 9001));
  }

  /** The projected system that the keys give, or nothing if it is not known. */
  private String keyedSystem() {
    int code = (int) key(PROJECTED_SYSTEM, USER_DEFINED);
    if (code != USER_DEFINED) {
      return "EPSG:" + code;
    }
    if (Double.isNaN(mapUnit()) || !hasDegrees() || !startsAtGreenwich()) {
      return "";
    }
    int geographic = (int) key(GEOGRAPHIC_SYSTEM, USER_DEFINED);
    double radius = key(SEMI_MAJOR_AXIS, Double.NaN);
    double squash = radius - key(SEMI_MINOR_AXIS, radius);
    String datum =
        geographic != USER_DEFINED
            ? ProjParameters.datumOf(geographic)
            : ProjParameters.datum(
                "", radius, key(INVERSE_FLATTENING, squash > 0 ? radius / squash : 0), "");
    int projection = (int) key(PROJECTION, 0);
    if (projection / 200 == 80 && projection % 100 >= 1 && projection % 100 <= 60) {
      return ProjParameters.utm(projection % 100, projection > 16_100, mapUnit(), datum);
    }
    Map<String, Double> parameters = new HashMap<>();
    PARAMETERS.forEach(
        (name, codes) ->
            codes.stream()
                .filter(keys::containsKey)
                .forEach(key -> parameters.put(name, key(key, 0))));
    String method =
        switch ((int) key(PROJECTION_METHOD, 0)) {
          case 1 -> "transverse_mercator";
          case 8, 9 -> "lambert_conformal_conic";
          case 10 -> "lambert_azimuthal_equal_area";
          case 11 -> "albers";
          case 15 -> "polar_stereographic";
          case 16 -> "oblique_stereographic";
          default -> "";
        };
    return ProjParameters.of(method, parameters, mapUnit(), datum);
  }

  private void requireDegrees() {
    if (keysAreProjected() || sidecar.isProjected()) {
      int code = (int) key(PROJECTED_SYSTEM, USER_DEFINED);
      throw reproject(
          "it is projected"
              + (code == USER_DEFINED ? "" : " (EPSG:" + code + ")")
              + ", not in degrees");
    }
    if (!hasDegrees()) {
      throw reproject(
          "its angles are in unit EPSG:" + (int) key(ANGULAR_UNITS, 0) + ", not degrees");
    }
    if (!startsAtGreenwich()) {
      throw reproject("its longitudes start from another prime meridian");
    }
  }

  private boolean hasDegrees() {
    double units = key(ANGULAR_UNITS, 9102);
    return units == 9102 || units == 9122 || units == USER_DEFINED;
  }

  private boolean startsAtGreenwich() {
    int system = (int) key(GEOGRAPHIC_SYSTEM, USER_DEFINED);
    return key(PRIME_MERIDIAN, 0) == 0
        && !(system >= 4801 && system <= 4821)
        && !MORE_OFF_GREENWICH.contains(system);
  }

  private IllegalArgumentException reproject(String cause) {
    return RefusalAdvice.reproject(cause, meaning.radius);
  }

  private double key(int key, double fallback) {
    return keys.getOrDefault(key, fallback);
  }

  private static String item(String metadata, String role, String fallback) {
    Matcher item =
        Pattern.compile("role=\"" + role + "\"[^>]{0,200}>([^<]{0,200})<").matcher(metadata);
    return item.find() ? item.group(1).trim() : fallback;
  }
}
